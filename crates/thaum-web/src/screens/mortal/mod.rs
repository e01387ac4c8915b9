//! What mortal magic adds to the pages.

mod cast;
mod learn;
mod making;
mod now;
mod shaping;
mod sheet;
mod study;
mod trees;
mod words;

use super::{SystemScreens, player::SystemPart};

pub const SCREENS: SystemScreens = SystemScreens {
    styles: &[include_str!("style.css")],
    routes: &[trees::routes],
    action_screens: &[cast::screen, learn::screen],
    player: SystemPart { now: now::draw, sheet: sheet::draw, tabs: trees::tabs, ..SystemPart::PLAIN },
    making: making::PART,
    gm: super::gm::SystemPart::PLAIN,
    study: study::PART,
};
