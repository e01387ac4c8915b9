//! Help with a ritual.

use std::collections::BTreeMap;

use thaum_core::{
    library::ShelfType,
    prelude::*,
    sheet::{Renamed, card::Row},
};

use crate::{Mage, Spell, rule};

/// The dice of help for each spell, by its lower-case, hyphenated name.
pub type Assisted = BTreeMap<Name, u32>;

/// One helper's part of the help for one spell.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Share {
    pub helper: Name,
    pub spell: Name,
    pub dice: u32,
    /// Whether it comes from a secret action.
    #[serde(default)]
    pub secret: bool,
}

impl Mage {
    /// Adds the dice that helpers give a ritual of these spells.
    pub(crate) fn add_assistance<'s>(&self, spells: impl IntoIterator<Item = &'s Name>, terms: &mut Terms) {
        if self.assisted.is_empty() {
            return;
        }
        let mut counted = Vec::new();
        let mut dice = 0;
        for spell in spells {
            if !counted.contains(&spell) {
                counted.push(spell);
                raise(&mut dice, self.assisted.get(spell).copied().unwrap_or(0));
            }
        }
        terms.add("Helpers", dice, rule::CAST_ASSIST);
    }

    /// Uses up the help for a ritual of these spells.
    pub(crate) fn use_assistance<'s>(&mut self, spells: impl IntoIterator<Item = &'s Name>) {
        if self.assisted.is_empty() {
            return;
        }
        for spell in spells {
            self.assisted.remove(spell);
            self.this_scene.helpers.retain(|share| share.spell != *spell);
        }
    }

    pub(super) fn follow_assisted_spell(&mut self, renamed: &Renamed) {
        if let Some(dice) = self.assisted.remove(&renamed.old) {
            self.assisted.insert(Name::ours(renamed.new.key()), dice);
        }
        renamed.apply(ShelfType::of::<Spell>(), self.this_scene.helpers.iter_mut().map(|share| &mut share.spell));
    }

    pub(super) fn assistance_rows(&self, canon: &Canon) -> Vec<Row> {
        let mut rows = Vec::new();
        for (key, &dice) in &self.assisted {
            let spell = canon.library.of::<Spell>().iter().find(|spell| spell.name == *key);
            let title = spell.map_or(key, |spell| &spell.name);
            let is_secret = self.this_scene.helpers.iter().any(|share| share.secret && share.spell == *key);
            let row = Row::item(format!("{} of help with {title}", Count(dice, "die")));
            rows.push(
                row.remark("for her next ritual of it in this scene").rule(rule::CAST_ASSIST).secret_if(is_secret),
            );
        }
        rows
    }
}
