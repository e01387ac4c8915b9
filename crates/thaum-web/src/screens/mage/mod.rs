//! What Mage adds to the pages.

mod acting;
mod gm;
mod making;
mod player;
mod study;

use super::SystemScreens;

pub const SCREENS: SystemScreens = SystemScreens {
    styles: &[include_str!("style.css"), acting::STYLE, player::STYLE, gm::STYLE],
    routes: &[acting::routes, player::routes, gm::routes],
    action_screens: &[acting::screen, player::screen, gm::screen],
    player: player::PART,
    making: making::PART,
    gm: gm::PART,
    study: study::PART,
};
