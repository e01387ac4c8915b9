//! The steps of making a mortal.

use crate::screens::making::SystemPart;

pub const PART: SystemPart = SystemPart::PLAIN;
