//! Hallows, Oblations and tass.

use super::*;

mod mana_oblation {
    use super::*;

    #[test]
    fn it_takes_an_hour_and_rolls_gnosis_and_composure_for_a_mana_a_success() {
        let mut game = wren("gnosis = 2; attributes.composure = 3; mana = 0");
        assert_eq!(game.play("mage oblation wren --hallow well --dice 0s")["takes"], 3600);
        assert_eq!(pool(&mut game, "mage oblation wren --hallow well --dice 2s"), 5);
        shows!(game, "mana" = 2);
        shows!(game, well; "available" = 1);
    }

    #[test]
    fn she_gets_no_more_than_is_available_and_may_go_on_to_another_hallow() {
        let mut game = wren("mana = 0");
        game.play("mage oblation wren --hallow well --dice 5s");
        shows!(game, "mana" = 3);
        game.refuses("mage oblation wren --hallow well", "mana.oblation");
        game.play("create hallow Spire rating=1");
        game.play("mage oblation wren --hallow spire --dice 1s");
        shows!(game, "mana" = 4);
    }
}

mod hallow_period {
    use super::*;

    const OBLATION: &str = "mage oblation wren --hallow well --dice 3s";

    #[test]
    fn she_gets_its_rating_in_any_24_hours_and_each_draw_counts_for_exactly_that_long() {
        let mut game = wren("mana = 0");
        game.play("wait 23h");
        game.play("mage oblation wren --hallow well --dice 2s");
        game.play("wait 2h");
        says(&mut game, OBLATION, "24 hours");
        shows!(game, "mana" = 3);
        shows!(game, well; "available" = 2);
        game.play("wait 79199s");
        game.refuses(OBLATION, "hallow.period");
        game.play("wait 1s");
        game.play(OBLATION);
        shows!(game, "mana" = 5);
    }

    #[test]
    fn only_what_her_oblations_took_at_that_hallow_counts() {
        let mut game = wren("mana = 9; arcana.prime = 3");
        game.play("create hallow Spire rating=3");
        game.play("create mage Jay path=moros mana=0");
        game.play("wait 23h");
        game.play(OBLATION);
        game.play("mage spend wren 10");
        game.play("mage channel wren 1 --hallow well");
        game.play("mage oblation jay --hallow well --dice 1s");
        game.play("mage oblation wren --hallow spire --dice 3s");
        game.play("wait 1h");
        game.play(OBLATION);
        shows!(game, "mana" = 6);
    }

    #[test]
    fn a_table_may_count_only_the_game_day_or_waive_it_once() {
        for (house, flag) in [("false", ""), ("true", "--waive hallow.period")] {
            let mut game = wren("mana = 0");
            game.play(&format!("house set mage.hallow.rolling_day={house}"));
            game.play("wait 23h");
            game.play(OBLATION);
            game.play("wait 1h");
            game.play(&format!("{OBLATION} {flag}"));
            shows!(game, "mana" = 6);
        }
    }

    #[test]
    fn it_follows_a_hallow_to_a_new_name() {
        let mut game = wren("mana = 0");
        game.play(OBLATION);
        game.play("rename well Spring");
        game.refuses("mage oblation wren --hallow spring", "hallow.period");
    }

    #[test]
    fn no_player_learns_from_it_who_drew_or_of_a_hidden_hallow() {
        let mut game = wren("mana = 0");
        game.play("create mage Jay path=moros");
        game.play(&format!("{OBLATION} --secret"));
        assert!(!game.play_as("jay", "sheet well").to_string().to_lowercase().contains("wren"));
        game.play("set well hidden=true");
        assert!(!game.play_as("wren", "sheet wren").to_string().contains("Well"));
    }
}

mod mana_legacy_oblation {
    use super::*;

    #[test]
    fn it_needs_a_legacy() {
        let mut game = wren("");
        game.refuses("mage oblation wren --legacy", "mana.legacy-oblation");
    }

