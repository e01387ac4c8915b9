//! The actions, a file each. An action's struct is its flags, its JSON and its form, and its doc comments are its help.

mod abandon;
mod bleed;
mod cast;
mod edge;
mod gain;
mod heal;
mod hurt;
mod interrupt;
mod learn;
mod quirk;
mod release;
mod willpower;

pub use abandon::Abandon;
pub use bleed::Bleed;
pub use cast::Cast;
pub use edge::Edge;
pub use gain::Gain;
pub use heal::Heal;
pub use hurt::Hurt;
pub use interrupt::Interrupt;
pub use learn::Learn;
pub use quirk::{ChangeQuirk, QuirkChange};
pub use release::Release;
pub use willpower::Willpower;

thaum_core::actions! {
    pub(crate) const ALL;
    Cast = ["mortal", "cast"] by Player: "mortal cast ilsa \"Warm Hands\"",
    Interrupt = ["mortal", "interrupt"] by Player: "mortal interrupt ilsa --willpower --odds",
    Abandon = ["mortal", "abandon"] by Player: "mortal abandon ilsa",
    Release = ["mortal", "release"] by Player: "mortal release ilsa \"Salt on the Sill\"",
    Bleed = ["mortal", "bleed"] by Player: "mortal bleed ilsa 1",
    Gain = ["mortal", "gain"] by Gm: "mortal gain ilsa 2",
    Learn = ["mortal", "learn"] by Player: "mortal learn ilsa \"Thread and Bell\"",
    Edge = ["mortal", "edge"] by Gm: "mortal edge ilsa",
    ChangeQuirk = ["mortal", "quirk"] by Player: "mortal quirk ilsa add \"No reflection\" --value 2",
    Willpower = ["mortal", "willpower"] by Player: "mortal willpower ilsa -1",
    Hurt = ["mortal", "hurt"] by Player: "mortal hurt ilsa 2 bashing",
    Heal = ["mortal", "heal"] by Gm: "mortal heal ilsa 1",
}
