//! `include_dir!` makes Cargo notice a file that changes, but not one that is added.

fn main() {
    println!("cargo::rerun-if-changed=../../assets/figures");
    println!("cargo::rerun-if-changed=../../assets/materials");
}
