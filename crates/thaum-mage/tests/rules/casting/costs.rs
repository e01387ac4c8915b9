//! What a casting costs in Reach, Mana and time.

use super::*;

mod cast_reach {
    use super::*;

    #[test]
    fn free_reach_is_one_more_than_her_dots_above_the_level() {
        let mut game = wren("");
        assert_eq!(game.plan("knit")["reach_free"], 3);
        assert_eq!(game.plan("wither")["reach_free"], 1);
    }

    #[test]
    fn rotes_and_grimoires_count_as_five_dots() {
        let mut game = wren("rotes+=Knit own_rotes+=Bark praxes+=Wither");
        assert_eq!(game.plan("knit")["reach_free"], 5);
        assert_eq!(game.plan("bark")["reach_free"], 4);
        assert_eq!(game.plan("wither")["reach_free"], 1);
        assert_eq!(game.plan("wither --method grimoire")["reach_free"], 3);
    }

    #[test]
    fn each_way_of_reaching_has_its_price() {
        let mut game = wren("");
        for (flags, reach) in [
            ("--range touch", 0),
            ("--instant", 1),
            ("--swap-primary", 1),
            ("--advanced-potency", 1),
            ("--duration scene", 1),
            ("--duration indefinite", 2),
            ("--advanced-scale", 1),
            ("--area large-house", 1),
            ("--range sensory", 1),
            ("--range sympathetic --yantra sympathy=0", 1),
            ("--range remote", 2),
            ("--option wide", 1),
            ("--reach 2 --instant", 3),
        ] {
            assert_eq!(game.plan(&format!("wither {flags}"))["reach_used"], reach, "{flags}");
        }
    }
}

mod cast_control {
    use super::*;

    #[test]
    fn each_spell_beyond_her_gnosis_costs_one_more_reach() {
        let mut game = wren("");
        for extra in [0, 0, 0, 1, 2] {
            assert_eq!(game.cast("knit --duration scene --dice 1s")["plan"]["reach_used"], 1 + extra);
        }
    }

    #[test]
    fn relinquished_spells_armor_and_sight_are_not_counted() {
        let mut game = wren("gnosis=1 mana=10");
        game.cast("knit --duration scene --dice 1s");
        assert_eq!(game.plan("knit")["reach_used"], 1);
        game.play("mage relinquish wren knit");
        game.play("mage armor wren life");
        game.play("mage sight wren life");
        assert_eq!(game.plan("knit")["reach_used"], 0);
    }
}

mod cast_mana {
    use super::*;

    #[test]
    fn the_cost_of_a_spell_is_paid_by_every_method() {
        let mut game = wren("rotes+=Beckon");
        assert_eq!(game.plan("beckon")["mana"], 2);
        assert_eq!(game.plan("beckon --method improvised")["mana"], 2);
        assert_eq!(game.plan("wither --option wide")["mana"], 2);
        assert_eq!(game.plan("bark --duration indefinite")["mana"], 1);
    }

    #[test]
    fn improvising_outside_her_ruling_arcana_costs_one() {
        let mut game = wren("rotes+=Temper");
        assert_eq!(game.plan("knit")["mana"], 0);
        assert_eq!(game.plan("hunch")["mana"], 1);
        assert_eq!(game.plan("charm")["mana"], 1);
        assert_eq!(game.plan("temper")["mana"], 0);
    }

    #[test]
    fn a_ritual_is_free_of_the_limit_per_turn_but_not_of_her_purse() {
        let mut game = wren("gnosis=1 mana=3");
        game.cast("beckon --dice 0s");
        assert_eq!(game.get("wren.mana"), 1);
        game.refuses("mage cast wren beckon", "mana.short");
    }
}

mod cast_time {
    use super::*;

    #[test]
    fn a_ritual_takes_its_intervals() {
        let mut game = wren("");
        assert_eq!(game.cast("knit --odds")["takes"], 3600);
        assert_eq!(game.cast("knit --intervals 7 --odds")["takes"], 7 * 3600);
    }

    #[test]
    fn an_instant_casting_takes_as_long_as_its_slowest_part() {
        let mut game = wren("");
        assert_eq!(game.cast("knit --instant --odds")["takes"], 3);
        assert_eq!(game.cast("knit --instant --yantra high-speech --odds")["takes"], 6);
        assert_eq!(game.cast("knit --instant --yantra high-speech --yantra tool --yantra tool --odds")["takes"], 9);
        assert_eq!(game.cast("beckon --instant --reach 1 --mitigate 1 --odds")["takes"], 3);
        assert_eq!(game.cast("beckon --instant --reach 1 --mitigate 2 --odds")["takes"], 6);
    }

