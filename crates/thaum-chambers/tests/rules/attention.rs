//! Sustained powers, Focus, Concentration and attuning.

use super::*;

mod chambers_attention {
    use super::*;

    #[test]
    fn a_second_power_ends_the_first_even_if_it_is_the_same() {
        let mut game = oren("");
        casts(&mut game, &["glow", "glow"]);
        assert_eq!(sustained(&mut game), ["Glow"]);
        casts(&mut game, &["listen"]);
        assert_eq!(sustained(&mut game), ["Listen"]);
        shows!(game, "attention.kind" = "concentrate", "attention.power" = "Listen");
    }

    #[test]
    fn release_ends_the_named_power_or_else_his_attention() {
        let mut game = oren("");
        casts(&mut game, &["glow", "glaze", "mantle"]);
        game.play("chambers release oren glaze");
        assert_eq!(sustained(&mut game), ["Glow", "Mantle"]);
        game.play("chambers release oren");
        assert_eq!(sustained(&mut game), ["Mantle"]);
        game.refuses("chambers release oren", "chambers.attention");
    }
}

mod chambers_focus {
    use super::*;

    #[test]
    fn it_hinders_nothing_and_survives_a_failed_save() {
        let mut game = oren("");
        casts(&mut game, &["glow", "dart"]);
        game.play("chambers act oren attack");
        game.play("chambers disrupt oren --save failed");
        shows!(game, "attention.power" = "Glow", "derived.speed" = 9.0);
    }
}

mod chambers_concentrating {
    use super::*;

    #[test]
    fn he_cannot_cast_attack_maneuver_or_move() {
        let mut game = oren("");
        casts(&mut game, &["listen"]);
        for line in ["cast oren mantle", "act oren attack", "act oren maneuver", "act oren move"] {
            game.refuses(&format!("chambers {line}"), "chambers.concentrating");
        }
    }

    #[test]
    fn he_may_do_something_simple_or_walk_at_half_speed() {
        let mut game = oren("");
        casts(&mut game, &["listen"]);
        game.play("chambers act oren simple");
        game.play("chambers act oren walk");
        shows!(game, "derived.speed" = 4.5);
        game.play("house set chambers.concentrating_speed=0.25");
        shows!(game, "derived.speed" = 2.25);
    }

    #[test]
    fn in_turns_he_does_one_simple_thing_a_round() {
        let mut game = oren("");
        casts(&mut game, &["listen"]);
        for _ in 0..2 {
            game.play("next round");
            game.play("chambers act oren walk");
            game.refuses("chambers act oren simple", "chambers.concentrating");
            game.refuses("chambers act oren walk", "chambers.concentrating");
        }
        game.play("chambers release oren");
        game.play("chambers act oren simple");
    }

    #[test]
    fn only_an_act_while_he_concentrates_counts() {
        let mut game = oren("");
        game.play("next round");
        game.play("chambers act oren simple");
        casts(&mut game, &["listen"]);
        game.play("chambers act oren simple");
        game.refuses("chambers act oren simple", "chambers.concentrating");
    }
}

mod chambers_disrupt {
    use super::*;

    #[test]
    fn only_a_failed_save_ends_concentration_and_its_power() {
        let mut game = oren("");
        casts(&mut game, &["glaze", "listen"]);
        game.play("chambers disrupt oren --save passed");
        assert_eq!(sustained(&mut game), ["Glaze", "Listen"]);
        game.play("chambers disrupt oren --save failed");
        assert_eq!(sustained(&mut game), ["Glaze"]);
        shows!(game, "attention" = Value::Null);
    }
}

mod chambers_unconscious {
    use super::*;

    #[test]
    fn an_edit_ends_her_attention_as_a_knockout_does() {
        let mut game = oren("");
        casts(&mut game, &["glaze", "glow"]);
        game.play("set oren unconscious=true");
        assert_eq!(sustained(&mut game), ["Glaze"]);
        shows!(game, "attention" = Value::Null);
    }

    #[test]
    fn it_ends_either_kind_of_attention_but_no_other_power() {
        let mut game = oren("");
        casts(&mut game, &["glaze"]);
        for power in ["glow", "listen"] {
            casts(&mut game, &[power]);
            game.play("chambers knockout oren");
            assert_eq!(sustained(&mut game), ["Glaze"]);
            game.play("chambers wake oren");
        }
    }

