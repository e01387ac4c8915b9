//! The screen on which a mortal learns a spell.

use maud::{Markup, html};
use thaum_core::{ActionType, field};
use thaum_mortal::{Learn, Mortal, Spell};
use thaum_table::Snapshot;

use super::words;
use crate::{
    forms::action::ActionForm,
    pages::act::preview,
    screens::repertoire::{
        self,
        casting::{Figure, Screen, Summary},
        choosing::Choices,
    },
};

pub fn screen(form: &ActionForm, snapshot: &mut Snapshot) -> Option<Markup> {
    let sheet = form.actor.as_ref().filter(|_| form.action_type() == ActionType::of::<Learn>())?;
    let mortal = repertoire::read::<Mortal>(sheet)?;
    let canon = snapshot.canon().ok()?;
    let key = field!(Learn.spell).key();
    let picked = form.draft.get(field!(Learn.spell)).and_then(|name| canon.library.find::<Spell>(&name).ok());
    let spells = mortal.spells_to_learn(picked.map(|spell| &spell.name), &canon);
    let all: Vec<_> = spells.into_iter().map(|spell| words::choice(spell, canon.rules.of())).collect();
    let summary = match picked {
        Some(spell) => Summary::Figures(vec![Figure::new("Learns", &spell.name)]),
        None if all.is_empty() => Summary::Wanting("No spell is within reach yet.".into()),
        None => Summary::Wanting("Pick a spell to learn.".into()),
    };
    let body = Choices { input: key.as_str(), legend: "Spell", takes_several: false, all }.draw(form, &html! {});
    let preview = &preview(form, snapshot);
    Some(Screen { form, sheet, preview, title: "Learn", verb: "Learn", may_roll: false, summary }.draw(&body, snapshot))
}
