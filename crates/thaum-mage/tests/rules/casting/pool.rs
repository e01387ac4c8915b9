//! What she may cast, and with how many dice.

use super::*;

mod cast_arcanum {
    use super::*;

    #[test]
    fn she_needs_the_level_of_the_spell_and_of_any_second_arcanum() {
        let mut game = wren("arcana.life=2");
        assert_eq!(game.plan("bark")["pool"], 5);
        game.refuses("mage cast wren wither", "cast.arcanum");
        game.refuses("mage cast wren totem", "cast.arcanum");
        game.refuses("mage cast wren gust --arcanum forces --level 1", "cast.arcanum");
        game.play("set wren arcana.spirit=3");
        assert_eq!(game.plan("totem")["pool"], 5);
    }

    #[test]
    fn she_cannot_buy_a_rote_or_praxis_that_she_could_not_cast() {
        let mut game = wren("experiences=5");
        game.refuses("mage buy wren rote totem", "cast.arcanum");
        game.refuses("mage buy wren praxis totem", "cast.arcanum");
    }
}

mod cast_method {
    use super::*;

    #[test]
    fn a_rote_or_praxis_must_be_on_her_sheet() {
        let mut game = wren("");
        game.refuses("mage cast wren knit --method rote", "cast.method");
        game.refuses("mage cast wren knit --method own-rote", "cast.method");
        game.refuses("mage cast wren knit --method praxis", "cast.method");
    }

    #[test]
    fn a_praxis_is_exceptional_on_three_successes() {
        let mut game = wren("praxes+=Knit");
        assert_eq!(game.cast("knit --dice 2s")["rolls"][0]["outcome"], "success");
        assert_eq!(game.cast("knit --dice 3s")["rolls"][0]["outcome"], "exceptional");
        assert_eq!(game.cast("knit --method improvised --dice 3s")["rolls"][0]["outcome"], "success");
    }

    #[test]
    fn her_own_rote_has_the_rote_quality_and_a_learned_one_has_not() {
        let mut game = wren("own_rotes+=Knit rotes+=Bark");
        assert_eq!(game.cast("knit --dice 1s")["rolls"][0]["rote"], true);
        assert_eq!(game.cast("bark --dice 1s")["rolls"][0]["rote"], false);
    }

    #[test]
    fn a_grimoire_has_the_rote_quality_but_is_slow() {
        let mut game = wren("");
        assert_eq!(game.cast("knit --method grimoire --dice 1s")["rolls"][0]["rote"], true);
        assert_eq!(game.cast("knit --method grimoire --intervals 2 --odds")["takes"], 4 * 3600);
        game.refuses("mage cast wren knit --method grimoire --instant", "cast.method");
    }
}

mod cast_pool {
    use super::*;

    #[test]
    fn every_method_rolls_gnosis_and_dots() {
        let mut game = wren("rotes+=Bark praxes+=Wither");
        assert_eq!(game.plan("knit")["pool"], 6);
        assert_eq!(game.plan("bark")["pool"], 6);
        assert_eq!(game.plan("wither")["pool"], 6);
        assert_eq!(game.plan("hunch")["pool"], 5);
    }

    #[test]
    fn yantras_add_five_dice_at_most_after_penalties() {
        let mut game = wren("");
        assert_eq!(game.plan("knit --yantra other=8")["pool"], 11);
        assert_eq!(game.plan("knit --yantra other=8 --potency 4")["pool"], 11);
        assert_eq!(game.plan("knit --yantra other=8 --potency 5")["pool"], 10);
    }

    #[test]
    fn each_further_interval_adds_a_die_up_to_five() {
        let mut game = wren("");
        assert_eq!(game.plan("knit --intervals 2")["pool"], 7);
        assert_eq!(game.plan("knit --intervals 6")["pool"], 11);
        assert_eq!(game.plan("knit --intervals 7")["pool"], 11);
    }

