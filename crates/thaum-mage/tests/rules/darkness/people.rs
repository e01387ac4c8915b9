//! What mages and NPCs are made of.

use super::*;

mod traits_derived {
    use super::*;

    #[test]
    fn each_is_a_sum_of_her_traits() {
        let mut game = after(&[]);
        shows!(game, "wren.derived.speed" = 11, "wren.derived.initiative" = 5, "wren.derived.defense" = 4);
        shows!(game, "wren.derived.health" = 7, "wren.derived.skills.brawl" = 2, "wren.derived.under" = NONE);
    }

    #[test]
    fn modifiers_size_and_worn_armor_apply() {
        let mut game = after(&[
            "set wren size=6 modifiers.health=1 modifiers.initiative=2 modifiers.speed=3 modifiers.defense=1",
            "set wren 'worn={ general = 1, ballistic = 3, defense = 2, speed = 1 }'",
        ]);
        shows!(game, "wren.derived.speed" = 13, "wren.derived.initiative" = 7, "wren.derived.defense" = 3);
        shows!(game, "wren.derived.health" = 9, "wren.derived.armor" = json!({ "general": 1, "ballistic": 3 }));
    }

    #[test]
    fn halving_comes_last_and_once() {
        let mut game = after(&["set wren modifiers.defense=3", "condition wren blinded", "condition wren stunned"]);
        game.play("condition wren leg-wrack");
        shows!(game, "wren.derived.defense" = 3, "wren.derived.speed" = 5);
        game.play("condition wren drugged");
        shows!(game, "wren.derived.defense" = 2, "wren.derived.speed" = 4);
    }

    #[test]
    fn speed_and_defense_stop_at_0_and_health_at_1() {
        let mut game = after(&["set thug modifiers.speed=-20 modifiers.defense=-20 modifiers.health=-20"]);
        shows!(game, "thug.derived.speed" = 0, "thug.derived.defense" = 0, "thug.derived.health" = 1);
    }

    #[test]
    fn life_spares_them_a_scour() {
        let mut game = after(&["set wren mana=0", "mage scour wren stamina"]);
        shows!(game, "wren.derived.attributes.stamina" = 1, "wren.derived.health" = 7);
        game.play("set wren arcana.life=1");
        shows!(game, "wren.derived.health" = 6);
    }

    #[test]
    fn gear_out_of_range_is_bad_input() {
        let mut game = after(&[]);
        game.rejects("set wren size=0", "size");
        game.rejects("set thug 'weapons=[{ name = \"Axe\", again = 7 }]'", "again");
    }
}

mod traits_unskilled {
    use super::*;

    #[test]
    fn a_mental_skill_costs_three_dice_and_another_one() {
        let mut game = after(&[]);
        assert_eq!(pool(&mut game, "roll intelligence+academics --as wren"), -1);
        assert_eq!(pool(&mut game, "roll intelligence+science --as wren"), 3);
        assert_eq!(pool(&mut game, "roll dexterity+stealth --as wren"), 2);
        assert_eq!(pool(&mut game, "roll wits+animal-ken --as thug"), 1);
    }
}

mod traits_specialty {
    use super::*;

    #[test]
    fn it_adds_a_die_to_a_pool_with_its_skill() {
        let mut game = after(&[]);
        assert_eq!(pool(&mut game, "roll strength+brawl --as wren --specialty boxing"), 6);
        assert_eq!(pool(&mut game, "attack wren thug --specialty boxing"), 3);
        game.refuses("roll strength+athletics --as wren --specialty boxing", "traits.specialty");
        game.refuses("roll strength+brawl --as wren --specialty judo", "traits.specialty");
    }
}

mod npc_traits {
    use super::*;

    #[test]
    fn what_she_does_not_list_has_a_default() {
        let mut game = after(&[]);
        shows!(game, "thug.derived.attributes.wits" = 2, "thug.derived.skills.drive" = 0, "thug.derived.health" = 8);
        assert_eq!(pool(&mut game, "roll menace+presence --as thug"), 6);
    }

