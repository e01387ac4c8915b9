//! Playing from afar, and over links that fail.

mod links;
mod proxies;
mod together;