    #[test]
    fn willpower_adds_three_and_wounds_subtract() {
        let mut game = wren("wounds.lethal=5");
        assert_eq!(game.plan("knit")["pool"], 5);
        assert_eq!(game.plan("knit --yantra other=5 --willpower")["pool"], 13);
    }
}

mod cast_impossible {
    use super::*;

    #[test]
    fn a_pool_of_minus_six_is_refused_and_minus_five_is_a_chance_die() {
        let mut game = wren("");
        game.refuses("mage cast wren knit --potency 9", "cast.impossible");
        let cast = game.cast("knit --potency 9 --yantra tool --dice 10");
        assert_eq!(cast["plan"]["pool"], -5);
        assert_eq!(cast["rolls"][0]["chance"], true);
    }

    #[test]
    fn paradox_may_take_the_pool_lower() {
        let mut game = wren("");
        assert_eq!(game.cast("wither --potency 8 --reach 2 --dice 3s --dice 10")["rolls"][1]["pool"], -7);
    }
}

mod cast_factors {
    use super::*;

    #[test]
    fn the_primary_factor_has_free_steps_and_each_further_step_costs_two_dice() {
        let mut game = wren("");
        assert_eq!(game.plan("knit")["potency"], 3);
        assert_eq!(game.plan("knit --potency 1")["pool"], 6);
        assert_eq!(game.plan("knit --potency 4 --duration 2t")["pool"], 2);
        assert_eq!(game.plan("bark")["potency"], 1);
        assert_eq!(game.plan("bark --duration week")["pool"], 6);
        assert_eq!(game.plan("bark --duration month --potency 2")["pool"], 2);
        assert_eq!(game.plan("knit --swap-primary --duration 3t")["pool"], 6);
    }

    #[test]
    fn a_duration_between_steps_rounds_up() {
        let mut game = wren("");
        for (turns, pool) in [(3, 6), (4, 4), (5, 4), (6, 2), (20, 0), (21, -2), (30, -2), (31, -4)] {
            assert_eq!(game.plan(&format!("bark --duration {turns}t"))["pool"], pool, "{turns} turns");
        }
    }

    #[test]
    fn the_largest_step_of_scale_counts() {
        let mut game = wren("");
        assert_eq!(game.plan("knit --subjects 3")["pool"], 2);
        assert_eq!(game.plan("knit --subjects 2 --size 8 --area large-room")["pool"], 0);
        assert_eq!(game.plan("knit --area small-house")["pool"], -2);
        assert_eq!(game.plan("knit --subjects 33 --yantra tool")["pool"], -5);
    }

    #[test]
    fn advanced_scale_has_its_own_table() {
        let mut game = wren("");
        assert_eq!(game.plan("knit --advanced-scale --subjects 5 --size 5")["pool"], 6);
        assert_eq!(game.plan("knit --advanced-scale --subjects 11")["pool"], 2);
        assert_eq!(game.plan("knit --advanced-scale --size 16")["pool"], 0);
        assert_eq!(game.plan("knit --area warehouse --subjects 10")["pool"], 4);
    }
}

mod cast_yantras {
    use super::*;

    #[test]
    fn the_chart_limits_their_number_and_most_kinds_count_once() {
        let mut game = wren("");
        assert_eq!(game.plan("knit --yantra tool --yantra tool --yantra tool")["pool"], 9);
        assert_eq!(game.plan("knit --yantra sacrament=1 --yantra sacrament=2")["pool"], 9);
        assert_eq!(game.plan("knit --yantra other=1 --yantra other=1")["pool"], 8);
        game.refuses("mage cast wren knit --yantra tool --yantra tool --yantra tool --yantra tool", "cast.yantras");
        game.refuses("mage cast wren knit --yantra demesne --yantra demesne", "cast.yantras");
    }

