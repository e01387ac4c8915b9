//! Things keep who they are: namesakes by their ids, and powers through a rename.

use super::*;

fn attunement_ids(game: &mut Game) -> Vec<Value> {
    game.get("oren.attunements").as_array().unwrap().iter().map(|held| held["id"].clone()).collect()
}

#[test]
fn of_two_things_with_one_name_the_older_goes_unless_an_id_picks_the_other() {
    for (pick, left) in [("ring", 2), ("--id 1", 2), ("--id 2", 1), ("ring --id 2", 1)] {
        let mut game = oren("attuned = ['Ring', 'Ring']");
        game.play(&format!("chambers unattune oren {pick}"));
        game.play("next short-scene");
        assert_eq!(attunement_ids(&mut game), [left], "{pick}");
        shows!(game, "attuned" = ["Ring"]);
    }
}

#[test]
fn a_name_and_an_id_have_to_agree() {
    let mut game = oren("attuned = ['Bell', 'Ring']");
    game.refuses("chambers unattune oren bell --id 2", "chambers.attune");
    game.refuses("chambers unattune oren --id 9", "chambers.attune");
}

#[test]
fn an_edit_of_the_list_keeps_the_id_of_what_stays() {
    let mut game = oren("attuned = ['Bell', 'Ring']");
    game.play(r#"set oren 'attuned=["Ring", "Lamp"]'"#);
    assert_eq!(attunement_ids(&mut game), [2, 3]);
}

#[test]
fn his_sheet_follows_a_power_to_its_new_name() {
    let mut game = knowing(&["Glow"], "");
    casts(&mut game, &["glow"]);
    game.play("rename glow Gleam --from-library");
    shows!(game, "powers" = ["Gleam"], "sustained.0.power" = "Gleam", "attention.power" = "Gleam");
}
