//! What comes of a casting.

use super::*;

mod cast_result {
    use super::*;

    #[test]
    fn choices_open_in_the_order_of_the_rolls() {
        for paradox in ["--contain --dice paradox=2s --dice contain=0s", "--dice paradox=5s"] {
            let mut game = wren("");
            game.cast(&format!("knit --reach 5 --potency 1 --willpower {paradox} --dice spell=5s"));
            game.play("mage choose wren abyssal-imago");
            game.play("mage choose wren mana");
            assert_eq!(game.get("wren.conditions.0.name"), "abyssal-imago");
        }
    }

    #[test]
    fn one_success_lasts_the_whole_duration() {
        let mut game = wren("");
        game.cast("knit --duration day --instant --dice 1s");
        game.play("wait 86399s");
        assert_eq!(game.get("wren.active.0.potency"), 3);
        game.play("wait 1s");
        assert_eq!(game.active(), json!([]));
    }

    #[test]
    fn a_failure_still_costs_mana_and_willpower() {
        let mut game = wren("");
        game.cast("beckon --duration scene --willpower --dice 0s");
        assert_eq!(game.active(), json!([]));
        assert_eq!(game.get("wren.mana"), 10);
        assert_eq!(game.get("wren.willpower"), 1);
    }

    #[test]
    fn a_spell_measured_in_turns_lasts_only_in_turns() {
        let mut game = wren("");
        game.cast("bark --dice 1s");
        assert_eq!(game.active(), json!([]));
        game.play("next turn");
        game.cast("bark --instant --dice 1s");
        game.play("next turn");
        game.play("next turn");
        assert_eq!(game.active(), json!(["Bark"]));
        game.play("next turn");
        assert_eq!(game.active(), json!([]));
    }

    #[test]
    fn a_dramatic_failure_after_a_paradox_roll_gives_one_condition() {
        for (dice, severities) in
            [("", json!([])), ("--reach 2 --dice 0s", json!([1])), ("--reach 2 --dice 5s", json!([5]))]
        {
            let mut game = wren("");
            game.cast(&format!("wither --potency 6 --condition abyssal-nimbus {dice} --dice 1"));
            assert_eq!(each(&game.get("wren.conditions"), "severity"), severities, "{dice}");
        }
    }
}

mod cast_ritual_time {
    use super::*;

    #[test]
    fn waiting_out_the_ritual_does_not_age_its_spell() {
        let mut game = wren("");
        game.cast("knit --duration day --intervals 3 --dice 1s");
        game.cast("bark --duration day --dice 1s");
        game.play("wait 2h");
        assert_eq!(each(&game.get("wren.active"), "left"), json!([86400, 82800]));
        game.play("wait 2h");
        assert_eq!(each(&game.get("wren.active"), "left"), json!([82800, 75600]));
    }

    #[test]
    fn a_wait_ends_a_spell_for_the_scene_only_with_an_hour_left_over() {
        for (wait, active) in [("239min", json!(["Knit"])), ("4h", json!([]))] {
            let mut game = wren("armor=life");
            game.cast("knit --duration scene --intervals 3 --dice 1s");
            game.play(&format!("wait {wait}"));
            assert_eq!(game.active(), active, "{wait}");
            assert_eq!(game.get("wren.armor"), Value::Null);
        }
    }

    #[test]
    fn any_next_passes_over_that_time() {
        let mut game = wren("");
        game.cast("knit --duration scene --intervals 3 --dice 1s");
        game.play("next turn");
        game.play("wait 1h");
        assert_eq!(game.active(), json!([]));
    }

    #[test]
    fn a_late_benefit_runs_from_the_end_of_the_ritual_too() {
        let mut game = wren("");
        game.cast("bark --duration scene --intervals 3 --dice 5s");
        game.play("wait 20min");
        game.play("mage choose wren step");
        game.play("wait 220min");
        assert_eq!(game.get("wren.active.0.left"), 82800);
    }
}

mod cast_exceptional {
    use super::*;

    #[test]
    fn it_restores_willpower_and_may_add_potency_or_ignore_withstand() {
        for (choice, potency) in [("step", 2), ("withstand", 3), ("condition", 1), ("reach", 1)] {
            let mut game = wren("");
            game.cast(&format!("knit --duration scene --withstand 2 --exceptional {choice} --dice 5s"));
            assert_eq!(game.get("wren.active.0.potency"), potency, "{choice}");
            assert_eq!(game.get("wren.willpower"), 3);
            assert_eq!(game.get("wren.choices"), json!([]));
        }
    }

    #[test]
    fn it_may_lengthen_the_duration() {
        for (flags, duration) in [
            ("year --exceptional step", "indefinite"),
            ("2t --exceptional reach", "day"),
            ("20t --exceptional reach", "year"),
        ] {
            let mut game = wren("");
            game.cast(&format!("bark --yantra other=4 --duration {flags} --dice 5s"));
            assert_eq!(game.get("wren.active.0.duration"), duration, "{flags}");
        }
    }