    #[test]
    fn gathered_mana_takes_no_time() {
        let mut game = wren("");
        game.play("mage gather wren 1");
        assert_eq!(game.cast("beckon --instant --reach 1 --mitigate 2 --odds")["takes"], 3);
    }

    #[test]
    fn in_turns_mana_above_the_limit_must_have_been_gathered() {
        let mut game = wren("");
        game.play("next turn");
        game.refuses("mage cast wren beckon --instant --reach 1 --mitigate 2", "mana.per-turn");
        game.play("mage gather wren 2");
        game.refuses("mage cast wren beckon --instant --reach 1 --mitigate 2", "mana.per-turn");
        game.play("next turn");
        game.cast("beckon --instant --reach 1 --mitigate 2 --dice 0s --dice 1s");
        assert_eq!(game.get("wren.mana"), 8);
    }
}

mod cast_attainment {
    use super::*;

    #[test]
    fn each_is_refused_without_its_dots() {
        let mut game = wren("arcana.fate=1 arcana.matter=1 arcana.space=1");
        game.refuses("mage cast wren temper --use permanence", "cast.attainment");
        game.refuses("mage cast wren knit --use everywhere", "cast.attainment");
        game.refuses("mage cast wren knit --use time-in-a-bottle", "cast.attainment");
        game.refuses("mage cast wren knit --use conditional-duration=1", "cast.attainment");
        game.refuses("mage cast wren knit --range sympathetic --yantra sympathy=1", "cast.attainment");
    }

    #[test]
    fn mana_takes_the_place_of_reach() {
        let mut game = wren("gnosis=4 arcana.space=4 arcana.time=4");
        let plan = game.plan(
            "temper --duration day --advanced-scale --instant --use permanence --use everywhere --use time-in-a-bottle",
        );
        assert_eq!([&plan["reach_used"], &plan["mana"]], [0, 4]);
        assert_eq!(game.plan("temper --duration indefinite --use permanence")["reach_used"], 1);
        game.refuses("mage cast wren bark --duration day --use permanence", "cast.attainment");
        assert_eq!(game.cast("knit --use time-in-a-bottle --odds")["takes"], 3600);
    }

    #[test]
    fn conditional_duration_gives_free_steps() {
        let mut game = wren("");
        assert_eq!(game.plan("knit --duration month --use conditional-duration=2")["pool"], 4);
        assert_eq!(game.plan("knit --duration month --use conditional-duration=3")["mana"], 1);
        game.rejects("mage cast wren knit --use conditional-duration=4", "conditional-duration");
    }

    #[test]
    fn sympathetic_range_uses_up_a_sympathy_yantra_and_a_mana() {
        let mut game = wren("");
        game.refuses("mage cast wren knit --range sympathetic", "cast.attainment");
        let plan = game.plan("knit --range sympathetic --yantra sympathy=2");
        assert_eq!([&plan["pool"], &plan["mana"]], [6, 1]);
    }
}

mod cast_sacrifice {
    use super::*;

    #[test]
    fn it_pays_first_and_outside_the_limit_and_she_keeps_the_rest() {
        let mut game = wren("mana=1");
        game.play("next turn");
        let cast =
            game.cast("beckon --instant --reach 1 --mitigate 2 --sacrifice human=6 --dice 1s --dice 0s --dice 1s");
        assert_eq!(each(&cast["rolls"], "name"), json!(["hubris", "paradox", "spell"]));
        assert_eq!(cast["takes"], 3);
        assert_eq!(game.get("wren.mana"), 3);
    }

    #[test]
    fn her_motives_change_the_roll_which_even_an_inured_spell_needs() {
        let mut game = wren("inured+=Beckon");
        let cast = game.cast("beckon --sacrifice animal --virtue --dice 1s --dice 0s --dice 1s");
        assert_eq!(cast["rolls"][0]["pool"], 4);
        assert_eq!(game.get("wren.mana"), 11);
    }

    #[test]
    fn a_loss_of_wisdom_is_not_through_the_spell_and_does_not_stop_it() {
        let mut game = wren("");
        game.cast("knit --duration scene --sacrifice animal --dice 0s --dice 1s");
        assert_eq!(game.get("wren.wisdom"), 6);
        assert_eq!(game.active(), json!(["Knit"]));
        game.refuses("mage inure wren knit", "inure.after-loss");
    }

    #[test]
    fn the_casting_goes_ahead_even_if_she_goes_mad() {
        let mut game = wren("wisdom=1");
        game.cast("knit --duration scene --sacrifice human=3 --dice 0s --dice 1s");
        assert_eq!(game.get("wren.derived.mad"), true);
        assert_eq!(game.active(), json!(["Knit"]));
    }
}
