//! What follows from a secret action is told to his player, and to no other.

use super::*;

/// Has Oren's player send `action`, and the GM then send `later`. If the action is secret, only Oren's player reads
/// `words`. If it is not, everyone does.
#[track_caller]
fn is_as_secret_as(fields: &str, action: &str, later: &[&str], words: &str) {
    for (flag, is_public) in [("--secret", false), ("", true)] {
        let mut game = oren(fields);
        game.add(&["kind = 'chambers'\nname = 'Tam'"]);
        game.play_as("oren", &format!("{action} {flag}"));
        for line in later {
            game.play(line);
        }
        let own = game.log_of("oren");
        assert!(own.contains(words), "{own}");
        let others = game.log_of("tam");
        assert_eq!(others.contains(words), is_public, "{others}");
    }
}

#[test]
fn a_secret_power_ends_in_secret_however_it_ends() {
    is_as_secret_as("", "chambers cast oren glow", &["next scene"], "Glow ends");
    is_as_secret_as("", "chambers cast oren glaze", &["wait 2h"], "Glaze ends");
    is_as_secret_as("", "chambers cast oren glow", &["chambers cast oren stance"], "Glow ends");
    is_as_secret_as("", "chambers cast oren glow", &["chambers knockout oren"], "Glow ends");
    is_as_secret_as("", "chambers cast oren glow", &["chambers release oren"], "Glow ends");
    is_as_secret_as("", "chambers cast oren glaze", &["chambers release oren glaze"], "Glaze ends");
}

#[test]
fn a_save_does_not_give_secret_attention_away() {
    is_as_secret_as("", "chambers cast oren listen", &["chambers disrupt oren --save failed"], "Concentration breaks");
    is_as_secret_as("", "chambers cast oren glow", &["chambers disrupt oren --save passed"], "Focus holds");
}

#[test]
fn his_speed_does_not_give_secret_concentration_away() {
    is_as_secret_as("", "chambers cast oren listen", &["chambers act oren walk"], "speed of 4.5");
}

#[test]
fn a_secret_attuning_is_finished_or_broken_in_secret() {
    is_as_secret_as("", "chambers attune oren Bell", &["next short-scene"], "now attuned to Bell");
    is_as_secret_as("", "chambers attune oren Bell", &["chambers knockout oren"], "comes to nothing");
}

#[test]
fn a_thing_that_was_attuned_in_secret_is_let_go_in_secret() {
    is_as_secret_as(
        "",
        "chambers attune oren Bell",
        &["next short-scene", "chambers unattune oren bell"],
        "unattuning from Bell",
    );
    is_as_secret_as(
        "",
        "chambers attune oren Bell",
        &["next short-scene", "set oren speed=8", "chambers unattune oren bell", "next short-scene"],
        "no longer attuned",
    );
}

#[test]
fn what_was_spent_in_secret_comes_back_in_secret() {
    is_as_secret_as("", "chambers cast oren dart", &["next short-scene"], "regains 1 Mana");
    is_as_secret_as("", "chambers cast oren glaze", &["next scene"], "regains 1 Minor Chamber");
    is_as_secret_as("", "chambers cast oren bolt", &["next day"], "regains 1 Major Chamber");
}

#[test]
fn a_pool_that_has_filled_keeps_no_secret() {
    let mut game = oren("");
    game.add(&["kind = 'chambers'\nname = 'Tam'"]);
    game.play_as("oren", "chambers cast oren dart --secret");
    game.play("next short-scene");
    casts(&mut game, &["dart", "dart"]);
    game.play("next short-scene");
    assert!(game.log_of("tam").contains("regains 2 Mana"));
}
