//! Things keep who they are: namesakes by their ids, and spells through a rename.

use super::*;

const TWO_SALTS: &str = "committed = [{ spell = 'Salt', motes = 1 }, { spell = 'Salt', motes = 2 }]";

fn with_two_fasts() -> Game {
    let mut game = ilsa("quirks = [{ name = 'Fast', value = 1, taboo = true }]");
    game.play("mortal quirk ilsa add Fast --value 2 --taboo --waive mortal.quirk");
    game.play("wait 2w");
    game
}

#[test]
fn of_two_commitments_the_older_is_released_unless_an_id_picks_the_other() {
    for (pick, left) in [("salt", 2), ("--id 2", 1), ("salt --id 2", 1)] {
        let mut game = ilsa(TWO_SALTS);
        game.play(&format!("mortal release ilsa {pick}"));
        shows!(game, "committed.0.motes" = left, "committed.0.id" = left);
    }
}

#[test]
fn a_name_and_an_id_have_to_agree() {
    ilsa(TWO_SALTS).refuses("mortal release ilsa wall --id 1", "mortal.commit");
    with_two_fasts().refuses("mortal quirk ilsa cure cough --id 1", "mortal.quirk");
}

#[test]
fn an_id_picks_the_quirk_to_break_or_cure_but_not_one_to_add() {
    let mut game = with_two_fasts();
    game.play("mortal quirk ilsa break --id 2");
    shows!(game, "quirks.0.matures_in" = 0, "quirks.1.matures_in" = 14 * 86_400);
    game.play("mortal quirk ilsa cure --id 1");
    shows!(game, "quirks.0.value" = 2);
    game.rejects("mortal quirk ilsa add cough --id 1", "no number yet");
}

#[test]
fn her_sheet_and_the_tree_follow_a_spell_to_its_new_name() {
    let mut game = ilsa("committed = ['Salt']; shaping = 'Salt'");
    game.play("rename salt Brine --from-library");
    game.play("rename pebble Grit --from-library");
    shows!(
        game,
        "spells" = ["Grit", "Wall", "Quake", "Brine"],
        "committed.0.spell" = "Brine",
        "shaping.spell" = "Brine"
    );
    let library = game.play("library");
    let wall = library["mortal_spells"].as_array().unwrap().iter().find(|spell| spell["name"] == "Wall").unwrap();
    assert_eq!(wall["requires"], json!(["Grit"]));
}

#[test]
fn her_sheet_follows_a_quirk_to_its_new_name() {
    let mut game = ilsa("quirks = [{ name = 'Cough', value = 2 }]");
    game.play("rename cough Wheeze --from-library");
    shows!(game, "quirks.0.name" = "Wheeze");
}
