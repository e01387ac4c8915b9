//! Dice as players type them elsewhere.

use super::*;

/// The first roll of a plain `roll`.
#[track_caller]
fn rolled(roll: &str) -> Value {
    Game::empty().play(&format!("roll {roll}"))["rolls"][0].clone()
}

#[track_caller]
fn odds(dice: &str) -> Value {
    Game::empty().play(&format!("odds {dice}"))["pools"][0].clone()
}

#[track_caller]
fn assert_near(chance: &Value, expected: f64) {
    assert!((chance.as_f64().unwrap() - expected).abs() < 1e-12, "{chance} is not {expected}");
}

mod dice_notation {
    use super::*;

    #[test]
    fn pools_are_read_with_or_without_quotes() {
        for (typed, pool, again, rote) in [
            ("8d10", 8, 10, false),
            ("8d10>8!", 8, 10, false),
            ("{8d10!}>8", 8, 10, false),
            ("{8d10!>9}>8", 8, 9, false),
            ("6d10 t8 ie10", 6, 10, false),
            ("6D10 T8 IE8", 6, 8, false),
            ("4cod", 4, 10, false),
            ("4cod9", 4, 9, false),
            ("4cod8", 4, 8, false),
            ("4codr", 4, 10, true),
            ("5 9again", 5, 9, false),
            ("5 + 1 8-again rote", 6, 8, true),
            ("8d10>8! 9again", 8, 9, false),
        ] {
            for typed in [typed.to_owned(), format!("\"{typed}\"")] {
                for call in [rolled(&typed), odds(&typed)] {
                    assert_eq!(
                        json!([call["pool"], call["again"], call["rote"]]),
                        json!([pool, again, rote]),
                        "{typed}"
                    );
                }
            }
        }
        assert_eq!(rolled("2ex --dice 7,10")["successes"], 3);
        assert_eq!(rolled("chance --dice 1")["outcome"], "dramatic-failure");
        assert_eq!(Game::empty().play("odds 1..3 9again")["pools"][2]["again"], 9);
    }

    #[test]
    fn what_is_unclear_or_too_large_is_bad_input() {
        for (typed, words) in [
            ("8d10!>8", "8cod for 10-again, or 8cod8 for 8-again"),
            ("6d10 t7", "7 cannot be the target"),
            ("6d10>7!", "7 cannot be the target"),
            ("4cod7", "no 7-again"),
            ("4cod9 --again 8", "two kinds of again"),
            ("4cod+2", "a whole pool"),
            ("7ex rote", "Exalted dice have no"),
            ("chance --exalted", "no chance die"),
            ("3 4", "not a number of dice"),
            ("5 adv", "as in d20 adv"),
            ("2d20 adv", "goes with one die"),
            ("2d6 rote", "A sum has no again"),
            ("2d6 --willpower", "what is for pools"),
            ("2d6!", "neither a number nor dice"),
            ("8 --sum", "has no dice"),
            ("0d6", "at least one die"),
            ("d0", "1 to 1000 sides"),
            ("4d6kh5", "no more than are thrown"),
            ("201d6", "too large"),
            ("99999999999d99999999999", "cannot be rolled"),
            ("d6+99999999999", "too much to add"),
        ] {
            Game::empty().rejects(&format!("roll {typed}"), words);
            Game::empty().rejects(&format!("odds {typed}"), words);
        }
    }

    #[test]
    fn a_short_name_fits_one_trait_or_one_attribute() {
        let mut game = wren("");
        let roll = &game.play("roll int + med + com - 1 9again --as wren --dice 0s")["rolls"][0];
        let labels: Value = roll["terms"].as_array().unwrap().iter().map(|term| term["label"].clone()).collect();
        assert_eq!(labels, json!(["Intelligence", "Medicine", "Composure", "Modifier"]));
        assert_eq!(json!([roll["pool"], roll["again"]]), json!([4, 9]));
        game.rejects("roll me --as wren", "no trait \"me\"");
        game.play("create npc Hound traits.tracking=3 traits.trampling=2");
        game.rejects("roll tra --as hound", "Write more of it");
        game.rejects("roll 3ex --as wren", "Chronicles of Darkness dice");
    }

    #[test]
    fn a_sum_has_the_total_of_all_its_faces_in_order() {
        for (roll, total) in [
            ("2d6+3 --dice 4,5", 12),
            ("1d10+2 --dice 0", 12),
            ("d20 adv --dice 3,17", 17),
            ("d20 + 5 dis --dice 3,17", 8),
            ("4d6kh3 --dice 1,6,3,4", 13),
            ("4d6dl1 --dice 1,6,3,4", 13),
            ("4d6kl1 --dice 2,6,3,4", 2),
            ("2d10 --sum --dice 10,7", 17),
            ("d4-d%-1 --dice 2,87", -86),
        ] {
            assert_eq!(rolled(roll)["total"], total, "{roll}");
        }
        let thrown = rolled("3d6+1 --seed 1");
        let faces: Vec<i64> = serde_json::from_value(thrown["faces"].clone()).unwrap();
        assert_eq!(faces.len(), 3);
        assert_eq!(thrown["total"], faces.iter().sum::<i64>() + 1);
    }

    #[test]
    fn the_faces_of_a_sum_must_fit_its_dice() {
        for (dice, words) in
            [("4", "add 1 more face"), ("4,5,6", "3 were given"), ("4,7", "1 to 6"), ("2s", "no successes")]
        {
            Game::empty().rejects(&format!("roll 2d6 --dice {dice}"), words);
        }
    }

    #[test]
    fn a_sum_has_exact_odds() {
        assert_near(&odds("2d6+3")["exactly"][10], 6.0 / 36.0);
        assert_near(&odds("2d6+3")["at_least"][14], 3.0 / 36.0);
        assert_near(&odds("d20 adv")["exactly"][20], 39.0 / 400.0);
        assert_near(&odds("d20 dis")["exactly"][20], 1.0 / 400.0);
        assert_near(&odds("4d6kh3")["mean"], 15869.0 / 1296.0);
        assert_near(&odds("4d6kh3")["exactly"][18], 21.0 / 1296.0);
        assert_near(&odds("d4-2d6kh1")["totals"]["-5"], 11.0 / 144.0);
        assert_near(&odds("8d10 --sum")["mean"], 44.0);
    }

    #[test]
    fn any_sheet_logs_a_sum_with_nothing_of_hers() {
        let mut game = wren("wounds.lethal=6");
        game.play("create hallow Well rating=2");
        game.play("create chambers Kael mana_max=3 minor_max=2 major_max=1 speed=10");
        for name in ["wren", "well", "kael"] {
            let done = game.play(&format!("roll 2d6+3 --as {name} --dice 4,5"));
            assert_eq!(done["rolls"][0]["total"], 12);
            assert!(done["entry"].is_u64());
        }
        assert_near(&game.play("roll 2d6+3 --as kael --odds")["odds"]["total"]["5"], 1.0 / 36.0);
        game.rejects("roll d20+wits --as wren", "neither a number nor dice");
        game.rejects("roll d20 --as wren --toward Map --needs 3", "Leave them out");
    }
}
