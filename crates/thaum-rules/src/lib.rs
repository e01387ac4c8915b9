//! The game rules of thaum. Nothing here does I/O.
//!
//! An [`Action`] is first planned against a [`State`], with no dice, which gives a [`Plan`] or every reason to
//! refuse. The plan is then resolved under any [`dice::Dice`]: thrown ones, the table's own, or a walker that tries
//! every result. So one piece of code referees and gives the odds.

#[macro_use]
mod word;
#[macro_use]
mod check;
#[macro_use]
mod play;

pub mod action;
pub mod card;
pub mod catalogue;
pub mod chambers;
pub mod clock;
pub mod dice;
pub mod explain;
pub mod input;
pub mod library;
pub mod mage;
pub mod mortal;
pub mod npc;
pub mod picks;
pub mod rulebook;
pub mod schema;
pub mod sheet;
pub mod time;

mod forgetting;
mod name;
mod plan;
mod prelude;
mod rule;
mod span;
mod state;
mod terms;
mod trait_roll;

pub use action::Action;
pub use check::{Check, Halt, Refusal};
pub use forgetting::Forgetting;
pub use input::BadInput;
pub use library::Library;
pub use name::{Name, is_control, sentence, slug};
pub use plan::Plan;
pub use play::{Event, Play, Record};
pub use rule::Rule;
pub use rulebook::Rulebook;
pub use sheet::{Body, Sheet};
pub use span::{Lasting, Seconds, Span};
pub use state::{Canon, State};
pub use terms::{Term, Terms};
pub use trait_roll::TraitRoll;
pub use word::{Word, WordParser};
