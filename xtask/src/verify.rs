//! The checks, the quickest first.

use std::path::{self, Path, PathBuf};

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::package::{self, Build};
use crate::tools::{self, WASM_TARGET};
use crate::{endure, fresh, npm, site, step};

/// Their tests wait on real sockets and clocks, or play for hours of game time.
const SLOW_CRATES: [&str; 3] = ["relay", "probe", "endurance"];

/// For use between commits. It needs no site and no browser.
pub fn quickly(shell: &Shell) -> Result<()> {
    lint(shell)?;
    step("The fast Rust tests");
    let slow = SLOW_CRATES.map(|name| format!("--exclude=unscripted-{name}"));
    cmd!(shell, "cargo test --locked --quiet --workspace {slow...}").run()?;
    step("The quick check passed; `cargo verify` runs the rest");
    Ok(())
}

pub fn everything(shell: &Shell) -> Result<()> {
    lint(shell)?;
    let has_nginx = tools::nginx(shell)?;
    step("Rust tests");
    let proxy_test = has_nginx.then_some("--include-ignored");
    cmd!(shell, "cargo test --locked --workspace -- {proxy_test...}").run()?;
    step("The crates for a registry, each built from its own archive");
    let crates = ["endpoint", "mind"].map(|name| format!("--package=unscripted-{name}"));
    cmd!(shell, "cargo package --locked --quiet --allow-dirty {crates...}").run()?;
    endure::seeds(shell, 4, "dev")?;
    test_in_browser(shell)?;
    if has_nginx {
        step("All checks passed");
    } else {
        step("Passed, but the proxy test did not run: install nginx");
    }
    Ok(())
}

/// `model_at` is a server's URL, or the path of a GGUF file.
pub fn live(shell: &Shell, model_at: &str, model: Option<&str>) -> Result<()> {
    let file = Path::new(model_at);
    // The script runs in the project's root, which may not be where the path was typed.
    let model_at = if file.is_file() { path::absolute(file)? } else { model_at.into() };
    get_ready_to_play(shell)?;
    step("Playing against the real model");
    Ok(cmd!(shell, "node tests/browser/live.js {model_at} {model...}").run()?)
}

pub fn bench(shell: &Shell) -> Result<()> {
    get_ready_to_play(shell)?;
    step("Timing frames and answers");
    cmd!(shell, "node tests/browser/bench.js").run()?;
    cmd!(shell, "node tests/browser/bench-workshop.js").run()?;
    step("Timing the npm package's minds");
    cmd!(shell, "node tests/browser/bench-minds.js").run()?;
    step("Timing replays");
    cmd!(shell, "cargo build --locked --package unscripted-probe --bins --examples").run()?;
    let built = tools::target_folder(shell)?.join("debug");
    shell.set_var("PROBE", built.join("probe"));
    shell.set_var("DOUBLE", built.join("examples/double"));
    Ok(cmd!(shell, "node tests/browser/bench-watch.js").run()?)
}

fn lint(shell: &Shell) -> Result<()> {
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
    let modules = site::GAMES.iter().map(|(_, client)| *client).chain(["workshop", "mind-js"]);
    let modules = modules.map(|module| format!("--package=unscripted-{module}"));
    cmd!(shell, "cargo clippy --locked --target {WASM_TARGET} {modules...} -- --deny warnings")
        .run()?;
    Ok(())
}

fn test_in_browser(shell: &Shell) -> Result<()> {
    let site = get_ready_to_play(shell)?;
    // The browser tests take their relay from the archive, and so test that too.
    shell.set_var("RELAY_ARCHIVE", package::pack(shell, &site, Build::Debug)?);
    cmd!(shell, "cargo build --locked --workspace --bin probe --example tavern").run()?;
    let built = tools::target_folder(shell)?.join("debug");
    shell.set_var("PROBE", built.join("probe"));
    shell.set_var("TAVERN", built.join("examples/tavern"));

    tools::other_browsers(shell);

    step("Browser tests");
    let mut tests = shell.read_dir("tests/browser")?;
    tests.retain(|file| file.to_string_lossy().ends_with(".test.js"));
    // Most of them wait on the world's clock. More at once would starve the software rendering.
    Ok(cmd!(shell, "node --test --test-concurrency=2 --test-reporter=spec {tests...}").run()?)
}

/// Gives the site's folder.
fn get_ready_to_play(shell: &Shell) -> Result<PathBuf> {
    tools::node_packages(shell)?;
    let site = fresh::site(shell)?;
    shell.set_var("MIND_PACKAGE", npm::pack(shell)?);
    tools::browser(shell)?;
    Ok(site)
}
