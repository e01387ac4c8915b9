//! What is looked up, planned and kept between the turns.

pub mod against;
mod charts;
pub mod discord;
mod future;
pub mod held;
pub mod house;
pub mod links;
pub mod network;
pub mod question;
mod recap;
pub mod safe;
mod setup;
mod trial;
pub mod upload;

use axum::{
    extract::DefaultBodyLimit,
    routing::{get, post},
};

use crate::{
    pages::{downloads, library, log},
    server::Route,
};
use house::{Addition, SettingsChart};
use question::Question;

/// What a system adds to the GM's study.
pub struct SystemPart {
    /// Its ready questions about the future.
    pub questions: &'static [Question],
    /// What a table may add to its rules.
    pub additions: &'static [Addition],
    pub charts: &'static [SettingsChart],
}

impl SystemPart {
    pub const PLAIN: Self = Self { questions: &[], additions: &[], charts: &[] };
}

pub fn routes() -> Vec<Route> {
    vec![
        ("library", get(library::show)),
        ("log", get(log::show)),
        ("recap", get(recap::show)),
        ("charts", get(charts::show)),
        ("future", get(future::show)),
        ("future/file", get(future::file)),
        ("download", get(downloads::send)),
        ("setup", get(setup::show)),
        ("starter", get(setup::ask_about_starter).post(setup::add_starter)),
        ("upload", post(upload::submit).layer(DefaultBodyLimit::max(upload::LARGEST_UPLOAD))),
        ("house", get(house::show).post(house::submit)),
        (network::PAGE, post(network::choose)),
        ("links", get(links::show).post(links::revoke)),
        (discord::PAGE, get(discord::show).post(discord::submit)),
        ("safe", get(safe::show).post(safe::back_up)),
        ("safe/open", get(safe::ask).post(safe::open_backup)),
        ("safe/upload", post(safe::open_file).layer(DefaultBodyLimit::max(safe::LARGEST_CHRONICLE))),
    ]
}