    #[test]
    fn a_day_gives_at_most_her_dots_in_its_arcanum() {
        let mut game = wren("mana = 0; arcana.time = 3; legacy = { name = 'Sextons', arcanum = 'time' }");
        game.play("mage oblation wren --legacy --dice 2s");
        game.play("mage oblation wren --legacy --dice 2s");
        shows!(game, "mana" = 3);
        game.refuses("mage oblation wren --legacy", "mana.legacy-oblation");
        game.play("next day");
        game.play("mage oblation wren --legacy --dice 1s");
        shows!(game, "mana" = 4);
    }

    #[test]
    fn what_overflows_counts() {
        let mut game = wren("arcana.time = 2; legacy = { name = 'Sextons', arcanum = 'time' }");
        game.play("mage oblation wren --legacy --dice 2s");
        game.refuses("mage oblation wren --legacy", "mana.legacy-oblation");
    }
}

mod mana_channel {
    use super::*;

    #[test]
    fn three_dots_of_prime_take_mana_with_no_roll() {
        let mut game = wren("mana = 0; arcana.prime = 2");
        game.refuses("mage channel wren 3 --hallow well", "mana.channel");
        game.play("set wren arcana.prime=3");
        rolls_nothing(&mut game, "mage channel wren 3 --hallow well");
        shows!(game, "mana" = 3);
        shows!(game, well; "available" = 0);
    }
}

mod hallow_overdraw {
    use super::*;

    #[test]
    fn she_may_overdraw_up_to_its_rating_in_a_day_at_a_die_a_point() {
        let mut game = wren("mana = 0; arcana.prime = 3");
        game.refuses("mage channel wren 4 --hallow well", "hallow.overdraw");
        assert_eq!(pool(&mut game, "mage channel wren 5 --hallow well --overdraw --dice 0s"), 2);
        game.refuses("mage channel wren 2 --hallow well --overdraw", "hallow.overdraw");
        assert_eq!(pool(&mut game, "mage channel wren 1 --hallow well --overdraw --dice 0s"), 1);
        shows!(game, "mana" = 6);
        game.play("next day");
        assert_eq!(pool(&mut game, "mage channel wren 4 --hallow well --overdraw --dice 0s"), 1);
    }

    #[test]
    fn a_success_at_dawn_puts_it_to_sleep_for_exactly_seven_days() {
        let mut game = wren("mana = 0; arcana.prime = 3");
        game.play("mage channel wren 4 --hallow well --overdraw --dice 1s");
        game.play("wait 6d");
        shows!(game, well; "dormant" = true);
        game.play("next day");
        shows!(game, well; "dormant" = false, "available" = 3);
    }

    #[test]
    fn a_later_one_waits_for_the_dawn_after_that_whatever_its_tass() {
        let mut game = wren("mana = 0; arcana.prime = 3");
        game.play("next day");
        game.play("wait 1s");
        game.play("mage channel wren 4 --hallow well --overdraw --dice 1s");
        game.play("wait 7d");
        shows!(game, well; "dormant" = true);
        game.play("next day");
        shows!(game, well; "dormant" = false, "available" = 3, "tass" = 3);
    }

    #[test]
    fn only_the_extra_points_that_she_can_hold_are_rolled_for() {
        let mut game = wren("mana = 6; arcana.prime = 3");
        assert_eq!(pool(&mut game, "mage channel wren 6 --hallow well --overdraw --dice 0s"), 1);
    }
}

mod hallow_yield {
    use super::*;

    #[test]
    fn its_pools_come_down_with_its_rating_and_the_entry_says_so() {
        let mut game = wren("");
        says(&mut game, "set well rating=2", "Mana comes down");
        shows!(game, well; "available" = 2);
        game.play("set well tass=5");
        says(&mut game, "set well rating=1", "tass comes down");
        shows!(game, well; "tass" = 3, "dormant" = true);
        says(&mut game, "house set mage.hallow.tass_per_rating=2", "tass comes down");
        shows!(game, well; "tass" = 2);
        game.rejects("set well tass=3", "tass");
    }

