//! What holds on every page.

mod forms;
mod live;
mod tour;
