//! Uploads that wait while the GM looks their trial over.

use std::{
    collections::VecDeque,
    sync::{Mutex, PoisonError},
};

use axum::body::Bytes;
use thaum_table::Failure;

/// How many are held. The oldest makes way.
const MOST_HELD: usize = 8;

/// The name and contents of each file of one upload.
pub type Files = Vec<(String, Bytes)>;

#[derive(Default)]
pub struct HeldUploads(Mutex<VecDeque<(String, Files)>>);

impl HeldUploads {
    /// Gives the ticket by which they are found again.
    pub fn hold(&self, files: Files) -> String {
        let ticket = thaum_table::secret();
        let mut held = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        held.push_front((ticket.clone(), files));
        held.truncate(MOST_HELD);
        ticket
    }

    pub fn find(&self, ticket: &str) -> Result<Files, Failure> {
        let held = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let found = held.iter().find(|(known, _)| known == ticket).map(|(_, files)| files.clone());
        found.ok_or_else(|| Failure::bad_input("That upload is no longer here. Pick the file again, under More."))
    }
}
