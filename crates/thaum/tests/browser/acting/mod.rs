//! Casting, attacking and hubris.

mod budgets;
mod faults;
mod mage;
