//! What the rules tell a page or a bot: what can be done, with which values, and what to do about a refusal.

use std::collections::BTreeMap;

use thaum_chambers::{Cast, Unattune};
use thaum_core::{
    Draft, Name,
    action::{Field, FormField, Obstacle},
    field,
};
use thaum_table::Viewer;
use thaum_testing::player;

use super::*;

/// The actions of Oren's that `viewer` may take, each by its verb, with what stands in its way.
fn available(game: &mut Game, viewer: &Viewer) -> BTreeMap<&'static str, Option<Obstacle>> {
    let available = game.table.snapshot(viewer, |table| {
        let sheet = table.sheet(&name())?;
        table.available(sheet.id)
    });
    available.unwrap().into_iter().map(|action| (action.draft.action_type().verb(), action.obstacle)).collect()
}

fn name() -> Name {
    Name::ours("Oren")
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
fn his_player_is_offered_all_but_the_gms_actions() {
    let mut game = oren("");
    let own = available(&mut game, &player("oren"));
    let gms = available(&mut game, &Viewer::Gm);
    let only_gms: Vec<_> = gms.into_keys().filter(|verb| !own.contains_key(verb)).collect();
    assert_eq!(only_gms, ["call", "grant", "rest", "wake"]);
}

#[test]
fn an_action_that_he_cannot_take_says_why() {
    let mut game = oren("");
    let actions = available(&mut game, &player("oren"));
    assert_eq!(actions["cast"], None);
    assert_eq!(actions["release"], Some(Obstacle::NothingToActOn));

    casts(&mut game, &["listen"]);
    let actions = available(&mut game, &player("oren"));
    assert!(matches!(&actions["cast"], Some(Obstacle::Refused(why)) if why.rule.id() == "chambers.concentrating"));
    assert_eq!(actions["release"], None);
    assert_eq!(actions["act"], None);
}

#[test]
fn casting_offers_his_powers_and_the_upcasts_of_the_one_that_is_picked() {
    let mut game = knowing(&["Dart", "Glow"], "");
    let draft = Draft::by::<Cast>(&name()).with(field!(Cast.power), Name::ours("Dart"));
    let powers = form_field(&mut game, &Viewer::Gm, &draft, field!(Cast.power)).options.unwrap().all;
    let prices: Vec<_> = powers.iter().map(|power| (power.value.as_str(), power.cost.as_str())).collect();
    assert_eq!(prices, [("Dart", "1 Mana"), ("Glow", ""), ("Flare", "1 Mana")]);
    assert_eq!(values(form_field(&mut game, &Viewer::Gm, &draft, field!(Cast.upcast))), ["minor"]);
}

#[test]
fn unattuning_offers_his_things_by_their_ids() {
    let mut game = oren("attuned = ['Ring', 'Ring']");
    let draft = Draft::by::<Unattune>(&name());
    assert_eq!(values(form_field(&mut game, &Viewer::Gm, &draft, field!(Unattune.id))), ["1", "2"]);
    assert!(form_field(&mut game, &Viewer::Gm, &draft, field!(Unattune.thing)).is_hidden);
}

#[test]
fn a_refusal_leads_to_the_action_that_lifts_it() {
    for (fields, line, step) in [
        ("mana = 0", "cast oren dart", json!({ "refill": { "name": "Oren", "chamber": "minor" } })),
        ("unconscious = true", "cast oren dart", json!({ "wake": { "name": "Oren" } })),
        ("attuned = ['Bell', 'Ring']", "attune oren Lamp", json!({ "unattune": { "name": "Oren" } })),
        ("", "upgrade oren fist", json!({ "grant": { "name": "Oren" } })),
    ] {
        let mut game = knowing(&["Dart"], fields);
        assert_eq!(next_step(&mut game, &format!("chambers {line}")), json!({ "take": { "chambers": step } }));
    }
}

#[test]
fn he_is_not_led_to_a_chamber_that_he_lacks() {
    let mut game = oren("mana = 0; minor = 0; major = 0");
    assert_eq!(next_step(&mut game, "chambers cast oren dart"), Value::Null);
}

#[test]
fn an_upcast_that_the_power_lacks_is_to_be_dropped() {
    let step = next_step(&mut oren(""), "chambers cast oren dart --upcast major");
    assert_eq!(step, json!({ "change": { "field": "upcast", "value": null } }));
}