    #[test]
    fn each_gives_its_dice() {
        let mut game = wren("");
        for (yantra, dice) in [
            ("demesne", 2),
            ("high-speech", 2),
            ("runes", 2),
            ("concentration", 2),
            ("environment", 1),
            ("dedicated-tool", 0),
            ("dedicated-tool=1", 1),
            ("sympathy=2", 2),
            ("persona=4", 4),
            ("soul-stone=3", 3),
        ] {
            assert_eq!(game.plan(&format!("bark --yantra {yantra}"))["pool"], 6 + dice, "{yantra}");
        }
        game.rejects("mage cast wren bark --yantra persona=5", "persona");
    }

    #[test]
    fn a_mudra_gives_the_rote_skill_and_one_more_for_her_order() {
        let mut game = wren("rotes+=Knit own_rotes+=Bark");
        assert_eq!(game.plan("knit --yantra mudra")["pool"], 9);
        assert_eq!(game.plan("bark --yantra mudra")["pool"], 7);
    }

    #[test]
    fn a_yantra_whose_condition_is_not_met_is_refused() {
        let mut game = wren("");
        game.refuses("mage cast wren knit --yantra runes --instant", "cast.yantras");
        game.refuses("mage cast wren knit --yantra concentration", "cast.yantras");
        game.refuses("mage cast wren knit --yantra mudra", "cast.yantras");
        game.refuses("mage cast wren knit --yantra mudra --method grimoire", "cast.yantras");
    }
}

mod cast_combined {
    use super::*;

    #[test]
    fn the_chart_limits_the_parts_and_none_may_be_a_rote() {
        let mut game = wren("rotes+=Knit rotes+=Bark");
        game.refuses("mage cast wren knit --with bark --with hunch", "cast.combined");
        game.refuses("mage cast wren knit --with bark --method rote", "cast.combined");
        game.refuses("mage cast wren knit --with bark --method grimoire", "cast.combined");
        assert_eq!(game.plan("knit --with bark")["reach_free"], 2);
    }

    #[test]
    fn the_weakest_part_sets_dice_and_reach_and_costs_add_up() {
        let mut game = wren("");
        let plan = game.plan("hunch --with beckon");
        assert_eq!([&plan["pool"], &plan["reach_free"], &plan["mana"]], [3, 1, 3]);
        assert_eq!(game.plan("wither --with hunch")["pool"], 3);
        assert_eq!(game.plan("wither --with hunch")["reach_free"], 1);
    }

    #[test]
    fn it_is_a_praxis_only_if_every_part_is_and_inured_if_any_is() {
        let mut game = wren("praxes+=Hunch");
        assert_eq!(game.plan("hunch --with temper")["mana"], 2);
        game.play("set wren praxes+=Temper inured+=Temper");
        assert_eq!(game.plan("hunch --with temper")["mana"], 0);
        assert_eq!(game.plan("hunch --with temper")["paradox_dice"], 2);
    }

    #[test]
    fn it_takes_one_slot_and_the_primary_factor_of_the_first() {
        let mut game = wren("");
        assert_eq!(game.plan("bark --with knit")["potency"], 1);
        assert_eq!(game.plan("knit --with bark")["potency"], 3);
        game.cast("knit --with bark --duration scene --dice 1s");
        assert_eq!(game.active(), json!(["Knit + Bark"]));
    }
}

mod cast_withstand {
    use super::*;

    #[test]
    fn withstand_lowers_potency_but_never_below_zero() {
        let mut game = wren("");
        assert_eq!(game.plan("knit --withstand 2")["potency"], 1);
        assert_eq!(game.plan("knit --withstand 4")["potency"], 0);
    }

    #[test]
    fn advanced_potency_only_hardens_the_spell() {
        let mut game = wren("");
        game.cast("knit --withstand 2 --advanced-potency --duration scene --dice 1s");
        assert_eq!(game.get("wren.active.0.potency"), 1);
        assert_eq!(game.get("wren.active.0.hardened"), true);
    }
}
