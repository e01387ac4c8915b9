//! What holds for any sequence of actions.

mod chances;
mod odds;
mod party;
mod secrecy;
mod sequences;
mod steps;
mod subjects;
