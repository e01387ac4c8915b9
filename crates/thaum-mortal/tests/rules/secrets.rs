//! What follows from a secret action is told to her player, and to no other.

use super::*;

/// Has Ilsa's player send `action`, and the GM then send `later`. If the action is secret, only Ilsa's player reads
/// `words`. If it is not, everyone does.
#[track_caller]
fn is_as_secret_as(fields: &str, action: &str, later: &[&str], words: &str) {
    for (flag, is_public) in [("--secret", false), ("", true)] {
        let mut game = ilsa(fields);
        game.add(&["kind = 'mortal'\nname = 'Tam'"]);
        game.play_as("ilsa", &format!("{action} {flag}"));
        for line in later {
            game.play(line);
        }
        let own = game.log_of("ilsa");
        assert!(own.contains(words), "{own}");
        let others = game.log_of("tam");
        assert_eq!(others.contains(words), is_public, "{others}");
    }
}

#[test]
fn a_secret_ritual_takes_effect_and_is_released_in_secret() {
    is_as_secret_as("", "mortal cast ilsa salt", &["wait 2h"], "Salt takes effect");
    is_as_secret_as("", "mortal cast ilsa salt", &["wait 2h"], "commits 3 motes");
    is_as_secret_as("", "mortal cast ilsa salt", &["wait 2h", "mortal release ilsa salt"], "releases Salt");
}

#[test]
fn a_secret_shaping_is_held_lost_or_given_up_in_secret() {
    is_as_secret_as("", "mortal cast ilsa salt", &["mortal interrupt ilsa --dice 1s"], "is distracted");
    is_as_secret_as("", "mortal cast ilsa salt", &["mortal hurt ilsa 1 --dice 2s"], "holds on to Salt");
    is_as_secret_as("", "mortal cast ilsa salt", &["mortal hurt ilsa 7"], "loses Salt");
    is_as_secret_as("", "mortal cast ilsa salt", &["mortal abandon ilsa"], "stops shaping");
}

#[test]
fn a_secret_quirk_matures_and_is_cured_in_secret() {
    is_as_secret_as("", "mortal quirk ilsa add cough", &["wait 2w"], "\"Cough\" matures");
    is_as_secret_as("", "mortal quirk ilsa add cough", &["mortal quirk ilsa cure cough"], "is cured");
}

#[test]
fn the_motes_that_fill_the_room_of_a_secret_quirk_come_in_secret() {
    is_as_secret_as("", "mortal quirk ilsa add cough", &["wait 16d"], "gains 1 mote");
}

#[test]
fn a_secret_taboo_is_broken_in_secret() {
    is_as_secret_as("", "mortal quirk ilsa add Fast --value 1 --taboo", &["mortal quirk ilsa break fast"], "breaks");
}

#[test]
fn what_was_lost_in_secret_comes_back_in_secret() {
    is_as_secret_as("", "mortal cast ilsa pebble", &["next day"], "gains 1 mote");
    is_as_secret_as("", "mortal cast ilsa wall", &["rest ilsa --dice 1s"], "regains 1 Willpower");
    is_as_secret_as("wits = 100", "mortal cast ilsa ember --from-book", &["next story"], "feats return");
    is_as_secret_as("", "mortal bleed ilsa 1", &["wait 1d"], "heals 1 lethal");
}

#[test]
fn the_table_hears_of_dawns_own_mote_but_not_of_a_secret_taboos() {
    let mut game = ilsa("");
    game.add(&["kind = 'mortal'\nname = 'Tam'"]);
    game.play_as("ilsa", "mortal quirk ilsa add Fast --value 2 --taboo --secret");
    game.play("wait 2w");
    game.play("set ilsa motes=0");
    game.play("next day");
    shows!(game, "motes" = 3);
    assert!(game.log_of("ilsa").contains("gains 2 motes"));
    let others = game.log_of("tam");
    assert!(others.contains("gains 1 mote") && !others.contains("2 motes"), "{others}");
}
