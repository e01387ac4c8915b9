//! Casting in Chambers.

use thaum_chambers::Cast;
use thaum_core::{ActionType, field};

use crate::commands::{
    definitions::{CAST, Parameter, SPELL},
    verb::Verb,
};

pub fn verbs() -> Vec<Verb> {
    let inputs = vec![
        SPELL.fills(field!(Cast.power)),
        Parameter::text("upcast", "Chambers: the chamber that makes it stronger").fills(field!(Cast.upcast)),
    ];
    vec![Verb::new(CAST, ActionType::of::<Cast>(), inputs)]
}
