//! Wisdom, hubris and Conditions.

use super::*;

mod hubris_risk {
    use super::*;

    #[test]
    fn a_tier_puts_her_at_risk_from_its_lowest_wisdom_up() {
        for (tier, lowest) in [("enlightened", 8), ("understanding", 4)] {
            let line = format!("mage hubris wren --tier {tier}");
            let mut game = wren(&format!("wisdom = {}", lowest - 1));
            rolls_nothing(&mut game, &line);
            shows!(game, "arcane_beats" = 0);
            game.play("set wren wisdom+=1");
            assert_eq!(game.play(&line)["rolls"][0]["name"], "hubris");
        }
    }

    #[test]
    fn a_named_level_is_judged_on_effective_wisdom() {
        let mut game = wren("");
        rolls_nothing(&mut game, "mage hubris wren --level 8");
        assert_eq!(pool(&mut game, "mage hubris wren --level 7 --dice 1s"), 3);
        game.play("mage afflict wren 1 --for 1h");
        rolls_nothing(&mut game, "mage hubris wren --level 7");
        game.rejects("mage hubris wren --level 11", "level");
    }

    #[test]
    fn the_table_may_move_an_act_or_add_one_or_excuse_one() {
        let mut game = wren("");
        game.play(
            "house set mage.hubris.acts.curse=none mage.hubris.acts.gloating=falling mage.hubris.tiers.falling.dice=2",
        );
        rolls_nothing(&mut game, "mage hubris wren --act curse");
        assert_eq!(pool(&mut game, "mage hubris wren --act gloating --dice 1s"), 2);
    }
}

mod hubris_pool {
    use super::*;

    #[test]
    fn every_act_rolls_the_dice_of_its_own_tier() {
        let high = "needless-magic bystander-affected wanton-magic coercion petty-selfishness forced-transgression \
            minor-injury sleeper-distress";
        let medium = "sleeper-witness soul-stone uncontained-paradox compulsion lasting-alteration binding \
            premeditated-murder maiming curse degrading-transformation mass-destruction terror deliberate-harm \
            mana-theft crime-of-passion sapient-creation animal-sacrifice";
        let low = "rage-killing exile possession murder-by-magic prevent-awakening callous-crime profanation \
            soul-crime annihilation atrocity abyssal-dealing supernal-abandonment torture human-sacrifice";
        let mut game = wren("wisdom = 10");
        for (acts, dice) in [(high, 5), (medium, 3), (low, 1)] {
            for act in acts.split(' ') {
                assert_eq!(pool(&mut game, &format!("mage hubris wren --act {act} --dice 1s")), dice, "{act}");
            }
        }
    }

    #[test]
    fn obsession_and_vice_each_take_a_die_and_virtue_gives_one() {
        let mut game = wren("");
        assert_eq!(pool(&mut game, "mage hubris wren --act binding --obsession --dice 1s"), 2);
        assert_eq!(pool(&mut game, "mage hubris wren --act binding --vice --dice 1s"), 2);
        assert_eq!(pool(&mut game, "mage hubris wren --act binding --virtue --dice 1s"), 4);
        assert_eq!(pool(&mut game, "mage hubris wren --act binding --obsession --vice --virtue --dice 1s"), 2);
    }

    #[test]
    fn neither_wounds_nor_willpower_change_it() {
        let mut game = wren("wounds.lethal = 6");
        assert_eq!(pool(&mut game, "mage hubris wren --act binding --dice 1s"), 3);
        game.rejects("mage hubris wren --act binding --willpower", "--willpower");
    }
}

mod hubris_beat {
    use super::*;

    #[test]
    fn every_roll_gives_an_arcane_beat_and_an_exceptional_one_gives_two() {
        let mut game = wren("");
        game.play("mage hubris wren --act binding --dice 0s");
        shows!(game, "arcane_beats" = 1);
        game.play("mage hubris wren --act binding --dice 4s");
        shows!(game, "arcane_beats" = 2);
        game.play("mage hubris wren --act binding --dice 5s");
        shows!(game, "arcane_beats" = 4, "beats" = 0);
    }
}

mod hubris_result {
    use super::*;

    #[test]
    fn a_success_costs_nothing_and_a_failure_costs_a_dot_and_brings_a_condition() {
        let mut game = wren("");
        game.play("mage hubris wren --act binding --condition rampant --dice 8,1,1");
        shows!(game, "wisdom" = 7, "conditions" = NONE);
        game.play("mage hubris wren --act binding --condition megalomaniacal --dice 7,1,1");
        shows!(game, "wisdom" = 6, "conditions.0.name" = "megalomaniacal", "conditions.0.persistent" = false);
    }

