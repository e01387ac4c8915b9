//! Mortal magic and Chambers.

mod chambers;
mod mortal;
