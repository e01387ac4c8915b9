//! Merits, Specialties, Aspirations, soul stones, and what her dots bring.

use super::*;

mod experience_merits {
    use super::*;

    #[test]
    fn a_dot_of_a_merit_costs_one_ordinary_experience_up_to_five() {
        let mut game = wren("experiences = 3; arcane_experiences = 4; merits = [{ name = 'Library', dots = 4 }]");
        game.play("mage buy wren merit library");
        game.refuses("mage buy wren merit library", "experience.merits");
        game.play("mage buy wren merit Allies");
        game.play("mage buy wren merit allies");
        let merits =
            json!([{ "name": "Library", "dots": 5, "free": false }, { "name": "Allies", "dots": 2, "free": false }]);
        assert_eq!(game.get("wren.merits"), merits);
        game.refuses("mage buy wren merit allies", "experience.cost");
    }

    #[test]
    fn a_specialty_is_new_to_a_skill_with_dots() {
        let mut game = wren("experiences = 3; skills = { occult = 1, animal_ken = 1 }");
        game.refuses("mage buy wren specialty 'brawl: Boxing'", "experience.merits");
        game.play("mage buy wren specialty 'occult: Ghosts'");
        game.refuses("mage buy wren specialty 'Occult:ghosts'", "experience.merits");
        game.play("mage buy wren specialty 'Animal Ken: Ghosts'");
        assert_eq!(game.get("wren.specialties.1"), json!({ "skill": "animal_ken", "name": "Ghosts" }));
        assert_eq!(game.get("wren.experiences"), 1);
    }

    #[test]
    fn a_specialty_names_a_skill_and_then_a_field() {
        let mut game = wren("experiences = 1; skills.occult = 1");
        game.rejects("mage buy wren specialty Ghosts", "names no Skill");
        game.rejects("mage buy wren specialty 'ocult: Ghosts'", "occult");
        game.rejects("mage buy wren specialty occult:", "empty");
    }
}

mod experience_aspiration {
    use super::*;

    const RULE: &str = "experience.aspiration";

    #[test]
    fn fulfilling_one_ends_it_for_a_beat_and_dropping_one_for_nothing() {
        let mut game = wren("aspirations = ['Go home']");
        game.play("mage aspiration wren add 'Find Jay'");
        game.play("mage aspiration wren drop go-home");
        assert_eq!(game.get("wren.aspirations"), json!(["Find Jay"]));
        game.play("mage aspiration wren fulfil 'find jay'");
        assert_eq!(game.get("wren.aspirations"), json!([]));
        assert_eq!([game.get("wren.beats"), game.get("wren.arcane_beats")], [1, 0]);
    }

    #[test]
    fn only_adding_is_held_to_three() {
        let mut game = wren("aspirations = ['A', 'B', 'C', 'D']");
        game.play("mage aspiration wren drop a");
        game.refuses("mage aspiration wren add E", RULE);
        game.play("mage aspiration wren fulfil b");
        game.play("mage aspiration wren add E");
    }

    #[test]
    fn she_cannot_add_one_twice_nor_end_one_that_she_lacks() {
        let mut game = wren("aspirations = ['A']");
        for change in ["add a", "drop b", "fulfil b"] {
            game.refuses(&format!("mage aspiration wren {change} --waive {RULE}"), RULE);
        }
    }
}

mod gnosis_soul_stone {
    use super::*;

    #[test]
    fn it_is_an_act_of_hubris_with_the_same_flags_and_she_has_it_however_that_goes() {
        let mut game = wren("");
        let made = game.play("mage soul-stone wren --obsession --condition megalomaniacal --dice 0s");
        assert_eq!([&made["rolls"][0]["name"], &made["rolls"][0]["pool"]], [&json!("hubris"), &json!(2)]);
        game.play("mage soul-stone wren --dice 1s");
        assert_eq!([game.get("wren.soul_stones"), game.get("wren.wisdom"), game.get("wren.arcane_beats")], [2, 6, 2]);
        game.refuses("mage soul-stone wren --attainment", "hubris.attainment");
    }

    #[test]
    fn it_lowers_the_top_of_her_gnosis_but_never_under_what_she_has() {
        let mut game = wren("gnosis = 8; soul_stones = 1; experiences = 5");
        game.play("mage soul-stone wren --dice 1s");
        game.refuses("mage buy wren gnosis", "gnosis.raise");
        game.refuses("mage soul-stone wren", "gnosis.soul-stone");
    }
}

mod attainments_of_the_arcana {
    use super::*;

    #[test]
    fn her_sheet_lists_those_that_her_dots_bring_and_marks_those_that_are_applied() {
        let mut game = wren("gnosis = 5; arcana = { death = 5, life = 2, time = 1 }");
        let rows = rows(&mut game, "Attainments");
        let marks: Vec<_> = rows.iter().map(|(name, line)| (name.as_str(), line.contains("thaum applies"))).collect();
        let expected = [
            ("Counterspell", true),
            ("Mage Armor", true),
            ("Targeted Summoning", false),
            ("Create Rote", true),
            ("Eyes of the Dead", false),
            ("Inviolate Soul", false),
            ("Improved Pattern Restoration", true),
        ];
        assert_eq!(marks, expected);
        assert!(rows[1].1.starts_with("Death, Life:"), "{rows:?}");
    }
}
