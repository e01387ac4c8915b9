//! What the odds of an attack or a casting report, beside its rolls.

use thaum_core::play::Tally;

/// The spell gets through to some subject, or the attack hits.
pub const TAKES_EFFECT: Tally = Tally::chance("takes_effect", "It takes effect");
/// After armor, over all its targets.
pub const DAMAGE: Tally = Tally::spread("damage", "Damage dealt");
/// Some target who was up is left with no empty box.
pub const FALLS: Tally = Tally::chance("falls", "The target falls").for_the_gm();
