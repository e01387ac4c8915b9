//! The live table: the GM's screen, the players' phones and the JSON API. It is a thin shell over
//! [`thaum_table::Table`], which alone decides what each viewer may see and do.

mod api;
mod app;
pub mod chart;
mod forms;
mod guard;
mod guest;
mod live;
mod openapi;
mod pages;
mod routes;
mod server;

pub use pages::links::terminal_code;
pub use server::{Listen, Server};
