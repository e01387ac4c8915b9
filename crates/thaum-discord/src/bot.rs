//! The bot, as the server holds it.

use std::path::Path;

#[derive(Clone)]
pub struct Bot;

impl Bot {
    pub fn new(_chronicle: &Path) -> Self {
        Self
    }

    pub async fn run(self, _is_wanted: bool) {
        std::future::pending().await
    }
}
