//! Reaching a subject in a fight.

use super::*;

mod cast_contact {
    use super::*;

    #[test]
    fn she_rolls_for_each_unwilling_subject_in_the_order_named() {
        let mut game = cabal("next turn");
        let result = cast(&mut game, "zap --instant --on thug --on ada --on ben --dice contact=0s --dice contact=1s");
        assert_eq!(each(&result["rolls"], "name"), json!(["spell", "contact", "contact"]));
        assert_eq!(each(&result["rolls"], "pool"), json!([2, 1, 2]));
        assert_eq!(each(&result["subjects"], "outcome"), json!(["missed", "affected", "affected"]));
        assert_eq!(game.get("thug.derived.defense"), 1);
    }

    #[test]
    fn an_aimed_spell_rolls_gnosis_and_the_better_skill_for_no_reach() {
        let result = cast(&mut cabal("next turn"), "zap --instant --range aimed --on thug --dice contact=1s");
        assert_eq!(each(&result["rolls"][1]["terms"], "label"), json!(["Gnosis", "Firearms", "Defense"]));
        assert_eq!(result["rolls"][1]["pool"], 3);
        assert_eq!(result["plan"]["reach_used"], 1);
    }

    #[test]
    fn wounds_and_conditions_count_and_sight_does_not() {
        let mut game = cabal("hurt ada 5 bashing; condition ada arm-wrack; mage sight ada life; next turn");
        let result = cast(&mut game, "zap --instant --range aimed --on ben --dice contact=1s");
        assert_eq!(result["rolls"][1]["pool"], 1);
    }

    #[test]
    fn a_dodge_can_cancel_it() {
        let result =
            cast(&mut cabal("next turn; dodge thug"), "zap --instant --on thug --dice contact=2s --dice dodge=2s");
        assert_eq!(each(&result["rolls"], "pool"), json!([6, 3, 4]));
        assert_eq!(result["subjects"][0]["outcome"], "missed");
    }

    #[test]
    fn it_is_not_rolled_where_it_cannot_matter() {
        for (setup, spell) in
            [("", "zap"), ("next turn", "zap --willing"), ("next turn", "zap --range sensory"), ("next turn", "sap")]
        {
            let result = cast(&mut cabal(setup), &format!("{spell} --instant --on thug"));
            assert_eq!(each(&result["rolls"], "name"), json!(["spell"]), "{setup}: {spell}");
        }
    }
}
