//! What a spell costs, how long it takes, and how it is lost.

use super::*;

mod mortal_motes {
    use super::*;

    #[test]
    fn she_needs_all_of_a_spells_motes() {
        let mut game = ilsa("motes = 3");
        game.refuses("mortal cast ilsa wall", "mortal.motes");
        game.play("mortal cast ilsa pebble");
        shows!(game, "motes" = 1);
    }
}

mod mortal_willpower {
    use super::*;

    #[test]
    fn the_circles_cost_0_1_and_2_as_shaping_begins() {
        for (spell, motes, willpower) in [("pebble", 6, 6), ("wall", 4, 5), ("quake", 2, 4)] {
            let mut game = shaping(spell, "");
            shows!(game, "motes" = motes, "willpower" = willpower);
        }
    }

    #[test]
    fn she_cannot_spend_what_she_lacks() {
        let mut game = ilsa("willpower = 1");
        game.refuses("mortal cast ilsa quake", "mortal.willpower");
        game.refuses("mortal willpower ilsa -2", "mortal.willpower");
    }
}

mod mortal_shaping {
    use super::*;

    #[test]
    fn a_second_circle_spell_begun_in_turn_1_takes_effect_in_turn_3() {
        let mut game = shaping("wall", "");
        assert!(!takes_effect(&mut game, "next turn"));
        shows!(game, "shaping.spell" = "Wall");
        assert!(takes_effect(&mut game, "next turn"));
        shows!(game, "shaping" = NOTHING);
    }

    #[test]
    fn outside_turns_a_quick_spell_takes_effect_at_once() {
        assert!(takes_effect(&mut ilsa(""), "mortal cast ilsa quake"));
    }

    #[test]
    fn a_house_rule_can_shorten_the_shaping() {
        let mut game = ilsa("");
        game.play("house set mortal.shaping_turns=[1,1,1]");
        game.play("next turn");
        game.play("mortal cast ilsa quake");
        assert!(takes_effect(&mut game, "next turn"));
    }
}

mod mortal_ritual {
    use super::*;

    #[test]
    fn a_ritual_outlasts_the_turns_and_ends_by_the_clock() {
        let mut game = shaping("salt", "");
        assert!(!takes_effect(&mut game, "next scene"));
        assert!(!takes_effect(&mut game, "wait 3599s"));
        assert!(takes_effect(&mut game, "wait 1s"));
    }
}

mod mortal_busy {
    use super::*;

    #[test]
    fn she_can_neither_cast_nor_bleed_until_she_abandons_the_spell_and_its_cost() {
        let mut game = shaping("wall", "");
        game.refuses("mortal cast ilsa pebble", "mortal.busy");
        game.refuses("mortal bleed ilsa 1", "mortal.busy");
        game.play("mortal abandon ilsa");
        shows!(game, "shaping" = NOTHING, "motes" = 4, "willpower" = 5);
    }
}

mod mortal_interrupt {
    use super::*;

    #[test]
    fn a_failure_loses_the_spell_and_its_cost() {
        let mut game = shaping("wall", "");
        assert_eq!(roll(&mut game, "mortal interrupt ilsa --dice 2,3,4,5,6"), json!(["concentration", 5, 1]));
        shows!(game, "shaping" = NOTHING, "motes" = 4);
        game.refuses("mortal interrupt ilsa", "mortal.interrupt");
    }

    #[test]
    fn new_wounds_raise_the_difficulty_and_count_in_the_penalty() {
        let mut game = shaping("wall", "");
        assert_eq!(roll(&mut game, "mortal hurt ilsa 2 --dice 3s"), json!(["concentration", 4, 3]));
        shows!(game, "shaping.spell" = "Wall");
    }

    #[test]
    fn willpower_buys_a_success() {
        let mut game = shaping("wall", "");
        game.play("mortal interrupt ilsa --willpower --dice 1,2,3,4,5");
        shows!(game, "shaping.spell" = "Wall", "willpower" = 4);
    }
}

mod mortal_botch {
    use super::*;

    #[test]
    fn a_burn_rolls_the_motes_less_armor_and_at_least_one_die() {
        for (armor, dice) in [(1, 3), (9, 1)] {
            let mut game = shaping("wall", &format!("armor = {armor}"));
            let answer = game.play("mortal interrupt ilsa --dice concentration=1,2,3,4,5 --dice backlash=1s");
            assert_eq!(answer["rolls"][1]["pool"], dice);
            shows!(game, "shaping" = NOTHING, "wounds.lethal" = 1);
        }
    }

    #[test]
    fn a_spell_gone_awry_does_no_damage() {
        let mut game = shaping("wall", "");
        game.play("mortal interrupt ilsa --botch awry --dice 1,2,3,4,5");
        shows!(game, "shaping" = NOTHING, "wounds.lethal" = 0);
    }

    #[test]
    fn a_player_cannot_pick_awry_and_her_botch_burns() {
        let mut game = shaping("wall", "");
        for line in ["interrupt ilsa", "hurt ilsa 1", "cast ilsa ember --from-book"] {
            let answer = game.answer(&player("ilsa"), &format!("mortal {line} --botch awry"));
            assert!(answer["error"]["message"].as_str().is_some_and(|message| message.contains("GM")), "{answer}");
        }
        game.play_as("ilsa", "mortal interrupt ilsa --dice botch --dice backlash=2s");
        shows!(game, "wounds.lethal" = 2);
    }

    #[test]
    fn the_gm_can_pick_ahead_on_the_sheet_and_still_pick_otherwise() {
        let mut game = shaping("wall", "");
        game.play("set ilsa botch=awry");
        assert_eq!(game.answer(&player("ilsa"), "set ilsa botch=burn")["ok"], false);
        game.play_as("ilsa", "mortal interrupt ilsa --dice botch --dice backlash=2s");
        shows!(game, "shaping" = NOTHING, "wounds.lethal" = 0);
        game.play("undo");
        game.play("mortal interrupt ilsa --botch burn --dice botch --dice backlash=2s");
        shows!(game, "wounds.lethal" = 2);
    }

    #[test]
    fn by_house_rule_a_burn_is_levels_and_may_be_none() {
        for (armor, levels) in [(1, 3), (9, 0)] {
            let mut game = shaping("wall", &format!("armor = {armor}"));
            game.play("house set mortal.backlash=levels");
            game.play("mortal interrupt ilsa --dice 1,2,3,4,5");
            shows!(game, "wounds.lethal" = levels);
        }
    }
}
