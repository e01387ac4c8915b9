//! The GM's screen at play.
