//! What a chronicle holds, as plain data.

mod audience;
mod change;
mod documents;
mod entry;
mod key;

pub use audience::{Audience, Party, Told};
pub use change::Change;
pub use documents::{Publicity, StoredSuggestion, Veil};
pub use entry::{Entry, EntryKind, Left};
pub use key::{DocumentKind, Key};
pub(crate) use key::{SHEETS, SUGGESTIONS, VEILS};

/// Whether a field can be left out of the stored JSON.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
