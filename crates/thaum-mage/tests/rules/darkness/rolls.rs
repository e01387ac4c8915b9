//! Rolls against another, over time and together.

use super::*;

mod roll_contested {
    use super::*;

    const CONTEST: &str = "roll strength+brawl --as wren --against strength+drive --by thug";

    #[test]
    fn more_successes_win_and_a_tie_has_no_winner() {
        let mut game = after(&[]);
        for (hers, his, winner) in [(2, 1, json!("Wren")), (0, 1, json!("Thug")), (2, 2, Value::Null)] {
            let answer = game.play(&format!("{CONTEST} --dice roll={hers}s --dice against={his}s"));
            assert_eq!(answer.get("winner"), Some(&winner));
        }
    }

    #[test]
    fn the_other_rolls_as_herself_with_none_of_the_flags() {
        let mut game = after(&["hurt thug 6", "roll 5 --as shade --help thug --dice 3s"]);
        let rolls = game.play(&format!("{CONTEST} --willpower --again 8"))["rolls"].clone();
        assert_eq!([&rolls[0]["pool"], &rolls[1]["pool"], &rolls[1]["again"]], [8, 4, 10]);
        assert_eq!(rolls[1]["terms"].as_array().unwrap().len(), 1);
        shows!(game, "thug.help" = 0, "wren.willpower" = 3);
    }

    #[test]
    fn it_takes_two_sheets_and_one_purpose() {
        let mut game = after(&[]);
        game.rejects("roll 3 --as wren --against 3 --by wren", "both sides");
        game.rejects("roll 3 --as wren --against 3", "--by");
        game.rejects("roll 3 --as wren --by thug", "--against");
        game.rejects("roll 3 --as wren --against 3 --by thug --help shade", "only one of them");
        game.rejects("roll 3 --against 3 --by thug", "--as");
    }

    #[test]
    fn a_players_odds_know_none_of_the_others_traits() {
        let answer = after(&[]).play_as("wren", "roll 3 --as wren --against menace --by thug --odds");
        is_near(&answer["odds"]["rolls"]["against"]["success"], 0.1);
        assert!(answer["assumes"].to_string().contains("Thug's pool is taken as 0"), "{answer}");
    }
}

mod roll_extended {
    use super::*;

    const MEND: &str = "roll intelligence+science --as wren --toward Mend";

    #[test]
    fn successes_add_up_until_it_is_done() {
        let mut game = after(&[&format!("{MEND} --needs 5 --dice 2s"), &format!("{MEND} --needs 1 --dice 0s")]);
        shows!(game, "wren.tasks.0.needs" = 5, "wren.tasks.0.successes" = 2, "wren.tasks.0.rolls_left" = 1);
        assert!(tells(&game.play(&format!("{MEND} --dice 3s")), "task-done"));
        shows!(game, "wren.tasks" = NONE);
    }

    #[test]
    fn only_traits_and_a_specialty_give_rolls() {
        let mut game = after(&["hurt wren 6", "roll 3 --as thug --help wren --dice 2s"]);
        game.play("roll strength+brawl+4 --as wren --specialty boxing --willpower --toward Spar --needs 9 --dice 0s");
        shows!(game, "wren.tasks.0.rolls_left" = 5);
    }

    #[test]
    fn it_fails_with_the_last_roll_or_a_dramatic_failure() {
        let mut game = after(&[]);
        assert!(tells(&game.play("roll 5 --as thug --toward Dig --needs 3 --dice 2s"), "task-failed"));
        assert!(tells(&game.play("roll menace-4 --as thug --toward Dig --needs 3 --dice dramatic"), "task-failed"));
        shows!(game, "thug.tasks" = NONE);
    }

    #[test]
    fn a_new_task_says_what_it_needs_and_is_no_rote() {
        let mut game = after(&[]);
        game.rejects(MEND, "--needs");
        game.rejects("roll 3 --as wren --needs 2", "--toward");
        game.refuses("roll 3 --as wren --toward 'Rote: Chill' --needs 2", "rote.create");
    }

    #[test]
    fn the_odds_are_of_every_roll_left() {
        let mut game = after(&[]);
        is_near(&game.play(&format!("{MEND} --needs 1 --odds"))["odds"]["finish"], 1.0 - 0.7f64.powi(9));
        let chance_dice = game.play("roll wits-2 --as wren --toward Guess --needs 1 --odds");
        is_near(&chance_dice["odds"]["finish"], 0.1 + 0.8 * 0.1);
    }
}

mod roll_teamwork {
    use super::*;

    #[test]
    fn successes_are_dice_for_her_next_roll_or_attack() {
        let mut game = after(&["roll 4 --as thug --help wren --dice 2s", "roll 4 --as shade --help wren --dice 1s"]);
        assert_eq!(pool(&mut game, "roll wits --as wren"), 5);
        assert_eq!(pool(&mut game, "roll wits --as wren"), 2);
        game.play("roll 0 --as thug --help wren --dice dramatic");
        assert_eq!(pool(&mut game, "attack wren thug"), -2);
        shows!(game, "wren.help" = 0);
    }

    #[test]
    fn it_is_lost_with_the_scene_and_never_her_own() {
        let mut game = after(&["roll 4 --as wren --help thug --dice 2s", "next short-scene"]);
        shows!(game, "thug.help" = 2);
        game.play("next scene");
        shows!(game, "thug.help" = 0);
        game.rejects("roll 4 --as wren --help wren", "both sides");
    }
}

mod sight_active {
    use super::*;

    #[test]
    fn open_sight_costs_dice_on_what_is_not_magical() {
        let mut game = after(&["mage sight wren death"]);
        assert_eq!(pool(&mut game, "roll strength+brawl --as wren"), 3);
        assert_eq!(pool(&mut game, "roll strength+brawl --as wren --magical"), 5);
        assert_eq!(pool(&mut game, "attack wren thug"), 0);
        assert_eq!(pool(&mut game, "attack wren thug --magical"), 2);
    }
}
