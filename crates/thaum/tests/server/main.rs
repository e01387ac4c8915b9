//! The real binary, serving on loopback, as programs and browsers meet it.

mod api;
mod buttons;
mod connections;
mod events;
mod files;
mod forms;
mod inputs;
mod language;
mod lifetime;
mod long_work;
mod pages;
mod public;
mod screens;
mod secrecy;
#[path = "../common/served.rs"]
mod served;
mod suggestions;
mod table;
mod unknowable;
mod viewers;
