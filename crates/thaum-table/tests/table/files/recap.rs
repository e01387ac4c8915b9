//! A chapter as Markdown.

use super::Files;
use thaum_testing::Game;

fn after(lines: &[&str]) -> Game {
    let mut game = Game::with(&["kind = 'mage'\nname = 'Wren'\npath = 'obrimos'\ngnosis = 5"]);
    for line in lines {
        game.play(line);
    }
    game
}

#[test]
fn secrets_and_hidden_sheets_stay_out_unless_asked_for() {
    let mut game = after(&[
        "create npc Lurker hidden=true traits.stealth=4",
        "roll stealth --as lurker",
        "mage condition wren Cursed --secret",
        "mage spend wren 1",
    ]);
    let (open, all) = (game.printed("recap"), game.printed("recap --secrets"));
    assert!(open.starts_with("# Chapter 1\n\n## Day 1\n\n- Wren spends 1 Mana."), "{open}");
    for word in ["lurker", "cursed"] {
        assert!(!open.to_lowercase().contains(word) && all.to_lowercase().contains(word), "{open}{all}");
    }
}

#[test]
fn it_holds_one_chapter_without_what_was_undone() {
    let mut game = after(&["mage spend wren 1", "next chapter", "mage spend wren 2", "mage spend wren 3", "undo"]);
    let spent = |text: String| [1, 2, 3].map(|mana| text.contains(&format!("spends {mana} Mana")));
    assert_eq!(spent(game.printed("recap")), [false, true, false]);
    assert_eq!(spent(game.printed("recap --chapter 1")), [true, false, false]);
    game.rejects("recap --chapter 3", "from 1 to 2");
}

#[test]
fn markup_and_mentions_in_a_name_stay_text() {
    let name = "'*Ash* <b> @all [x]'";
    let text = after(&[&format!("create mage {name} path=moros"), &format!("mage spend {name} 1")]).printed("recap");
    assert!(text.contains("- \\*Ash\\* \\<b\\> @\u{200b}all \\[x\\] spends"), "{text}");
}
