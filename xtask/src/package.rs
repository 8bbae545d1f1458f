//! The relay with the site: run where it is built, or as an archive for another machine.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use flate2::Compression;
use flate2::write::GzEncoder;
use xshell::{Shell, cmd};

use crate::fresh::{self, Inputs};
use crate::{step, tools};

/// What the archive holds besides the relay and the site.
const PAPERS: [&str; 4] = ["docs/hosting.md", "relay/nginx.conf", "LICENSE-MIT", "LICENSE-APACHE"];

/// Which build of the relay is packed.
#[derive(Clone, Copy)]
pub enum Build {
    Release,
    /// For the browser tests, which so need not wait for an optimised one.
    Debug,
}

pub fn host(shell: &Shell, flags: &[String]) -> Result<()> {
    let site = fresh::site(shell)?;
    step("Starting the relay (Ctrl-C stops)");
    cmd!(shell, "cargo run --locked --release --package unscripted-relay")
        .args(["--", "--site"])
        .arg(site)
        .args(flags)
        .run()?;
    Ok(())
}

pub fn archive(shell: &Shell) -> Result<PathBuf> {
    let site = fresh::site(shell)?;
    step("Building the relay");
    cmd!(shell, "cargo build --locked --release --package unscripted-relay").run()?;
    pack(shell, &site, Build::Release)
}

/// Packs the site with the relay as it was last built, and gives the archive's path.
pub fn pack(shell: &Shell, site: &Path, build: Build) -> Result<PathBuf> {
    let target = tools::target_folder(shell)?;
    let built = target.join(match build {
        Build::Release => "release",
        Build::Debug => "debug",
    });
    let folder = match build {
        Build::Release => shell.create_dir(target.join("package"))?,
        Build::Debug => built.clone(),
    };
    let name = format!("unscripted-{}-{OS}-{ARCH}", env!("CARGO_PKG_VERSION"));
    let archive = folder.join(format!("{name}.tar.gz"));

    let root = shell.current_dir();
    let mut files = vec![built.join(format!("relay{EXE_SUFFIX}"))];
    files.extend(PAPERS.map(|paper| root.join(paper)));
    let mut inputs = Inputs::of(files.clone());
    // How an archive is laid out is one of its inputs too.
    inputs.paths.extend([site.into(), root.join("xtask")]);
    let stamp = built.join("archive.stamp");
    fresh::keep(&archive, &inputs, &stamp, || write(&archive, Path::new(&name), site, &files))?;
    Ok(archive)
}

fn write(path: &Path, top_folder: &Path, site: &Path, files: &[PathBuf]) -> Result<()> {
    let mut archive =
        tar::Builder::new(GzEncoder::new(File::create(path)?, Compression::default()));
    for file in files {
        let name = file.file_name().context("a packed file must have a name")?;
        archive.append_path_with_name(file, top_folder.join(name))?;
    }
    archive.append_dir_all(top_folder.join("site"), site)?;
    archive.into_inner()?.finish()?;
    eprintln!("Wrote {}", path.display());
    Ok(())
}
