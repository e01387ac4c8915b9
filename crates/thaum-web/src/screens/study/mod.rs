//! What is looked up, planned and kept between the turns.

pub mod charts;
pub mod future;
pub mod house;
pub mod links;
pub mod question;
pub mod setup;

use axum::{
    extract::DefaultBodyLimit,
    routing::{get, post},
};

use crate::{
    pages::{downloads, library, log},
    server::Route,
};
use question::Question;

/// What a system adds to the GM's study.
pub struct SystemPart {
    /// Its ready questions about the future.
    pub questions: &'static [Question],
    /// The key and the value of a setting that a table might add for itself.
    pub own_setting: Option<(&'static str, &'static str)>,
}

impl SystemPart {
    pub const PLAIN: Self = Self { questions: &[], own_setting: None };
}

pub fn routes() -> Vec<Route> {
    vec![
        ("library", get(library::show)),
        ("log", get(log::show)),
        ("charts", get(charts::show)),
        ("future", get(future::show)),
        ("future/file", get(future::file)),
        ("download", get(downloads::send)),
        ("setup", get(setup::show)),
        ("upload", post(setup::upload).layer(DefaultBodyLimit::max(setup::LARGEST_UPLOAD))),
        ("house", get(house::show).post(house::submit)),
        ("links", get(links::show).post(links::revoke)),
    ]
}
