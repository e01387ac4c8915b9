//! The values that suit the fields of a Chambers character's actions.

use super::{Chambers, power::find_effect};
use crate::{
    Canon,
    picks::{Asked, Pick, Picks},
    prelude::*,
};

impl Chambers {
    pub(crate) fn picks(&self, asked: &Asked, canon: &Canon) -> Option<Picks> {
        let (library, rules) = (&canon.library, &canon.rules.chambers);
        let described = |name: &Name| match find_effect(&library.powers, name) {
            Ok(effect) => Pick::named(name).about(format!("{}. {}", effect.facts(), effect.description)),
            Err(_) => Pick::named(name),
        };
        Some(match (asked.action, asked.field) {
            ("cast", "power") => Picks::of(self.effects(library).map(|effect| described(effect.name))),
            ("cast", "upcast") => {
                let effect = asked.given("power").and_then(|power| find_effect(&library.powers, &power).ok());
                Picks::of(
                    effect
                        .into_iter()
                        .flat_map(|effect| effect.upcast)
                        .map(|(&chamber, effect)| Pick::word(chamber).about(effect)),
                )
            }
            ("release", "power") => Picks::named(self.sustained.iter().map(|sustained| &sustained.power)),
            ("unattune", "thing") => Picks::named(&self.attuned),
            ("upgrade", "powers") => {
                Picks::of(self.upgrade_choices(library, rules).into_iter().flat_map(|(shape, powers)| {
                    powers.into_iter().map(move |power| described(power).under(shape.words(rules)))
                }))
            }
            _ => return None,
        })
    }
}