    #[test]
    fn a_dramatic_failure_makes_the_one_she_holds_persistent_and_it_stays_so() {
        let mut game = wren("");
        game.play("mage hubris wren --act torture --condition rampant --dice 2");
        game.play("mage hubris wren --act torture --vice --condition rampant --dice 1");
        game.play("mage hubris wren --act torture --condition rampant --dice 2");
        shows!(game, "wisdom" = 4, "conditions.0.persistent" = true);
        assert_eq!(game.get("wren.conditions").as_array().unwrap().len(), 1);
    }
}

mod hubris_attainment {
    use super::*;

    #[test]
    fn an_attainment_is_never_a_risk() {
        let mut game =
            wren("gnosis = 2; arcana.death = 1; legacy = { name = 'Sextons', arcanum = 'death', attainments = 1 }");
        rolls_nothing(&mut game, "mage hubris wren --act atrocity --attainment");
        shows!(game, "arcane_beats" = 0);
        game.refuses("mage sacrifice wren animal --attainment", "hubris.attainment");
    }

    #[test]
    fn she_must_have_one() {
        for fields in ["", "legacy = { name = 'Sextons', arcanum = 'death' }"] {
            wren(fields).refuses("mage hubris wren --act atrocity --attainment", "hubris.attainment");
        }
    }
}

mod hubris_inured {
    use super::*;

    #[test]
    fn only_the_spell_that_she_is_inured_to_is_safe() {
        let mut game = wren("inured = ['Chill']");
        rolls_nothing(&mut game, "mage hubris wren --act atrocity --spell chill");
        shows!(game, "arcane_beats" = 0);
        assert_eq!(pool(&mut game, "mage hubris wren --act atrocity --spell hush --dice 1s"), 1);
    }
}

mod inure_after_loss {
    use super::*;

    #[test]
    fn she_must_have_lost_wisdom_through_that_very_spell() {
        let mut game = wren("");
        game.play("mage hubris wren --act binding --spell chill --dice 1s");
        game.play("mage hubris wren --act binding --spell hush --dice 0s");
        game.refuses("mage inure wren chill", "inure.after-loss");
        game.play("mage inure wren hush");
        game.play("wait 1y");
        shows!(game, "inured" = ["Hush"]);
    }
}

mod inure_limit {
    use super::*;

    #[test]
    fn each_dot_of_gnosis_allows_one_inured_spell() {
        let mut game = wren("inured = ['Chill']");
        game.play("mage hubris wren --act binding --spell hush --dice 0s");
        game.refuses("mage inure wren hush", "inure.limit");
        game.play("set wren gnosis=2");
        game.play("mage inure wren hush");
        shows!(game, "inured" = ["Chill", "Hush"]);
    }
}

mod wisdom_soul_attack {
    use super::*;

    #[test]
    fn attacks_add_up_and_each_wears_off_in_its_own_time() {
        let mut game = wren("");
        game.play("mage afflict wren 1 --for 2h");
        game.play("mage afflict wren 3 --for 1h");
        game.play("wait 3599s");
        shows!(game, "wisdom" = 7, "derived.wisdom" = 3);
        game.play("wait 1s");
        shows!(game, "derived.wisdom" = 6);
        game.play("wait 1h");
        shows!(game, "derived.wisdom" = 7);
    }

    #[test]
    fn they_never_take_her_below_one() {
        let mut game = wren("wisdom = 2");
        game.play("mage afflict wren 5 --for 1d");
        shows!(game, "derived.wisdom" = 1, "derived.mad" = false);
    }

    #[test]
    fn epithet_and_tier_follow_effective_wisdom_down_the_chart() {
        let mut game = wren("wisdom = 10");
        let chart = [
            ("enlightened", "Ascendant Enlightened Sagely"),
            ("understanding", "Subtle Measured Incautious Heedless"),
            ("falling", "Reckless Apathetic Unrepentant"),
        ];
        for (tier, epithets) in chart {
            for epithet in epithets.split(' ') {
                shows!(game, "derived.tier" = tier, "derived.epithet" = epithet);
                game.play("mage afflict wren 1 --for 1d");
            }
        }
    }
}

mod wisdom_mad {
    use super::*;

    #[test]
    fn losing_her_last_dot_makes_her_mad() {
        let mut game = wren("wisdom = 1");
        game.play("mage hubris wren --act torture --dice 0s");
        shows!(game, "wisdom" = 0, "derived.mad" = true, "derived.tier" = "mad", "derived.epithet" = "Mad");
    }

    #[test]
    fn the_mad_can_only_be_hurt_and_healed() {
        let mut game = wren("wisdom = 0; arcana.death = 1");
        game.refuses("mage spend wren 1", "wisdom.mad");
        game.refuses("mage cast wren chill", "wisdom.mad");
        game.refuses("mage beat wren", "wisdom.mad");
        game.play("mage hurt wren 2");
        game.play("mage heal wren 1");
        shows!(game, "wounds.lethal" = 1);
    }
}

