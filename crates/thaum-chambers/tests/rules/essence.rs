//! Casting, what it costs, and how the pools fill.

use super::*;

mod chambers_known {
    use super::*;

    #[test]
    fn he_casts_only_his_own_powers_and_their_sub_powers() {
        let mut game = knowing(&["Glow"], "");
        casts(&mut game, &["glow", "flare"]);
        game.refuses("chambers cast oren dart", "chambers.known");
    }

    #[test]
    fn a_sub_power_needs_the_power_that_bundles_it() {
        let mut game = knowing(&["Dart"], "");
        game.refuses("chambers cast oren flare", "chambers.known");
    }
}

mod chambers_cost {
    use super::*;

    #[test]
    fn a_power_takes_one_from_the_pool_of_its_tag_or_nothing() {
        let mut game = oren("");
        casts(&mut game, &["glow"]);
        assert_eq!(pools(&mut game), [4, 3, 2]);
        casts(&mut game, &["dart", "glaze", "bolt"]);
        assert_eq!(pools(&mut game), [3, 2, 1]);
    }

    #[test]
    fn a_greater_pool_does_not_pay_for_an_empty_one() {
        let mut game = oren("mana = 0");
        game.refuses("chambers cast oren dart", "chambers.cost");
    }

    #[test]
    fn a_house_rule_may_raise_it() {
        let mut game = oren("");
        game.play("house set chambers.cost=2");
        casts(&mut game, &["dart"]);
        assert_eq!(pools(&mut game), [2, 3, 2]);
    }
}

mod chambers_refresh {
    use super::*;

    #[test]
    fn a_pool_comes_down_with_its_maximum_and_the_entry_says_so() {
        let mut game = oren("");
        game.play("set oren mana_max=1 minor_max=1 major_max=1");
        assert_eq!(pools(&mut game), [1, 1, 1]);
        assert!(game.log_of("oren").contains("Mana comes down by 3"));
        game.rejects("set oren mana=2", "maximum");
    }

    #[test]
    fn a_short_scene_or_an_encounter_fills_only_mana() {
        let mut game = oren("mana = 0; minor = 0; major = 0");
        game.play("next short-scene");
        assert_eq!(pools(&mut game), [4, 0, 0]);
        casts(&mut game, &["dart"]);
        game.play("next encounter");
        assert_eq!(pools(&mut game), [4, 0, 0]);
    }

    #[test]
    fn a_new_round_fills_nothing_and_a_scene_fills_minor_chambers_and_mana() {
        let mut game = oren("mana = 0; minor = 0; major = 0");
        game.play("next round");
        assert_eq!(pools(&mut game), [0, 0, 0]);
        game.play("next scene");
        assert_eq!(pools(&mut game), [4, 3, 0]);
    }

    #[test]
    fn a_long_rest_fills_everything_once_a_day() {
        let mut game = oren("mana = 0; minor = 0; major = 0");
        game.play("rest oren");
        assert_eq!(pools(&mut game), [4, 3, 2]);
        game.refuses("rest oren", "time.rest");
    }
}

mod chambers_refill {
    use super::*;

    #[test]
    fn a_minor_chamber_fills_mana_outside_the_limit() {
        let mut game = oren("mana = 1");
        game.play("next round");
        casts(&mut game, &["dart"]);
        game.play("chambers refill oren minor");
        assert_eq!(pools(&mut game), [4, 2, 2]);
    }

    #[test]
    fn a_major_chamber_fills_mana_and_gives_back_one_minor_chamber() {
        let mut game = oren("mana = 0; minor = 0");
        game.play("chambers refill oren major");
        assert_eq!(pools(&mut game), [4, 1, 1]);
    }

    #[test]
    fn it_must_gain_something_and_needs_the_chamber() {
        let mut game = oren("");
        game.refuses("chambers refill oren minor", "chambers.refill");
        game.refuses("chambers refill oren major", "chambers.refill");
        let mut game = oren("mana = 0; minor = 0");
        game.refuses("chambers refill oren minor", "chambers.cost");
    }

    #[test]
    fn a_house_rule_may_give_back_more_but_not_overfill() {
        let mut game = oren("minor = 1");
        game.play("house set chambers.minor_for_a_major=3");
        game.play("chambers refill oren major");
        assert_eq!(pools(&mut game), [4, 3, 1]);
    }
}

mod chambers_limit {
    use super::*;

    #[test]
    fn in_turns_he_spends_one_essence_a_round_from_any_pool() {
        let mut game = oren("");
        game.play("next round");
        casts(&mut game, &["bolt"]);
        game.refuses("chambers cast oren dart", "chambers.limit");
        game.refuses("chambers cast oren fist", "chambers.limit");
        game.play("next round");
        casts(&mut game, &["dart"]);
        game.play("next encounter");
        casts(&mut game, &["dart"]);
    }

    #[test]
    fn free_powers_and_casting_outside_turns_are_not_counted() {
        let mut game = oren("");
        casts(&mut game, &["dart", "dart", "glaze"]);
        game.play("next round");
        casts(&mut game, &["glow", "dart", "stance"]);
        assert_eq!(pools(&mut game), [1, 2, 2]);
    }

    #[test]
    fn house_rules_may_raise_it_and_free_chi_from_it() {
        let mut game = oren("");
        game.play("house set chambers.essence_per_round=2 chambers.limit_binds_chi=false");
        game.play("next round");
        casts(&mut game, &["fist", "dart", "glaze", "fist"]);
        game.refuses("chambers cast oren dart", "chambers.limit");
    }
}

mod chambers_innate {
    use super::*;

    #[test]
    fn the_first_is_paid_for_but_not_counted() {
        let mut game = oren("");
        game.play("next round");
        casts(&mut game, &["dart", "gust"]);
        shows!(game, "mana" = 2);
        game.refuses("chambers cast oren gust", "chambers.limit");
    }

    #[test]
    fn the_second_is_counted() {
        let mut game = oren("");
        game.play("next round");
        casts(&mut game, &["gust", "gust"]);
        game.refuses("chambers cast oren dart", "chambers.limit");
    }

    #[test]
    fn a_free_innate_power_does_not_use_up_the_exception() {
        let mut game = oren("");
        game.play("next round");
        casts(&mut game, &["mantle", "dart", "gust"]);
        shows!(game, "mana" = 2);
    }
}

mod chambers_upcast {
    use super::*;

    #[test]
    fn it_pays_the_chamber_instead_and_counts_as_one_essence() {
        let mut game = oren("");
        game.play("next round");
        game.play("chambers cast oren dart --upcast minor");
        assert_eq!(pools(&mut game), [4, 2, 2]);
        game.refuses("chambers cast oren dart", "chambers.limit");
    }

    #[test]
    fn it_must_be_listed_and_paid_for() {
        let mut game = oren("minor = 0");
        game.refuses("chambers cast oren dart --upcast major", "chambers.upcast");
        game.refuses("chambers cast oren dart --upcast minor", "chambers.cost");
    }
}
