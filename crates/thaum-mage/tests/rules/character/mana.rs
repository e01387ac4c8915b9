//! Holding, spending and finding Mana.

use super::*;

mod mana_capacity {
    use super::*;

    #[test]
    fn mana_above_her_maximum_is_lost_and_she_is_told() {
        let mut game = wren("mana = 9");
        says(&mut game, "mage revelation wren 3", "lost");
        shows!(game, "mana" = 10);
    }

    #[test]
    fn from_a_hallow_or_tass_she_takes_only_what_fits() {
        let mut game = wren("mana = 9; tass = 3; arcana.prime = 3");
        game.play("mage oblation wren --hallow well --dice 3s");
        shows!(game, well; "available" = 2);
        game.play("mage spend wren 1");
        game.play("mage channel wren 2 --hallow well");
        shows!(game, well; "available" = 1);
        game.play("mage spend wren 1");
        game.play("mage absorb wren 3");
        shows!(game, "mana" = 10, "tass" = 2);
    }

    #[test]
    fn channelling_and_absorbing_are_judged_on_what_she_asks_for() {
        let mut game = wren("mana = 9; tass = 3; arcana.prime = 3");
        game.refuses("mage channel wren 4 --hallow well", "hallow.overdraw");
        game.refuses("mage absorb wren 4", "tass.absorb");
    }
}

mod mana_short {
    use super::*;

    #[test]
    fn she_can_spend_all_that_she_has_and_no_more() {
        let mut game = wren("mana = 4");
        game.refuses("mage spend wren 5", "mana.short");
        game.refuses("mage gather wren 5", "mana.short");
        game.play("mage spend wren 4");
        shows!(game, "mana" = 0);
    }
}

mod mana_per_turn {
    use super::*;

    #[test]
    fn spending_and_gathering_share_a_limit_that_each_turn_renews() {
        let mut game = wren("gnosis = 3");
        game.play("next turn");
        game.play("mage spend wren 2");
        game.refuses("mage gather wren 2", "mana.per-turn");
        game.play("mage gather wren 1");
        game.refuses("mage gather wren 1", "mana.per-turn");
        game.play("next turn");
        game.refuses("mage spend wren 5", "mana.per-turn");
        game.play("mage spend wren 4");
        shows!(game, "mana" = 6);
    }

    #[test]
    fn there_is_no_limit_outside_turns() {
        let mut game = wren("");
        game.play("mage spend wren 6");
        game.play("next turn");
        game.play("mage spend wren 1");
        game.play("next short-scene");
        game.play("mage spend wren 3");
        shows!(game, "mana" = 0);
    }
}

mod mana_gather {
    use super::*;

    #[test]
    fn mana_gathered_over_turns_pays_outside_the_limit() {
        let mut game = wren("");
        game.play("next turn");
        game.play("mage gather wren 1");
        game.play("next turn");
        game.play("mage gather wren 1");
        shows!(game, "mana" = 8, "gathered" = 2);
        game.play("next turn");
        game.play("mage spend wren 3");
        shows!(game, "mana" = 7, "gathered" = 0);
    }

    #[test]
    fn the_next_cost_above_zero_loses_what_it_leaves() {
        let mut game = wren("arcana.death = 1");
        game.play("mage gather wren 4");
        game.play("next turn");
        game.play("mage sight wren death");
        shows!(game, "gathered" = 4);
        game.play("mage spend wren 2");
        shows!(game, "mana" = 6, "gathered" = 0);
    }

    #[test]
    fn an_interruption_or_the_end_of_turns_loses_it_all() {
        let mut game = wren("");
        game.play("mage gather wren 2");
        game.play("mage interrupt wren");
        shows!(game, "mana" = 8, "gathered" = 0);
        game.play("next turn");
        game.play("mage gather wren 1");
        game.play("wait 1s");
        shows!(game, "mana" = 7, "gathered" = 0);
    }

    #[test]
    fn it_counts_toward_her_capacity_and_goes_with_the_scene() {
        let mut game = wren("mana = 9");
        game.play("mage gather wren 5");
        says(&mut game, "mage insight wren 3", "2 more is above the maximum");
        game.play("mage oblation wren --hallow well --dice 2s");
        shows!(game, "mana" = 5, "gathered" = 5);
        shows!(game, well; "available" = 3);
        game.play("next scene");
        shows!(game, "mana" = 5, "gathered" = 0);
    }
}

