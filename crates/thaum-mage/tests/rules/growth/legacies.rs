//! Joining a Legacy, and using its Attainments.

use super::*;

mod legacy_join {
    use super::*;

    const READY: &str = "gnosis = 2; arcana = { death = 2, time = 2 }";

    #[test]
    fn it_costs_an_arcane_experience_and_brings_the_first_attainment() {
        let mut game = wren(&format!("{READY}; experiences = 1; arcane_experiences = 1"));
        game.play("mage join wren sextons");
        assert_eq!(game.get("wren.legacy"), json!({ "name": "Sextons", "arcanum": "death", "attainments": 1 }));
        assert_eq!([game.get("wren.experiences"), game.get("wren.arcane_experiences")], [1, 0]);
    }

    #[test]
    fn with_a_tutor_either_kind_pays() {
        let mut game = wren(&format!("{READY}; experiences = 1"));
        game.refuses("mage join wren sextons", "experience.cost");
        game.play("mage join wren sextons --tutor");
        assert_eq!(game.get("wren.experiences"), 0);
    }

    #[test]
    fn it_needs_gnosis_two_two_dots_and_no_legacy() {
        let member = format!("{READY}; legacy = {{ name = 'Clockmakers', arcanum = 'time' }}");
        for fields in ["arcana.death = 2", "gnosis = 2; arcana.death = 1", &member] {
            let mut game = wren(&format!("arcane_experiences = 1; {fields}"));
            game.refuses("mage join wren sextons", "legacy.join");
            game.play("mage join wren sextons --waive legacy.join");
        }
    }

    #[test]
    fn its_arcanum_is_the_librarys_or_else_must_be_stated() {
        let mut game = wren(&format!("{READY}; arcane_experiences = 1"));
        game.rejects("mage join wren sextons --arcanum time", "Death");
        game.rejects("mage join wren Clockmakers", "--arcanum");
        game.play("mage join wren Clockmakers --arcanum time");
        assert_eq!(game.get("wren.legacy.arcanum"), "time");
    }

    #[test]
    fn the_library_must_have_each_attainments_spell() {
        let mut game = wren("");
        let legacy = "{ name = 'Owls', arcanum = 'time', attainments = [{ name = 'Hoot', spell = 'Screech' }] }";
        let added = game.add(&[&format!("kind = 'library'\nlegacies = [{legacy}]")]);
        assert!(added["error"]["message"].as_str().unwrap().contains("Screech"), "{added}");
        game.rejects("remove sap --from-library", "Cold Hand");
    }

    #[test]
    fn a_new_name_in_the_library_is_followed() {
        let mut game = wren(&format!("{READY}; legacy = {{ name = 'Sextons', arcanum = 'death' }}"));
        game.play("rename sap Wilt --from-library");
        game.play("rename sextons Vergers --from-library");
        assert_eq!(game.play("library")["legacies"][0]["attainments"][0]["spell"], "Wilt");
        assert_eq!(game.get("wren.legacy.name"), "Vergers");
    }
}

mod legacy_attainment {
    use super::*;

    /// Wren, a Sexton with Death 4, and Jay, who has Strength 5 and Stamina 2.
    fn sexton(attainments: u32) -> Game {
        let legacy = format!("legacy = {{ name = 'Sextons', arcanum = 'death', attainments = {attainments} }}");
        let mut game = wren(&format!("gnosis = 6; arcana.death = 4; mana = 5; {legacy}"));
        game.play("create mage Jay path=moros arcana.death=2 attributes.strength=5 attributes.stamina=2");
        game
    }

    #[test]
    fn it_works_as_its_spell_with_no_roll_at_her_dots_for_the_scene() {
        let mut game = sexton(1);
        let used = game.play("mage attainment wren --use 'cold hand' --on jay --willing");
        assert_eq!([&used["rolls"], &used["takes"]], [&json!([]), &json!(3)]);
        assert_eq!(game.get("jay.derived.attributes.strength"), 1);
        assert_eq!(
            [game.get("wren.active.0.spell"), game.get("wren.active.0.potency")],
            [json!("Cold Hand"), json!(4)]
        );
        assert_eq!(game.get("wren.mana"), 5);
        game.play("next scene");
        assert_eq!(game.get("jay.derived.attributes.strength"), 5);
    }

