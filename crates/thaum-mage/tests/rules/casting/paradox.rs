//! Paradox. Wither has one free Reach, so `--reach 2` puts it one over.

use super::*;

mod paradox_risk {
    use super::*;

    #[test]
    fn overreach_witnesses_inurement_or_a_taint_make_a_roll_due() {
        let mut game = wren("inured+=Bark");
        assert_eq!(game.plan("wither --reach 1")["paradox_dice"], Value::Null);
        assert_eq!(game.plan("wither --reach 2")["paradox_dice"], 2);
        assert_eq!(game.plan("knit --witnesses one")["paradox_dice"], 1);
        assert_eq!(game.plan("bark")["paradox_dice"], 2);
        game.play("set wren taints=1");
        assert_eq!(game.plan("knit")["paradox_dice"], 1);
    }

    #[test]
    fn earlier_rolls_alone_make_none_due_unless_the_house_says_so() {
        let mut game = wren("paradox_rolls=2");
        assert_eq!(game.plan("knit")["paradox_dice"], Value::Null);
        game.play("house set mage.paradox.earlier_rolls_trigger=true");
        assert_eq!(game.plan("knit")["paradox_dice"], 2);
    }
}

mod paradox_pool {
    use super::*;

    #[test]
    fn every_cause_adds_its_dice() {
        let mut game = wren("inured+=Wither taints=2 paradox_rolls=1");
        assert_eq!(game.plan("wither --reach 3 --witnesses crowd")["paradox_dice"], 4 + 2 + 2 + 1 + 1);
        game.play("house set mage.paradox.taints_stack=false mage.paradox.extra_dice=3");
        assert_eq!(game.plan("wither --reach 3 --witnesses crowd")["paradox_dice"], 4 + 2 + 1 + 1 + 1 + 3);
    }

    #[test]
    fn earlier_rolls_count_until_the_scene_ends() {
        let mut game = wren("");
        game.cast("wither --reach 2 --dice 0s --dice 1s");
        assert_eq!(game.plan("wither --reach 2")["paradox_dice"], 3);
        game.play("next scene");
        assert_eq!(game.plan("wither --reach 2")["paradox_dice"], 2);
    }

    #[test]
    fn a_dedicated_tool_takes_two_dice_but_leaves_a_chance_die() {
        let mut game = wren("");
        assert_eq!(game.plan("wither --reach 3 --yantra dedicated-tool")["paradox_dice"], 2);
        let cast = game.cast("knit --witnesses one --yantra dedicated-tool --dice 5 --dice 1s");
        assert_eq!(cast["plan"]["paradox_dice"], 0);
        assert_eq!(cast["rolls"][0]["chance"], true);
    }
}

mod paradox_mitigate {
    use super::*;

    #[test]
    fn she_may_spend_over_several_turns_as_much_as_she_has() {
        let mut game = wren("mana=7");
        let cast = game.cast("wither --instant --reach 4 --mitigate 7 --dice 0s --dice 1s");
        assert_eq!([&cast["plan"]["paradox_dice"], &cast["takes"]], [1, 9]);
        assert_eq!(game.get("wren.mana"), 0);
        game.refuses("mage cast wren wither --reach 2 --mitigate 1", "mana.short");
    }

    #[test]
    fn only_mana_that_removes_a_die_is_spent() {
        let mut game = wren("");
        assert_eq!(game.plan("wither --reach 2 --mitigate 5")["mana"], 2);
        assert_eq!(game.plan("wither --reach 2 --mitigate 5 --yantra dedicated-tool")["mana"], 0);
        assert_eq!(game.plan("wither --mitigate 5")["mana"], 0);
    }
}

mod paradox_witnesses {
    use super::*;

    #[test]
    fn more_witnesses_make_the_dice_worse() {
        for (witnesses, again, rote) in
            [("one", 10, false), ("few", 9, false), ("group", 8, false), ("crowd", 10, true)]
        {
            let cast = wren("").cast(&format!("knit --witnesses {witnesses} --dice 0s --dice 1s"));
            assert_eq!(each(&cast["rolls"], "again"), json!([again, 10]), "{witnesses}");
            assert_eq!(each(&cast["rolls"], "rote"), json!([rote, false]), "{witnesses}");
        }
    }
}

mod paradox_release {
    use super::*;

    #[test]
    fn each_success_takes_a_die_and_gives_an_anomaly_even_if_the_spell_fails() {
        let mut game = wren("");
        let cast = game.cast("wither --reach 2 --dice 4s --dice 0s");
        assert_eq!([&cast["rolls"][1]["pool"], &cast["anomaly"]], [2, 4]);
        assert_eq!(game.get("wren.conditions"), json!([]));
    }

    #[test]
    fn five_successes_also_give_a_condition() {
        let mut game = wren("");
        game.cast("wither --reach 2 --condition abyssal-nimbus --dice 5s --dice 1s");
        assert_eq!(game.get("wren.conditions.0.severity"), 5);
    }
}

mod paradox_contain {
    use super::*;

    #[test]
    fn each_success_trades_a_paradox_for_a_wound_and_spares_the_pool() {
        let mut game = wren("wounds.lethal=3");
        let cast = game.cast("wither --reach 2 --contain --condition abyssal-nimbus --dice 3s --dice 2s --dice 1s");
        assert_eq!(each(&cast["rolls"], "pool"), json!([2, 7, 6]));
        assert_eq!(cast["anomaly"], 0);
        assert_eq!(game.get("wren.wounds.resistant_bashing"), 2);
        assert_eq!(game.get("wren.conditions.0.severity"), 1);
    }

