//! The probe's command line: its figures on a log whose answers are known, and whole runs.

mod audit;
mod case;
mod dealings;
mod double;
mod figures;
mod lives;
mod runs;
mod terminal;

use std::path::Path;
use std::process::{Command, Output};

use serde_json::Value;

fn probe() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_probe"));
    command.env_remove("OPENROUTER_API_KEY").env_remove("MIND_API_KEY");
    command
}

fn results(folder: &Path) -> Value {
    serde_json::from_slice(&std::fs::read(folder.join("results.json")).unwrap()).unwrap()
}

#[track_caller]
fn fails_with(output: &Output, cause: &str) {
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(1) && said.contains(cause), "{}: {said}", output.status);
}
