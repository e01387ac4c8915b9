//! Revealing and scrutinizing a Mystery.

use super::*;

const EVERY_TEXT: [&str; 3] = ["A ghost passed.", "It was a child.", "It was called."];

/// Wren's Sight is open.
fn seeing(lines: &[&str]) -> Game {
    game(&[&["mage sight wren matter death"], lines].concat())
}

fn reveal(flags: &str) -> String {
    format!("mage reveal wren cold-spot {flags}")
}

fn scrutinize(flags: &str) -> String {
    format!("mage scrutinize wren cold-spot {flags}")
}

mod sight_reveal {
    use super::*;

    #[test]
    fn she_rolls_an_open_sight_less_her_opacity_and_wounds() {
        game(&[]).refuses(&reveal(""), "sight.reveal");
        seeing(&[]).refuses(&reveal("--arcanum prime"), "sight.reveal");
        assert_eq!(pools(&mut seeing(&[]), &reveal("--dice 0s")), [3]);
        assert_eq!(pools(&mut seeing(&[]), &reveal("--arcanum matter --dice 0s")), [2]);
        assert_eq!(pools(&mut seeing(&["mage hurt wren 4 bashing"]), &reveal("--dice 0s")), [2]);
        seeing(&["next turn", &reveal("")]).refuses(&scrutinize(""), "mage.one-action");
    }

    #[test]
    fn she_must_scrutinize_it_before_she_tries_again() {
        let mut game = seeing(&[]);
        assert_eq!(game.play(&reveal("--dice 1s"))["learned"], json!(["A ghost passed."]));
        game.refuses(&reveal(""), "sight.reveal");
        game.play(&scrutinize("--dice 0s"));
        assert_eq!(game.play(&reveal("--dice 1s"))["learned"], json!([]));
    }

    #[test]
    fn an_exceptional_success_clears_a_level() {
        let mut game = seeing(&[&scrutinize("--dice 2s")]);
        let answer = game.play(&reveal("--dice 5s"));
        assert_eq!(answer["learned"], json!(EVERY_TEXT[..2]));
        assert_eq!(answer["opacity"], 2);
        assert_eq!(game.get("cold-spot.studies.wren.successes"), 0);
    }

    #[test]
    fn a_dramatic_failure_clouds_it_for_everyone_for_a_day() {
        let mut game = seeing(&["set cold-spot opacity=6", &reveal("--dice dramatic"), "wait 23h"]);
        game.play("mage sight rook forces");
        game.refuses("mage reveal rook cold-spot", "sight.reveal");
        game.refuses("mage scrutinize rook cold-spot", "sight.reveal");
        game.play("wait 1h");
        assert_eq!(game.get("cold-spot.clouded"), false);
        assert_eq!(game.get("cold-spot.opacity"), 6);
    }

    #[test]
    fn at_opacity_0_she_may_try_again_and_learns_every_text() {
        let mut game = seeing(&["set cold-spot opacity=0"]);
        assert_eq!(game.play(&reveal("--dice 0s"))["learned"], json!([]));
        assert_eq!(game.play(&reveal("--dice 5s"))["learned"], json!(EVERY_TEXT));
        assert_eq!(game.get("cold-spot.studies.wren.cleared"), 0);
    }

    #[test]
    fn a_player_sees_only_her_own_study_and_what_she_has_learned() {
        let mut game = seeing(&[&reveal("--dice 1s")]);
        let hers = game.play_as("wren", "sheet cold-spot").to_string();
        assert!(hers.contains("A ghost passed.") && !hers.contains("child") && !hers.contains("opacity"), "{hers}");
        assert!(game.log_of("wren").contains("A ghost passed."));
        let his = format!("{} {}", game.play_as("rook", "status"), game.play_as("rook", "log --all"));
        assert!(!his.contains("ghost passed") && !his.contains("Opacity") && !his.contains("cleared"), "{his}");
    }

    #[test]
    fn a_players_odds_do_not_read_its_opacity() {
        let odds = seeing(&[]).play_as("wren", &reveal("--odds"));
        assert_eq!(odds["assumes"], json!(["Cold Spot's Opacity is taken as 0."]));
        assert_eq!(odds["odds"], seeing(&["set cold-spot opacity=9"]).play_as("wren", &reveal("--odds"))["odds"]);
    }