    #[test]
    fn the_unwilling_withstand_it_and_in_turns_it_takes_her_action_and_no_contact() {
        let mut game = sexton(1);
        game.play("next turn");
        let used = game.play("mage attainment wren --use 'cold hand' --on jay");
        assert_eq!(used["subjects"], json!([{ "name": "Jay", "potency": 2, "outcome": "affected" }]));
        assert_eq!(used["rolls"], json!([]));
        game.refuses("mage attainment wren --use 'cold hand' --on jay", "mage.one-action");
        game.play("next turn");
        let used = game.play("mage attainment wren --use 'cold hand' --on jay --withstand 4");
        assert_eq!(used["subjects"][0]["outcome"], "withstood");
        assert_eq!(game.get("wren.active").as_array().unwrap().len(), 1);
    }

    #[test]
    fn a_dear_spell_costs_a_mana_and_harm_is_at_once_and_no_hubris() {
        let mut game = sexton(3);
        let used = game.play("mage attainment wren --use blight --on jay");
        assert_eq!([game.get("jay.wounds.lethal"), game.get("wren.mana")], [4, 4]);
        assert_eq!(game.get("wren.active"), json!([]));
        assert!(used["suggestions"].as_array().is_none_or(Vec::is_empty), "{used}");
    }

    #[test]
    fn she_has_reached_only_the_first_of_the_list() {
        let mut game = sexton(2);
        game.refuses("mage attainment wren --use blight", "legacy.attainment");
        game.refuses("mage attainment jay --use blight", "legacy.attainment");
        game.rejects("mage attainment wren --use blihgt", "Blight");
    }

    #[test]
    fn one_with_no_spell_has_no_effect_and_no_cost() {
        let mut game = sexton(2);
        game.play("mage attainment wren --use 'grave sense' --on jay");
        assert_eq!([game.get("wren.mana"), game.get("jay.derived.attributes.strength")], [5, 5]);
        assert_eq!(game.get("wren.active.0.spell"), "Grave Sense");
    }

    #[test]
    fn she_may_dismiss_it_but_not_relinquish_it_and_nobody_dispels_it() {
        let mut game = sexton(1);
        game.play("mage attainment wren --use 'cold hand' --on jay");
        game.refuses("mage relinquish wren 'cold hand'", "cast.relinquish");
        game.refuses("mage cast jay unmake --on wren --against 'cold hand'", "cast.dispel");
        game.play("mage dismiss wren 'cold hand'");
        assert_eq!(game.get("jay.derived.attributes.strength"), 5);
    }

    #[test]
    fn it_takes_no_slot() {
        let mut game = sexton(1);
        for _ in 0..6 {
            game.play("mage attainment wren --use 'cold hand'");
        }
        assert_eq!(game.play("mage cast wren chill --odds")["plan"]["reach_used"], 0);
    }

    #[test]
    fn it_can_dispel() {
        let mut game = sexton(4);
        game.play("mage cast jay chill --duration day --dice spell=1s --dice paradox=0s");
        game.play("mage attainment wren --use 'last word' --on jay --against chill");
        assert_eq!(game.get("jay.active"), json!([]));
    }

    #[test]
    fn subjects_go_only_with_one_that_she_names() {
        let mut game = sexton(1);
        game.rejects("mage attainment wren --on jay", "--use");
        game.rejects("mage attainment wren --use 'cold hand' --spell-cost 2", "--spell-cost");
        game.rejects("mage attainment wren --use 'cold hand' --willing", "--on");
    }

    #[test]
    fn her_sheet_lists_those_that_she_has_reached() {
        let rows = rows(&mut sexton(2), "Legacy Attainments");
        assert_eq!(rows[0], ("Cold Hand".into(), "As Sap. (thaum applies it)".into()));
        assert_eq!(rows[1..], [("Grave Sense".into(), "She knows where the dead lie.".into())]);
    }
}
