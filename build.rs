//! Names the parts of the crate that a build has. Each depends on a feature and on the target.

use std::env;

fn main() {
    let is_wasm = env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|target| target == "wasm32");
    let has = |feature: &str| env::var_os(format!("CARGO_FEATURE_{feature}")).is_some();
    for (part, is_built) in [
        ("command", !is_wasm && has("COMMAND")),
        ("page", is_wasm && has("PAGE")),
        ("picture_worker", is_wasm && has("PICTURE_WORKER")),
        ("workbook_worker", is_wasm && has("WORKBOOK_WORKER")),
    ] {
        println!("cargo::rustc-check-cfg=cfg({part})");
        if is_built {
            println!("cargo::rustc-cfg={part}");
        }
    }
    println!("cargo::rerun-if-changed=build.rs");
}
