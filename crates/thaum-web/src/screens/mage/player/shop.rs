//! What Experience buys, a shelf at a time: for her real sheet, and for a copy of it.

use maud::{Markup, html};
use thaum_core::{Keyword, Name, play::Found, sentence, text::Count};
use thaum_mage::{Buy, Mage, Purchase, growth::quotes::Quote};
use thaum_table::own::WhatIf;

use crate::{
    forms::Fields,
    pages::search::{self, SEARCH, matches, on_page, pager, search_box},
    screens::player::voice::said_to,
};

/// The input that names a shelf, by the first kind of purchase on it.
pub const SHELF: &str = "shelf";
const PER_PAGE: usize = 24;

const SHELVES: [(&str, &[Purchase]); 7] = [
    ("Arcana", &[Purchase::Arcanum]),
    ("Attributes", &[Purchase::Attribute]),
    ("Skills", &[Purchase::Skill]),
    ("Merits", &[Purchase::Merit, Purchase::Specialty]),
    ("Rotes", &[Purchase::Rote]),
    ("Praxes", &[Purchase::Praxis]),
    ("Gnosis and Wisdom", &[Purchase::Gnosis, Purchase::Wisdom, Purchase::Willpower, Purchase::Attainment]),
];

pub struct Shop<'a> {
    pub copy: &'a WhatIf,
    pub mage: Found<'a, Mage>,
    /// The page that it is on, and the inputs that every link to that has to keep.
    pub page: &'a str,
    pub kept: Fields,
    /// The character of the player who looks at it.
    pub reader: Option<&'a Name>,
    /// Whether she may buy what she lacks the Experience for.
    pub gives_credit: bool,
    /// Draws `inside` as what makes a purchase, which is on the shelf that these inputs name.
    pub offer: &'a dyn Fn(&Buy, &Fields, Markup) -> Markup,
    /// Draws what she can name herself, for one kind of purchase.
    pub naming: &'a dyn Fn(Purchase) -> Markup,
}

impl Shop<'_> {
    fn stock(&self, kinds: &[Purchase]) -> Vec<Buy> {
        kinds.iter().flat_map(|&what| Buy::all_of(what, &self.mage, self.copy.canon())).collect()
    }

    fn quoted<'b>(&self, buy: &'b Buy) -> Option<(&'b Buy, Quote)> {
        Some((buy, buy.quote(self.mage, self.copy.canon()).ok()?))
    }

    fn is_open(&self, quote: &Quote) -> bool {
        quote.refusal.is_none() && (self.gives_credit || quote.lacks.is_none())
    }

    /// Whether she can buy anything on the first page of a shelf.
    fn has_any(&self, kinds: &[Purchase]) -> bool {
        let stock = self.stock(kinds);
        stock.iter().take(PER_PAGE).filter_map(|buy| self.quoted(buy)).any(|(_, quote)| self.is_open(&quote))
    }

    fn inputs_at(&self, kinds: &[Purchase]) -> Fields {
        let mut inputs = self.kept.clone();
        inputs.push(SHELF, kinds[0].id());
        inputs
    }

    /// The shelf that `query` asks for, or else the first on which she can buy something.
    pub fn draw(&self, query: &Fields) -> Markup {
        let stocked = SHELVES.map(|(_, kinds)| self.has_any(kinds));
        let asked = query.get(SHELF).and_then(Purchase::find);
        let asked = SHELVES.iter().position(|(_, kinds)| asked.is_some_and(|what| kinds.contains(&what)));
        let shown = asked.or(stocked.iter().position(|has_any| *has_any)).unwrap_or_default();
        html! {
            div #shop .stack {
                nav.shelf-tabs aria-label="What to buy" {
                    @for (place, (title, kinds)) in SHELVES.into_iter().enumerate() {
                        a.button.barred[!stocked[place]] href={ (self.inputs_at(kinds).link(self.page)) @if self.gives_credit { "#shop" } }
                            aria-current=[(place == shown).then_some("true")] { (title) }
                    }
                }
                (self.shelf(SHELVES[shown].1, query))
            }
        }
    }

    fn shelf(&self, kinds: &[Purchase], query: &Fields) -> Markup {
        let mut here = self.inputs_at(kinds);
        for name in [SEARCH, search::PAGE] {
            here.push(name, query.get(name).unwrap_or_default());
        }
        let mut stock = self.stock(kinds);
        let is_long = stock.len() > PER_PAGE;
        let words = query.get(SEARCH).filter(|_| is_long).unwrap_or_default();
        stock.retain(|buy| buy.which.as_ref().is_none_or(|name| matches(name.as_str(), words)));
        let quoted = on_page(&stock, query, PER_PAGE).iter().filter_map(|buy| self.quoted(buy));
        let (open, barred): (Vec<_>, Vec<_>) = quoted.partition(|(_, quote)| self.is_open(quote));
        let mut shelf = Fields::default();
        shelf.push(SHELF, kinds[0].id());
        html! {
            @if is_long { (search_box(self.page, "Search the spells", &here)) }
            @if stock.is_empty() && is_long { p.hint { "Nothing matches. Try fewer words." } }
            ul #wares .wares {
                @for (buy, quote) in &open { li { ((self.offer)(buy, &shelf, html! { b { (quote.title) } small { (quote.price) } })) } }
                @for &what in kinds { ((self.naming)(what)) }
            }
            @if !barred.is_empty() {
                section #barred .panel { h2 { "Not yet" } ul.rows { @for (_, quote) in &barred { (self.barred(quote)) } } }
            }
            (pager(self.page, &here, stock.len(), PER_PAGE))
        }
    }

    fn barred(&self, quote: &Quote) -> Markup {
        html! {
            li.thing {
                span.label { (quote.title) }
                small.remark {
                    (sentence(&quote.price)) ". "
                    @if let Some(refusal) = &quote.refusal {
                        (said_to(self.reader, &refusal.message))
                    } @else if let Some(lacks) = &quote.lacks {
                        "Short by " (lacks) "."
                    }
                }
            }
        }
    }
}

/// What she has to spend.
pub fn purse(mage: &Mage) -> Markup {
    html! {
        ul #purse .purse {
            li { b { (mage.experiences) } " Experience" small { "and " (Count(mage.beats, "Beat")) } }
            li { b { (mage.arcane_experiences) } " Arcane" small { "and " (Count(mage.arcane_beats, "Arcane Beat")) } }
        }
    }
}