mod mage_one_action {
    use super::*;

    #[test]
    fn she_restores_or_casts_once_a_turn_but_may_still_spend() {
        let mut game = wren("gnosis = 7; arcana.death = 1; wounds.bashing = 3");
        game.play("next turn");
        game.play("mage restore wren bashing");
        game.play("mage spend wren 1");
        game.refuses("mage restore wren bashing", "mage.one-action");
        game.refuses("mage cast wren chill --instant", "mage.one-action");
        game.play("next turn");
        game.play("mage cast wren chill --instant --dice 1s");
        game.refuses("mage restore wren bashing", "mage.one-action");
    }
}

mod mana_restore {
    use super::*;

    #[test]
    fn three_mana_heal_a_wound_or_end_a_condition_or_tilt_with_no_beat() {
        let mut game = wren("wounds.lethal = 2; arcana.life = 1");
        game.play("mage condition wren Spooked");
        game.play("mage condition wren Blinded --tilt");
        game.play("mage restore wren lethal");
        game.play("mage restore wren --condition spooked");
        game.play("mage restore wren --condition blinded");
        shows!(game, "mana" = 1, "wounds.lethal" = 1, "conditions" = NONE, "beats" = 0);
    }

    #[test]
    fn it_cannot_heal_absent_aggravated_or_resistant_wounds() {
        let mut game = wren("wounds = { aggravated = 1, resistant_lethal = 1 }");
        game.refuses("mage restore wren bashing", "mana.restore");
        game.refuses("mage restore wren lethal", "mana.restore");
        game.refuses("mage restore wren aggravated", "mana.restore");
    }

    #[test]
    fn it_cannot_end_persistent_or_paradox_conditions() {
        let mut game =
            wren("conditions = [{ name = 'Haunted', persistent = true }, { name = 'abyssal-imago', severity = 1 }]");
        game.refuses("mage restore wren --condition haunted", "mana.restore");
        game.refuses("mage restore wren --condition abyssal-imago", "mana.restore");
    }

    #[test]
    fn two_dots_of_life_make_wounds_cheaper_but_not_conditions() {
        let mut game = wren("arcana.life = 2; wounds = { bashing = 1, lethal = 1 }");
        game.play("mage restore wren bashing");
        shows!(game, "mana" = 9);
        game.play("mage restore wren lethal");
        shows!(game, "mana" = 7);
        game.play("mage condition wren Spooked");
        game.play("mage restore wren --condition spooked");
        shows!(game, "mana" = 4);
    }
}

mod mana_attainment {
    use super::*;

    #[test]
    fn it_costs_one_mana_if_the_spell_would_cost_two_or_more() {
        let mut game =
            wren("gnosis = 2; arcana.death = 1; legacy = { name = 'Sextons', arcanum = 'death', attainments = 1 }");
        game.play("mage attainment wren --spell-cost 1");
        shows!(game, "mana" = 11);
        game.play("mage attainment wren --spell-cost 2");
        game.play("mage attainment wren --spell-cost 5");
        shows!(game, "mana" = 9);
    }

    #[test]
    fn she_must_have_one() {
        let mut game = wren("legacy = { name = 'Sextons', arcanum = 'death' }");
        game.refuses("mage attainment wren --spell-cost 0", "mana.attainment");
    }
}

mod mana_armor {
    use super::*;

    #[test]
    fn it_needs_two_dots_and_one_mana_and_takes_no_slot() {
        let mut game = wren("arcana = { death = 2, fate = 1 }");
        game.refuses("mage armor wren fate", "mana.armor");
        game.play("mage armor wren death");
        shows!(game, "armor" = "death", "mana" = 9, "active" = NONE);
    }

    #[test]
    fn a_new_one_replaces_it_and_the_scene_ends_it() {
        let mut game = wren("arcana = { death = 2, fate = 2 }");
        game.play("mage armor wren death");
        game.play("mage armor wren fate");
        game.play("next short-scene");
        shows!(game, "armor" = "fate", "mana" = 8);
        game.play("next scene");
        shows!(game, "armor" = Value::Null);
    }
}

mod mana_sight {
    use super::*;

