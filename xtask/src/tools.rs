//! Finding, or installing, what the chores need besides Rust and Node.

use std::env;
use std::ffi::OsStr;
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
/// Each variable, with the usual names of its program.
const OTHER_BROWSERS: [(&str, &[&str]); 3] = [
    ("FIREFOX", &["firefox-esr", "firefox"]),
    ("WEBKIT_DRIVER", &["WebKitWebDriver"]),
    ("XVFB", &["Xvfb"]),
];

pub fn metadata(shell: &Shell) -> Result<Metadata> {
    Ok(MetadataCommand::new().current_dir(shell.current_dir()).exec()?)
}

pub fn target_folder(shell: &Shell) -> Result<PathBuf> {
    let metadata = MetadataCommand::new().current_dir(shell.current_dir()).no_deps().exec()?;
    Ok(metadata.target_directory.into())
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

/// Installs a program with cargo, unless it is there already, and gives the folder that it is in.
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
    let wanted = shell.read_file("package-lock.json")?;
    let installed = "node_modules/.installed-lock.json";
    if shell.read_file(installed).ok().as_ref() != Some(&wanted) {
        step("Installing Node packages");
        let npm = node_program("npm")?;
        cmd!(shell, "{npm} ci").run()?;
        shell.write_file(installed, wanted)?;
    }
    Ok(())
}

/// The program that a variable names, or else the first of the usual ones that is installed.
fn find(variable: &str, usual: &[impl AsRef<OsStr>]) -> Option<PathBuf> {
    let named = env::var_os(variable).map(PathBuf::from);
    named.or_else(|| usual.iter().find_map(|name| which::which(name).ok()))
}

fn has_apt() -> bool {
    which::which("apt-get").is_ok()
}

/// Names a Chromium in `CHROMIUM` or, failing that, leaves it unset for Playwright's own.
pub fn browser(shell: &Shell) -> Result<()> {
    if find("CHROMIUM", &BROWSERS).is_none() {
        install_chromium(shell)?;
    }
    if let Some(path) = find("CHROMIUM", &BROWSERS) {
        shell.set_var("CHROMIUM", path);
    }
    Ok(())
}

/// Names Firefox, WebKit's driver and a display server, each in its variable. The tests of a browser
/// that is missing say that they were skipped.
pub fn other_browsers(shell: &Shell) {
    let is_missing = OTHER_BROWSERS.iter().any(|(variable, usual)| find(variable, usual).is_none());
    if is_missing && is_root(shell) && has_apt() {
        step("Installing Firefox and WebKit for the browser tests");
        let packages = ["firefox-esr", "libgl1-mesa-dri", "webkit2gtk-driver", "xvfb"];
        if let Err(why) = apt_install(shell, &packages) {
            eprintln!("They could not be installed: {why}");
        }
    }
    for (variable, usual) in OTHER_BROWSERS {
        if let Some(path) = find(variable, usual) {
            shell.set_var(variable, path);
        }
    }
}

fn apt_install(shell: &Shell, packages: &[&str]) -> Result<()> {
    cmd!(shell, "apt-get update").run()?;
    Ok(cmd!(shell, "apt-get install --yes --no-install-recommends {packages...}")
        .env("DEBIAN_FRONTEND", "noninteractive")
        .run()?)
}

fn install_chromium(shell: &Shell) -> Result<()> {
    step("Installing Chromium for the browser tests");
    if is_root(shell) && has_apt() {
        // The tests measure Japanese text too.
        apt_install(shell, &["chromium", "fonts-noto-cjk"])?;
    } else {
        let npx = node_program("npx")?;
        cmd!(shell, "{npx} playwright-core install chromium")
            .run()
            .context("install Chromium, or name one in CHROMIUM")?;
    }
    Ok(())
}

/// Names an nginx in `NGINX`, and gives whether there is one.
pub fn nginx(shell: &Shell) -> Result<bool> {
    let folder = shell.create_dir(cache()?.join("nginx"))?;
    let usual = [PathBuf::from("nginx"), folder.join("usr/sbin/nginx")];
    if find("NGINX", &usual).is_none() && has_apt() {
        unpack_nginx(shell, &folder)?;
    }
    let Some(path) = find("NGINX", &usual) else { return Ok(false) };
    shell.set_var("NGINX", path);
    Ok(true)
}

/// Debian's is unpacked rather than installed, which needs no root and starts no service.
fn unpack_nginx(shell: &Shell, folder: &Path) -> Result<()> {
    step("Fetching nginx for the proxy test");
    let _inside = shell.push_dir(folder);
    if is_root(shell) {
        cmd!(shell, "apt-get update").run()?;
    }
    cmd!(shell, "apt-get download nginx").run().context("install nginx, or name one in NGINX")?;
    for file in shell.read_dir(".")? {
        if file.extension().is_some_and(|kind| kind == "deb") {
            cmd!(shell, "dpkg --extract {file} .").run()?;
        }
    }
    Ok(())
}
