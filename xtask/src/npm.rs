//! The npm package `unscripted-mind`, and the example that is built from it.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use flate2::read::GzDecoder;
use xshell::{Shell, cmd};
use zopfli::Format;

use crate::fresh::{self, Inputs};
use crate::{site, step, tools};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const EXAMPLE: &str = "core/js/example";
/// Where the packed package is put for the example, as `npm install` would put it.
pub const EXAMPLE_PACKAGES: &str = "core/js/example/node_modules";
/// What the package holds besides its script.
const PAPERS: [&str; 5] = [
    "core/js/package.json",
    "core/js/index.d.ts",
    "core/js/README.md",
    "LICENSE-MIT",
    "LICENSE-APACHE",
];
const SOURCES: [&str; 8] = [
    "core/js",
    "core/mind",
    "core/endpoint",
    "xtask",
    ".cargo",
    "Cargo.toml",
    "Cargo.lock",
    "package-lock.json",
];
const DOWNLOAD_LIMIT_KB: u64 = 300;

/// Gives the tarball's path.
pub fn pack(shell: &Shell) -> Result<PathBuf> {
    let target = tools::target_folder(shell)?;
    let tarball = target.join(format!("package/unscripted-mind-{VERSION}.tgz"));
    let root = shell.current_dir();
    let inputs = Inputs {
        paths: SOURCES.iter().chain(&PAPERS).map(|path| root.join(path)).collect(),
        ignored: vec![root.join(EXAMPLE)],
        facts: fresh::toolchain(shell)?,
    };
    fresh::keep(&tarball, &inputs, &target.join("npm.stamp"), || write(shell, &target, &tarball))?;
    Ok(tarball)
}

fn write(shell: &Shell, target: &Path, tarball: &Path) -> Result<()> {
    step("Building the npm package");
    let manifest: serde_json::Value = serde_json::from_str(&shell.read_file(PAPERS[0])?)?;
    ensure!(manifest["version"] == VERSION, "{} must have the version {VERSION}", PAPERS[0]);
    let packed = site::Tools::install(shell)?.compile(shell, "core/js", &[], site::Finish::Full)?;
    let small = packed.join("small.wasm");
    let passes = format!("{0} --gufa {0}", site::REBUILDING);
    site::shrink(shell, &packed.join("game_bg.wasm"), &small, &passes)?;
    let gzipped = packed.join("small.wasm.gz");
    gzip(File::open(small)?, &gzipped)?;

    let folder = packed.join("package");
    shell.remove_path(&folder)?;
    let npx = tools::node_program("npx")?;
    cmd!(shell, "{npx} esbuild core/js/lib/index.js --bundle --format=esm --target=es2022")
        .args(["--minify", "--log-level=error", "--loader:.gz=binary"])
        .arg(format!("--alias:unscripted-wasm-glue={}", packed.join("game.js").display()))
        .arg(format!("--alias:unscripted-wasm-gzipped={}", gzipped.display()))
        .arg(format!("--outdir={}", folder.display()))
        .run()?;
    for paper in PAPERS {
        shell.copy_file(paper, &folder)?;
    }
    let npm = tools::node_program("npm")?;
    let name = cmd!(shell, "{npm} pack {folder} --silent --pack-destination {packed}").read()?;
    shell.create_dir(target.join("package"))?;
    gzip(GzDecoder::new(File::open(packed.join(name))?), tarball)?;

    let kb = std::fs::metadata(tarball)?.len().div_ceil(1000);
    eprintln!("Wrote {}, of {kb} KB", tarball.display());
    ensure!(kb <= DOWNLOAD_LIMIT_KB, "that is over the limit of {DOWNLOAD_LIMIT_KB} KB");
    Ok(())
}

/// Zopfli is slow, and writes a smaller gzip than the usual one.
fn gzip(bytes: impl Read, path: &Path) -> Result<()> {
    Ok(zopfli::compress(zopfli::Options::default(), Format::Gzip, bytes, File::create(path)?)?)
}

/// Builds the example into a folder. It sees the tarball, and nothing else of ours.
pub fn example(shell: &Shell, folder: &Path) -> Result<()> {
    let tarball = pack(shell)?;
    step("Building the Phaser example");
    shell.remove_path(EXAMPLE_PACKAGES)?;
    let packages = shell.create_dir(EXAMPLE_PACKAGES)?;
    tar::Archive::new(GzDecoder::new(File::open(tarball)?)).unpack(&packages)?;
    std::fs::rename(packages.join("package"), packages.join("unscripted-mind"))?;
    let npx = tools::node_program("npx")?;
    cmd!(shell, "{npx} tsc --project {EXAMPLE}").run()?;
    Ok(cmd!(shell, "{npx} vite build {EXAMPLE} --base ./ --logLevel error --outDir {folder}")
        .run()?)
}
