//! The real binary's Discord bot, against a stand-in on loopback.

mod channel;
mod commands;
mod connection;
#[path = "../common/discord/mod.rs"]
mod discord;
mod seats;
#[allow(dead_code)]
#[path = "../common/served.rs"]
mod served;
mod setup;
mod table;
