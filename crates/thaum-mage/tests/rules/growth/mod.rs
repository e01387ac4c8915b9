//! Making a mage, and her growth.
