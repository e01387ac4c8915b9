//! Mortal magic and Chambers.
