//! Gnosis, its caps, and Experience.

use super::*;

mod gnosis_arcana_cap {
    use super::*;

    #[test]
    fn one_arcanum_may_reach_the_highest_cap_and_the_others_keep_to_theirs() {
        let mut game = wren("arcana = { death = 3, matter = 2 }; experiences = 9");
        game.refuses("mage buy wren arcanum death", "gnosis.arcana-cap");
        game.refuses("mage buy wren arcanum matter", "gnosis.arcana-cap");
        game.refuses("set wren arcana.matter=3", "gnosis.arcana-cap");
        game.play("set wren gnosis=2");
        game.play("mage buy wren arcanum matter");
        shows!(game, "arcana.matter" = 3);
    }

    #[test]
    fn a_new_sheet_keeps_to_the_caps_too() {
        let answer = Game::empty().add(&[&sheet("arcana.death = 4")]);
        assert_eq!(answer["refusals"][0]["rule"], "gnosis.arcana-cap");
    }
}

mod gnosis_trait_cap {
    use super::*;

    #[test]
    fn traits_pass_five_only_from_gnosis_six() {
        let mut game = wren("gnosis = 5; attributes.wits = 5; skills.occult = 5; experiences = 20");
        game.refuses("mage buy wren attribute wits", "gnosis.trait-cap");
        game.refuses("mage buy wren skill occult", "gnosis.trait-cap");
        game.play("set wren gnosis=6");
        game.play("mage buy wren attribute wits");
        game.play("mage buy wren skill occult");
        shows!(game, "attributes.wits" = 6, "skills.occult" = 6);
        game.refuses("set wren skills.occult=7", "gnosis.trait-cap");
    }
}

mod gnosis_obsessions {
    use super::*;

    #[test]
    fn she_holds_no_more_than_the_chart_allows() {
        let mut game = wren("obsessions = ['Bells']");
        game.refuses("mage obsession wren add Tides", "gnosis.obsessions");
        game.play("mage obsession wren drop bells");
        game.play("mage obsession wren add Tides");
        shows!(game, "obsessions" = ["Tides"], "arcane_beats" = 0);
        game.refuses("mage obsession wren progress bells", "gnosis.obsessions");
    }

    #[test]
    fn progress_gives_an_arcane_beat_and_fulfilment_gives_another_and_a_point_of_mana() {
        let mut game = wren("mana = 0; obsessions = ['Bells']");
        game.play("mage obsession wren progress bells");
        shows!(game, "arcane_beats" = 1, "mana" = 0);
        game.play("mage obsession wren fulfil bells");
        shows!(game, "arcane_beats" = 2, "mana" = 1, "obsessions" = NONE);
    }
}

mod gnosis_legacy {
    use super::*;

    #[test]
    fn attainments_keep_to_the_chart() {
        let mut game = wren("arcana.time = 2; legacy = { name = 'Sextons', arcanum = 'time' }; experiences = 1");
        game.refuses("mage buy wren attainment", "gnosis.legacy");
        game.play("set wren gnosis=2");
        game.play("mage buy wren attainment");
        shows!(game, "legacy.attainments" = 1, "experiences" = 0);
    }

    #[test]
    fn the_second_attainment_needs_two_dots_in_the_arcanum_of_the_legacy() {
        let mut game = wren(
            "gnosis = 2; arcana.time = 1; legacy = { name = 'Sextons', arcanum = 'time', attainments = 1 }; arcane_experiences = 1",
        );
        game.refuses("mage buy wren attainment", "gnosis.legacy");
        game.play("set wren arcana.time=2");
        game.play("mage buy wren attainment");
        shows!(game, "legacy.attainments" = 2);
    }
}

mod gnosis_raise {
    use super::*;

    #[test]
    fn a_dot_costs_five_of_any_mix_and_is_an_epiphany() {
        let mut game = wren("experiences = 4; arcane_experiences = 2");
        says(&mut game, "mage buy wren gnosis", "epiphany");
        shows!(game, "gnosis" = 2, "experiences" = 1, "arcane_experiences" = 0);
    }

    #[test]
    fn the_top_is_ten_less_one_for_each_soul_stone() {
        let mut game = wren("gnosis = 8; soul_stones = 2; experiences = 15");
        game.refuses("mage buy wren gnosis", "gnosis.raise");
        game.play("set wren soul_stones=0");
        game.play("mage buy wren gnosis");
        game.play("mage buy wren gnosis");
        game.refuses("mage buy wren gnosis", "gnosis.raise");
    }

