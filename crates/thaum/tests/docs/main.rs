//! The manual, held against the program. `UPDATE_DOCS=1 cargo test -p thaum --test docs` rewrites what is generated.

mod commands;
#[cfg(unix)]
mod examples;
mod generated;
mod layout;
mod links;
mod pages;
mod rules;
mod schemas;
