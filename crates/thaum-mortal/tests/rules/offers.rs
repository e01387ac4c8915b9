//! What the rules tell a page or a bot: what can be done, with which values, and what to do about a refusal.

use std::collections::BTreeMap;

use thaum_core::{
    Draft, Name,
    action::{Field, FormField, Obstacle},
    field,
};
use thaum_mortal::{Cast, ChangeQuirk, Interrupt, QuirkChange};
use thaum_table::Viewer;

use super::*;

/// The actions of Ilsa's that `viewer` may take, each by its verb, with what stands in its way.
fn available(game: &mut Game, viewer: &Viewer) -> BTreeMap<&'static str, Option<Obstacle>> {
    let available = game.table.snapshot(viewer, |table| {
        let sheet = table.sheet(&name())?;
        table.available(sheet.id)
    });
    available.unwrap().into_iter().map(|action| (action.draft.action_type().verb(), action.obstacle)).collect()
}

fn name() -> Name {
    Name::ours("Ilsa")
}

/// One field of the form of `draft`, as `viewer` is shown it.
fn form_field<T>(game: &mut Game, viewer: &Viewer, draft: &Draft, field: Field<T>) -> FormField {
    let form = game.table.snapshot(viewer, |table| table.form(draft)).unwrap();
    form.fields.into_iter().find(|shown| shown.key == field.key()).unwrap()
}

fn values(field: FormField) -> Vec<String> {
    field.options.unwrap().all.into_iter().map(|option| option.value).collect()
}

/// The next step of the first refusal of `line`.
#[track_caller]
fn next_step(game: &mut Game, line: &str) -> Value {
    game.answer(&Viewer::Gm, line)["refusals"][0]["next_step"].clone()
}

#[test]
fn her_player_is_offered_all_but_the_gms_actions() {
    let mut game = ilsa("");
    let own = available(&mut game, &player("ilsa"));
    let gms = available(&mut game, &Viewer::Gm);
    let only_gms: Vec<_> = gms.into_keys().filter(|verb| !own.contains_key(verb)).collect();
    assert_eq!(only_gms, ["call", "edge", "gain", "heal", "rest"]);
}

#[test]
fn while_she_shapes_she_can_give_up_but_not_cast() {
    let actions = available(&mut ilsa(""), &player("ilsa"));
    assert_eq!(actions["cast"], None);
    assert_eq!(actions["release"], Some(Obstacle::NothingToActOn));
    assert!(actions["abandon"].is_some());

    let actions = available(&mut shaping("wall", ""), &player("ilsa"));
    assert!(matches!(&actions["cast"], Some(Obstacle::Refused(why)) if why.rule.id() == "mortal.busy"));
    assert_eq!(actions["abandon"], None);
}

#[test]
fn only_the_gm_is_offered_a_cure_or_may_give_one() {
    let mut game = ilsa("quirks = [{ name = 'Cough', value = 2 }]");
    let draft = Draft::by::<ChangeQuirk>(&name());
    let change = field!(ChangeQuirk.change);
    assert_eq!(values(form_field(&mut game, &Viewer::Gm, &draft, change)), ["add", "break", "cure"]);
    assert_eq!(values(form_field(&mut game, &player("ilsa"), &draft, change)), ["add", "break"]);
    assert_eq!(game.answer(&player("ilsa"), "mortal quirk ilsa cure cough")["ok"], false);
    game.play("mortal quirk ilsa cure cough");
}

#[test]
fn only_the_gm_is_asked_what_a_botch_does() {
    let mut game = shaping("wall", "");
    let draft = Draft::by::<Interrupt>(&name());
    assert!(!form_field(&mut game, &Viewer::Gm, &draft, field!(Interrupt.roll.botch)).is_hidden);
    assert!(form_field(&mut game, &player("ilsa"), &draft, field!(Interrupt.roll.botch)).is_hidden);
}

#[test]
fn adding_offers_the_quirks_that_she_lacks() {
    let mut game = ilsa("quirks = ['Cough']");
    let draft = Draft::by::<ChangeQuirk>(&name());
    assert_eq!(values(form_field(&mut game, &Viewer::Gm, &draft, field!(ChangeQuirk.quirk))), ["Vigil"]);
}

#[test]
fn breaking_offers_only_her_taboos_by_their_ids() {
    let mut game = ilsa("quirks = [{ name = 'Cough', value = 2 }, { name = 'Fast', value = 1, taboo = true }]");
    let draft = Draft::by::<ChangeQuirk>(&name()).with(field!(ChangeQuirk.change), QuirkChange::Break);
    assert_eq!(values(form_field(&mut game, &Viewer::Gm, &draft, field!(ChangeQuirk.id))), ["2"]);
}

#[test]
fn a_book_adds_the_spells_that_her_edge_allows() {
    let mut game = ilsa("circle = 1; spells = ['Pebble']");
    let draft = Draft::by::<Cast>(&name());
    assert_eq!(values(form_field(&mut game, &Viewer::Gm, &draft, field!(Cast.spell))), ["Pebble"]);
    let draft = draft.with(field!(Cast.from_book), true);
    assert_eq!(values(form_field(&mut game, &Viewer::Gm, &draft, field!(Cast.spell))), ["Pebble", "Salt", "Ember"]);
}

#[test]
fn a_refusal_leads_to_the_action_that_lifts_it() {
    for (fields, line, step) in [
        ("motes = 0", "cast ilsa pebble", json!({ "bleed": { "name": "Ilsa" } })),
        ("shaping = 'Salt'", "cast ilsa pebble", json!({ "abandon": { "name": "Ilsa" } })),
        ("circle = 1", "cast ilsa wall", json!({ "edge": { "name": "Ilsa" } })),
        ("spells = []", "learn ilsa wall", json!({ "learn": { "name": "Ilsa", "spell": "Pebble" } })),
    ] {
        assert_eq!(next_step(&mut ilsa(fields), &format!("mortal {line}")), json!({ "take": { "mortal": step } }));
    }
}

#[test]
fn a_spell_that_she_does_not_know_leads_to_a_book() {
    let step = next_step(&mut ilsa(""), "mortal cast ilsa ember");
    assert_eq!(step, json!({ "change": { "field": "from_book", "value": true } }));
}

#[test]
fn shape_is_another_word_for_cast() {
    assert!(takes_effect(&mut ilsa(""), "mortal shape ilsa pebble"));
}