    #[test]
    fn he_does_nothing_until_he_wakes() {
        let mut game = oren("mana = 1");
        game.play("chambers knockout oren");
        for line in ["cast oren dart", "act oren simple", "refill oren minor", "attune oren Bell"] {
            game.refuses(&format!("chambers {line}"), "chambers.unconscious");
        }
        game.play("chambers wake oren");
        casts(&mut game, &["dart"]);
    }
}

mod chambers_defaults {
    use super::*;

    #[test]
    fn range_is_25_metres_unless_that_very_power_states_one() {
        let mut game = oren("");
        for (power, range) in [("dart", 25), ("fist", 25), ("glow", 10), ("flare", 25)] {
            assert_eq!(game.play(&format!("chambers cast oren {power}"))["range"], range, "{power}");
        }
    }

    #[test]
    fn a_power_is_instant_or_lasts_the_scene_or_its_stated_time() {
        let mut game = oren("");
        casts(&mut game, &["dart", "glow", "mantle", "glaze"]);
        assert_eq!(sustained(&mut game), ["Glow", "Mantle", "Glaze"]);
        game.play("next scene");
        assert_eq!(sustained(&mut game), ["Glaze"]);
        game.play("wait 3599s");
        assert_eq!(sustained(&mut game), ["Glaze"]);
        game.play("wait 1s");
        assert_eq!(sustained(&mut game), NONE);
    }

    #[test]
    fn casting_it_again_replaces_it() {
        let mut game = oren("");
        casts(&mut game, &["glaze"]);
        game.play("wait 1h");
        casts(&mut game, &["glaze"]);
        assert_eq!(sustained(&mut game), ["Glaze"]);
        shows!(game, "sustained.0.left" = 7200);
    }

    #[test]
    fn a_power_measured_in_turns_ends_when_turns_do() {
        let mut game = oren("");
        game.play("next round");
        casts(&mut game, &["stance"]);
        game.play("next round");
        assert_eq!(sustained(&mut game), ["Stance"]);
        game.play("wait 1s");
        assert_eq!(sustained(&mut game), NONE);
    }
}

mod chambers_circuits {
    use super::*;

    #[test]
    fn an_edit_counts_what_she_is_attuning_to() {
        let mut game = oren("attuned = ['Bell']");
        game.play("chambers attune oren Ring");
        game.refuses("set oren circuits=1", "chambers.circuits");
        game.play("chambers release oren");
        game.play("chambers unattune oren Bell");
        game.play("set oren circuits=1");
    }

    #[test]
    fn attuning_needs_a_free_one() {
        let mut game = oren("attuned = ['Bell', 'Ring']");
        game.refuses("chambers attune oren Lamp", "chambers.circuits");
    }

    #[test]
    fn two_things_of_one_name_take_one_each() {
        let mut game = oren("attuned = ['Ring']");
        game.play("chambers attune oren Ring");
        game.play("next short-scene");
        shows!(game, "attuned" = ["Ring", "Ring"]);
        game.play("chambers unattune oren ring");
        game.play("next short-scene");
        shows!(game, "attuned" = ["Ring"]);
    }
}

mod chambers_attune {
    use super::*;

    #[test]
    fn it_ends_focus_and_is_done_when_the_short_scene_ends() {
        let mut game = oren("");
        casts(&mut game, &["glow"]);
        game.play("chambers attune oren Bell");
        assert_eq!(sustained(&mut game), NONE);
        shows!(game, "attuned" = NONE, "attention.kind" = "concentrate", "attention.power" = Value::Null);
        game.play("next short-scene");
        shows!(game, "attuned" = ["Bell"], "attention" = Value::Null);
    }

    #[test]
    fn it_is_refused_while_he_concentrates() {
        let mut game = oren("attuned = ['Bell']");
        casts(&mut game, &["listen"]);
        game.refuses("chambers attune oren Ring", "chambers.concentrating");
        game.refuses("chambers unattune oren bell", "chambers.concentrating");
    }

    #[test]
    fn nothing_changes_if_the_concentration_breaks() {
        let mut game = oren("attuned = ['Bell']");
        game.play("chambers unattune oren bell");
        game.play("chambers disrupt oren --save failed");
        game.play("next short-scene");
        shows!(game, "attuned" = ["Bell"]);
    }
}
