//! Has the crate built again when a file is added to its assets.

fn main() {
    println!("cargo::rerun-if-changed=assets");
}
