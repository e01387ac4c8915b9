//! What holds for any sequence of actions.
