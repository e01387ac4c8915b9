//! What every rule system of thaum shares. It knows no game, and does no I/O.
//!
//! A [`System`] gives kinds of sheet, lists for the library, and actions. An [`Action`] is first planned against a
//! [`State`], with no dice, which gives a [`Plan`] or every reason to refuse. The plan is then resolved under any
//! [`dice::Dice`]: thrown ones, the table's own, or a walker that tries every result. So one piece of code referees and
//! gives the odds.

pub mod action;
pub mod actions;
pub mod asker;
pub mod dice;
pub mod fight;
pub mod import;
pub mod input;
pub mod library;
pub mod play;
pub mod prelude;
pub mod rule;
pub mod rulebook;
pub mod schema;
pub mod sheet;
pub mod text;
pub mod time;

mod id;
mod system;
mod terms;

pub use action::{Action, ActionType, Draft};
pub use id::{SheetId, ThingId};
pub use input::BadInput;
pub use library::Library;
pub use play::{Canon, Check, Event, Halt, NextStep, Plan, Record, Refusal, Resolution, State, StateReduction};
pub use rule::Rule;
pub use rulebook::Rulebook;
pub use sheet::{Body, Sheet, SheetKind};
pub use system::{Reducer, System, Systems};
pub use terms::{Term, Terms};
pub use text::{Keyword, KeywordParser, Name, is_control, sentence, slug};
pub use time::{Clock, Lasting, Seconds, Span};
