//! Wounds, healing and rest.

use super::*;

mod mortal_health {
    use super::*;

    #[test]
    fn an_edit_that_takes_wounds_off_brings_back_the_dead() {
        let mut game = ilsa("");
        game.play("mortal hurt ilsa 8");
        game.play("set ilsa notes=Mourned");
        shows!(game, "derived.dead" = true);
        game.play("set ilsa wounds.lethal=6");
        shows!(game, "derived.dead" = false, "derived.incapacitated" = false);
    }

    #[test]
    fn the_worst_filled_level_sets_the_penalty() {
        let mut game = ilsa("");
        for penalty in [0, 1, 1, 2, 2, 4, 4] {
            game.play("mortal hurt ilsa 1");
            shows!(game, "derived.wound_penalty" = penalty);
        }
    }

    #[test]
    fn a_full_track_turns_bashing_into_lethal_and_then_kills() {
        let mut game = ilsa("wounds = { bashing = 1, lethal = 6 }");
        game.play("mortal hurt ilsa 1 bashing");
        shows!(game, "wounds.lethal" = 7, "derived.dead" = false);
        game.play("mortal hurt ilsa 1 bashing");
        shows!(game, "derived.dead" = true);
    }

    #[test]
    fn her_own_roll_uses_exalted_dice_her_traits_her_wounds_and_her_willpower() {
        let mut game = ilsa("wounds = { lethal = 2 }; traits = { awareness = 2 }");
        let answer = game.play("roll wits+awareness --as ilsa --willpower --dice 10,7,1");
        assert_eq!(answer["rolls"][0]["successes"], 4);
        shows!(game, "willpower" = 5);
    }
}

mod mortal_incapacitated {
    use super::*;

    #[test]
    fn the_seventh_level_ends_a_shaping_with_no_roll_and_stops_her_magic() {
        let mut game = shaping("wall", "");
        assert_eq!(game.play("mortal hurt ilsa 7 bashing")["rolls"], json!([]));
        shows!(game, "shaping" = NOTHING, "derived.incapacitated" = true);
        game.refuses("mortal cast ilsa pebble", "mortal.incapacitated");
        game.refuses("mortal bleed ilsa 1", "mortal.incapacitated");
        game.play("mortal learn ilsa ember");
    }

    #[test]
    fn the_dead_take_no_action_and_do_not_roll() {
        let mut game = ilsa("committed = ['Salt']");
        game.play("mortal hurt ilsa 8");
        for line in [
            "roll wits --as ilsa",
            "rest ilsa",
            "mortal cast ilsa pebble",
            "mortal learn ilsa ember",
            "mortal quirk ilsa add cough",
            "mortal release ilsa salt",
            "mortal willpower ilsa -1",
            "mortal gain ilsa 1",
            "mortal hurt ilsa 1",
        ] {
            let refusals = game.answer(&thaum_table::Viewer::Gm, line)["refusals"].clone();
            assert_eq!(refusals.as_array().map(Vec::len), Some(1), "{line}");
            assert_eq!(refusals[0]["rule"], "mortal.incapacitated", "{line}");
        }
    }

    #[test]
    fn time_brings_the_dead_no_feats_and_matures_no_quirk() {
        let mut game = ilsa("feats = 0");
        game.play("mortal quirk ilsa add cough");
        game.play("mortal hurt ilsa 8");
        game.play("wait 3w");
        game.play("next story");
        shows!(game, "feats" = 0, "derived.motes_max" = 8);
    }
}

mod mortal_heal {
    use super::*;

    #[test]
    fn bashing_heals_first_and_then_lethal_from_the_worst_level() {
        let mut game = ilsa("wounds = { bashing = 1, lethal = 6 }");
        game.play("wait 12h");
        shows!(game, "wounds.bashing" = 0);
        for (days, left) in [(28, 5), (14, 4), (14, 3), (7, 2), (7, 1), (1, 0)] {
            game.play(&format!("wait {}h", days * 24 - 1));
            shows!(game, "wounds.lethal" = left + 1);
            game.play("wait 1h");
            shows!(game, "wounds.lethal" = left);
        }
    }

    #[test]
    fn new_damage_restarts_the_count_and_other_healing_does_not() {
        let mut game = ilsa("wounds = { bashing = 2 }");
        game.play("wait 11h");
        game.play("mortal hurt ilsa 1 bashing");
        game.play("wait 11h");
        game.play("mortal heal ilsa 1");
        shows!(game, "wounds.bashing" = 2);
        game.play("wait 1h");
        shows!(game, "wounds.bashing" = 1);
    }

    #[test]
    fn a_long_rest_restores_a_point_for_each_success_of_conviction() {
        let mut game = ilsa("willpower = 1");
        assert_eq!(roll(&mut game, "rest ilsa --dice 10,7,2"), json!(["conviction", 3, 1]));
        shows!(game, "willpower" = 4);
    }

    #[test]
    fn the_dead_do_not_heal() {
        let mut game = ilsa("wounds = { lethal = 7 }; dead = true");
        game.refuses("mortal heal ilsa 1", "mortal.incapacitated");
        game.play("wait 1y");
        shows!(game, "wounds.lethal" = 7);
    }
}
