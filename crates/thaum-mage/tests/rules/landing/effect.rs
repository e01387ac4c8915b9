//! What a spell does to its subjects.

use super::*;

mod cast_effect {
    use super::*;

    #[test]
    fn damage_is_the_potency_and_leaves_no_active_spell() {
        let mut game = cabal("set thug worn.name=Vest worn.general=2");
        let result = game.play("mage cast ada zap --on thug --duration scene --dice 4s");
        assert_eq!(result["subjects"], json!([{ "name": "Thug", "potency": 3, "outcome": "affected" }]));
        assert_eq!(game.get("thug.wounds.bashing"), 3);
        assert_eq!(game.get("ada.active"), json!([]));
    }

    #[test]
    fn prime_armor_lessens_it() {
        let mut game = cabal("mage armor ben prime");
        cast(&mut game, "zap --on ben");
        assert_eq!(game.get("ben.wounds.bashing"), 1);
    }

    #[test]
    fn the_last_option_replaces_the_effect_and_the_casting_replaces_both() {
        for (flags, wound) in [
            ("--option vile --option hot --option loud", "lethal"),
            ("--option hot --option vile", "aggravated"),
            ("--option hot --effect 'bashing damage'", "bashing"),
        ] {
            let mut game = cabal("");
            cast(&mut game, &format!("zap --on thug {flags}"));
            assert_eq!(game.get(&format!("thug.wounds.{wound}")), 3, "{flags}");
        }
    }

    #[test]
    fn healing_takes_only_ordinary_wounds_of_its_kind() {
        let mut game = cabal("set ben wounds.bashing=3 wounds.resistant_bashing=1 wounds.lethal=1");
        cast(&mut game, "salve --on ben --potency 1");
        assert_eq!(game.get("ben.wounds.bashing"), 1);
        cast(&mut game, "salve --on ben");
        let left = json!({ "bashing": 0, "lethal": 1, "aggravated": 0, "resistant_bashing": 1, "resistant_lethal": 0 });
        assert_eq!(game.get("ben.wounds"), left);
    }

    #[test]
    fn a_lasting_spell_is_one_spell_on_those_whom_it_affects() {
        let mut game = cabal("");
        let result = cast(&mut game, "sap --on thug --on ben --duration scene");
        assert!(each(&result["events"], "type").as_array().unwrap().contains(&json!("spell-withstood")));
        assert_eq!(result["plan"]["potency"], 3);
        assert_eq!(game.get("ada.active.0.potency"), 3);
        assert_eq!(game.get("ada.active.0.on"), json!([{ "name": "Ben", "potency": 1 }]));
        assert_eq!(game.get("ben.derived.under.0.caster"), "Ada");
    }

    #[test]
    fn nothing_is_kept_of_a_spell_that_fails_affects_nobody_or_is_over_at_once() {
        let mut game = cabal("");
        assert_eq!(game.play("mage cast ada vigour --on ben --duration scene --dice 0s")["subjects"], json!([]));
        cast(&mut game, "sap --on thug --duration scene");
        assert_eq!(potencies(&mut game, "vigour --on ben"), json!([3]));
        assert_eq!(game.get("ada.active"), json!([]));
        assert_eq!(game.get("ben.derived.under"), json!([]));
    }

    #[test]
    fn a_combined_spell_has_each_effect_in_order() {
        let mut game = cabal("hurt ben 6 bashing");
        cast(&mut game, "vigour --with zap --on ben --duration scene");
        assert_eq!(game.get("ben.wounds.bashing"), 9);
        assert_eq!(game.get("ada.active.0.effects"), json!(["raise stamina"]));
    }

    #[test]
    fn an_exceptional_success_takes_its_benefit_before_anyone_is_judged() {
        for (flags, reached) in [
            ("--on thug --on ben", json!([3, 3])),
            ("--on ben", json!([2])),
            ("--on thug --exceptional mana", json!([0])),
        ] {
            let mut game = cabal("");
            let result = game.play(&format!("mage cast ada sap {flags} --dice 5s"));
            assert_eq!(each(&result["subjects"], "potency"), reached, "{flags}");
            assert_eq!(game.get("ada.choices"), json!([]));
        }
    }

    #[test]
    fn without_subjects_the_effect_is_ignored() {
        let mut game = cabal("");
        cast(&mut game, "zap --target Thug --duration scene");
        assert_eq!(game.get("thug.wounds.bashing"), 0);
        assert_eq!(game.get("ada.active.0.spell"), "Zap");
    }

    #[test]
    fn a_subject_stays_under_a_ritual_until_its_own_time_is_up() {
        let mut game = cabal("");
        cast(&mut game, "vigour --on ben --duration day");
        game.play("wait 1499min");
        assert_eq!(game.get("ben.derived.attributes.stamina"), 5);
        game.play("wait 1min");
        assert_eq!(game.get("ben.derived.attributes.stamina"), 2);
    }

    #[test]
    fn the_odds_give_the_damage_and_the_chance_of_a_fall() {
        let odds = cabal("hurt thug 4 bashing").play("mage cast ada zap --on thug --odds")["odds"].take();
        let chance = |value: &Value| (value.as_f64().unwrap() * 1e9).round();
        let spell = &odds["rolls"]["spell"];
        assert_eq!(chance(&odds["takes_effect"]), chance(&json!(1.0 - 0.7_f64.powi(6))));
        assert_eq!(chance(&odds["damage"]["3"]), chance(&spell["success"]));
        assert_eq!(chance(&odds["falls"]), chance(&spell["exceptional"]));
    }

    #[test]
    fn the_subject_of_a_secret_spell_hears_only_what_it_does_to_her() {
        let mut game = cabal("");
        cast(&mut game, "zap --with sap --on ben --duration scene --secret");
        let log = game.log_of("ben");
        let last = log.lines().last().unwrap();
        assert_eq!(last, "Ben takes 1 bashing damage. A spell takes hold of Ben, at Potency 1: lower strength.");
    }
}

mod cast_harm_hint {
    use super::*;

    #[test]
    fn harming_a_bystander_suggests_an_act() {
        for (spell, acts) in [
            ("zap --option hot", json!(["deliberate-harm"])),
            ("zap --option vile", json!(["deliberate-harm"])),
            ("zap", json!(["minor-injury"])),
            ("sap --with dazzle --potency 4", json!(["minor-injury"])),
            ("vigour", json!([])),
            ("zap --willing", json!([])),
            ("sap --potency 1", json!([])),
        ] {
            let result = cast(&mut cabal("set ada wisdom=9"), &format!("{spell} --on ben"));
            assert_eq!(result["suggestions"], acts, "{spell}");
        }
    }

    #[test]
    fn there_is_none_for_a_fighter_or_where_she_is_not_at_risk() {
        for setup in ["fight start ada thug", "set ada wisdom=3", "set ada inured+=zap"] {
            let result = cast(&mut cabal(setup), "zap --option hot --instant --range sensory --on thug");
            assert_eq!(result["suggestions"], json!([]), "{setup}");
        }
    }
}
