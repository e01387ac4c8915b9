//! Wounds, healing and Willpower. With Stamina 1, Wren has six boxes.

use super::*;

mod health_track {
    use super::*;

    #[test]
    fn a_full_track_turns_bashing_to_lethal_and_then_lethal_to_aggravated() {
        let mut game = wren("");
        game.play("mage hurt wren 4");
        game.play("mage hurt wren 3 bashing");
        shows!(game, "derived.health" = 6, "wounds.bashing" = 1, "wounds.lethal" = 5);
        game.play("mage hurt wren 2");
        shows!(game, "wounds.bashing" = 0, "wounds.lethal" = 5, "wounds.aggravated" = 1);
    }

    #[test]
    fn an_aggravated_point_replaces_the_lightest_wound() {
        let mut game = wren("wounds = { bashing = 1, lethal = 5 }");
        game.play("mage hurt wren 1 aggravated");
        shows!(game, "wounds.bashing" = 0, "wounds.lethal" = 5, "wounds.aggravated" = 1);
    }

    #[test]
    fn ordinary_wounds_worsen_first_and_each_stays_as_resistant_as_it_was() {
        let mut game = wren("wounds = { bashing = 1, resistant_bashing = 5 }");
        game.play("mage hurt wren 1 --resistant");
        shows!(game, "wounds.lethal" = 1, "wounds.resistant_lethal" = 0);
        game.play("mage hurt wren 1");
        shows!(game, "wounds.lethal" = 1, "wounds.resistant_lethal" = 1, "wounds.resistant_bashing" = 4);
    }

    #[test]
    fn when_health_shrinks_the_lightest_wound_is_taken_again() {
        let mut game = wren("attributes.stamina = 2; wounds = { bashing = 2, lethal = 5 }");
        game.play("mage scour wren stamina");
        shows!(game, "wounds.bashing" = 0, "wounds.lethal" = 6);
    }
}

mod health_penalty {
    use super::*;

    #[test]
    fn each_of_the_last_three_boxes_costs_a_die() {
        let mut game = wren("wounds.bashing = 2");
        for penalty in 0..=3 {
            game.play("mage hurt wren 1 bashing");
            shows!(game, "derived.wound_penalty" = penalty);
        }
    }

    #[test]
    fn it_applies_to_casting_and_oblation() {
        let mut game = wren("gnosis = 3; arcana.death = 2; wounds.lethal = 5");
        assert_eq!(pool(&mut game, "mage oblation wren --hallow well --dice 0s"), 2);
        assert_eq!(pool(&mut game, "mage cast wren chill --dice 0s"), 3);
    }
}

mod health_dead {
    use super::*;

    #[test]
    fn with_every_box_aggravated_her_actions_are_refused() {
        let mut game = wren("");
        game.play("mage hurt wren 5 aggravated");
        game.play("mage hurt wren 1");
        shows!(game, "derived.dead" = false);
        game.play("mage hurt wren 1 bashing");
        shows!(game, "derived.dead" = true);
        game.refuses("mage spend wren 1", "health.dead");
        game.refuses("mage heal wren 1", "health.dead");
    }

    #[test]
    fn the_dead_neither_heal_nor_rest_nor_regain_scoured_stamina() {
        let mut game = wren("attributes.stamina = 2; willpower = 0");
        game.play("mage scour wren stamina");
        game.play("mage hurt wren 6 aggravated");
        game.play("wait 1mo");
        shows!(game, "wounds.aggravated" = 6, "willpower" = 0, "derived.health" = 6, "derived.dead" = true);
    }
}

mod health_heal {
    use super::*;

    #[test]
    fn wounds_heal_lightest_first_each_in_its_own_time() {
        let mut game = wren("wounds = { bashing = 1, lethal = 1, aggravated = 1 }");
        for (kind, seconds) in [("bashing", 900), ("lethal", 2 * 86400), ("aggravated", 7 * 86400)] {
            let wounds = format!("wren.wounds.{kind}");
            game.play(&format!("wait {}s", seconds - 1));
            assert_eq!(game.get(&wounds), 1);
            game.play("wait 1s");
            assert_eq!(game.get(&wounds), 0);
        }
    }

    #[test]
    fn new_damage_restarts_the_count_and_other_healing_does_not() {
        let mut game = wren("wounds.lethal = 2");
        game.play("wait 1d");
        game.play("mage hurt wren 1");
        game.play("wait 1d");
        shows!(game, "wounds.lethal" = 3);
        game.play("mage heal wren 1");
        game.play("wait 1d");
        shows!(game, "wounds.lethal" = 1);
    }

    #[test]
    fn a_resistant_wound_heals_after_ordinary_ones_and_only_with_time() {
        let mut game = wren("wounds = { lethal = 1, resistant_lethal = 1 }");
        game.play("wait 2d");
        game.play("mage heal wren 5");
        shows!(game, "wounds.lethal" = 0, "wounds.resistant_lethal" = 1);
        game.play("wait 2d");
        shows!(game, "wounds.resistant_lethal" = 0);
    }

    #[test]
    fn other_healing_takes_the_named_kind_or_else_the_lightest() {
        let mut game = wren("wounds = { bashing = 2, lethal = 2, aggravated = 1 }");
        game.play("mage heal wren 3 aggravated");
        shows!(game, "wounds.aggravated" = 0, "wounds.bashing" = 2);
        game.play("mage heal wren 3");
        shows!(game, "wounds.bashing" = 0, "wounds.lethal" = 1);
    }
}

mod willpower_spend {
    use super::*;

    #[test]
    fn a_point_adds_three_dice_while_she_has_one() {
        let mut game = wren("attributes.resolve = 3; lost_willpower = 1; arcana.death = 1");
        shows!(game, "derived.willpower_max" = 3);
        assert_eq!(pool(&mut game, "mage resist wren stamina --willpower"), 5);
        assert_eq!(pool(&mut game, "mage oblation wren --hallow well --willpower"), 5);
        assert_eq!(pool(&mut game, "mage cast wren chill --willpower --dice 0s"), 5);
        shows!(game, "willpower" = 0);
        game.refuses("mage resist wren stamina --willpower", "willpower.spend");
    }

    #[test]
    fn a_long_rest_restores_one() {
        let mut game = wren("attributes.resolve = 3; willpower = 0");
        game.play("rest wren");
        shows!(game, "willpower" = 1);
        game.play("next day");
        shows!(game, "willpower" = 2);
    }

    #[test]
    fn it_is_regained_up_to_the_maximum_and_spent_by_a_negative_number() {
        let mut game = wren("willpower = 0");
        game.play("mage willpower wren 5");
        shows!(game, "willpower" = 2);
        game.refuses("mage willpower wren -3", "willpower.spend");
        game.play("mage willpower wren -2");
        shows!(game, "willpower" = 0);
    }
}
