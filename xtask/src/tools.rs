//! Finding, or installing, what the chores need besides Rust and Node.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use cargo_metadata::{Metadata, MetadataCommand, Package};
use xshell::{Shell, cmd};

use crate::step;

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";
const WASM_PACK_VERSION: &str = "0.15.1";
const BROWSERS: [&str; 6] = [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
];

pub fn metadata(shell: &Shell) -> Result<Metadata> {
    Ok(MetadataCommand::new().current_dir(shell.current_dir()).exec()?)
}

pub fn package<'a>(metadata: &'a Metadata, name: &str) -> Result<&'a Package> {
    metadata
        .packages
        .iter()
        .find(|package| package.name == name)
        .with_context(|| format!("{name} is not in Cargo.lock"))
}

pub fn wasm_target(shell: &Shell) -> Result<()> {
    let libraries = cmd!(shell, "rustc --print target-libdir --target {WASM_TARGET}").read()?;
    if !Path::new(&libraries).exists() {
        step("Adding Rust's WebAssembly target");
        cmd!(shell, "rustup target add {WASM_TARGET}").run()?;
    }
    Ok(())
}

/// Puts wasm-pack, and the wasm-bindgen that matches `Cargo.lock`, on the shell's path.
pub fn wasm_tools(shell: &Shell, metadata: &Metadata) -> Result<PathBuf> {
    let bindgen_version = package(metadata, "wasm-bindgen")?.version.to_string();
    // wasm-bindgen-cli's own lock file does not resolve, so it goes without.
    let bindgen = install(shell, "wasm-bindgen", "wasm-bindgen-cli", &bindgen_version, &[])?;
    let pack = install(shell, "wasm-pack", "wasm-pack", WASM_PACK_VERSION, &["--locked"])?;
    let path = env::var_os("PATH").unwrap_or_default();
    shell.set_var("PATH", env::join_paths([bindgen].into_iter().chain(env::split_paths(&path)))?);
    Ok(pack.join("wasm-pack"))
}

/// Tools are kept here, so that a fresh clone or `cargo clean` does not fetch them again.
fn cache() -> Result<PathBuf> {
    Ok(dirs::cache_dir().context("this user has no cache folder")?.join("unscripted/tools"))
}

fn is_root(shell: &Shell) -> bool {
    cmd!(shell, "id -u").quiet().read().is_ok_and(|id| id == "0")
}

pub fn install(
    shell: &Shell,
    program: &str,
    package: &str,
    version: &str,
    flags: &[&str],
) -> Result<PathBuf> {
    let root = cache()?.join(format!("{program}-{version}"));
    if !root.join("bin").join(program).with_extension(env::consts::EXE_EXTENSION).exists() {
        step(&format!("Installing {program} {version} (once; a minute or two)"));
        cmd!(shell, "cargo install {package} --version {version} --bin {program} --debug --root {root} {flags...}").run()?;
    }
    Ok(root.join("bin"))
}

/// By its full path, since on Windows `npm` and `npx` are scripts.
pub fn node_program(name: &str) -> Result<PathBuf> {
    which::which(name).with_context(|| format!("{name} is missing: install Node.js 20.19 or later"))
}

pub fn node_packages(shell: &Shell) -> Result<()> {
    let (wanted, installed) =
        (shell.read_file("package-lock.json")?, "node_modules/.installed-lock.json");
    if shell.read_file(installed).ok().as_ref() != Some(&wanted) {
        step("Installing Node packages");
        let npm = node_program("npm")?;
        cmd!(shell, "{npm} ci").run()?;
        shell.write_file(installed, wanted)?;
    }
    Ok(())
}

/// Names a Chromium in `CHROMIUM` or, failing that, leaves it unset for Playwright's own.
pub fn browser(shell: &Shell) -> Result<()> {
    let find = || {
        env::var_os("CHROMIUM")
            .map(PathBuf::from)
            .or(BROWSERS.iter().find_map(|name| which::which(name).ok()))
    };
    if find().is_none() {
        step("Installing Chromium for the browser tests");
        if is_root(shell) && which::which("apt-get").is_ok() {
            cmd!(shell, "apt-get update").run()?;
            cmd!(shell, "apt-get install --yes --no-install-recommends chromium")
                .env("DEBIAN_FRONTEND", "noninteractive")
                .run()?;
        } else {
            let npx = node_program("npx")?;
            cmd!(shell, "{npx} playwright-core install chromium")
                .run()
                .context("install Chromium, or name one in CHROMIUM")?;
        }
    }
    find().inspect(|path| shell.set_var("CHROMIUM", path));
    Ok(())
}

/// Names an nginx in `NGINX`, and gives whether there is one. Debian's is unpacked rather than
/// installed, which needs no root and starts no service.
pub fn nginx(shell: &Shell) -> Result<bool> {
    let folder = shell.create_dir(cache()?.join("nginx"))?;
    let find = || {
        let usual = [PathBuf::from("nginx"), folder.join("usr/sbin/nginx")];
        env::var_os("NGINX")
            .map(PathBuf::from)
            .or(usual.iter().find_map(|name| which::which(name).ok()))
    };
    if find().is_none() && which::which("apt-get").is_ok() {
        step("Fetching nginx for the proxy test");
        let _inside = shell.push_dir(&folder);
        if is_root(shell) {
            cmd!(shell, "apt-get update").run()?;
        }
        cmd!(shell, "apt-get download nginx")
            .run()
            .context("install nginx, or name one in NGINX")?;
        for package in shell
            .read_dir(".")?
            .iter()
            .filter(|file| file.extension().is_some_and(|kind| kind == "deb"))
        {
            cmd!(shell, "dpkg --extract {package} .").run()?;
        }
    }
    Ok(find().inspect(|path| shell.set_var("NGINX", path)).is_some())
}
