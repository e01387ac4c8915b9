//! Help with a ritual, and the anomaly that a casting leaves.

use super::*;

mod cast_assist {
    use super::*;

    const RITUAL: &str = "mage cast wren \"cold snap\" --dice spell=1s";

    #[test]
    fn her_pool_depends_on_whether_she_could_cast_it() {
        let mut game = game(&[]);
        assert_eq!(pools(&mut game, "mage assist rook wren \"cold snap\" --dice 0s"), [3]);
        assert_eq!(pools(&mut game, "mage assist rook wren pall --dice 0s"), [-1]);
        game.play("mage hurt rook 4 bashing");
        assert_eq!(pools(&mut game, "mage assist rook wren \"cold snap\" --dice 0s"), [2]);
        assert_eq!(game.get("rook.mana"), 11);
    }

    #[test]
    fn it_needs_a_dot_another_mage_and_time() {
        let mut game = game(&[]);
        game.refuses("mage assist rook wren mend", "cast.assist");
        game.rejects("mage assist wren wren mend", "both sides");
        game.play("next turn");
        game.refuses("mage assist rook wren pall", "cast.assist");
    }

    #[test]
    fn helpers_add_up_and_a_later_roll_replaces_her_earlier_one() {
        let mut game = game(&[
            "mage assist rook wren \"cold snap\" --dice 3s",
            "mage assist ash wren \"cold snap\" --dice 2s",
            "mage assist rook wren \"cold snap\" --dice 1s",
        ]);
        assert_eq!(game.get("wren.assisted"), json!({ "cold-snap": 3 }));
        assert_eq!(game.play(&format!("{RITUAL} --instant"))["plan"]["pool"], 6);
        assert_eq!(game.play(RITUAL)["plan"]["pool"], 9);
        assert_eq!(game.play(RITUAL)["plan"]["pool"], 6);
    }

    #[test]
    fn a_combined_ritual_takes_the_help_for_each_part() {
        let mut game = game(&[]);
        let line = "mage cast wren \"cold snap\" --with pall --odds";
        let alone = game.play(line)["plan"]["pool"].as_i64().unwrap();
        game.play("mage assist rook wren \"cold snap\" --dice 2s");
        game.play("mage assist ash wren pall --dice 1s");
        assert_eq!(game.play(line)["plan"]["pool"], alone + 3);
    }

    #[test]
    fn help_ends_with_the_scene() {
        let mut game = game(&["mage assist rook wren \"cold snap\" --dice 2s", "next scene"]);
        assert_eq!(game.get("wren.assisted"), json!({}));
    }
}

mod paradox_anomaly {
    use super::*;

    /// Wren has released a Paradox of this Reach.
    fn released(reach: u32, flags: &str) -> Game {
        let cast = "mage cast wren pall --instant --range sensory --duration scene --dice spell=0s";
        game(&[&format!("{cast} --dice paradox={reach}s {flags}")])
    }

    #[test]
    fn each_pick_has_its_price() {
        let prices = [
            ("add-reach", 1),
            ("undo-reach", 1),
            ("condition", 1),
            ("subject", 2),
            ("tilt", 3),
            ("entity", 5),
            ("entity --rank 4", 7),
        ];
        for (pick, price) in prices {
            let mut game = released(7, "");
            game.play(&format!("mage anomaly wren {pick}"));
            assert_eq!(game.get("wren.anomalies.0.reach"), 7 - price, "{pick}");
        }
    }

    #[test]
    fn only_the_gm_spends_and_no_more_than_was_released() {
        game(&[]).refuses("mage anomaly wren condition", "paradox.anomaly");
        let mut game = released(2, "");
        game.refuses("mage anomaly wren tilt", "paradox.anomaly");
        game.rejects("mage anomaly wren subject --rank 3", "Only an entity");
        assert_eq!(game.answer(&thaum_testing::player("wren"), "mage anomaly wren condition")["ok"], false);
    }

    #[test]
    fn a_pick_is_told_and_shown_until_the_anomaly_ends() {
        let mut game = released(1, "");
        game.play("mage anomaly wren condition Shaken");
        assert!(game.log_of("rook").contains("A Condition on the subject (Shaken)"));
        game.play("wait 23h");
        assert_eq!(game.get("wren.anomalies.0.picked"), json!(["A Condition on the subject (Shaken)"]));
        assert!(has_event(&game.play("wait 1h"), "anomaly-ended"));
        assert_eq!(game.get("wren.anomalies"), json!([]));
    }

    #[test]
    fn that_of_a_secret_casting_stays_secret() {
        let mut game = released(1, "--secret");
        game.play("mage anomaly wren condition Shaken");
        game.play("wait 1d");
        assert!(!game.log_of("rook").contains("anomaly"));
    }
}
