//! What each system adds to the commands. One that is not listed here still has dice, sheets and lines.

mod chambers;
mod mage;
mod mortal;

use super::verb::Verb;

pub fn verbs() -> impl Iterator<Item = Verb> {
    [mage::verbs, mortal::verbs, chambers::verbs].into_iter().flat_map(|verbs| verbs())
}
