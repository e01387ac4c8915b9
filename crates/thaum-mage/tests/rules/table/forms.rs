//! What a mage can do now, and the values that suit each field.

use thaum_core::{
    ActionType, Draft, Name,
    action::{ActionRules, Available, Field, Form, FormField, Obstacle},
    field,
};
use thaum_mage::{Advise, Beat, Buy, Cast, Choose, Dismiss, Purchase, Spend};
use thaum_table::Viewer;
use thaum_testing::player;

use super::*;

fn name() -> Name {
    Name::ours("Wren")
}

fn available(game: &mut Game, viewer: &Viewer) -> Vec<Available> {
    let all = game.table.snapshot(viewer, |snapshot| {
        let id = snapshot.sheet(&name())?.id;
        snapshot.available(id)
    });
    all.unwrap()
}

/// What stands in the way of an `A` for Wren's player.
#[track_caller]
fn obstacle<A: ActionRules>(game: &mut Game) -> Option<Obstacle> {
    let mut all = available(game, &player("wren")).into_iter();
    all.find(|action| action.draft.action_type() == ActionType::of::<A>()).unwrap().obstacle
}

fn form(game: &mut Game, draft: &Draft) -> Form {
    game.table.snapshot(&Viewer::Gm, |snapshot| snapshot.form(draft)).unwrap()
}

#[track_caller]
fn field_of<T>(form: &Form, field: Field<T>) -> &FormField {
    form.fields.iter().find(|it| it.key == field.key()).unwrap()
}

#[track_caller]
fn values<T>(form: &Form, field: Field<T>) -> Vec<&str> {
    field_of(form, field).options.as_ref().unwrap().all.iter().map(|option| option.value.as_str()).collect()
}

#[test]
fn the_gm_has_every_action_and_a_player_has_no_awards() {
    let mut game = wren("");
    let types = |all: Vec<Available>| all.iter().map(|action| action.draft.action_type()).collect::<Vec<_>>();
    let gms = types(available(&mut game, &Viewer::Gm));
    let all = thaum_core::System::actions(&thaum_mage::Rules).iter();
    let lacking: Vec<String> = all.filter(|action| !gms.contains(action)).map(|action| action.id()).collect();
    // She has these under her system's name.
    assert_eq!(lacking, ["hurt", "heal", "condition", "resolve"]);
    assert!(!types(available(&mut game, &player("wren"))).contains(&ActionType::of::<Beat>()));
}

#[test]
fn she_can_dismiss_only_once_she_holds_a_spell() {
    let mut game = wren("");
    assert_eq!(obstacle::<Dismiss>(&mut game), Some(Obstacle::NothingToActOn));
    game.cast("knit --duration day --dice 1s");
    assert_eq!(obstacle::<Dismiss>(&mut game), None);
}

#[test]
fn with_no_mana_she_can_still_cast_but_not_spend() {
    let mut game = wren("mana=0");
    assert_eq!(obstacle::<Cast>(&mut game), None);
    let refused = obstacle::<Spend>(&mut game);
    assert!(matches!(&refused, Some(Obstacle::Refused(refusal)) if refusal.rule.id() == "mana.short"), "{refused:?}");
}

#[test]
fn in_a_fight_she_can_cast_until_she_has_acted() {
    let mut game = wren("");
    game.play("next turn");
    assert_eq!(obstacle::<Cast>(&mut game), None);
    game.cast("knit --instant --dice 1s");
    let refused = obstacle::<Cast>(&mut game);
    assert!(matches!(&refused, Some(Obstacle::Refused(it)) if it.rule.id() == "mage.one-action"), "{refused:?}");
}

#[test]
fn a_casting_starts_with_no_spell_and_is_instant_in_a_fight() {
    let mut game = wren("rotes+=bark");
    game.play("next turn");
    let draft = Draft::by::<Cast>(&name());
    let form = form(&mut game, &draft);
    let opened = form.opened(draft);
    assert_eq!(opened.fields(), &json!({ "name": "Wren", "casting": { "instant": true } }));
    assert!(!values(&form, field!(Cast.spell)).contains(&"Totem"));
    assert_eq!(form.adviser, Some(ActionType::of::<Advise>()));
}

#[test]
fn a_spell_offers_its_own_options_with_their_prices() {
    let draft = Draft::by::<Cast>(&name()).with(field!(Cast.spell), Some(Name::ours("wither")));
    let form = form(&mut wren(""), &draft);
    let options = field_of(&form, field!(Cast.casting.options));
    assert_eq!(values(&form, field!(Cast.casting.options)), ["Wide"]);
    assert_eq!(options.options.as_ref().unwrap().all[0].cost, "+1 Reach, 2 Mana");
}

#[test]
fn every_open_choice_offers_its_options_on_the_form_and_on_the_card() {
    let mut game = wren("");
    game.cast("knit --reach 5 --potency 1 --willpower --dice paradox=5s --dice spell=5s");
    let form = form(&mut game, &Draft::by::<Choose>(&name()));
    let offered = values(&form, field!(Choose.option));
    assert!(offered.contains(&"abyssal-imago") && offered.contains(&"mana"), "{offered:?}");

    let sheet = game.table.snapshot(&Viewer::Gm, |snapshot| snapshot.sheet(&name())).unwrap();
    let mut sections = sheet.whole.unwrap().card.sections.into_iter();
    let choices = sections.find(|section| section.title == "Open choices").unwrap();
    assert_eq!(choices.rows.iter().map(|row| row.offers.len()).collect::<Vec<_>>(), [3, 5]);
    for row in &choices.rows {
        assert!(row.offers.iter().all(|offer| offer.action.of::<Choose>().unwrap().id == row.id));
    }
}

#[test]
fn namesakes_are_offered_by_their_ids() {
    let mut game = wren("");
    game.cast("knit --duration day --dice 1s");
    game.cast("knit --duration day --dice 1s");
    let draft = Draft::by::<Dismiss>(&name());
    let form = form(&mut game, &draft);
    assert_eq!(values(&form, field!(Dismiss.id)), ["1", "2"]);
    assert_eq!(form.missing(&draft).map(|missing| &missing.key), Some(&field!(Dismiss.id).key()));
}

#[test]
fn a_purchase_lists_what_there_is_of_its_kind_with_prices() {
    let draft = Draft::by::<Buy>(&name()).with(field!(Buy.what), Purchase::Skill);
    let form = form(&mut wren(""), &draft);
    let skills = &field_of(&form, field!(Buy.which)).options.as_ref().unwrap().all;
    assert_eq!(skills.len(), 24);
    assert_eq!(skills[0].cost, "2 Experiences");
}

#[test]
fn she_can_ask_for_advice() {
    assert_eq!(obstacle::<Advise>(&mut wren("")), None);
}
