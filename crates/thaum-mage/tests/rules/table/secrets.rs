//! What a secret action leaves behind stays secret, to its end.

use super::*;

/// A game with Wren, after these edits, and another player's mage.
fn with_rook(edits: &str) -> Game {
    let mut game = wren(edits);
    game.add(&["kind = 'mage'\nname = 'Rook'\npath = 'moros'"]);
    game
}

/// Plays `cause` and then `sequel`, once openly and once with `cause` secret. Wren's player reads `words` both times,
/// and Rook's only the first.
#[track_caller]
fn follows(edits: &str, cause: &str, sequel: &[&str], words: &str) {
    for flag in ["", "--secret"] {
        let mut game = with_rook(edits);
        game.play(&format!("{cause} {flag}"));
        for line in sequel {
            game.play(line);
        }
        let hers = game.log_of("wren");
        let his = game.log_of("rook");
        assert!(hers.contains(words), "{flag}: {hers}");
        assert_eq!(his.contains(words), flag.is_empty(), "{flag}: {his}");
    }
}

const ON_THE_DUKE: &str = "mage cast wren knit --target 'the Duke' --dice 1s --duration";

#[test]
fn a_secret_spell_ends_in_secret() {
    follows("", &format!("{ON_THE_DUKE} scene"), &["next scene"], "Knit on the Duke ends");
    follows("", &format!("{ON_THE_DUKE} day"), &["wait 25h"], "Knit on the Duke ends");
}

#[test]
fn letting_go_of_a_secret_spell_is_secret() {
    let cast = format!("{ON_THE_DUKE} week");
    follows("", &cast, &["mage dismiss wren knit"], "dismisses Knit");
    follows("", &cast, &["mage relinquish wren knit"], "relinquishes Knit");
    follows("", &cast, &["mage relinquish wren knit", "next chapter --dice 10"], "Duke fizzles out");
}

#[test]
fn a_spell_relinquished_in_secret_drifts_in_secret() {
    let mut game = with_rook("");
    game.play(&format!("{ON_THE_DUKE} week"));
    game.play("mage relinquish wren knit --secret");
    game.play("next chapter --dice 10");
    assert!(game.log_of("wren").contains("fizzles out"));
    assert!(!game.log_of("rook").contains("fizzles out"));
}

#[test]
fn the_condition_after_secret_hubris_is_secret_however_it_comes_and_goes() {
    let hubris = "mage hubris wren --act torture --dice 2";
    follows("", hubris, &["mage choose wren megalomaniacal"], "takes the Condition Megalomaniacal");
    follows("", hubris, &["next scene"], "takes the Condition Rampant");
    follows("", hubris, &["next scene", "mage resolve wren rampant"], "resolves Rampant");
    follows("", hubris, &["next scene", "mage resolve wren rampant"], "earns 1 Beat");
    follows("", hubris, &["next scene", "mage restore wren --condition rampant"], "is rid of Rampant");
}

#[test]
fn a_condition_of_hubris_held_both_secretly_and_openly_is_open() {
    for flags in [["--secret", ""], ["", "--secret"]] {
        let mut game = with_rook("");
        for flag in flags {
            game.play(&format!("mage hubris wren --act torture --condition rampant --dice 2 {flag}"));
        }
        game.play("mage resolve wren rampant");
        assert!(game.log_of("rook").contains("resolves Rampant"), "{flags:?}");
    }
}

#[test]
fn growing_wiser_ends_a_secret_condition_in_secret() {
    let edits = "wisdom_growth=ready arcane_experiences=2 'obsessions+=Becoming wiser'";
    let hubris = "mage hubris wren --act torture --vice --condition rampant --dice 1";
    follows(edits, hubris, &["mage buy wren wisdom"], "Conditions of hubris end");
}

#[test]
fn the_benefit_of_a_secret_casting_is_secret_and_so_is_a_spell_that_it_brings_back() {
    let cast = "mage cast wren bark --dice 5s";
    follows("", cast, &["next scene"], "Bark has ended");
    follows("", cast, &["mage choose wren reach"], "Bark lasts");
    follows("", cast, &["mage choose wren reach", "wait 8d"], "Bark ends");
}

#[test]
fn a_secret_paradox_condition_lapses_or_ends_in_secret_with_its_beat() {
    let cast = "mage cast wren knit --reach 4 --contain --condition abyssal-imago --dice 1s --dice 0s --dice 0s";
    for words in ["Abyssal Imago lapses", "earns 1 Arcane Beat"] {
        follows("", cast, &["wait 25h"], words);
    }
    for words in ["Abyssal Imago ends", "earns 1 Arcane Beat"] {
        follows("", cast, &["mage cast wren knit --dice 1s"], words);
    }
}

#[test]
fn a_secret_backlash_adds_its_dice_to_an_open_roll_without_its_name() {
    for flag in ["", "--secret"] {
        let mut game = wren("");
        game.play(&format!("mage condition wren abyssal-backlash {flag}"));
        let paradox = game.cast("knit --witnesses one --dice 0s --dice 1s")["rolls"][0].take();
        assert_eq!(paradox["pool"], 2);
        assert_eq!(paradox.to_string().contains("Backlash"), flag.is_empty(), "{paradox}");
    }
}

#[test]
fn a_secret_affliction_or_scour_wears_off_in_secret() {
    follows("", "mage afflict wren 2 --for 1h", &["wait 1h"], "soul wears off");
    follows("", "mage scour wren stamina", &["wait 2d"], "Scoured Stamina returns");
}

#[test]
fn what_was_lost_in_secret_comes_back_in_secret() {
    follows("willpower=4", "mage willpower wren -1", &["next day"], "regains 1 Willpower");
    follows("", "mage hurt wren 1 bashing", &["wait 1h"], "heals 1 bashing wound");
}

#[test]
fn an_open_loss_after_a_secret_one_has_healed_comes_back_openly() {
    let mut game = with_rook("");
    for line in ["mage hurt wren 1 lethal --secret", "wait 3d", "mage hurt wren 1 bashing", "wait 1h"] {
        game.play(line);
    }
    let his = game.log_of("rook");
    assert!(his.contains("heals 1 bashing") && !his.contains("lethal"), "{his}");
}

#[test]
fn mana_gathered_in_secret_is_spent_and_lost_without_a_word_of_it() {
    follows("", "mage gather wren 2", &["next turn", "next scene"], "loses the 2 Mana");
    follows("", "mage gather wren 2", &["mage spend wren 1"], "gathered");
}

#[test]
fn opening_more_sight_does_not_name_what_she_opened_in_secret() {
    follows("", "mage sight wren fate", &["mage sight wren life"], "Fate");
}

#[test]
fn a_hidden_hallow_hides_only_its_own_part() {
    let mut game = with_rook("mana=0");
    game.add(&["kind = 'hallow'\nname = 'Well'\nrating = 3\nhidden = true"]);
    game.play("mage oblation wren --hallow well --dice 2s");
    let hers = game.log_of("wren");
    assert!(hers.contains("Wren gains 2 Mana") && !hers.contains("Well"), "{hers}");
}
