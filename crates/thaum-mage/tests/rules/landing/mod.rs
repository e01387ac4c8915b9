//! Spells that land on their subjects.
