//! What the starter library holds, and copying from it.

mod copies;
mod gear;
mod starter;

use thaum_table::{Command, Viewer};
use thaum_testing::Game;

/// The starter library, and Wren.
fn stocked() -> Game {
    let mut game = Game::empty();
    game.table.execute(&Viewer::Gm, &Command::add_starter()).unwrap();
    game.play("create mage Wren path=acanthus");
    game
}