    #[test]
    fn it_needs_a_dot_in_each_and_ruling_arcana_are_free() {
        let mut game = wren("arcana = { death = 1, fate = 1, time = 1 }");
        game.refuses("mage sight wren death matter", "mana.sight");
        game.play("mage sight wren death fate time");
        shows!(game, "sight" = ["death", "fate", "time"], "mana" = 8, "active" = NONE);
    }

    #[test]
    fn each_other_arcanum_is_paid_for_once_a_scene() {
        let mut game = wren("arcana.fate = 1");
        game.play("mage sight wren fate");
        game.play("mage sight wren fate");
        shows!(game, "mana" = 9);
        game.play("next scene");
        shows!(game, "sight" = NONE);
        game.play("mage sight wren fate");
        shows!(game, "mana" = 8);
    }
}

mod mana_revelation {
    use super::*;

    #[test]
    fn an_insight_gives_one_mana_unless_more_is_stated() {
        let mut game = wren("mana = 0");
        game.play("mage revelation wren");
        shows!(game, "mana" = 1);
        game.play("mage revelation wren 4");
        shows!(game, "mana" = 5);
    }
}

mod mana_scour {
    use super::*;

    #[test]
    fn an_edit_leaves_a_scoured_attribute_at_one_or_more() {
        let mut game = wren("attributes.stamina = 3");
        game.play("mage scour wren stamina");
        game.refuses("set wren attributes.stamina=1", "mana.scour");
        game.play("set wren attributes.stamina=2");
        shows!(game, "derived.attributes.stamina" = 1);
    }

    #[test]
    fn a_dot_and_all_that_derives_from_it_goes_for_a_full_day() {
        let mut game = wren("mana = 0; attributes.stamina = 3");
        game.play("wait 2h");
        game.play("mage scour wren stamina");
        game.play("wait 86399s");
        shows!(game, "mana" = 3, "attributes.stamina" = 3, "derived.attributes.stamina" = 2, "derived.health" = 7);
        game.play("wait 1s");
        shows!(game, "derived.health" = 8);
    }

    #[test]
    fn a_wound_is_lethal_and_resistant() {
        let mut game = wren("mana = 0");
        game.play("mage scour wren wound");
        shows!(game, "mana" = 3, "wounds.resistant_lethal" = 1, "wounds.lethal" = 0);
    }

    #[test]
    fn an_attribute_stays_at_one_or_more() {
        let mut game = wren("gnosis = 5; attributes.strength = 2");
        game.refuses("mage scour wren dexterity", "mana.scour");
        game.play("mage scour wren strength");
        game.refuses("mage scour wren strength", "mana.scour");
    }
}

mod mana_scour_limit {
    use super::*;

    #[test]
    fn the_chart_limits_scours_until_dawn() {
        let mut game = wren("gnosis = 5");
        game.play("mage scour wren wound");
        game.play("mage scour wren wound");
        game.refuses("mage scour wren wound", "mana.scour-limit");
        game.play("next day");
        game.play("mage scour wren wound");
        shows!(game, "wounds.resistant_lethal" = 3);
    }
}

mod mana_sacrifice {
    use super::*;

    #[test]
    fn an_animal_gives_one_mana_and_risks_the_understanding() {
        let mut game = wren("mana = 0; wisdom = 4");
        assert_eq!(pool(&mut game, "mage sacrifice wren animal --vice --condition rampant --dice 0s"), 2);
        shows!(game, "mana" = 1, "wisdom" = 3, "conditions.0.name" = "rampant");
        rolls_nothing(&mut game, "mage sacrifice wren animal");
        shows!(game, "mana" = 2);
    }

    #[test]
    fn a_human_gives_their_integrity_and_risks_anyone() {
        let mut game = wren("mana = 0; wisdom = 1");
        assert_eq!(pool(&mut game, "mage sacrifice wren human=6 --dice 1s"), 1);
        shows!(game, "mana" = 6, "arcane_beats" = 1);
    }

    #[test]
    fn it_may_name_a_spell_as_any_act_of_hubris_may() {
        let mut game = wren("mana = 0");
        game.play("mage sacrifice wren animal --spell chill --dice 0s");
        game.play("mage inure wren chill");
        rolls_nothing(&mut game, "mage sacrifice wren animal --spell chill");
        shows!(game, "mana" = 2, "wisdom" = 6);
    }
}