    #[test]
    fn she_rolls_effective_wisdom_unmodified_and_spare_successes_do_not_hurt() {
        let mut game = wren("wounds.lethal=5");
        game.play("mage afflict wren 2 --for 1d");
        assert_eq!(
            game.cast("wither --reach 2 --contain --willpower --dice 1s --dice 3s --dice 1s")["rolls"][1]["pool"],
            5
        );
        assert_eq!(game.get("wren.wounds.resistant_bashing"), 1);
        assert_eq!(game.get("wren.conditions"), json!([]));
    }

    #[test]
    fn without_successes_there_is_nothing_to_contain() {
        let cast = wren("").cast("wither --reach 2 --contain --dice 0s --dice 1s");
        assert_eq!(each(&cast["rolls"], "name"), json!(["paradox", "spell"]));
    }

    #[test]
    fn the_house_may_change_the_damage() {
        let mut game = wren("");
        game.play("house set mage.paradox.contain_damage=2");
        game.cast("wither --reach 2 --contain --dice 2s --dice 2s --dice 1s");
        assert_eq!(game.get("wren.wounds.resistant_bashing"), 4);
    }
}

mod paradox_reprieve {
    use super::*;

    #[test]
    fn a_dramatic_failure_restores_willpower_and_is_not_counted() {
        let mut game = wren("");
        game.cast("wither --reach 2 --mitigate 2 --dice 1 --dice 1s");
        assert_eq!(game.get("wren.willpower"), 3);
        assert_eq!(game.get("wren.paradox_rolls"), 0);
    }
}

mod paradox_condition {
    use super::*;

    #[test]
    fn an_imago_adds_reach_until_a_spell_succeeds_with_no_paradox_roll() {
        let mut game = wren("");
        game.cast("wither --reach 2 --contain --condition abyssal-imago --dice 2s --dice 0s --dice 1s");
        game.cast("knit --dice 0s");
        game.cast("wither --dice 0s --dice 1s");
        assert_eq!(game.plan("knit")["reach_used"], 2);
        game.cast("knit --dice 1s");
        assert_eq!(game.get("wren.conditions"), json!([]));
        assert_eq!(game.get("wren.arcane_beats"), 1);
    }

    #[test]
    fn a_backlash_adds_dice_until_she_wholly_contains_a_paradox() {
        let mut game = wren("");
        game.cast("wither --reach 2 --contain --condition abyssal-backlash --dice 2s --dice 0s --dice 1s");
        assert_eq!(game.plan("knit")["paradox_dice"], Value::Null);
        assert_eq!(game.plan("wither --reach 2")["paradox_dice"], 2 + 1 + 2);
        game.cast("wither --reach 2 --contain --dice 0s --dice 1s");
        assert_eq!(game.get("wren.conditions.0.name"), "abyssal-backlash");
        game.cast("wither --reach 2 --contain --dice 1s --dice 1s --dice 1s");
        assert_eq!(game.get("wren.conditions"), json!([]));
        assert_eq!(game.get("wren.arcane_beats"), 1);
    }

    #[test]
    fn she_may_hold_several_and_resolving_one_gives_only_an_arcane_beat() {
        let mut game = wren("");
        game.cast("wither --reach 2 --contain --condition abyssal-nimbus --dice 1s --dice 0s --dice 1s");
        game.cast("wither --reach 2 --contain --condition abyssal-nimbus --dice 2s --dice 0s --dice 1s");
        game.play("mage resolve wren abyssal-nimbus");
        assert_eq!(each(&game.get("wren.conditions"), "severity"), json!([2]));
        assert_eq!(game.get("wren.arcane_beats"), 1);
        assert_eq!(game.get("wren.beats"), 0);
    }
}

mod paradox_lapse {
    use super::*;

    #[test]
    fn it_lapses_into_a_taint_at_a_time_fixed_by_the_roll() {
        for (wisdom, seconds) in [(8, 30 * 86_400), (7, 86_400), (4, 86_400)] {
            let mut game = wren(&format!("wisdom={wisdom}"));
            game.cast("wither --reach 2 --dice 5s --dice 1s");
            game.play("set wren wisdom=2");
            game.play(&format!("wait {}s", seconds - 1));
            assert_eq!(game.get("wren.taints"), 0);
            game.play("wait 1s");
            assert_eq!(game.get("wren.taints"), 1);
            assert_eq!(game.get("wren.arcane_beats"), 1);
            assert_eq!(game.get("wren.conditions"), json!([]));
        }
    }

    #[test]
    fn at_low_wisdom_it_lapses_with_the_scene_even_if_not_yet_chosen() {
        let mut game = wren("wisdom=3");
        game.cast("wither --reach 2 --dice 5s --dice 1s");
        game.play("next short-scene");
        assert_eq!(game.get("wren.taints"), 0);
        game.play("next scene");
        assert_eq!(game.get("wren.taints"), 1);
    }

    #[test]
    fn an_anomaly_lasts_longer_the_lower_her_wisdom() {
        for (wisdom, lasts) in [(8, "scene"), (4, "day"), (3, "month")] {
            let cast = wren(&format!("wisdom={wisdom}")).cast("wither --reach 2 --dice 1s --dice 1s");
            let anomaly = cast["events"].as_array().unwrap().iter().find(|event| event["type"] == "anomaly").unwrap();
            assert!(anomaly["text"].as_str().unwrap().contains(lasts), "{anomaly}");
        }
    }

    #[test]
    fn scouring_a_taint_wounds_her_and_gives_no_mana() {
        let mut game = wren("taints=2 mana=0");
        game.play("mage scour wren taint");
        assert_eq!(game.get("wren.taints"), 1);
        assert_eq!(game.get("wren.wounds.resistant_lethal"), 1);
        assert_eq!(game.get("wren.mana"), 0);
        game.refuses("mage scour wren taint", "mana.scour-limit");
    }
}
