//! Health and saves, kept as counters.

use thaum_chambers::Chambers;
use thaum_core::{
    Action, Name,
    actions::ChangeCounter,
    sheet::{Kind, card::Mark},
};
use thaum_table::Viewer;
use thaum_testing::player;

use super::*;

fn with_health() -> Game {
    let mut game = oren("counter_max = { health = 12 }; counters = { grit = 2 }");
    game.add(&["kind = 'chambers'\nname = 'Tam'"]);
    game
}

#[test]
fn a_counter_with_a_maximum_starts_full_and_is_still_a_plain_number() {
    let mut game = with_health();
    shows!(game, "counters" = json!({ "grit": 2, "health": 12 }));
    game.play("set oren counters.health-=5 counters.grit+=1 counter_max.luck=3");
    shows!(game, "counters" = json!({ "grit": 3, "health": 7, "luck": 3 }));
    game.play("set tam counter_max.health=9");
    assert_eq!(game.get("tam.counters.health"), 9);
}

#[test]
fn it_cannot_be_set_above_its_maximum_or_below_0() {
    let mut game = with_health();
    game.rejects("set oren counters.health+=1", "above this counter's maximum");
    game.rejects("set oren counters.health=-1", "below 0");
    let added = game.add(&["kind = 'chambers'\nname = 'Vey'\ncounters = { Health = 5 }\ncounter_max = { health = 4 }"]);
    assert_eq!(added["ok"], false);
    game.play("set oren counters.grit=-1");
}

#[test]
fn it_comes_down_with_its_maximum_and_the_entry_says_so() {
    let mut game = with_health();
    game.play("set oren counter_max.health=8");
    shows!(game, "counters.health" = 8);
    assert!(game.log_of("oren").contains("health comes down by 4"));
    game.play("undo");
    shows!(game, "counters.health" = 12, "counter_max.health" = 12);
}

#[test]
fn his_player_changes_it_between_0_and_its_maximum() {
    let mut game = with_health();
    for (change, left) in [(-5, 7), (2, 9), (9, 12), (-20, 0)] {
        game.play_as("oren", &format!("counter oren Health {change}"));
        shows!(game, "counters.health" = left);
    }
    game.play_as("oren", "undo");
    shows!(game, "counters.health" = 12);
}

#[test]
fn one_with_no_maximum_stops_only_at_0() {
    let mut game = with_health();
    for (change, left) in [(100, 102), (-200, 0)] {
        game.play(&format!("counter oren grit {change}"));
        shows!(game, "counters.grit" = left);
    }
}

#[test]
fn another_player_hears_the_change_but_not_the_total_and_cannot_make_one() {
    let mut game = with_health();
    game.play_as("oren", "counter oren health -5");
    let log = game.log_of("tam");
    assert!(log.contains("health falls by 5") && !log.contains('7'), "{log}");
    assert_eq!(game.answer(&player("tam"), "counter oren health -1")["ok"], false);
}

#[test]
fn only_a_counter_that_he_has_can_be_changed() {
    let mut game = with_health();
    game.rejects("counter oren helth -1", "Did you mean \"health\"");
    game.rejects("counter tam health -1", "`set`");
}

#[test]
fn the_card_draws_it_as_a_pool_and_offers_to_change_it() {
    let mut game = with_health();
    game.play("counter oren health -5");
    let name = Name::ours("Oren");
    let card = game.table.snapshot(&Viewer::Gm, |table| table.sheet(&name)).unwrap().whole.unwrap().card;
    let rows = &card.sections.iter().find(|section| section.title == "Counters").unwrap().rows;
    assert_eq!(rows[0].mark, Mark::Text("2".into()));
    assert_eq!(rows[1].mark, Mark::Pool { value: 7, of: 12 });
    assert_eq!(rows[1].offers[0].action, Action::new(ChangeCounter::raising(&name, &Name::ours("health"))));
}

#[test]
fn the_template_keeps_health_as_a_counter() {
    let mut game = Game::with(&[Chambers::TEMPLATE]);
    game.play("counter \"New Adept\" health -3");
    assert_eq!(game.get("new-adept.counters.health"), 9);
}