    #[test]
    fn a_listed_trait_replaces_its_sum_before_modifiers() {
        let mut game = after(&["set thug traits.health=4 traits.defense=6 traits.speed=20 traits.initiative=9"]);
        game.play("set thug modifiers.defense=1");
        shows!(game, "thug.derived.health" = 4, "thug.derived.defense" = 7, "thug.derived.speed" = 20);
        shows!(game, "thug.derived.initiative" = 9);
        game.rejects("set thug wounds.lethal=5", "do not fit");
    }

    #[test]
    fn her_wounds_cost_dice_and_heal() {
        let mut game = after(&["hurt thug 6 bashing"]);
        assert_eq!(pool(&mut game, "roll menace --as thug"), 3);
        game.play("wait 30min");
        game.play("heal thug 1");
        shows!(game, "thug.wounds.bashing" = 3);
    }

    #[test]
    fn she_has_no_willpower_to_spend_and_no_limit_of_actions() {
        let mut game = after(&["next turn"]);
        for _ in 0..2 {
            assert_eq!(pool(&mut game, "attack thug wren --weapon pistol --willpower"), 6);
        }
    }
}

mod npc_entity {
    use super::*;

    #[test]
    fn three_traits_stand_for_all() {
        let mut game = after(&[]);
        shows!(game, "shade.derived.health" = 9, "shade.derived.speed" = 13, "shade.derived.initiative" = 9);
        shows!(game, "shade.derived.defense" = 3, "shade.derived.attributes.manipulation" = 5);
        game.play("set shade rank=1");
        shows!(game, "shade.derived.defense" = 5);
        game.rejects("set shade rank=6", "rank");
        game.play("create npc Mote rank=1");
        assert_eq!(pool(&mut game, "roll power+resistance --as mote"), 2);
    }

    #[test]
    fn she_attacks_with_power_and_finesse_and_no_penalty() {
        let mut game = after(&["hurt shade 8"]);
        assert_eq!(pool(&mut game, "attack shade thug"), 5);
        assert_eq!(pool(&mut game, "roll wits+occult --as shade"), 5);
    }

    #[test]
    fn a_firearm_meets_her_defense_and_deals_bashing() {
        let mut game = after(&[]);
        assert_eq!(pool(&mut game, "attack thug shade --weapon pistol"), 0);
        assert_eq!(dealt(&mut game, "attack thug shade --weapon pistol --dice 1s"), [3, 0]);
    }
}

mod health_state {
    use super::*;

    #[test]
    fn it_follows_the_lightest_wound_on_a_full_track() {
        let mut game = after(&["hurt thug 7 lethal"]);
        shows!(game, "thug.derived.state" = "up");
        assert!(tells(&game.play("hurt thug 1 bashing"), "fallen"));
        shows!(game, "thug.derived.state" = "reeling");
        game.play("hurt thug 1");
        shows!(game, "thug.derived.state" = "bleeding");
        game.play("hurt thug 8");
        shows!(game, "thug.derived.state" = "dead");
    }

    #[test]
    fn the_dead_neither_roll_nor_resist_nor_are_helped() {
        let mut game = after(&["hurt thug 8 aggravated", "next turn"]);
        for line in [
            "roll 3 --as thug",
            "attack thug wren",
            "dodge thug",
            "heal thug 1",
            "condition thug shaken",
            "roll 3 --as wren --against 3 --by thug",
            "roll 3 --as wren --help thug",
        ] {
            game.refuses(line, "health.dead");
        }
    }

    #[test]
    fn her_health_stays_while_she_is_dead() {
        let mut game = after(&["hurt thug 8 aggravated", "set thug traits.stamina=5"]);
        shows!(game, "thug.derived.health" = 8, "thug.derived.state" = "dead");
        game.play("set thug wounds.aggravated=7");
        game.play("hurt thug 1 aggravated");
        shows!(game, "thug.derived.health" = 10, "thug.derived.state" = "up");
    }

    #[test]
    fn the_mad_still_roll_and_fight() {
        let mut game = after(&["set wren wisdom=0"]);
        assert_eq!(pool(&mut game, "roll wits --as wren"), 2);
        assert_eq!(pool(&mut game, "attack wren thug"), 2);
    }
}
