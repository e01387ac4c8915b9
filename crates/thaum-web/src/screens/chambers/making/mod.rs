//! The steps of making a Chambers character.

use crate::screens::making::SystemPart;

pub const PART: SystemPart = SystemPart::PLAIN;
