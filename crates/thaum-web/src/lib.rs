//! The live table: the GM's screen, the players' phones and the JSON API. It is a thin shell over
//! [`thaum_table::Table`], which alone decides what each viewer may see and do.

mod api;
mod assets;
pub mod chart;
mod forms;
mod pages;
mod screens;
mod server;
mod start;

pub use screens::study::links::terminal_code;
pub use server::{Listen, Server};
pub use start::StartPage;
