//! A mortal's spells as trees, a Path each: what she knows, what she can learn, and why the rest is locked.

use axum::{response::Response, routing::get};
use maud::{Markup, html};
use thaum_core::{
    Body, Canon, Draft, SheetId, SheetKind, field,
    library::{
        Shelved,
        catalogue::{Listing, Shelf, Standing},
    },
    text::{Count, listed},
};
use thaum_mortal::{Cast, Learn, Mortal, Settings, Spell, rule};
use thaum_table::{Failure, reply::SheetView};

use super::words;
use crate::{
    forms::{self, Fields, action::form_link, sheet_link},
    pages::{
        layout::{Page, Tab},
        rules::rule_link,
    },
    screens::repertoire,
    server::{PageSession, Route},
};

const PAGE: &str = "trees";
/// The input that names the one Path to show.
const PATH: &str = "path";
/// A spell that hangs deeper is drawn at this depth, so that it still fits a phone.
const DEEPEST: usize = 4;

pub fn routes() -> Vec<Route> {
    vec![(PAGE, get(show))]
}

pub fn tabs(kind: SheetKind) -> Vec<Tab> {
    let icon = "M12 3a2 2 0 1 0 .01 0zM12 7v5M6 17v-5h12v5M6 17a2 2 0 1 0 .01 0zM18 17a2 2 0 1 0 .01 0z";
    if kind == SheetKind::of::<Mortal>() { vec![Tab { page: PAGE, title: "Spells", icon }] } else { Vec::new() }
}

pub fn link(sheet: SheetId) -> String {
    sheet_link(PAGE, sheet)
}

async fn show(session: PageSession, query: Fields) -> Response {
    session
        .page(move |snapshot| {
            let sheet = crate::pages::sheet::asked_for(&query, snapshot)?;
            let mortal = repertoire::read::<Mortal>(&sheet)
                .ok_or_else(|| Failure::bad_input("Only a mortal has spell trees. Look in the Library instead."))?;
            let canon = snapshot.canon()?;
            let paths = Spell::catalogue(&canon, Some(&Body::new(mortal.clone())));
            let trees = Trees { mortal: &mortal, sheet: &sheet, canon: &canon };
            let body = match paths.iter().find(|path| Some(path.title.as_str()) == query.get(PATH)) {
                Some(path) => html! { h1.unseen { "Spells" } (trees.tree(path)) },
                None => trees.all(&paths),
            };
            Ok(Page::new(PAGE, "Spells", html! { div.narrow.mortal { (body) } }).following())
        })
        .await
}

struct Trees<'a> {
    mortal: &'a Mortal,
    sheet: &'a SheetView,
    canon: &'a Canon,
}

impl Trees<'_> {
    /// The trees that she has begun to climb, and a link to each of the others.
    fn all(&self, paths: &[Shelf]) -> Markup {
        let (begun, others): (Vec<_>, Vec<_>) =
            paths.iter().partition(|path| path.listings.iter().any(Listing::is_known));
        html! {
            h1 { "Spells " small { (self.sheet.name) } }
            @if paths.is_empty() { p.hint { "The library has no mortal spells yet. The GM can add them." } }
            @for path in &begun { (self.tree(path)) }
            @if !others.is_empty() {
                h2 { @if begun.is_empty() { "Paths" } @else { "Other Paths" } }
                ul.tree-paths { @for path in others { li { (self.path_link(path)) } } }
            }
        }
    }

    fn path_link(&self, path: &Shelf) -> Markup {
        let sheet = self.sheet.id.to_string();
        let open = path.listings.iter().filter(|listing| listing.standing == Some(Standing::Open)).count();
        html! {
            a.panel href=(forms::link(PAGE, [(Fields::SHEET, sheet.as_str()), (PATH, &path.title)])) data-pop {
                b.rep-name { (path.title) } " "
                small { (Count(path.listings.len() as u32, "spell")) ", " (open) " open" }
            }
        }
    }

    fn tree(&self, path: &Shelf) -> Markup {
        let depths: Vec<_> = path.listings.iter().map(|listing| listing.depth.min(DEEPEST)).collect();
        html! {
            section.panel {
                h2.tree-title { (path.title) }
                @if !path.remark.is_empty() { p.hint { (path.remark) } }
                ol.tree {
                    @for (place, (listing, rails)) in path.listings.iter().zip(rails(&depths)).enumerate() {
                        @let branches = depths.get(place + 1).is_some_and(|&next| next > rails.len());
                        @if let Ok(spell) = self.canon.library.find::<Spell>(&listing.name) {
                            (self.node(spell, listing, &rails, branches))
                        }
                    }
                }
            }
        }
    }

    fn node(&self, spell: &Spell, listing: &Listing, rails: &[bool], branches: bool) -> Markup {
        let rules = self.canon.rules.of();
        let name = &self.mortal.name;
        let standing = listing.standing.unwrap_or(Standing::Closed);
        let cast = || Draft::by::<Cast>(name).with(field!(Cast.spell), spell.name.clone());
        let learn = || Draft::by::<Learn>(name).with(field!(Learn.spell), spell.name.clone());
        let (class, label, draft) = match standing {
            Standing::Known => ("is-known", "Cast", cast()),
            Standing::Open => ("is-open", "Learn", learn()),
            Standing::Closed => ("is-locked", "Learn", learn()),
        };
        html! {
            li class=(class) id={ "node-" (spell.name.key()) } {
                @for (depth, &goes_on) in rails.iter().enumerate() {
                    i.tree-rail.goes-on[goes_on].turns[depth + 1 == rails.len()] {}
                }
                i.tree-knot.goes-on[branches] {}
                div.tree-spell {
                    div.rep-top {
                        div { h3 { (spell.name) } span.rep-price { (spell.price(rules)) } }
                        a.button.primary[standing == Standing::Open].barred[standing == Standing::Closed]
                            href=(form_link(&draft, Some(self.sheet.id)))
                            data-pop aria-label={ (label) ": " (spell.name) } { (label) }
                    }
                    (repertoire::facts(&words::facts(spell, rules)))
                    p.rep-about { (spell.description) }
                    @if standing == Standing::Closed { (self.locks(spell, rules)) }
                }
            }
        }
    }

    fn locks(&self, spell: &Spell, rules: &Settings) -> Markup {
        let missing = self.mortal.missing_for(spell);
        html! {
            p.tree-lock {
                b { "Locked. " }
                @if !missing.is_empty() { (rule_link(&rule::MORTAL_TREE, "Learn first")) ": " (listed(missing)) ". " }
                @if !self.mortal.has_edge_for(spell) {
                    "It needs the " (rule_link(&rule::MORTAL_EDGE, "Edge")) " of the "
                    (rules.circle_title(None, spell.circle)) ", which the GM gives."
                }
            }
        }
    }
}

/// For each row of a tree with these `depths`: whether the line of each level above it goes on to a later row.
fn rails(depths: &[usize]) -> Vec<Vec<bool>> {
    let mut is_awaited: Vec<bool> = Vec::new();
    let mut rails = Vec::new();
    for &depth in depths.iter().rev() {
        is_awaited.resize(depth, false);
        rails.push(is_awaited.clone());
        if let Some(own) = is_awaited.last_mut() {
            *own = true;
        }
    }
    rails.reverse();
    rails
}
