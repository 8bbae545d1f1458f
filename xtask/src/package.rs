//! The relay with the site: run where it is built, or as an archive for another machine.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs::File;
use std::path::PathBuf;

use anyhow::Result;
use flate2::Compression;
use flate2::write::GzEncoder;
use xshell::{Shell, cmd};

use crate::{site, step, tools};

pub fn host(shell: &Shell, flags: &[String]) -> Result<()> {
    let site = site::build(shell)?;
    step("Starting the relay (Ctrl-C stops)");
    Ok(cmd!(
        shell,
        "cargo run --locked --release --package unscripted-relay -- --site {site} {flags...}"
    )
    .run()?)
}

pub fn archive(shell: &Shell) -> Result<PathBuf> {
    site::build(shell)?;
    step("Building the relay");
    cmd!(shell, "cargo build --locked --release --package unscripted-relay").run()?;
    pack(shell, "release")
}

/// Packs the site and the relay as they were last built.
pub fn pack(shell: &Shell, profile: &str) -> Result<PathBuf> {
    let (root, target) =
        (shell.current_dir(), tools::metadata(shell)?.target_directory.into_std_path_buf());
    let name = format!("unscripted-{}-{OS}-{ARCH}", env!("CARGO_PKG_VERSION"));
    let folder = if profile == "release" { target.join("package") } else { target.join(profile) };
    let path = shell.create_dir(folder)?.join(format!("{name}.tar.gz"));
    let mut archive =
        tar::Builder::new(GzEncoder::new(File::create(&path)?, Compression::default()));
    let program = format!("relay{EXE_SUFFIX}");
    archive
        .append_path_with_name(target.join(profile).join(&program), format!("{name}/{program}"))?;
    archive.append_dir_all(format!("{name}/site"), root.join("www/dist"))?;
    for file in ["docs/hosting.md", "relay/nginx.conf", "LICENSE-MIT", "LICENSE-APACHE"] {
        let leaf = file.rsplit('/').next().unwrap_or(file);
        archive.append_path_with_name(root.join(file), format!("{name}/{leaf}"))?;
    }
    archive.into_inner()?.finish()?;
    eprintln!("Wrote {}", path.display());
    Ok(path)
}
