//! Making and editing characters.

mod setup;
