//! Occult Edges, and climbing a spell tree.

use std::sync::Arc;

use super::{Mortal, Spell, spell::CIRCLES};
use crate::{library::find, prelude::*};

impl Mortal {
    pub(super) fn check_edge(&self, spell: &Spell, check: &mut Check) {
        if spell.circle > self.circle {
            let (name, circle, spell) = (&self.name, check.rules.mortal.circle_title(None, spell.circle), &spell.name);
            refuse!(
                check,
                MortalEdge,
                "{spell} is of the {circle}, and {name} lacks its Edge.",
                "The GM gives the next with `mortal edge`."
            );
        }
    }

    pub(super) fn check_tree(&self, spell: &Spell, check: &mut Check) {
        let missing: Vec<_> = spell.requires.iter().filter(|required| !self.spells.contains(required)).collect();
        if !missing.is_empty() {
            let (name, spell, missing) = (&self.name, &spell.name, listed(missing));
            refuse!(
                check,
                MortalTree,
                "{spell} builds on what {name} has not learned: {missing}.",
                "Learn that first."
            );
        }
    }

    pub(super) fn check_learning(&self, spell: &Spell, check: &mut Check) {
        self.check_edge(spell, check);
        self.check_tree(spell, check);
    }
}

/// Learn a spell whose Edge and prerequisites are in hand
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Learn {
    /// The mortal
    pub name: Name,
    /// A spell of the library
    pub spell: Name,
}

impl Learn {
    pub(super) fn plan<'a>(&'a self, mortal: Found<Mortal>, check: &mut Check<'a>) -> Planned<'a> {
        let spell = find(&check.library.mortal_spells, &self.spell)?;
        if mortal.spells.contains(&spell.name) {
            let (name, spell) = (&mortal.name, &spell.name);
            impossible!(
                check,
                MortalTree,
                "{name} already knows {spell}.",
                "`library --for` shows what can be learned next."
            );
        }
        mortal.check_learning(spell, check);
        Ok(mortal.surely(|mortal, play| {
            Arc::make_mut(&mut mortal.spells).push(spell.name.clone());
            note!(play, "learned", "{} learns {}.", mortal.name, spell.name);
        }))
    }
}

/// Give the Occult Edge of the next Circle
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Edge {
    /// The mortal
    pub name: Name,
}

impl Edge {
    pub(super) fn plan<'a>(&'a self, mortal: Found<Mortal>, check: &mut Check<'a>) -> Planned<'a> {
        if mortal.circle >= CIRCLES {
            let name = &mortal.name;
            impossible!(check, MortalEdge, "{name} has the Edge of every Circle.", "There is none higher.");
        }
        Ok(mortal.surely(|mortal, play| {
            mortal.circle += 1;
            let rules = &play.rules.mortal;
            note!(
                play,
                "edge",
                "{} gains the Occult Edge of the {}.",
                mortal.name,
                rules.circle_title(None, mortal.circle)
            );
        }))
    }
}
