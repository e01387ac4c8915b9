//! Casting, attacking and hubris.
