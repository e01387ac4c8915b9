//! Dispelling.

use super::*;

mod cast_dispel {
    use super::*;

    /// Ben, who has Life 2, has raised the Thug's Stamina to 5.
    fn enchanted(flags: &str) -> Game {
        cabal(&format!("mage cast ben vigour --on thug --duration day {flags} --dice paradox=0s --dice spell=1s"))
    }

    #[test]
    fn it_suppresses_a_spell_while_it_lasts() {
        for subject in ["ben", "thug"] {
            let mut game = enchanted("");
            assert_eq!(
                potencies(&mut game, &format!("undo --on {subject} --against vigour --duration scene")),
                json!([1])
            );
            assert_eq!(game.get("ben.active.0.suppressed"), true);
            assert_eq!(game.get("thug.derived.health"), 8);
            game.play("next scene");
            assert_eq!(game.get("thug.derived.health"), 10);
        }
    }

    #[test]
    fn for_good_it_ends_one_that_is_suppressed_or_not() {
        let mut game = enchanted("");
        cast(&mut game, "undo --on ben --against vigour --duration scene");
        cast(&mut game, "undo --on thug --against vigour --option wholly --duration scene");
        assert_eq!(game.get("ben.active"), json!([]));
        assert_eq!(each(&game.get("ada.active"), "spell"), json!(["Undo"]));
    }

    #[test]
    fn the_spell_withstands_whoever_consents() {
        let mut game = enchanted("--advanced-potency");
        let undo = "undo --on ben --against vigour --willing --potency 5";
        assert_eq!(potencies(&mut game, undo), json!([1]));
        assert_eq!(potencies(&mut game, &format!("{undo} --withstand 1")), json!([4]));
    }

    #[test]
    fn a_combined_spell_has_its_lowest_dots() {
        let mut game = cabal("set ben arcana.prime=1; mage cast ben vigour --with undo --duration day --dice spell=1s");
        assert_eq!(potencies(&mut game, "undo --on ben --against 'vigour + undo'"), json!([2]));
    }

    #[test]
    fn her_own_spell_is_picked_before_one_that_is_on_her() {
        let mut game = enchanted("");
        cast(&mut game, "vigour --on ben --duration day");
        cast(&mut game, "undo --on ben --against vigour --option wholly");
        assert_eq!(game.get("ben.active"), json!([]));
        assert_eq!(game.get("ada.active.0.spell"), "Vigour");
    }

    #[test]
    fn no_contact_is_rolled() {
        let mut game = enchanted("");
        game.play("next turn");
        let result = cast(&mut game, "undo --on ben --against vigour --instant");
        assert_eq!(each(&result["rolls"], "name"), json!(["spell"]));
    }

    #[test]
    fn it_needs_one_subject_such_a_spell_and_a_dot_in_each_of_its_arcana() {
        let mut game = cabal("mage cast ben omen --duration day --dice 1s");
        game.rejects("mage cast ada undo --on ben --on thug --against omen", "one subject");
        for flags in ["", "--against vigour", "--against omen"] {
            game.refuses(&format!("mage cast ada undo --on ben {flags}"), "cast.dispel");
        }
    }

    #[test]
    fn the_library_gives_the_arcana_of_a_spell_that_was_written_on_the_sheet() {
        let mut game = cabal("set ben 'active=[{ spell = \"Vigour\" }]'");
        assert_eq!(potencies(&mut game, "undo --on ben --against vigour"), json!([1]));
    }
}
