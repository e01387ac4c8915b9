//! The clock, which every system shares.

use super::System;

pub const SYSTEM: System = System {
    libraries: &[],
    sheets: &[],
    lines: &[
        (4, "next {turn|turn|encounter|short-scene}"),
        (3, "next {scene|day|chapter|story} {||--no-rest}"),
        (3, "wait {2t|90s|10min|3h|1d|9d|1mo} {||--no-rest}"),
    ],
    shorthand: &[],
    pools: |_| Vec::new(),
};
