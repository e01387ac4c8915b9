//! The `thaum` program, run as people and scripts run it.

mod ask;
mod chronicle;
mod evenings;
mod exits;
mod help;
mod pages;
mod planning;
mod prompt;
mod shell;
