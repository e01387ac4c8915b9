//! Clashes of Wills, counterspells and the Nimbus.

use super::*;

mod clash_wills {
    use super::*;

    const WINS: &str = "--dice clash=1s --dice clash-other=0s";

    #[test]
    fn ties_are_rolled_again_and_willpower_is_paid_once() {
        let mut game = game(&[]);
        let answer = game.play(
            "mage clash wren rook --with death --against forces --willpower --dice 2s --dice 2s --dice 0s --dice 1s",
        );
        let pools: Vec<_> = answer["rolls"].as_array().unwrap().iter().map(|roll| roll["pool"].clone()).collect();
        assert_eq!(pools, [9, 4, 9, 4]);
        assert_eq!(answer["winner"], "Rook");
        assert_eq!(game.get("wren.willpower"), 4);
    }

    #[test]
    fn a_spell_adds_for_its_duration_and_advanced_potency() {
        for (duration, dice) in [("scene", 6), ("day", 7), ("week", 8), ("month", 9), ("year", 10), ("indefinite", 10)]
        {
            let mut game = game(&[&format!("set wren 'active=[{{spell=\"Pall\", duration=\"{duration}\"}}]'")]);
            assert_eq!(pools(&mut game, &format!("mage clash wren rook --with pall --against fate {WINS}")), [dice, 2]);
        }
        let mut game = game(&["set wren 'active=[{spell=\"Pall\", duration=\"scene\", hardened=true}]'"]);
        assert_eq!(pools(&mut game, &format!("mage clash rook wren --with prime --against pall {WINS}")), [3, 7]);
        assert_eq!(game.get("wren.active.0.spell"), "Pall");
    }

    #[test]
    fn a_combined_spell_has_its_lowest_dots() {
        let mut game =
            game(&["mage cast wren \"cold snap\" --with mend --duration scene --dice spell=1s --dice paradox=0s"]);
        let line = format!("mage clash wren rook --with \"cold snap + mend\" --against prime {WINS}");
        assert_eq!(pools(&mut game, &line), [5, 3]);
    }

    #[test]
    fn a_pool_of_traits_takes_no_penalty_and_the_others_is_one_term() {
        let mut game = game(&["mage sight wren death", "mage hurt wren 5 bashing"]);
        let answer = game.play(&format!("mage clash wren thug --with wits+occult --against strength+brawl {WINS}"));
        assert_eq!(answer["rolls"][0]["pool"], 5);
        assert_eq!(answer["rolls"][1]["terms"], json!([{ "label": "Thug's pool", "value": 5, "rule": "clash.wills" }]));
        assert_eq!(answer["winner"], "Wren");
    }

    #[test]
    fn it_takes_two_sides_and_words_that_mean_something() {
        let mut game = game(&[]);
        game.rejects("mage clash wren wren --with death --against death", "both sides");
        game.rejects("mage clash wren rook --with pall --against forces", "active spells");
        game.rejects("mage clash wren thug --with death --against forces", "pool of traits");
    }

    #[test]
    fn a_player_cannot_name_anothers_secret_spell() {
        let mut game = game(&["mage cast wren pall --duration scene --secret --dice spell=1s --dice paradox=0s"]);
        let answer = game.answer(&thaum_testing::player("rook"), "mage clash rook wren --with prime --against pall");
        assert!(answer["error"].is_object(), "{answer}");
    }
}

mod clash_counter {
    use super::*;

    const CAST: &str = "mage cast wren \"cold snap\" --instant --duration scene --dice spell=1s";

    fn clash(hers: u32, his: u32) -> String {
        format!("{CAST} --dice clash={hers}s --dice clash-other={his}s")
    }

    fn rook_waits() -> Game {
        game(&["mage sight rook forces", "mage counter rook wren"])
    }

    #[test]
    fn it_needs_her_sight_her_action_and_another_mage() {
        let mut game = game(&["next turn"]);
        game.refuses("mage counter rook wren", "clash.counter");
        game.play("mage sight rook forces");
        game.rejects("mage counter rook rook", "both sides");
        game.rejects("mage counter rook thug", "kind npc");
        game.play("mage counter rook wren");
        assert_eq!(game.get("rook.countering"), "Wren");
        game.refuses("mage counter rook ash", "mage.one-action");
    }

    #[test]
    fn a_win_stops_the_spell_and_costs_mana_against_more_dots() {
        let mut game = rook_waits();
        let answer = game.play(&clash(2, 1));
        assert!(has_event(&answer, "spell-countered"));
        assert_eq!(answer["rolls"].as_array().unwrap().len(), 2);
        assert_eq!(game.get("rook.mana"), 10);
        assert_eq!(game.get("rook.countering"), Value::Null);
        assert_eq!(game.get("wren.active"), json!([]));
    }

