//! Every check, the quickest first.

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::tools::{self, WASM_TARGET};
use crate::{endure, package, site, step};

pub fn everything(shell: &Shell) -> Result<()> {
    tools::wasm_target(shell)?;
    tools::node_packages(shell)?;
    let npx = tools::node_program("npx")?;

    step("Format");
    cmd!(shell, "cargo fmt --all --check").run()?;
    step("JavaScript lints and types");
    cmd!(shell, "{npx} eslint --max-warnings 0 .").run()?;
    cmd!(shell, "{npx} tsc").run()?;
    step("Rust lints, native and wasm");
    cmd!(shell, "cargo clippy --locked --workspace --all-targets -- --deny warnings").run()?;
    let modules = site::GAMES.iter().map(|(_, client)| *client).chain(["workshop"]);
    let modules = modules.map(|module| format!("--package=unscripted-{module}"));
    cmd!(shell, "cargo clippy --locked --target {WASM_TARGET} {modules...} -- --deny warnings")
        .run()?;
    let with_nginx = tools::nginx(shell)?.then_some("--include-ignored");
    step("Rust tests");
    cmd!(shell, "cargo test --locked --workspace -- {with_nginx...}").run()?;
    endure::seeds(shell, 4, "dev")?;

    let mut tests = shell.read_dir("tests/browser")?;
    tests.retain(|file| file.to_string_lossy().ends_with(".test.js"));
    ready_to_play(shell)?;
    // The browser tests take their relay from the archive, and so test that too.
    shell.set_var("RELAY_ARCHIVE", package::pack(shell, "debug")?);
    cmd!(shell, "cargo build --locked --package unscripted-probe").run()?;
    shell.set_var("PROBE", tools::metadata(shell)?.target_directory.join("debug/probe"));
    step("Browser tests");
    // One at a time: software rendering takes every core there is.
    cmd!(shell, "node --test --test-concurrency=1 --test-reporter=spec {tests...}").run()?;
    step(if with_nginx.is_some() {
        "All checks passed"
    } else {
        "Passed, but the proxy test did not run: install nginx"
    });
    Ok(())
}

pub fn live(shell: &Shell, url: &str, model: Option<&str>) -> Result<()> {
    let file = std::path::absolute(url).ok().filter(|file| file.is_file());
    let url = file.map_or(url.into(), std::path::PathBuf::into_os_string);
    ready_to_play(shell)?;
    step("Playing against the real model");
    Ok(cmd!(shell, "node tests/browser/live.js {url} {model...}").run()?)
}

pub fn bench(shell: &Shell) -> Result<()> {
    ready_to_play(shell)?;
    step("Timing frames and answers");
    Ok(cmd!(shell, "node tests/browser/bench.js").run()?)
}

fn ready_to_play(shell: &Shell) -> Result<()> {
    site::build(shell)?;
    tools::browser(shell)
}
