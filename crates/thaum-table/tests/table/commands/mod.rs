//! Edits, history, scripts and bad input.
