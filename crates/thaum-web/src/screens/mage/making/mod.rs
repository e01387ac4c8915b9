//! The steps of making a mage.

use crate::screens::making::SystemPart;

pub const PART: SystemPart = SystemPart::PLAIN;
