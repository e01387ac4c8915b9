//! What the screens show and do, as far as that needs no browser.

mod acting;
mod frame;
mod gm;
mod making;
mod player;
mod study;
mod systems;
