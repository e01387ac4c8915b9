//! Casting, attacking and hubris in Mage.

use thaum_core::{ActionType, field};
use thaum_mage::{Advise, Cast, Hubris, fight::Attack};

use crate::commands::{
    definitions::{ATTACK, CAST, HUBRIS, Parameter, SPELL, WILLPOWER},
    verb::{Input, Verb},
};

pub fn verbs() -> Vec<Verb> {
    vec![cast(), attack(), hubris()]
}

fn cast() -> Verb {
    let inputs = vec![
        Input { favourites: Some(field!(Cast.as_saved).key()), ..SPELL.fills(field!(Cast.spell)) },
        Parameter::text("on", "Mage: its subjects, with commas between them").fills(field!(Cast.casting.on)),
        Parameter::number("potency", "Mage: its Potency").fills(field!(Cast.casting.potency)),
        Parameter::text("duration", "Mage: how long it lasts").fills(field!(Cast.casting.duration)),
        Parameter::text("range", "Mage: how far it reaches").fills(field!(Cast.casting.range)),
        Parameter::text("yantras", "Mage: Yantras, with commas between them").fills(field!(Cast.casting.yantras)),
        Parameter::switch("instant", "Mage: cast at once, and not as a ritual").fills(field!(Cast.casting.instant)),
        Parameter::switch("willing", "Mage: its subjects do not resist").fills(field!(Cast.casting.willing)),
        Parameter::text("extras", "Mage: the spell's own options").fills(field!(Cast.casting.options)),
        Parameter::text("witnesses", "Mage: the Sleepers who see it").fills(field!(Cast.casting.witnesses)),
        Parameter::number("mitigate", "Mage: Mana spent against Paradox").fills(field!(Cast.casting.mitigate)),
        WILLPOWER.fills(field!(Cast.casting.willpower)),
    ];
    Verb {
        variants: vec![("Cast and contain", field!(Cast.casting.contain).key())],
        better: Some(field!(Advise.better).key()),
        ..Verb::new(CAST, ActionType::of::<Cast>(), inputs)
    }
}

fn attack() -> Verb {
    let weapon = Parameter::text("weapon", "With what; your first weapon unless stated");
    let inputs = vec![
        Parameter::text("target", "Whom").required().fills(field!(Attack.target)),
        Input { nothing: Some("Unarmed"), ..weapon.fills(field!(Attack.weapon)) },
        Parameter::number("modifier", "Dice for range, cover and the like").fills(field!(Attack.modifier)),
        WILLPOWER.fills(field!(Attack.willpower)),
        Parameter::switch("all-out", "Give up your Defense for more dice").fills(field!(Attack.all_out)),
        Parameter::switch("surprise", "The target has no Defense").fills(field!(Attack.no_defense)),
    ];
    Verb::new(ATTACK, ActionType::of::<Attack>(), inputs)
}

fn hubris() -> Verb {
    let inputs = vec![
        Parameter::text("act", "What she did").fills(field!(Hubris.act)),
        Parameter::text("tier", "Or how grave it is").fills(field!(Hubris.tier)),
        Parameter::text("spell", "The spell that she did it with").fills(field!(Hubris.spell)),
        Parameter::switch("obsession", "She followed an Obsession").fills(field!(Hubris.motives.obsession)),
        Parameter::switch("virtue", "She followed her Virtue").fills(field!(Hubris.motives.virtue)),
        Parameter::switch("vice", "She followed her Vice").fills(field!(Hubris.motives.vice)),
    ];
    Verb::new(HUBRIS, ActionType::of::<Hubris>(), inputs)
}
