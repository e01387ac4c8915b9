//! What holds on every page.

mod layout;
mod live;
