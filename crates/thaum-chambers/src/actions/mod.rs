//! The actions, a file each. An action's struct is its flags, its JSON and its form, and its doc comments are its help.

mod act;
mod attune;
mod cast;
mod disrupt;
mod grant;
mod knockout;
mod refill;
mod release;
mod unattune;
mod upgrade;
mod wake;

pub use act::{Act, Deed};
pub use attune::Attune;
pub use cast::Cast;
pub use disrupt::{Disrupt, SaveResult};
pub use grant::Grant;
pub use knockout::Knockout;
pub use refill::Refill;
pub use release::Release;
pub use unattune::Unattune;
pub use upgrade::Upgrade;
pub use wake::Wake;

thaum_core::actions! {
    pub(crate) const ALL;
    Cast = ["chambers", "cast"] by Player: "chambers cast oren \"Kiln Dart\" --upcast minor",
    Release = ["chambers", "release"] by Player: "chambers release oren",
    Refill = ["chambers", "refill"] by Player: "chambers refill oren minor",
    Act = ["chambers", "act"] by Player: "chambers act oren attack",
    Disrupt = ["chambers", "disrupt"] by Player: "chambers disrupt oren --save failed",
    Knockout = ["chambers", "knockout"] by Player: "chambers knockout oren",
    Wake = ["chambers", "wake"] by Gm: "chambers wake oren",
    Attune = ["chambers", "attune"] by Player: "chambers attune oren \"Copper Bell\"",
    Unattune = ["chambers", "unattune"] by Player: "chambers unattune oren \"Copper Bell\"",
    Grant = ["chambers", "grant"] by Gm: "chambers grant oren",
    Upgrade = ["chambers", "upgrade"] by Player: "chambers upgrade oren \"Undertow\"",
}