    #[test]
    fn a_study_goes_with_its_mages_sheet() {
        let mut game = seeing(&[&scrutinize("--dice 2s"), "set wren name='Wren Vale'"]);
        assert_eq!(game.get("cold-spot.studies.wren-vale.successes"), 2);
        game.play("remove wren-vale");
        assert_eq!(game.get("cold-spot.studies"), json!({}));
    }
}

mod sight_scrutiny {
    use super::*;

    #[test]
    fn the_first_roll_in_a_scene_costs_willpower() {
        game(&[]).refuses(&scrutinize(""), "sight.scrutiny");
        let mut game = seeing(&[]);
        assert_eq!(pools(&mut game, &scrutinize("--dice 0s")), [6]);
        assert_eq!(pools(&mut game, &scrutinize("--obsession --dice 0s")), [7]);
        assert_eq!(game.get("wren.willpower"), 4);
        game.play("next scene");
        game.play("mage sight wren death");
        game.play(&scrutinize("--dice 0s"));
        assert_eq!(game.get("wren.willpower"), 3);
    }

    #[test]
    fn mana_is_spent_only_on_a_success_and_makes_nothing_exceptional() {
        let mut game = seeing(&[&scrutinize("--mana 4 --dice 0s")]);
        game.refuses(&scrutinize("--mana 13"), "mana.short");
        let answer = game.play(&scrutinize("--mana 4 --dice 2s"));
        assert_eq!(answer["opacity"], 2);
        assert_eq!(answer["learned"], json!(["It was a child."]));
        assert_eq!([game.get("wren.mana"), game.get("cold-spot.studies.wren.successes")], [8, 0]);
    }

    #[test]
    fn successes_build_up_from_roll_to_roll() {
        let mut game = seeing(&[]);
        assert_eq!(game.play(&scrutinize("--dice 2s"))["opacity"], 3);
        assert_eq!(game.play(&scrutinize("--dice 1s"))["opacity"], 2);
        assert_eq!(game.get("cold-spot.opacity"), 3);
    }

    #[test]
    fn an_exceptional_roll_carries_on_to_the_next_levels() {
        let mut game = seeing(&["set cold-spot opacity=4"]);
        assert_eq!(game.play(&scrutinize("--dice 8s"))["opacity"], 2);
        assert_eq!(game.get("cold-spot.studies.wren.successes"), 1);
    }

    #[test]
    fn at_opacity_0_she_has_every_text_and_nothing_left_to_do() {
        let mut game = seeing(&["set cold-spot opacity=1"]);
        assert_eq!(game.play(&scrutinize("--dice 6s"))["learned"], json!(EVERY_TEXT));
        assert_eq!(game.get("cold-spot.studies.wren.successes"), 0);
        game.refuses(&scrutinize(""), "sight.scrutiny");
    }
}

mod sight_overreach {
    use super::*;

    #[test]
    fn a_failure_after_her_safe_rolls_adds_half_her_gnosis() {
        let mut game = seeing(&["set cold-spot studies.wren.rolls=5"]);
        assert_eq!(game.play(&scrutinize("--obsession --dice 0s"))["opacity"], 3);
        assert_eq!(game.play(&scrutinize("--obsession --dice 0s"))["opacity"], 5);
        assert_eq!(game.play(&scrutinize("--dice 1s"))["opacity"], 5);
        assert_eq!(game.get("cold-spot.opacity"), 5);
    }

    #[test]
    fn the_dots_are_those_of_this_roll() {
        let mut game = seeing(&["set cold-spot studies.wren.rolls=5"]);
        assert_eq!(game.play(&scrutinize("--arcanum matter --dice 0s"))["opacity"], 5);
    }

    #[test]
    fn a_dramatic_failure_adds_two_besides_up_to_twenty() {
        let mut game = game(&["mage sight rook prime", "mage hurt rook 6 bashing"]);
        let line = "mage scrutinize rook cold-spot --dice dramatic";
        assert_eq!(game.play(line)["opacity"], 5);
        game.play("set cold-spot studies.rook.rolls=3");
        assert_eq!(game.play(line)["opacity"], 8);
        game.play("set cold-spot opacity=19");
        assert_eq!(game.play(line)["opacity"], 20);
        game.rejects("set cold-spot opacity=21", "20");
    }
}
