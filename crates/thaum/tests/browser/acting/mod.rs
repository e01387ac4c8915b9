//! Casting, attacking and hubris.

mod mage;
