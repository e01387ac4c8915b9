//! Dice that stand.

use super::*;

const RISKY: &str = "mage cast wren chill --instant --reach 4";

/// Has Wren's player leave the Paradox to us, and gives the spell's pool that she is then asked for.
#[track_caller]
fn begin(game: &mut Game) -> Value {
    let answer = game.answer(&player("wren"), &format!("{RISKY} --ask --dice paradox=auto"));
    assert_eq!(answer["needs"]["name"], "spell", "{answer}");
    answer["needs"].clone()
}

mod action_begun {
    use super::*;

    #[test]
    fn the_throw_stands_however_often_she_sends_it() {
        let mut game = cabal();
        let before = [game.play("status"), game.play("log")];
        let first = begin(&mut game);
        for _ in 0..30 {
            assert_eq!(begin(&mut game), first);
        }
        assert_eq!([game.play("status"), game.play("log")], before);
        let done = game.play_as("wren", &format!("{RISKY} --dice paradox=99s --dice spell=1s"));
        assert_eq!(done["rolls"][0]["real"], false);
        assert_eq!(done["rolls"][1]["terms"], first["terms"]);
        assert_eq!(game.play("begun")["begun"], json!([]));
    }

    #[test]
    fn an_error_that_comes_after_our_throw_begins_it_too() {
        let mut game = cabal();
        let line = format!("{RISKY} --dice spell=1,1,1,1,1,1,1,1,1");
        let first = game.answer(&player("wren"), &line);
        assert_eq!(first["ok"], false);
        for _ in 0..30 {
            assert_eq!(game.answer(&player("wren"), &line), first);
        }
    }

    #[test]
    fn her_other_actions_that_roll_are_refused_and_the_rest_are_not() {
        let mut game = cabal();
        begin(&mut game);
        for line in [&format!("{RISKY} --contain"), "roll 3 --as wren"] {
            let refusal = game.answer(&player("wren"), line)["refusals"][0].take();
            assert_eq!(refusal["rule"], "action.begun", "{line}");
            assert_eq!(refusal["next_step"]["take"]["mage"]["cast"]["spell"], "chill");
        }
        game.play_as("wren", "mage spend wren 1");
        game.play_as("osric", "roll 3 --as osric");
    }

    #[test]
    fn the_gm_sees_it_waiting_and_her_dropping_it_is_an_entry() {
        let mut game = cabal();
        let first = begin(&mut game);
        assert_eq!(game.play("begun")["begun"][0]["needs"], first);
        assert_eq!(game.play_as("wren", "begun")["begun"][0]["sheet"], "Wren");
        assert_eq!(game.play_as("osric", "begun")["begun"], json!([]));
        game.play("begun --drop wren");
        assert_told(&mut game, "wren", "The GM drops what Wren had begun");
        assert_eq!(game.play("begun")["begun"], json!([]));
        game.play("undo");
        assert_eq!(begin(&mut game), first);
        game.play("begun --drop wren");
        game.play_as("wren", "roll 3 --as wren");
        game.rejects("begun --drop wren", "has begun no action");
    }

    #[test]
    fn it_follows_a_rename_and_stays_as_secret_as_it_began() {
        let mut game = cabal();
        game.answer(&player("wren"), &format!("{RISKY} --ask --dice paradox=auto --secret"));
        game.play("rename wren Lark");
        assert_eq!(game.play_as("lark", &RISKY.replace("wren", "lark"))["secret"], true);
        assert_untold(&mut game, "osric", "casts");
    }

    #[test]
    fn dice_that_she_threw_herself_begin_nothing() {
        let mut game = cabal();
        assert_eq!(game.answer(&player("wren"), &format!("{RISKY} --ask --dice paradox=0s"))["needs"]["name"], "spell");
        assert_eq!(game.play("begun")["begun"], json!([]));
    }
}
