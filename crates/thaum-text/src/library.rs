//! The library, shelf by shelf, with spell trees drawn as trees.

use thaum_core::{
    Keyword,
    library::catalogue::{Listing, Shelf, Standing},
};

use super::page::{BOLD, DIM, GOOD, Ink, NOTE, Page, ink};

/// A deeper branch is drawn at this depth.
const DEEPEST: usize = 8;

fn sign(standing: Standing) -> Ink {
    match standing {
        Standing::Known => ink(GOOD, "● "),
        Standing::Open => ink(NOTE, "○ "),
        Standing::Closed => ink(DIM, "× "),
    }
}

impl Page {
    pub(super) fn library(&mut self, shelves: &[Shelf], is_empty: bool) {
        if is_empty {
            return self.text(0, "The library is empty. Add a file of spells or powers with `thaum add`.");
        }
        if shelves.is_empty() {
            return self.text(0, "Nothing in the library matches. Try fewer words.");
        }
        if shelves.iter().flat_map(|shelf| &shelf.listings).any(|listing| listing.standing.is_some()) {
            self.text(0, Ink::joined(Standing::ALL.iter().map(|&standing| sign(standing) + standing), "   "));
        }
        for Shelf { title, remark, listings, .. } in shelves {
            self.heading(Ink::joined([ink(BOLD, title), remark.into()], " · "), "─");
            (0..listings.len()).for_each(|place| self.listing(&listings[place], &listings[place + 1..]));
        }
    }

    fn listing(&mut self, listing: &Listing, later: &[Listing]) {
        let goes_on = |depth| later.iter().find(|later| later.depth <= depth).is_some_and(|next| next.depth == depth);
        let trunk = |depth| if goes_on(depth) { "│  " } else { "   " };
        let above: String = (1..listing.depth.min(DEEPEST)).map(trunk).collect();
        let (branch, beside) = match listing.depth {
            0 => ("", ""),
            depth => (if goes_on(depth) { "├─ " } else { "└─ " }, trunk(depth)),
        };
        let title = listing.standing.map(sign).unwrap_or_default() + ink(BOLD, &listing.name);
        let margin = ink(DIM, format!("  {above}{beside}{}", trunk(listing.depth + 1)));
        self.wrap(&ink(DIM, format!("  {above}{branch}")), &margin, &(title + "  " + ink(DIM, &listing.facts)));
        if !listing.description.is_empty() {
            self.wrap(&margin, &margin, &Ink::from(&listing.description));
        }
        for detail in &listing.details {
            self.wrap(&(margin.clone() + "+ "), &(margin.clone() + "  "), &Ink::from(detail));
        }
    }
}
