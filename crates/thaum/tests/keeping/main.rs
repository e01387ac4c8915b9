//! A chronicle is never lost: the real binary against copies, old formats, bad disks, crowds and kills.
#![cfg(unix)]

mod backups;
mod crowd;
mod exports;
mod faults;
mod folder;
mod formats;
mod frozen;
mod kills;
mod mishaps;
#[path = "../common/served.rs"]
mod served;
mod tampering;
mod tangled;
mod writers;