    #[test]
    fn each_dot_brings_its_column_of_the_chart() {
        let chart = [
            ("ritual_interval", [10800, 10800, 3600, 3600, 1800, 1800, 600, 600, 60, 60]),
            ("trait_max", [5, 5, 5, 5, 5, 6, 7, 8, 9, 10]),
            ("yantras", [2, 2, 3, 3, 4, 4, 5, 5, 6, 6]),
            ("paradox_per_reach", [1, 1, 2, 2, 3, 3, 4, 4, 5, 5]),
            ("combined_spells", [1, 1, 2, 2, 2, 3, 3, 3, 4, 4]),
            ("obsessions", [1, 1, 2, 2, 2, 3, 3, 3, 4, 4]),
            ("highest_arcanum", [3, 3, 4, 4, 5, 5, 5, 5, 5, 5]),
            ("other_arcana", [2, 3, 3, 4, 4, 5, 5, 5, 5, 5]),
            ("mana_max", [10, 11, 12, 13, 15, 20, 25, 30, 50, 75]),
            ("mana_per_turn", [1, 2, 3, 4, 5, 6, 7, 8, 10, 15]),
            ("scours_per_day", [1, 1, 1, 1, 2, 2, 3, 3, 3, 4]),
            ("legacy_attainments", [0, 2, 2, 3, 3, 4, 4, 5, 5, 5]),
        ];
        for gnosis in 1..=10 {
            let derived = wren(&format!("gnosis = {gnosis}")).get("wren.derived");
            for (field, row) in chart {
                assert_eq!(derived[field], row[gnosis - 1], "{field} at Gnosis {gnosis}");
            }
        }
    }
}

mod gnosis_praxis {
    use super::*;

    #[test]
    fn praxes_on_a_new_sheet_use_up_the_free_ones() {
        let mut game = wren("gnosis = 2; arcana.death = 1; praxes = ['Chill']");
        game.play("mage buy wren praxis hush");
        game.refuses("mage buy wren praxis pall", "experience.cost");
        shows!(game, "praxes" = ["Chill", "Hush"]);
    }

    #[test]
    fn a_praxis_that_she_paid_for_leaves_the_next_dot_its_free_one() {
        let mut game = wren("arcana.death = 1; praxes = ['Chill']; arcane_experiences = 1; experiences = 5");
        game.play("mage buy wren praxis hush");
        shows!(game, "arcane_experiences" = 0);
        game.play("mage buy wren gnosis");
        game.play("mage buy wren praxis pall");
        shows!(game, "praxes" = ["Chill", "Hush", "Pall"]);
    }

    #[test]
    fn a_new_sheet_counts_no_more_free_ones_than_her_gnosis() {
        let mut game = wren("arcana.death = 1; praxes = ['Chill', 'Hush']; experiences = 5");
        game.play("mage buy wren gnosis");
        game.play("mage buy wren praxis pall");
        shows!(game, "praxes.2" = "Pall");
    }
}

mod gnosis_tolerance {
    use super::*;

    #[test]
    fn she_resists_with_the_attribute_and_gnosis_however_wounded() {
        let mut game = wren("gnosis = 4; attributes.resolve = 3; wounds.lethal = 6");
        let roll = &game.play("mage resist wren resolve")["rolls"][0];
        assert_eq!((&roll["name"], &roll["pool"]), (&json!("resist"), &json!(7)));
    }
}

mod gnosis_nimbus {
    use super::*;

    #[test]
    fn the_tilt_is_half_her_gnosis_rounded_up() {
        for (gnosis, tilt) in (1..).zip([1, 1, 2, 2, 3, 3, 4, 4, 5, 5]) {
            assert_eq!(wren(&format!("gnosis = {gnosis}")).get("wren.derived.nimbus_tilt"), tilt);
        }
    }

    #[test]
    fn it_spreads_along_weaker_links_as_wisdom_falls() {
        for (wisdom, link) in [(8, "strong"), (7, "medium"), (4, "medium"), (3, "weak"), (0, "weak")] {
            assert_eq!(wren(&format!("wisdom = {wisdom}")).get("wren.derived.nimbus_spread"), link);
        }
    }
}

