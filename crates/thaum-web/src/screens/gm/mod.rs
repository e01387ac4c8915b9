//! The GM's screen at play: the Table and the Fight.

pub mod calls;
pub mod cards;
pub mod notices;

mod clock;
mod fight;
mod fighter;
mod group;
mod inbox;
mod muster;
mod pool;
mod survival;

use axum::routing::get;
use maud::{Markup, html};
use thaum_core::{ActionType, Draft, SheetKind, sheet::card::Row};
use thaum_table::{Failure, SYSTEMS, Snapshot, reply::SheetView};

use super::{ActionScreen, SYSTEM_SCREENS};
use crate::{
    pages::{
        layout::{Page, Tab},
        log,
    },
    server::Route,
};

pub const ACTION_SCREENS: &[ActionScreen] = &[];

/// A button that opens the form of an action.
pub struct Shortcut {
    pub label: String,
    pub draft: Draft,
}

/// What a system adds to the GM's screen.
pub struct SystemPart {
    /// Its own pages among her tabs.
    pub tabs: &'static [Tab],
    /// The kinds of sheet that those pages show, which so have no card on the Table.
    pub shown_apart: &'static [SheetKind],
    /// The kinds of stock sheet that can be brought into a fight.
    pub foes: &'static [SheetKind],
    /// What she often does for several characters at once, each with its label.
    pub for_several: &'static [(&'static str, ActionType)],
    /// What waits for her on a sheet, as items of her inbox.
    pub inbox: fn(&SheetView) -> Vec<Markup>,
    /// The entry of the library that the action of a suggestion was done with.
    pub done_with: fn(&Draft) -> Option<String>,
    /// Whether a row of a card is wanted in a fight. A card with no such row shows its pools.
    pub matters_in_a_fight: fn(&Row) -> bool,
    /// The buttons on a fighter's row, or `None` for the usual ones of her kind.
    pub fight_shortcuts: fn(&SheetView) -> Option<Vec<Shortcut>>,
    /// A fighter's ready attacks, each with its odds.
    pub favourites: fn(&SheetView, &mut Snapshot) -> Result<Markup, Failure>,
}

impl SystemPart {
    pub const PLAIN: Self = Self {
        tabs: &[],
        shown_apart: &[],
        foes: &[],
        for_several: &[],
        inbox: |_| Vec::new(),
        done_with: |_| None,
        matters_in_a_fight: |_| false,
        fight_shortcuts: |_| None,
        favourites: |_, _| Ok(html! {}),
    };

    fn all() -> impl Iterator<Item = &'static Self> {
        SYSTEM_SCREENS.iter().map(|screens| &screens.gm)
    }
}

pub fn routes() -> Vec<Route> {
    vec![
        (fight::PAGE, get(fight::show)),
        (fighter::PAGE, get(fighter::show)),
        (muster::PAGE, get(muster::show).post(muster::submit)),
        (survival::PAGE, get(survival::show)),
        (group::PAGE, get(group::show).post(group::submit)),
    ]
}

pub fn tabs(_snapshot: &mut Snapshot) -> Result<Vec<Tab>, Failure> {
    let table = Tab { page: "./", title: "Table", icon: "M4 4h7v7H4zM13 4h7v7h-7zM4 13h7v7H4zM13 13h7v7h-7z" };
    let fight = Tab { page: fight::PAGE, title: "Fight", icon: "M4 4l14 14M20 4 6 18M14 20l6-6M4 14l6 6" };
    let setup = Tab { page: "setup", title: "More", icon: "M4 7h16M4 17h16M9 4v6M15 14v6" };
    let mut tabs = vec![table, fight];
    tabs.extend(SystemPart::all().flat_map(|part| part.tabs));
    tabs.extend([Tab::LOG, setup]);
    Ok(tabs)
}

pub fn home(notice: &Markup, snapshot: &mut Snapshot) -> Result<Page, Failure> {
    Ok(Page::new("./", "The table", html! { (notice) div.gm-table { @for region in regions(snapshot)? { (region) } } }))
}

pub fn regions(snapshot: &mut Snapshot) -> Result<Vec<Markup>, Failure> {
    let sheets = sheets_by_kind(snapshot)?;
    let inbox = inbox::items(&sheets, snapshot)?;
    Ok(vec![
        clock::region(&sheets, !inbox.0.is_empty(), snapshot)?,
        cards::region(&sheets, snapshot)?,
        html! { div #beside .stack { (inbox::panel(&inbox)) (log::recent(snapshot)?) } },
    ])
}

/// Every sheet, those of a kind together.
pub fn sheets_by_kind(snapshot: &mut Snapshot) -> Result<Vec<SheetView>, Failure> {
    let mut sheets: Vec<SheetView> = snapshot.status()?.sheets.into_values().collect();
    sheets.sort_by_key(|sheet| SYSTEMS.kinds().position(|kind| kind == sheet.kind));
    Ok(sheets)
}

pub fn is_hidden(sheet: &SheetView) -> bool {
    sheet.whole.as_ref().is_some_and(|whole| whole.is_hidden)
}

/// Whether she is a player's character, and known to the others.
fn is_of_the_cabal(sheet: &SheetView) -> bool {
    sheet.kind.is_played() && !is_hidden(sheet)
}
