//! What Mage adds to the GM's study.

mod additions;
mod questions;

use crate::screens::study::{SystemPart, house::SettingsChart};

pub const PART: SystemPart = SystemPart {
    questions: &[questions::FALL, questions::DRAW],
    additions: &[additions::ACT, additions::CONDITION],
    charts: &[SettingsChart { title: "The Gnosis chart", key: "mage.gnosis" }],
};
