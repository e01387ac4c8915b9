//! Several who come into a fight at once.

use crate::{Name, SheetId, SheetKind};

/// Who comes into the fight. If none is on, they start one.
#[derive(Clone, Debug, Default)]
pub struct Muster {
    /// Those who are at the table already.
    pub fighters: Vec<SheetId>,
    pub foes: Vec<Foes>,
    /// Whether the new foes are hidden from the players.
    pub is_ambush: bool,
}

/// Some copies of a stock sheet.
#[derive(Clone, Debug)]
pub struct Foes {
    pub kind: SheetKind,
    pub stock: Name,
    pub count: u32,
}