    #[test]
    fn a_loss_lets_the_spell_be_rolled() {
        let mut game = rook_waits();
        assert_eq!(pools(&mut game, &clash(0, 1))[..2], [3, 6]);
        assert_eq!(game.get("wren.active.0.spell"), "Cold Snap");
    }

    #[test]
    fn prime_serves_from_two_dots_and_the_first_by_name_tries_first() {
        let mut game = rook_waits();
        game.play("mage sight ash prime");
        game.play("mage counter ash wren");
        assert_eq!(pools(&mut game, &clash(2, 1)), [6, 6]);
        assert_eq!([game.get("ash.mana"), game.get("rook.mana")], [12, 11]);
        assert_eq!(game.get("rook.countering"), Value::Null);
    }

    #[test]
    fn without_a_dot_the_mana_or_her_sight_it_is_spent_with_no_clash() {
        for line in ["set rook arcana.death=0", "set rook mana=0", "mage sight rook --off"] {
            let mut game = rook_waits();
            game.play(line);
            assert_eq!(pools(&mut game, &clash(2, 1)).len(), 1, "{line}");
            assert_eq!(game.get("rook.countering"), Value::Null, "{line}");
        }
    }

    #[test]
    fn outside_turns_it_waits_for_the_scene_or_until_a_turn_begins() {
        for line in ["next scene", "next turn", "next encounter"] {
            let mut game = rook_waits();
            game.play("wait 10min");
            assert_eq!(game.get("rook.countering"), "Wren");
            game.play(line);
            assert_eq!(game.get("rook.countering"), Value::Null, "{line}");
        }
    }

    #[test]
    fn in_turns_it_waits_for_the_turn() {
        for line in ["next turn", "wait 1min"] {
            let mut game = game(&["next turn", "mage sight rook forces", "mage counter rook wren", line]);
            assert_eq!(game.get("rook.countering"), Value::Null, "{line}");
        }
    }

    #[test]
    fn a_secret_counterspell_does_not_give_her_away() {
        let mut game = game(&["mage sight rook forces --secret", "mage counter rook wren --secret", &clash(2, 1)]);
        let log = game.log_of("wren");
        assert!(log.contains("is countered") && !log.contains("Rook's") && !log.contains("Rook spends"), "{log}");
        assert!(game.log_of("rook").contains("Rook's counterspell holds"));
    }
}

mod nimbus_flare {
    use super::*;

    #[test]
    fn it_takes_successes_to_match_her_resolve() {
        let mut game = game(&["mage hurt wren 5 bashing"]);
        assert_eq!(pools(&mut game, "mage flare wren --on thug --on rook --dice 1s"), [3]);
        assert_eq!(game.get("wren.mana"), 11);
        assert_eq!(game.get("thug.conditions"), json!([]));
        assert_eq!(game.get("rook.conditions.0.name"), "Nimbus of Wren");
        assert_eq!(game.get("rook.conditions.0.tilt"), true);
    }

    #[test]
    fn the_willing_take_its_dice_until_the_short_scene_ends() {
        let mut game = game(&["mage flare wren --on thug --willing --dice 0s", "wait 1min"]);
        assert_eq!(pools(&mut game, "roll strength+brawl --as thug --dice 0s"), [4]);
        game.play("next short-scene");
        assert_eq!(game.get("thug.conditions"), json!([]));
    }

    #[test]
    fn in_turns_it_is_reflexive_and_lasts_through_the_next_turn() {
        let mut game = game(&["next turn", "mage flare wren --on thug --dice 2s"]);
        assert_eq!(game.get("wren.this_turn.acted"), false);
        game.play("next turn");
        assert_eq!(game.get("thug.conditions.0.name"), "Nimbus of Wren");
        game.play("next turn");
        assert_eq!(game.get("thug.conditions"), json!([]));
    }

    #[test]
    fn it_flares_once_a_scene() {
        let mut game = game(&["mage flare wren", "next short-scene"]);
        game.refuses("mage flare wren", "nimbus.flare");
        game.play("next scene");
        game.rejects("mage flare wren --on thug --on thug", "twice");
        game.play("mage flare wren");
        assert_eq!(game.get("wren.mana"), 10);
    }

    #[test]
    fn dice_for_and_against_both_count_towards_her_limit() {
        game(&[]).refuses("set wren nimbus.tilt.wits=-1", "nimbus.flare");
    }

    #[test]
    fn a_secret_flare_does_not_name_her() {
        let log = game(&["mage flare wren --on rook --secret --dice 3s"]).log_of("rook");
        assert!(log.contains("Rook takes the Tilt of a Nimbus") && !log.contains("Wren's"), "{log}");
    }
}
