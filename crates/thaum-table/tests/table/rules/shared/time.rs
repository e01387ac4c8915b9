//! The game clock.

use super::*;

mod time_turns {
    use super::*;

    #[test]
    fn each_step_moves_the_clock_and_enters_or_leaves_turns() {
        let mut game = Game::empty();
        for (step, seconds, turn) in [
            ("next turn", 3, Some(1)),
            ("next round", 6, Some(2)),
            ("next encounter", 306, Some(1)),
            ("next short-scene", 606, None),
            ("next turn", 609, Some(1)),
            ("wait 2t", 615, None),
            ("next scene", 4215, None),
            ("next chapter", 7815, None),
            ("next story", 11_415, None),
            ("next day", 86_400, None),
        ] {
            game.play(step);
            let clock = &game.play("status")["clock"];
            assert_eq!(json!([clock["seconds"], clock["turn"]]), json!([seconds, turn]), "{step}");
        }
    }

    #[test]
    fn limits_per_turn_bind_only_in_turns() {
        let mut game = wren("");
        game.play("mage spend wren 4");
        game.play("next turn");
        game.play("mage spend wren 3");
        game.refuses("mage spend wren 1", "mana.per-turn");
        game.play("next turn");
        game.play("mage spend wren 3");
    }

    #[test]
    fn leaving_turns_ends_spells_that_are_measured_in_turns() {
        for step in ["wait 1s", "next encounter"] {
            let mut game = wren("");
            game.play("next turn");
            game.play("mage cast wren bark --instant --duration 10t --dice 1s");
            game.play(step);
            assert_eq!(active(&mut game), json!([]));
        }
    }

    #[test]
    fn a_wait_ends_the_scene_from_one_hour() {
        let mut game = wren("");
        game.play("mage cast wren bark --instant --duration scene --dice spell=1s");
        game.play("wait 59min");
        assert_eq!(active(&mut game), json!(["Bark"]));
        game.play("wait 1h");
        assert_eq!(active(&mut game), json!([]));
    }
}

mod time_no_ritual {
    use super::*;

    #[test]
    fn rituals_and_oblations_are_refused_in_turns() {
        let mut game = wren("mana=0");
        game.play("create hallow Spring rating=2");
        game.play("next turn");
        game.refuses("mage oblation wren --hallow spring", "time.no-ritual");
        let refusal = &game.answer(&thaum_table::Viewer::Gm, "mage cast wren knit")["refusals"][0];
        assert_eq!(refusal["rule"], "time.no-ritual");
        assert!(refusal["hint"].as_str().unwrap().contains("--instant"));
        game.play("next short-scene");
        game.play("mage cast wren knit --dice 1s");
    }
}

mod time_dawn {
    use super::*;

    #[test]
    fn each_dawn_brings_a_rest_unless_the_step_forbids_it() {
        let mut game = wren("willpower=0");
        game.play("wait 86399s");
        assert_eq!(game.get("wren.willpower"), 0);
        game.play("wait 1s");
        assert_eq!(game.get("wren.willpower"), 1);
        game.play("next day --no-rest");
        game.play("wait 2d");
        assert_eq!(game.get("wren.willpower"), 3);
    }

    #[test]
    fn daily_limits_reset_and_income_arrives_even_without_rest() {
        let mut game = wren("mana=0");
        game.play("create hallow Spring rating=2 available=0");
        game.play("mage scour wren wound");
        game.refuses("mage scour wren wound", "mana.scour-limit");
        game.play("next day --no-rest");
        game.play("mage scour wren wound");
        assert_eq!(game.get("spring.available"), 2);
    }

    #[test]
    fn one_long_wait_is_the_same_as_several_short_ones() {
        let after = |waits: &[&str]| {
            let mut game = wren("willpower=0 wounds.lethal=3");
            game.play("create hallow Spring rating=2");
            game.play("mage cast wren wither --reach 2 --duration day --dice 5s --dice 1s");
            for wait in waits {
                game.play(&format!("wait {wait}"));
            }
            game.play("status")
        };
        assert_eq!(after(&["5d"]), after(&["1h", "30h", "17h", "3d"]));
    }
}

mod time_rest {
    use super::*;

    #[test]
    fn she_may_rest_once_a_day() {
        let mut game = wren("");
        game.play("rest wren");
        assert_eq!(game.get("wren.willpower"), 3);
        game.refuses("rest wren", "time.rest");
    }

    #[test]
    fn the_rest_at_dawn_counts() {
        let mut game = wren("");
        game.play("next day");
        game.refuses("rest wren", "time.rest");
        game.play("next day --no-rest");
        game.play("rest wren");
        assert_eq!(game.get("wren.willpower"), 4);
    }
}
