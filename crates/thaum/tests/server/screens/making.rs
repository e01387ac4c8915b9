//! Making and editing characters.
