//! Taking back an earlier entry.

use super::*;

/// Plays `line`, and gives the command that takes it back.
#[track_caller]
fn undo_of(game: &mut Game, line: &str) -> String {
    format!("undo {}", game.play(line)["entry"])
}

mod undo_depends {
    use super::*;

    #[test]
    fn an_entry_can_be_taken_back_alone_if_later_ones_changed_other_sheets() {
        let mut game = wren("");
        game.play("create mage Moss path=moros");
        let undo = undo_of(&mut game, "mage spend wren 2");
        game.play("mage spend moss 1");
        game.play(&undo);
        assert_eq!(game.get("wren.mana"), 12);
        assert_eq!(game.get("moss.mana"), 9);
    }

    #[test]
    fn a_later_entry_on_the_same_sheet_is_named_and_blocks_while_in_force() {
        let mut game = wren("");
        let undo = undo_of(&mut game, "mage spend wren 2");
        let later = game.play("mage spend wren 1")["entry"].to_string();
        let refusal = &game.answer(&thaum_table::Viewer::Gm, &undo)["refusals"][0];
        assert_eq!(refusal["rule"], "undo.depends");
        assert!(refusal["message"].as_str().unwrap().contains(&later), "{refusal}");
        game.play("undo");
        game.play(&undo);
        assert_eq!(game.get("wren.mana"), 12);
    }

    #[test]
    fn a_change_of_clock_or_house_rules_blocks_from_either_side() {
        for line in ["wait 1s", "house set mage.paradox.extra_dice=1"] {
            let mut game = wren("");
            let spending = undo_of(&mut game, "mage spend wren 2");
            let change = undo_of(&mut game, line);
            game.refuses(&spending, "undo.depends");
            game.play("create npc Porter");
            game.refuses(&change, "undo.depends");
        }
    }

    #[test]
    fn so_does_a_change_of_library() {
        let mut game = wren("");
        let undo = undo_of(&mut game, "mage spend wren 2");
        let library =
            "kind = 'library'\nmage_spells = [{ name = 'Hush', arcanum = 'forces', level = 1, primary = 'potency' }]";
        assert_eq!(game.add(&[library])["ok"], true);
        game.refuses(&undo, "undo.depends");
    }
}