mod wisdom_raise {
    use super::*;

    #[test]
    fn the_dot_ends_a_persistent_condition_that_is_still_to_be_chosen() {
        let mut game = wren("arcane_experiences = 2; obsessions = ['Becoming wiser']; wisdom_growth = 'ready'");
        game.play("mage hubris wren --act torture --vice --dice 1");
        game.play("mage hubris wren --act torture --dice 2");
        game.play("mage buy wren wisdom");
        game.play("next scene");
        shows!(game, "conditions.0.name" = "rampant", "conditions.0.persistent" = false);
    }

    #[test]
    fn a_dot_takes_the_obsession_then_progress_then_a_story_and_two_arcane_experiences() {
        let mut game = wren("arcane_experiences = 3; experiences = 9");
        game.refuses("mage buy wren wisdom", "wisdom.raise");
        game.play("mage obsession wren add 'Becoming wiser'");
        game.play("next story");
        game.refuses("mage buy wren wisdom", "wisdom.raise");
        game.play("mage obsession wren progress 'Becoming wiser'");
        game.play("next chapter");
        game.refuses("mage buy wren wisdom", "wisdom.raise");
        game.play("next story");
        game.play("mage buy wren wisdom");
        shows!(game, "wisdom" = 8, "arcane_experiences" = 1, "experiences" = 9);
        game.refuses("mage buy wren wisdom", "experience.cost");
    }

    #[test]
    fn progress_and_stories_are_not_saved_up() {
        let mut game = wren("arcane_experiences = 4; obsessions = ['Becoming wiser']");
        for _ in 0..2 {
            game.play("mage obsession wren progress 'Becoming wiser'");
            game.play("next story");
        }
        game.play("mage buy wren wisdom");
        game.play("next story");
        game.refuses("mage buy wren wisdom", "wisdom.raise");
    }

    #[test]
    fn ten_is_the_top() {
        let mut game = wren("wisdom = 10; arcane_experiences = 2; obsessions = ['Becoming wiser']");
        game.play("mage obsession wren progress 'Becoming wiser'");
        game.play("next story");
        game.refuses("mage buy wren wisdom", "wisdom.raise");
    }

    #[test]
    fn the_dot_ends_only_her_persistent_conditions_of_hubris() {
        let mut game = wren("arcane_experiences = 2; obsessions = ['Becoming wiser']");
        game.play("mage condition wren rampant --persistent");
        game.play("mage condition wren megalomaniacal");
        game.play("mage condition wren Haunted --persistent");
        game.play("mage obsession wren progress 'Becoming wiser'");
        game.play("next story");
        game.play("mage buy wren wisdom");
        shows!(game, "conditions.0.name" = "megalomaniacal", "conditions.1.name" = "Haunted");
    }
}

mod condition_resolve {
    use super::*;

    #[test]
    fn resolving_gives_a_beat_and_ends_the_condition() {
        let mut game = wren("");
        game.play("mage condition wren Spooked");
        game.play("mage resolve wren spooked");
        shows!(game, "beats" = 1, "conditions" = NONE);
        game.refuses("mage resolve wren spooked", "condition.resolve");
    }

    #[test]
    fn a_persistent_condition_gives_the_beat_and_stays() {
        let mut game = wren("");
        game.play("mage condition wren Haunted --persistent");
        game.play("mage resolve wren haunted");
        shows!(game, "beats" = 1, "conditions.0.name" = "Haunted");
    }

    #[test]
    fn a_tilt_ends_with_no_beat() {
        let mut game = wren("");
        game.play("mage condition wren Blinded --tilt");
        shows!(game, "conditions.0.tilt" = true);
        game.play("mage resolve wren blinded");
        shows!(game, "beats" = 0, "conditions" = NONE);
    }
}

mod choice_open {
    use super::*;

    #[test]
    fn choosing_settles_the_oldest_choice() {
        let mut game = wren("");
        game.play("mage hubris wren --act torture --vice --dice 1");
        game.play("mage hubris wren --act torture --dice 2");
        shows!(game, "conditions" = NONE);
        game.play("mage choose wren megalomaniacal");
        shows!(game, "conditions.0.name" = "megalomaniacal", "conditions.0.persistent" = true);
        game.rejects("mage choose wren step", "step");
        game.play("mage choose wren rampant");
        shows!(game, "conditions.1.persistent" = false, "choices" = NONE);
        game.refuses("mage choose wren rampant", "choice.open");
    }

    #[test]
    fn the_end_of_the_scene_chooses_rampant() {
        let mut game = wren("");
        game.play("mage hubris wren --act torture --dice 2");
        game.play("next short-scene");
        shows!(game, "conditions" = NONE);
        game.play("next scene");
        shows!(game, "conditions.0.name" = "rampant", "choices" = NONE);
    }
}
