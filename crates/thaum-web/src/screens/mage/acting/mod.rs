//! Casting, attacking and hubris.

mod attack;
mod cast;
mod chances;
mod choosing;
mod controls;
mod favourites;
mod hubris;
mod people;

use axum::routing::get;
use maud::Markup;
use thaum_core::{ActionType, SheetKind, sheet::Kind};
use thaum_mage::{Advise, Cast, Choose, Forget, Hubris, Mage, Save, fight::Attack};
use thaum_table::{Failure, Snapshot, reply::SheetView};

pub use self::favourites::favourites;
use crate::{forms::action::ActionForm, pages::act::refusals, server::Route};

pub const STYLE: &str = include_str!("style.css");

/// Draws the screen of an action that a mage takes.
type MagesScreen = fn(&ActionForm, &Mage, &mut Snapshot) -> Result<Markup, Failure>;

const MAGES_SCREENS: [(ActionType, MagesScreen); 6] = [
    (ActionType::of::<Cast>(), cast::screen),
    (ActionType::of::<Advise>(), cast::advice::screen),
    (ActionType::of::<Save>(), cast::saving::screen),
    (ActionType::of::<Forget>(), favourites::removable),
    (ActionType::of::<Hubris>(), hubris::screen),
    (ActionType::of::<Choose>(), choosing::screen),
];

pub fn routes() -> Vec<Route> {
    vec![(cast::spells::PAGE, get(cast::spells::show)), (cast::advice::LINE, get(cast::advice::line))]
}

/// The sheet, if it is a `T` and the viewer sees it whole.
fn sheet_as<T: Kind>(sheet: &SheetView) -> Option<T> {
    let whole = sheet.whole.as_ref().filter(|_| sheet.kind == SheetKind::of::<T>())?;
    T::deserialize(&whole.json).ok()
}

pub fn screen(form: &ActionForm, snapshot: &mut Snapshot) -> Option<Markup> {
    let actor = form.actor.as_ref()?;
    let drawn = if form.action_type() == ActionType::of::<Attack>() {
        attack::screen(form, &people::body_of(actor)?, snapshot)
    } else {
        let (_, draw) = MAGES_SCREENS.iter().find(|(action, _)| *action == form.action_type())?;
        draw(form, &sheet_as(actor)?, snapshot)
    };
    Some(drawn.unwrap_or_else(|failure| refusals::plain(&failure)))
}
