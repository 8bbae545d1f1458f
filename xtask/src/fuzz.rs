//! Fuzzing each reader of outside input, with cargo-fuzz.

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::{step, tools};

const CARGO_FUZZ_VERSION: &str = "0.13.1";
pub const READERS: [&str; 6] = ["reply", "stream", "protocol", "save", "definition", "replay"];

pub fn run(shell: &Shell, readers: &[String], minutes: u32) -> Result<()> {
    let fuzz =
        tools::install(shell, "cargo-fuzz", "cargo-fuzz", CARGO_FUZZ_VERSION, &["--locked"])?
            .join("cargo-fuzz");
    let seconds = (minutes * 60).to_string();
    for reader in readers {
        step(&format!("Fuzzing the {reader} reader"));
        let corpus = shell.create_dir(format!("target/fuzz/{reader}"))?;
        let examples = (reader == "definition").then_some("games/ferry");
        // The project has no unsafe code, so a sanitizer would only slow it and need a nightly compiler.
        cmd!(shell, "{fuzz} run --fuzz-dir tests/fuzz --sanitizer none readers {corpus} tests/fuzz/seeds/{reader} {examples...}")
            .args(["--", &format!("-max_total_time={seconds}"), "-timeout=5"])
            .env("READER", reader)
            .run()?;
    }
    Ok(())
}
