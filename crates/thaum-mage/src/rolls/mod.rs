//! A person's rolls: her own, against another, over time and together.

pub(crate) mod form;
pub(crate) mod plain;
pub(crate) mod pools;
pub(crate) mod purpose;
mod shedding;
pub(crate) mod tasks;
