//! The names of others that a mage's sheet holds.

use thaum_core::sheet::Linked;

use crate::{Mage, Npc};

impl Linked for Mage {}

impl Linked for Npc {}
