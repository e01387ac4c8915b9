//! The middle of a mage's Now.

use maud::{Markup, html};
use thaum_core::{ActionType, SheetKind, actions::RollDice, sheet::card::Role};
use thaum_mage::{Armor, Dodge, Hubris, Hurt, Mage, Sight, Spend, fight::Attack};
use thaum_table::{Failure, Snapshot, reply::SheetView};

use crate::{
    pages::{actions, card},
    screens::mage::acting,
};

const QUICK: [(&str, ActionType); 8] = [
    ("Roll", ActionType::of::<RollDice>()),
    ("Attack", ActionType::of::<Attack>()),
    ("Hubris", ActionType::of::<Hubris>()),
    ("Dodge", ActionType::of::<Dodge>()),
    ("Take a wound", ActionType::of::<Hurt>()),
    ("Mage Sight", ActionType::of::<Sight>()),
    ("Mage Armor", ActionType::of::<Armor>()),
    ("Spend Mana", ActionType::of::<Spend>()),
];

pub fn draw(sheet: &SheetView, snapshot: &mut Snapshot) -> Result<Option<Markup>, Failure> {
    if sheet.kind != SheetKind::of::<Mage>() {
        return Ok(None);
    }
    Ok(Some(html! {
        (acting::favourites(sheet, snapshot)?)
        div #quick-actions .shortcuts.quick { @for (label, action) in QUICK { (actions::button(sheet, action, label, snapshot)?) } }
        div #held .stack { (card::panels(sheet, &[Role::Ongoing], snapshot)) }
    }))
}
