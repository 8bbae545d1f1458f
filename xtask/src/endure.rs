//! The endurance simulation, run natively and in wasm, which must agree.

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use crate::step;
use crate::tools::{self, WASM_TARGET};

/// Ten minutes of play.
const TICKS: &str = "6000";
const PACKAGE: &str = "--package=unscripted-endurance";

pub fn seeds(shell: &Shell, count: u32, profile: &str) -> Result<()> {
    let metadata = tools::metadata(shell)?;
    let count = count.to_string();
    tools::wasm_target(shell)?;
    tools::wasm_tools(shell, &metadata)?;
    step(&format!("Endurance: {count} seeds, natively and in wasm"));
    let target = metadata.target_directory.as_std_path();
    let built = target.join(WASM_TARGET).join("web");
    let bound = target.join("endurance");
    cmd!(shell, "cargo build --locked {PACKAGE} --profile web --target {WASM_TARGET}").run()?;
    cmd!(shell, "wasm-bindgen --target nodejs --out-dir {bound} {built}/unscripted_endurance.wasm")
        .run()?;
    shell.write_file(bound.join("package.json"), r#"{ "type": "commonjs" }"#)?;
    let native = cmd!(
        shell,
        "cargo run --locked {PACKAGE} --profile {profile} --example seeds {count} {TICKS}"
    )
    .read()?;
    let wasm = cmd!(
        shell,
        "node tests/endurance/seeds.js {bound}/unscripted_endurance.js {count} {TICKS}"
    )
    .read()?;
    let first_difference = native.lines().zip(wasm.lines()).find(|(native, wasm)| native != wasm);
    ensure!(native == wasm, "a seed's checksums differ, native and wasm: {first_difference:?}");
    eprintln!("{} worlds endured, with the same checksums", native.lines().count());
    Ok(())
}
