//! Casting in mortal magic.

use thaum_core::{ActionType, field};
use thaum_mortal::Cast;

use crate::commands::{
    definitions::{CAST, Parameter, SPELL, WILLPOWER},
    verb::Verb,
};

pub fn verbs() -> Vec<Verb> {
    let inputs = vec![
        SPELL.fills(field!(Cast.spell)),
        WILLPOWER.fills(field!(Cast.roll.willpower)),
        Parameter::switch("from-book", "Mortal magic: cast it from a book").fills(field!(Cast.from_book)),
    ];
    vec![Verb::new(CAST, ActionType::of::<Cast>(), inputs)]
}
