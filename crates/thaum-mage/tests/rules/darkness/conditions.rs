//! What Conditions and Tilts do, and how they end.

use super::*;

/// A game in which Wren has cast a spell with this effect on the Thug.
fn thug_under(effect: &str) -> Game {
    let mut game = after(&[]);
    game.add(&["kind = 'library'\nmage_spells = [{ name = 'Pall', arcanum = 'death', level = 1 }]"]);
    game.play(&format!("mage cast wren pall --on thug --effect '{effect}' --duration scene --dice spell=1s"));
    game
}

mod condition_tilt {
    use super::*;

    #[test]
    fn a_tilt_ends_with_the_scene_unless_it_persists() {
        let mut game = after(&[
            "condition thug blinded --tilt",
            "condition thug arm-wrack --tilt --persistent",
            "condition wren stunned --tilt",
            "next short-scene",
        ]);
        shows!(game, "thug.conditions.0.name" = "blinded");
        game.play("next scene");
        shows!(game, "thug.conditions.0.name" = "arm-wrack", "wren.conditions" = NONE);
    }

    #[test]
    fn the_same_counts_once_and_different_ones_add_up() {
        let mut game = after(&["condition wren 'Arm Wrack'", "condition wren arm-wrack --tilt", "condition wren Odd"]);
        assert_eq!(pool(&mut game, "attack wren thug --no-defense"), 3);
        game.play("condition wren knocked-down");
        assert_eq!(pool(&mut game, "attack wren thug --no-defense"), 1);
        assert_eq!(pool(&mut game, "roll strength+brawl --as wren"), 5);
    }

    #[test]
    fn a_modifier_applies_to_pools_with_its_trait() {
        let mut game = after(&["condition wren broken", "condition thug deprived"]);
        assert_eq!(pool(&mut game, "roll resolve+composure --as wren"), 0);
        assert_eq!(pool(&mut game, "roll presence+composure --as wren"), 1);
        assert_eq!(pool(&mut game, "roll wits --as wren"), 2);
        assert_eq!(pool(&mut game, "roll stamina+resolve --as thug"), 4);
    }

    #[test]
    fn a_spells_tilt_counts_until_the_spell_ends() {
        let mut game = thug_under("tilt blinded");
        shows!(game, "thug.conditions" = NONE, "thug.derived.under.0.spell" = "Pall", "thug.derived.defense" = 1);
        game.refuses("resolve thug blinded", "condition.resolve");
        game.play("condition thug blinded");
        assert_eq!(pool(&mut game, "attack thug wren --no-defense"), 2);
        game.play("resolve thug blinded");
        game.play("mage dismiss wren pall");
        shows!(game, "thug.derived.defense" = 3);
    }

    #[test]
    fn the_immobilized_have_no_defense_or_speed() {
        let mut game = after(&["mage armor wren fate", "condition wren immobilized"]);
        shows!(game, "wren.derived.defense" = 0, "wren.derived.speed" = 0);
    }

    #[test]
    fn a_table_may_change_one_or_add_its_own() {
        let mut game = after(&[
            "house set mage.conditions.blinded.attack=-1 mage.conditions.winded.dice.brawl=-2",
            "condition wren blinded",
            "condition wren Winded",
        ]);
        assert_eq!(pool(&mut game, "attack wren thug --no-defense"), 2);
        game.rejects("house set mage.conditions.winded.dice.brawn=-2", "brawl");
    }

    #[test]
    fn a_nimbus_changes_pools_until_the_next_turn_ends() {
        let mut game = after(&["set wren nimbus.tilt.strength=-1", "next turn"]);
        game.play("mage flare wren --on thug --willing");
        game.play("next turn");
        assert_eq!(pool(&mut game, "roll strength+brawl --as thug"), 4);
        game.play("next turn");
        shows!(game, "thug.conditions" = NONE);
    }
}

mod condition_shed {
    use super::*;

    /// The successes and the outcome of a roll for which Wren sheds `condition`.
    fn shedding(condition: &str, rest: &str) -> Value {
        let mut game = after(&[&format!("condition wren {condition}")]);
        let roll = game.play(&format!("roll {rest} --as wren --shed {condition}"))["rolls"][0].clone();
        shows!(game, "wren.beats" = 1, "wren.conditions" = NONE);
        json!([roll["successes"], roll["outcome"]])
    }

    #[test]
    fn steadfast_makes_any_failure_one_success() {
        assert_eq!(shedding("steadfast", "4 --dice 0s"), json!([1, "success"]));
        assert_eq!(shedding("steadfast", "0 --dice dramatic"), json!([1, "success"]));
        assert_eq!(shedding("steadfast", "4 --dice 2s"), json!([2, "success"]));
    }

    #[test]
    fn informed_also_makes_a_real_success_exceptional() {
        assert_eq!(shedding("informed", "4 --dice 0s"), json!([1, "success"]));
        assert_eq!(shedding("informed", "4 --dice 1s"), json!([1, "exceptional"]));
        let odds = after(&["condition wren informed"]).play("roll 1 --as wren --shed informed --odds");
        is_near(&odds["odds"]["rolls"]["roll"]["exceptional"], 0.3);
        is_near(&odds["odds"]["rolls"]["roll"]["success"], 0.7);
    }

    #[test]
    fn shaken_fails_unthrown() {
        assert_eq!(shedding("shaken", "9 --ask"), json!([0, "failure"]));
        assert_eq!(shedding("shaken", "0 --ask"), json!([0, "failure"]));
        let odds = after(&["condition wren shaken"]).play("roll 5 --as wren --shed shaken --odds");
        is_near(&odds["odds"]["rolls"]["roll"]["failure"], 1.0);
    }

    #[test]
    fn inspired_is_exceptional_on_three_and_gives_willpower_whatever_happens() {
        assert_eq!(shedding("inspired", "4 --dice 3s"), json!([3, "exceptional"]));
        let mut game = after(&["condition wren inspired", "roll 4 --as wren --shed inspired --willpower --dice 0s"]);
        shows!(game, "wren.willpower" = 4);
    }

    #[test]
    fn she_must_have_one_with_such_an_effect() {
        let mut game = after(&["condition wren broken"]);
        game.refuses("roll 4 --as wren --shed steadfast", "condition.shed");
        game.refuses("roll 4 --as wren --shed broken", "condition.shed");
        thug_under("condition steadfast").refuses("roll 4 --as thug --shed steadfast", "condition.shed");
    }
}

mod condition_resolve {
    use super::*;

    #[test]
    fn a_persistent_one_is_resolved_once_a_scene() {
        let mut game = after(&["condition wren steadfast --persistent", "resolve wren steadfast"]);
        game.refuses("mage resolve wren steadfast", "condition.resolve");
        game.refuses("roll 3 --as wren --shed steadfast", "condition.resolve");
        game.play("next scene");
        game.play("resolve wren steadfast");
        shows!(game, "wren.beats" = 2, "wren.conditions.0.name" = "steadfast");
    }

    #[test]
    fn an_npc_resolves_hers_too() {
        let mut game = after(&["condition thug Guilty", "resolve thug guilty"]);
        shows!(game, "thug.conditions" = NONE);
        game.refuses("resolve thug guilty", "condition.resolve");
    }
}
