//! What goes out comes back the same.

use thaum_table::{Command, Viewer};
use thaum_testing::Game;

use super::{Files, demo, imported};

#[test]
fn sheets_in_mid_play_go_through_toml_whole() {
    let mut game = demo();
    let sheets = game.play("status")["sheets"].take();
    let mut other = Game::empty();
    other.table.execute(&Viewer::Gm, &Command::add_starter()).unwrap();
    other.play("next day");
    let sheets = sheets.as_object().unwrap();
    let files: Vec<String> = sheets.keys().map(|name| game.printed(&format!("sheet {name} --toml"))).collect();
    let added = other.add(&files.iter().map(String::as_str).collect::<Vec<_>>());
    assert_eq!(added["ok"], true, "{added}");
    for (name, sheet) in sheets {
        assert_eq!(&other.get(name), sheet);
    }
}

#[test]
fn the_library_goes_through_toml_and_csv_whole() {
    let mut game = demo();
    let template = game.printed("template library");
    assert_eq!(game.add(&[&template])["ok"], true);
    let library = game.library();
    let toml = Game::with(&[&game.printed("library --toml")]).library();
    let csv = imported(game.printed("library --csv"));
    assert_eq!(toml, library);
    for list in ["mage_spells", "mortal_spells", "quirks", "powers"] {
        for (place, entry) in library[list].as_array().unwrap().iter().enumerate() {
            assert_eq!(&csv[list][place], entry);
        }
    }
}

#[test]
fn a_spreadsheet_has_spells_and_powers_before_quirks() {
    let csv = demo().printed("library --csv");
    let places = ["Name,Arcanum,", "Name,Path,", "Name,Type,", "Name,Value,"].map(|header| csv.find(header).unwrap());
    assert!(places.is_sorted(), "{places:?}");
}

#[test]
fn what_looks_like_a_formula_stays_text() {
    for text in ["=1+1", "+2 dice", "-1 die", "@home", "'=quoted"] {
        let spell =
            format!("name = 'Knot', arcanum = 'fate', level = 1, primary = 'potency', description = \"{text}\"");
        let mut game = Game::with(&[&format!("kind = 'library'\nmage_spells = [{{ {spell} }}]")]);
        let csv = game.printed("library --csv");
        assert!(csv.contains(&format!(",'{text},")), "{csv}");
        assert_eq!(imported(csv), game.library());
    }
}

#[test]
fn a_sheet_reads_the_same_with_any_line_end() {
    let text = Game::empty().printed("template mage");
    for end in ["\r\n", "\r"] {
        assert_eq!(Game::with(&[&text.replace('\n', end)]).get("new-mage"), Game::with(&[&text]).get("new-mage"));
    }
}
