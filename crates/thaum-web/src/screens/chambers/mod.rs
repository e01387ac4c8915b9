//! What Chambers adds to the pages.

mod cast;
mod counter;
mod holding;
mod making;
mod now;
mod sheet;
mod tray;
mod upgrade;
mod words;

use super::{SystemScreens, player::SystemPart};

pub const SCREENS: SystemScreens = SystemScreens {
    styles: &[include_str!("style.css")],
    routes: &[],
    action_screens: &[cast::screen, upgrade::screen, tray::screen, counter::screen],
    player: SystemPart { now: now::draw, sheet: sheet::draw, ..SystemPart::PLAIN },
    making: making::PART,
    gm: super::gm::SystemPart::PLAIN,
    study: super::study::SystemPart::PLAIN,
};
