//! Keeping each subject in step with the spells that are on her.

use thaum_core::{State, prelude::*};

pub(crate) fn settle(_state: &mut State, _resolution: &mut Resolution) {}
