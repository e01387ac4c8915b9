//! What the starter library holds.
