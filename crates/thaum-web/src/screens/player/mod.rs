//! A player's phone, whatever her system: its tabs, Now, her notes and What if.

pub mod notes;
pub mod now;
pub mod voice;
pub mod what_if;

use axum::routing::get;
use maud::Markup;
pub use now::{home, regions};
use thaum_core::{Name, SheetKind};
use thaum_table::{Failure, Snapshot, reply::SheetView};

use super::{ActionScreen, SYSTEM_SCREENS};
use crate::{
    pages::{actions, layout::Tab, sheet},
    server::Route,
};

pub const ACTION_SCREENS: &[ActionScreen] = &[notes::screen];

/// As many as a thumb can tell apart.
const MOST_TABS: usize = 5;

const NOW: Tab = Tab { page: "./", title: "Now", icon: "M3 12h4l3-8 4 16 3-8h4" };
const SHEET: Tab = Tab { page: sheet::PAGE, title: "Sheet", icon: "M6 3h12v18H6zM9 8h6M9 12h6M9 16h3" };
const MORE: Tab =
    Tab { page: actions::PAGE, title: "More", icon: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z" };

/// What a system adds to a player's screens.
pub struct SystemPart {
    /// The middle of Now, under the pools, the fight and what waits for her.
    pub now: SheetScreen,
    /// The sheet, between its pools and its notes. The GM sees the same.
    pub sheet: SheetScreen,
    /// Up to two tabs of its own, which stand between Now and Sheet.
    pub tabs: fn(SheetKind) -> Vec<Tab>,
    pub what_if: what_if::SystemScreen,
}

/// Draws part of a screen about a sheet, or gives `None` for a sheet of another kind.
pub type SheetScreen = fn(&SheetView, &mut Snapshot) -> Result<Option<Markup>, Failure>;

impl SystemPart {
    pub const PLAIN: Self =
        Self { now: |_, _| Ok(None), sheet: |_, _| Ok(None), tabs: |_| Vec::new(), what_if: |_, _| None };
}

/// The part that the system of `sheet` draws by hand, if it does.
pub fn drawn_by_system(
    screen: fn(&SystemPart) -> SheetScreen,
    sheet: &SheetView,
    snapshot: &mut Snapshot,
) -> Result<Option<Markup>, Failure> {
    for system in SYSTEM_SCREENS {
        if let Some(drawn) = screen(&system.player)(sheet, snapshot)? {
            return Ok(Some(drawn));
        }
    }
    Ok(None)
}

pub fn routes() -> Vec<Route> {
    vec![(sheet::PAGE, get(sheet::show)), (actions::PAGE, get(actions::show)), (what_if::PAGE, get(what_if::show))]
}

/// Now, her system's own, Sheet, as much of the Log and the Library as there is room for, and More.
pub fn tabs(name: &Name, snapshot: &mut Snapshot) -> Result<Vec<Tab>, Failure> {
    let kind = snapshot.sheet(name)?.kind;
    let mut tabs = vec![NOW];
    tabs.extend(SYSTEM_SCREENS.iter().flat_map(|system| (system.player.tabs)(kind)));
    tabs.extend([SHEET, Tab::LOG, Tab::LIBRARY]);
    tabs.truncate(MOST_TABS - 1);
    tabs.push(MORE);
    Ok(tabs)
}
