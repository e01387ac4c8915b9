//! What one sheet does to another, at every point of a random game.

use proptest::prelude::*;
use serde_json::{Value, json};
use thaum_table::Viewer;
use thaum_testing::{Game, player};

use super::{
    party,
    steps::{after, items, seeded, steps},
};

/// Each spell on each subject, as the casters' sheets have them and as the subjects' do.
fn both_sides(game: &mut Game) -> [Vec<String>; 2] {
    let status = game.play("status");
    let mut cast = Vec::new();
    let mut felt = Vec::new();
    for sheet in status["sheets"].as_object().unwrap().values() {
        for spell in items(&sheet["active"]).filter(|spell| spell["suppressed"] == false) {
            for subject in items(&spell["on"]) {
                cast.push(json!([sheet["name"], spell["spell"], subject["name"], subject["potency"]]).to_string());
            }
        }
        for under in items(&sheet["derived"]["under"]) {
            felt.push(json!([under["caster"], under["spell"], sheet["name"], under["potency"]]).to_string());
        }
    }
    cast.sort();
    felt.sort();
    [cast, felt]
}

const QUESTIONS: [&str; 7] = [
    "attack wren thug --odds",
    "attack wren osric --defense 2 --odds",
    "mage cast wren glare --on thug --on osric --instant --duration scene --odds",
    "mage cast wren jab --on thug --instant --odds",
    "mage advise wren sap --on thug",
    "roll wits --as wren --against strength --by thug --odds",
    "mage clash wren osric --with prime --against life --odds",
];

fn answers(game: &mut Game) -> [Value; 7] {
    QUESTIONS.map(|line| game.answer(&player("wren"), line))
}

proptest! {
    #![proptest_config(seeded(12, 6))]

    #[test]
    fn nothing_lasts_on_a_subject_after_its_source_has_gone(steps in steps(1..40)) {
        let mut game = party::game();
        for (caster, subject) in [("wren", "thug"), ("wren", "osric"), ("osric", "wren")] {
            game.play(&format!("mage cast {caster} brawn --on {subject} --willing --duration day --dice spell=1s"));
        }
        for step in &steps {
            step.play(&mut game);
            let [cast, felt] = both_sides(&mut game);
            prop_assert_eq!(cast, felt, "{}", step.line);
        }
        game.play("remove wren");
        game.play("remove osric");
        prop_assert_eq!(game.get("thug.derived.under"), json!([]));
    }

    #[test]
    fn a_players_odds_and_advice_tell_her_nothing_of_a_closed_sheet(steps in steps(0..20)) {
        let mut game = after(&steps);
        let before = answers(&mut game);
        for line in [
            "set thug traits.athletics=5 traits.composure=5 traits.stamina=5 traits.strength=1 worn.general=3",
            "set osric skills.athletics=4 attributes.composure=4 arcana.life=2",
            "condition thug stunned",
        ] {
            game.answer(&Viewer::Gm, line);
        }
        prop_assert_eq!(answers(&mut game), before);
    }
}