mod gnosis_convert {
    use thaum_table::{Command, File, Viewer, grammar::Add};

    use super::*;

    fn converted(fields: &str) -> Game {
        let files = vec![File::holding("wren.toml", sheet(fields).as_bytes())];
        let mut game = Game::empty();
        game.table.execute(&Viewer::Gm, &Command::Add(Add { files, convert: true, ..Add::default() })).unwrap();
        game
    }

    #[test]
    fn dots_move_from_the_highest_arcanum_to_gnosis_until_the_caps_hold() {
        let mut game = converted("arcana = { death = 5, fate = 2 }");
        shows!(game, "gnosis" = 3, "arcana.death" = 3, "arcana.fate" = 2);
        assert!(game.play("log").to_string().contains("become Gnosis"));
    }

    #[test]
    fn among_equals_one_that_does_not_rule_gives_first_and_then_the_first_by_alphabet() {
        let mut game = converted("arcana = { death = 3, time = 3, space = 3 }");
        shows!(game, "gnosis" = 2, "arcana.death" = 3, "arcana.space" = 2, "arcana.time" = 3);
    }

    #[test]
    fn a_sheet_within_the_caps_is_left_alone() {
        let mut game = converted("arcana = { death = 3, time = 2 }");
        shows!(game, "gnosis" = 1, "arcana.death" = 3);
        assert!(!game.play("log").to_string().contains("become Gnosis"));
    }
}

mod experience_beats {
    use super::*;

    #[test]
    fn five_beats_of_a_kind_become_an_experience_of_that_kind() {
        let mut game = wren("");
        game.play("mage beat wren 4");
        game.play("mage beat wren 11 --arcane");
        shows!(game, "beats" = 4, "experiences" = 0, "arcane_beats" = 1, "arcane_experiences" = 2);
        game.play("mage beat wren");
        shows!(game, "beats" = 0, "experiences" = 1);
    }
}

mod experience_cost {
    use super::*;

    #[test]
    fn an_arcanum_that_her_sheet_makes_ruling_has_a_ruling_ones_limit() {
        let mut game = wren("arcana.spirit = 2; ruling = ['spirit']; arcane_experiences = 4");
        game.play("mage buy wren arcanum spirit");
        shows!(game, "arcana.spirit" = 3, "arcane_experiences" = 0);
    }

    #[test]
    fn an_arcanum_costs_four_of_either_kind_up_to_her_limit_and_five_ordinary_beyond_it() {
        for (arcanum, dots, ordinary, arcane) in
            [("death", 4, 5, 1), ("fate", 3, 5, 1), ("fate", 4, 0, 5), ("spirit", 1, 5, 1), ("spirit", 2, 0, 5)]
        {
            let mut game =
                wren(&format!("gnosis = 6; experiences = 5; arcane_experiences = 5; arcana.{arcanum} = {dots}"));
            game.play(&format!("mage buy wren arcanum {arcanum}"));
            shows!(game, "experiences" = ordinary, "arcane_experiences" = arcane);
        }
    }

    #[test]
    fn the_arcanum_of_her_legacy_is_ruling() {
        let mut game = wren(
            "gnosis = 5; arcana.spirit = 4; legacy = { name = 'Sextons', arcanum = 'spirit' }; arcane_experiences = 4",
        );
        game.play("mage buy wren arcanum spirit");
        shows!(game, "arcana.spirit" = 5);
    }

    #[test]
    fn rotes_attributes_skills_and_willpower_take_ordinary_experience_only() {
        for (goods, cost) in [("rote chill", 1), ("attribute wits", 4), ("skill drive", 2), ("willpower", 1)] {
            let mut game = wren("arcana.death = 1; lost_willpower = 1; arcane_experiences = 9");
            let line = format!("mage buy wren {goods}");
            game.refuses(&line, "experience.cost");
            game.play("set wren experiences=4");
            game.play(&line);
            shows!(game, "experiences" = 4 - cost, "arcane_experiences" = 9);
        }
    }

    #[test]
    fn she_may_say_how_much_is_arcane() {
        let mut game = wren("experiences = 3; arcane_experiences = 4");
        game.refuses("mage buy wren arcanum fate --from-arcane 0", "experience.cost");
        game.play("mage buy wren arcanum fate --from-arcane 1");
        shows!(game, "experiences" = 0, "arcane_experiences" = 3);
    }
}
