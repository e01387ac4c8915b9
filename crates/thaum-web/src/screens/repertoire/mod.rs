//! The parts of the screens of any system whose character casts from a list: cards, buttons and the casting screen.

pub mod casting;
pub mod choosing;

mod tap;

use maud::{Markup, html};
use serde::de::DeserializeOwned;
use thaum_core::{
    SheetKind,
    sheet::{
        Kind,
        card::{Role, Row},
    },
};
use thaum_table::{Snapshot, reply::SheetView};

pub use tap::{Tap, opening, way_out};

use crate::pages::card;

/// The fields of `sheet`, if it is a `T` that the viewer sees whole.
pub fn read<T: Kind + DeserializeOwned>(sheet: &SheetView) -> Option<T> {
    let whole = sheet.whole.as_ref().filter(|_| sheet.kind == SheetKind::of::<T>())?;
    T::deserialize(&whole.json).ok()
}

/// "your" for the player of `sheet`, and "Ilsa’s" for anyone else.
pub fn whose(sheet: &SheetView, snapshot: &Snapshot) -> String {
    if snapshot.viewer().player() == Some(&sheet.name) { "your".into() } else { format!("{}’s", sheet.name) }
}

/// The short facts under the name of a spell or a power.
pub fn facts(facts: &[String]) -> Markup {
    html! { span.rep-facts { @for fact in facts { span { (fact) } " " } } }
}

/// The rows of the card of `sheet` that have this `role`, and that `is_wanted`.
pub fn rows(
    sheet: &SheetView,
    role: Role,
    is_wanted: impl Fn(&Row) -> bool,
    snapshot: &mut Snapshot,
) -> Option<Markup> {
    let sections = sheet.card()?.sections.iter().filter(|section| section.role == role);
    let wanted: Vec<_> = sections.flat_map(|section| &section.rows).filter(|row| is_wanted(row)).collect();
    (!wanted.is_empty()).then(|| html! { ul.rows { @for row in wanted { (card::row(sheet.id, row, snapshot)) } } })
}
