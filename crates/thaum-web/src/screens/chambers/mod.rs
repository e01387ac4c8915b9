//! What Chambers adds to the pages.

mod making;

use super::SystemScreens;

pub const SCREENS: SystemScreens = SystemScreens {
    styles: &[include_str!("style.css")],
    routes: &[],
    action_screens: &[],
    player: super::player::SystemPart::PLAIN,
    making: making::PART,
    gm: super::gm::SystemPart::PLAIN,
    study: super::study::SystemPart::PLAIN,
};
