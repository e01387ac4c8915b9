//! What Chambers adds to the pages.

use super::SystemScreens;

pub const SCREENS: SystemScreens = SystemScreens { style: include_str!("style.css"), ..SystemScreens::PLAIN };
