//! Whom a spell or an attack can be aimed at, the likeliest first.

use thaum_core::{Body, action::Field, slug};
use thaum_mage::{Mage, Npc, casting::Priced};
use thaum_table::{Failure, Snapshot, reply::SheetView};

use super::{
    controls::{holds, options, plain},
    sheet_as,
};
use crate::forms::action::ActionForm;

/// Outside a fight, up to this many of the Storyteller's characters are a tap away.
const MOST_BYSTANDERS: usize = 4;

/// How someone stands to the one who acts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    Foe,
    Ally,
    Cabal,
    Herself,
    Bystander,
    Fallen,
}

/// Those whom `field` may name.
pub struct People {
    /// Those in the fight, the cabal, and any who are chosen.
    pub near: Vec<Priced>,
    pub others: Vec<Priced>,
}

/// The sheet as the rules read it, if it is a mage's or an NPC's.
pub fn body_of(sheet: &SheetView) -> Option<Body> {
    sheet_as::<Mage>(sheet).map(Body::new).or_else(|| sheet_as::<Npc>(sheet).map(Body::new))
}

impl People {
    pub fn of<T>(form: &ActionForm, field: Field<T>, snapshot: &mut Snapshot) -> Result<Self, Failure> {
        let status = snapshot.status()?;
        let is_a_player = snapshot.viewer().player().is_some();
        let actor = form.actor.as_ref();
        let mut all = Vec::new();
        for option in options(form, field) {
            let Some(sheet) = status.sheets.get(&slug(&option.value)) else { continue };
            let fighter = status.fight.iter().flat_map(|fight| &fight.order).find(|fighter| fighter.name == sheet.name);
            let is_of_her_side = actor.is_some_and(|actor| actor.kind.is_played() == sheet.kind.is_played());
            let standing = match fighter {
                _ if actor.is_some_and(|actor| actor.id == sheet.id) => Standing::Herself,
                Some(fighter) if fighter.dead => Standing::Fallen,
                Some(_) if is_of_her_side => Standing::Ally,
                Some(_) => Standing::Foe,
                None if sheet.kind.is_played() => Standing::Cabal,
                None => Standing::Bystander,
            };
            let title = if standing == Standing::Herself && is_a_player { "You" } else { &option.title };
            all.push((standing, plain(&option.value, title, holds(form, field, &option.value))));
        }
        all.sort_by_key(|(standing, _)| *standing);

        let bystanders = all.iter().filter(|(standing, _)| *standing == Standing::Bystander).count();
        let has_room = status.fight.is_none() && bystanders <= MOST_BYSTANDERS;
        let furthest = if has_room { Standing::Bystander } else { Standing::Herself };
        let mut people = Self { near: Vec::new(), others: Vec::new() };
        for (standing, person) in all {
            if standing <= furthest || person.is_chosen { people.near.push(person) } else { people.others.push(person) }
        }
        Ok(people)
    }
}
