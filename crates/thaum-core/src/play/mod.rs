//! Playing an action: checking it, planning it, resolving it, and what it leaves to be told.

mod check;
mod pause;
mod plan;
mod record;
mod reduction;
mod refusal;
mod resolution;
mod state;
mod tally;

pub use check::Check;
pub use pause::{Bookmark, Pause};
pub use plan::{Figures, Found, Plan, PlanSummary, Planned, Total};
pub use record::{About, Event, Noted, Record, Scope, Suggestion};
pub use reduction::StateReduction;
pub use refusal::{FieldChange, Halt, NextStep, Refusal};
pub use resolution::Resolution;
pub use state::{Canon, State};
pub use tally::{Shape, Tally};
