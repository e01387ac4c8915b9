//! Slash commands against the sample table, in process. Every answer is held to Discord's limits.

mod casting;
mod chat;
mod completing;
mod playing;
mod strangers;
mod wording;