    #[test]
    fn all_comers_share_the_day_and_what_is_left_becomes_tass() {
        let mut game = wren("mana = 0");
        game.play("create mage Finch path=thyrsus mana=0");
        game.play("mage oblation wren --hallow well --dice 1s");
        game.play("mage oblation finch --hallow well --dice 1s");
        shows!(game, well; "available" = 1);
        game.play("next day");
        shows!(game, well; "available" = 3, "tass" = 1);
    }

    #[test]
    fn tass_stops_at_three_times_the_rating() {
        let mut game = wren("");
        game.play("set well tass=8");
        game.play("next day");
        shows!(game, well; "tass" = 9);
    }

    #[test]
    fn a_rating_runs_from_one_to_five() {
        let mut game = wren("");
        game.play("set well rating=5");
        game.rejects("set well rating=6", "rating");
        game.rejects("create hallow Ditch rating=0", "rating");
    }
}

mod hallow_dormant {
    use super::*;

    #[test]
    fn waiving_it_sets_no_other_rule_aside() {
        let mut game = wren("mana = 0; arcana.prime = 3");
        game.play("set well tass=9");
        game.refuses("mage oblation wren --hallow well --waive hallow.dormant", "mana.oblation");
        let channel = "mage channel wren --hallow well --waive hallow.dormant";
        game.refuses(&format!("{channel} 1"), "hallow.overdraw");
        game.refuses(&format!("{channel} 4 --overdraw"), "hallow.overdraw");
        assert_eq!(pool(&mut game, &format!("{channel} 3 --overdraw --dice 0s")), 3);
    }

    #[test]
    fn full_of_tass_it_gives_nothing() {
        let mut game = wren("arcana.prime = 3");
        game.play("wait 2d");
        shows!(game, well; "dormant" = false);
        game.play("next day");
        shows!(game, well; "dormant" = true, "available" = 0);
        game.refuses("mage oblation wren --hallow well", "hallow.dormant");
        game.refuses("mage channel wren 1 --hallow well --overdraw", "hallow.dormant");
    }

    #[test]
    fn it_wakes_at_the_dawn_after_the_last_tass_has_gone() {
        let mut game = wren("");
        game.play("wait 3d");
        game.play("mage harvest wren --hallow well 8");
        game.play("next day");
        game.play("mage harvest wren --hallow well");
        shows!(game, well; "dormant" = true);
        game.play("next day");
        shows!(game, well; "dormant" = false, "available" = 3, "tass" = 0);
    }
}

mod tass_harvest {
    use super::*;

    #[test]
    fn she_takes_some_or_all_but_never_more_than_there_is() {
        let mut game = wren("tass = 100");
        game.play("next day");
        game.refuses("mage harvest wren --hallow well 4", "tass.harvest");
        game.play("mage harvest wren --hallow well 1");
        shows!(game, "tass" = 101);
        game.play("mage harvest wren --hallow well");
        shows!(game, "tass" = 103);
        game.refuses("mage harvest wren --hallow well", "tass.harvest");
    }

    #[test]
    fn an_edible_hallow_yields_edible_tass() {
        let mut game = wren("");
        game.play("set well edible=true tass=2");
        game.play("mage harvest wren --hallow well");
        shows!(game, "edible_tass" = 2, "tass" = 0);
    }
}

mod tass_absorb {
    use super::*;

    #[test]
    fn anyone_can_eat_edible_tass() {
        let mut game = wren("mana = 0; edible_tass = 3");
        game.play("mage absorb wren 2 --edible");
        shows!(game, "mana" = 2, "edible_tass" = 1);
        game.refuses("mage absorb wren 2 --edible", "tass.absorb");
    }

    #[test]
    fn other_tass_needs_three_dots_of_prime() {
        let mut game = wren("mana = 0; tass = 3; arcana.prime = 2");
        game.refuses("mage absorb wren 2", "tass.absorb");
        game.play("set wren arcana.prime=3");
        game.play("mage absorb wren 2");
        shows!(game, "mana" = 2, "tass" = 1);
    }
}
