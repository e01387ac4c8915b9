//! A mage's own screens: Now, her sheet, her rolls, spending Experience, and What if.

mod buying;
mod now;
mod roll;
mod sheet;
mod shop;
mod traits;
mod what_if;

use axum::routing::get;
use maud::Markup;
use thaum_core::SheetKind;
use thaum_mage::Mage;
use thaum_table::Snapshot;

use crate::{forms::action::ActionForm, pages::layout::Tab, screens::player::SystemPart, server::Route};

pub const STYLE: &str = include_str!("style.css");
pub const PART: SystemPart = SystemPart { now: now::draw, sheet: sheet::draw, tabs, what_if: what_if::draw };

const CAST: Tab = Tab { page: "cast", title: "Cast", icon: "M13 2 5 14h6l-1 8 8-12h-6z" };

fn tabs(kind: SheetKind) -> Vec<Tab> {
    if kind == SheetKind::of::<Mage>() { vec![CAST] } else { Vec::new() }
}

pub fn routes() -> Vec<Route> {
    vec![(buying::PAGE, get(buying::show)), (sheet::TAPPED, get(sheet::tapped))]
}

pub fn screen(form: &ActionForm, snapshot: &mut Snapshot) -> Option<Markup> {
    roll::screen(form, snapshot).or_else(|| buying::screen(form, snapshot))
}
