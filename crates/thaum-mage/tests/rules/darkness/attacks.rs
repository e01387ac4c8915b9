//! Attacks, and the Defense that meets them.

use super::*;

mod fight_attack {
    use super::*;

    #[test]
    fn each_kind_of_weapon_has_its_pool() {
        let mut game = after(&[]);
        assert_eq!(pool(&mut game, "attack thug wren"), 1);
        assert_eq!(pool(&mut game, "attack thug wren --weapon knife --modifier -2"), -1);
        assert_eq!(pool(&mut game, "attack thug wren --weapon dart --no-defense"), 3);
        assert_eq!(pool(&mut game, "attack thug wren --weapon pistol"), 3);
        assert_eq!(game.play("attack thug shade --weapon pick --modifier 3 --dice 0s")["rolls"][0]["again"], 9);
        game.rejects("attack thug wren --weapon knif", "Knife");
    }

    #[test]
    fn damage_is_successes_and_the_weapons() {
        let mut game = after(&[]);
        assert_eq!(dealt(&mut game, "attack thug wren --dice 2s"), [2, 0]);
        assert_eq!(dealt(&mut game, "attack thug wren --weapon pistol --dice 0s"), [0, 0]);
        assert_eq!(dealt(&mut game, "attack thug wren --weapon pistol --dice 1s"), [0, 3]);
        shows!(game, "wren.wounds.bashing" = 2, "wren.wounds.lethal" = 3);
    }

    #[test]
    fn the_bashing_lands_first() {
        let mut game = after(&["set wren worn.ballistic=2", "hurt wren 5"]);
        assert_eq!(dealt(&mut game, "attack thug wren --weapon pistol --dice 2s"), [2, 2]);
        shows!(game, "wren.wounds.lethal" = 7, "wren.wounds.aggravated" = 0);
    }

    #[test]
    fn it_is_a_mages_one_action() {
        let mut game = after(&["next turn"]);
        assert_eq!(pool(&mut game, "attack wren thug --willpower"), 5);
        shows!(game, "wren.willpower" = 3);
        game.refuses("attack wren thug", "mage.one-action");
    }

    #[test]
    fn not_against_herself_or_the_dead() {
        let mut game = after(&["hurt thug 8 aggravated"]);
        game.refuses("attack wren wren", "fight.attack");
        game.refuses("attack wren thug", "fight.attack");
    }

    #[test]
    fn the_odds_give_the_hit_the_damage_and_the_fall() {
        let odds = after(&["hurt wren 4"]).play("attack thug wren --weapon pistol --odds")["odds"].clone();
        is_near(&odds["takes_effect"], 0.657);
        is_near(&odds["damage"]["0"], 0.343);
        is_near(&odds["falls"], 0.657);
    }

    #[test]
    fn a_players_guess_serves_only_her_odds() {
        let mut game = after(&[]);
        let guessed = game.play_as("wren", "attack wren thug --defense 4 --odds");
        is_near(&guessed["odds"]["takes_effect"], 0.3);
        assert!(guessed["assumes"].to_string().contains("Thug's Defense is taken as 4"), "{guessed}");
        assert_eq!(game.play_as("wren", "attack wren thug --defense 4")["rolls"][0]["pool"], 2);
    }

    #[test]
    fn the_target_of_a_hidden_attacker_hears_only_of_her_wounds() {
        let log = after(&["hide thug", "attack thug wren --weapon knife --dice 2s"]).log_of("wren");
        assert!(log.contains("Wren takes 2 lethal") && !log.contains("Thug") && !log.contains("Knife"), "{log}");
    }
}

mod fight_defense {
    use super::*;

    #[test]
    fn each_attack_that_it_counts_against_lowers_it_for_the_turn() {
        let mut game = after(&["attack thug wren --dice 0s", "next turn", "attack thug wren --dice 0s"]);
        assert_eq!(pool(&mut game, "attack thug wren"), 2);
        game.play("attack thug wren --weapon pistol --dice 0s");
        game.play("attack thug wren --no-defense --dice 0s");
        shows!(game, "wren.derived.defense" = 2);
        game.play("next turn");
        shows!(game, "wren.derived.defense" = 4);
    }

    #[test]
    fn it_is_lowered_after_it_is_halved() {
        let mut game = after(&["set wren modifiers.defense=1", "condition wren stunned", "next turn"]);
        game.play("attack thug wren --dice 0s");
        shows!(game, "wren.derived.defense" = 1);
    }

    #[test]
    fn all_out_trades_it_for_dice() {
        let mut game = after(&["next turn"]);
        assert_eq!(pool(&mut game, "attack wren thug --all-out"), 4);
        shows!(game, "wren.derived.defense" = 0);
    }

    #[test]
    fn all_out_needs_turns_no_firearm_and_a_defense_that_has_not_counted() {
        let mut game = after(&["condition thug immobilized"]);
        game.refuses("attack thug wren --all-out", "fight.defense");
        game.play("next turn");
        game.refuses("attack thug wren --all-out --weapon pistol", "fight.defense");
        game.play("attack wren thug --dice 0s");
        game.refuses("attack thug wren --all-out", "fight.defense");
    }
}

mod fight_dodge {
    use super::*;

    #[test]
    fn she_rolls_twice_her_defense_to_cancel_successes() {
        let mut game = after(&["hurt wren 5", "next turn", "dodge wren"]);
        let answer = game.play("attack thug wren --weapon knife --dice attack=3s --dice dodge=2s");
        assert_eq!([&answer["rolls"][0]["pool"], &answer["rolls"][1]["pool"], &answer["damage"]["lethal"]], [5, 8, 1]);
        assert_eq!(dealt(&mut game, "attack thug wren --weapon pick --dice attack=1s --dice dodge=2s"), [0, 0]);
        shows!(game, "wren.derived.defense" = 2);
    }

    #[test]
    fn she_rolls_only_against_successes_that_her_defense_would_meet() {
        let mut game = after(&["next turn", "dodge wren"]);
        for line in ["attack thug wren --dice 0s", "attack thug wren --weapon pistol --dice 1s"] {
            assert_eq!(game.play(line)["rolls"].as_array().unwrap().len(), 1, "{line}");
        }
        game.play("next turn");
        assert_eq!(pool(&mut game, "attack thug wren"), 1);
    }

    #[test]
    fn it_is_her_action_in_a_turn() {
        let mut game = after(&[]);
        game.refuses("dodge wren", "fight.dodge");
        game.play("next turn");
        game.play("dodge wren");
        game.refuses("attack wren thug", "mage.one-action");
    }
}
