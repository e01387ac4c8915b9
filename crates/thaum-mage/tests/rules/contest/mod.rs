//! Magic against magic, Mage Sight and Mysteries.
