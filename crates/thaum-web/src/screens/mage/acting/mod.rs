//! Casting, attacking and hubris.

mod chances;
mod favourites;

use maud::Markup;
use thaum_core::{ActionType, SheetKind, sheet::Kind};
use thaum_mage::{Forget, Mage};
use thaum_table::{Snapshot, reply::SheetView};

pub use self::favourites::favourites;
use crate::{forms::action::ActionForm, server::Route};

pub const STYLE: &str = include_str!("style.css");

pub fn routes() -> Vec<Route> {
    Vec::new()
}

/// The sheet, if it is a `T` and the viewer sees it whole.
fn sheet_as<T: Kind>(sheet: &SheetView) -> Option<T> {
    let whole = sheet.whole.as_ref().filter(|_| sheet.kind == SheetKind::of::<T>())?;
    T::deserialize(&whole.json).ok()
}

pub fn screen(form: &ActionForm, _snapshot: &mut Snapshot) -> Option<Markup> {
    let actor = form.actor.as_ref().filter(|_| form.action_type() == ActionType::of::<Forget>())?;
    Some(favourites::removable(actor, &sheet_as::<Mage>(actor)?))
}