    #[test]
    fn it_may_give_back_all_the_mana_and_one_more() {
        let mut game = wren("mana=5");
        game.cast("beckon --reach 2 --mitigate 1 --dice 0s --dice 5s");
        assert_eq!(game.get("wren.mana"), 2);
        game.play("mage choose wren mana");
        assert_eq!(game.get("wren.mana"), 6);
    }

    #[test]
    fn a_choice_that_comes_after_the_spell_has_ended_says_so() {
        let mut game = wren("");
        game.cast("knit --duration scene --dice 5s");
        game.play("mage dismiss wren knit");
        let chosen = game.play("mage choose wren step");
        assert_eq!(each(&chosen["events"], "text"), json!(["Wren's Knit has ended, so the benefit changes nothing."]));
        assert_eq!(game.active(), json!([]));
    }

    #[test]
    fn a_late_choice_counts_from_the_casting() {
        let mut game = wren("");
        game.cast("bark --duration scene --instant --dice 5s");
        game.play("wait 30min");
        game.play("mage choose wren step");
        game.play("wait 1409min");
        assert_eq!(game.active(), json!(["Bark"]));
        game.play("wait 1min");
        assert_eq!(game.active(), json!([]));
    }
}

mod cast_hubris_hint {
    use super::*;

    #[test]
    fn a_casting_with_an_inured_part_suggests_nothing() {
        for spell in ["knit", "bark --with knit"] {
            let cast = wren("inured+=knit").cast(&format!("{spell} --witnesses one --dice 3s --dice 1s"));
            assert_eq!(cast["suggestions"], json!([]), "{spell}");
        }
    }

    #[test]
    fn witnesses_are_only_a_suggestion_where_she_would_be_at_risk() {
        for (wisdom, suggestions) in [(4, json!(["sleeper-witness"])), (3, json!([]))] {
            let cast = wren(&format!("wisdom={wisdom}")).cast("knit --witnesses one --dice 0s --dice 1s");
            assert_eq!(cast["suggestions"], suggestions);
            assert_eq!(each(&cast["rolls"], "name"), json!(["paradox", "spell"]));
        }
    }

    #[test]
    fn so_is_releasing_three_successes_of_paradox() {
        let mut game = wren("");
        assert_eq!(game.cast("wither --reach 2 --dice 2s --dice 1s")["suggestions"], json!([]));
        assert_eq!(game.cast("wither --reach 2 --dice 3s --dice 1s")["suggestions"], json!(["uncontained-paradox"]));
        assert_eq!(game.cast("wither --reach 2 --contain --dice 3s --dice 0s --dice 1s")["suggestions"], json!([]));
    }
}

mod cast_relinquish {
    use super::*;

    #[test]
    fn letting_go_costs_willpower_and_she_can_no_longer_dismiss_it() {
        let mut game = wren("");
        game.cast("bark --duration week --dice 1s");
        game.play("mage relinquish wren bark");
        assert_eq!(game.get("wren.willpower"), 1);
        assert_eq!(game.get("wren.active.0.relinquished"), true);
        game.refuses("mage dismiss wren bark", "cast.relinquish");
    }

    #[test]
    fn an_indefinite_spell_needs_a_willpower_dot_and_never_drifts() {
        let mut game = wren("");
        game.cast("bark --duration indefinite --yantra tool --dice 1s");
        game.refuses("mage relinquish wren bark", "cast.relinquish");
        game.play("mage relinquish wren bark --safe");
        assert_eq!(game.get("wren.derived.willpower_max"), 3);
        assert_eq!(game.play("next chapter")["rolls"], json!([]));
        assert_eq!(game.active(), json!(["Bark"]));
    }

    #[test]
    fn unsafe_spells_that_outlast_the_chapter_drift_oldest_first() {
        let mut game = wren("willpower=4");
        for (spell, duration) in [("hunch", "scene"), ("knit", "day"), ("bark", "day"), ("temper", "day")] {
            game.cast(&format!("{spell} --duration {duration} --dice 1s"));
            game.play(&format!("mage relinquish wren {spell}"));
        }
        let chapter = game.play("next chapter --dice 1 --dice 10 --dice 5");
        assert_eq!(each(&chapter["rolls"], "name"), json!(["drift", "drift", "drift"]));
        assert!(chapter["events"].to_string().contains("Havoc"), "{chapter}");
        assert_eq!(game.active(), json!(["Temper"]));
    }

    #[test]
    fn she_may_dismiss_a_spell_that_she_holds() {
        let mut game = wren("");
        game.cast("bark --duration week --dice 1s");
        game.play("mage dismiss wren bark");
        assert_eq!(game.active(), json!([]));
        assert_eq!(game.get("wren.willpower"), 2);
        game.refuses("mage relinquish wren bark", "cast.relinquish");
    }
}
