//! The rolls that the GM has called for.

use maud::{Markup, html};
use thaum_table::{Failure, Snapshot};

/// A list item for each roll that the GM has asked of this player.
pub fn waiting(_snapshot: &mut Snapshot) -> Result<Markup, Failure> {
    Ok(html! {})
}
