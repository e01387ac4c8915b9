//! The one list of the rule systems.

use std::sync::{Arc, LazyLock};

use thaum_core::{Rulebook, Systems};

/// Every system at the table.
pub const SYSTEMS: Systems = Systems(&[&thaum_mage::Rules, &thaum_mortal::Rules, &thaum_chambers::Rules]);

pub(crate) static PRINTED: LazyLock<Arc<Rulebook>> = LazyLock::new(|| Arc::new(Rulebook::printed(SYSTEMS)));

/// The rules with no house rules.
pub fn printed_rules() -> &'static Rulebook {
    &PRINTED
}
