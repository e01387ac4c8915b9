//! How a mage grows: Beats, Experience and what they buy.

pub(crate) mod experience;
pub(crate) mod goods;
pub(crate) mod purchase;
pub(crate) mod wiser;
