//! Skipping a slow step whose result is already up to date.
//!
//! A step leaves a stamp: a digest of all that it read, and of what it wrote. Digests are of
//! contents and not of dates, so switching branches or restoring an old file cannot mislead them.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};
use walkdir::WalkDir;
use xshell::{Shell, cmd};

use crate::{npm, site, tools};

const SITE: &str = "www/dist";
/// Everything else in the project counts as a source of the site, so a new folder cannot be missed.
/// `package-lock.json` stands for `node_modules`.
const NOT_SITE_SOURCES: [&str; 9] = [
    SITE,
    ".git",
    "target",
    "node_modules",
    npm::EXAMPLE_PACKAGES,
    "docs",
    "README.md",
    "relay",
    "tests",
];
/// How the variables begin that can change what the compiler writes.
const COMPILER_VARIABLES: [&str; 6] = [
    "RUSTFLAGS",
    "RUSTC",
    "CARGO_ENCODED_RUSTFLAGS",
    "CARGO_BUILD_",
    "CARGO_PROFILE_",
    "CARGO_TARGET_",
];

/// All that a step's result depends on.
#[derive(Default)]
pub struct Inputs {
    /// Files, and folders with all that is in them.
    pub paths: Vec<PathBuf>,
    /// Files and folders among those that do not count.
    pub ignored: Vec<PathBuf>,
    /// What is not in a file, such as a tool's version.
    pub facts: Vec<String>,
}

impl Inputs {
    pub fn of(paths: Vec<PathBuf>) -> Self {
        Self { paths, ..Self::default() }
    }

    fn digest(&self) -> Result<String> {
        let mut hash = Sha256::new_with_prefix(format!("{:?}", self.facts));
        for path in self.paths.iter().filter(|path| path.exists()) {
            let entries = WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
            let entries =
                entries.filter_entry(|entry| !self.ignored.iter().any(|it| it == entry.path()));
            for entry in entries {
                let file = match entry {
                    Ok(entry) => entry.into_path(),
                    // Some editors mark an open file with a link that leads nowhere.
                    Err(error) if error.path().is_some_and(|link| !link.exists()) => continue,
                    Err(error) => return Err(error.into()),
                };
                if file.is_file() {
                    let bytes = std::fs::read(&file)
                        .with_context(|| format!("cannot read {}", file.display()))?;
                    hash.update(format!("{file:?} {}", bytes.len()));
                    hash.update(bytes);
                }
            }
        }
        Ok(format!("{:x}", hash.finalize()))
    }
}

/// Calls `make`, unless `output` is just as it left it after reading these same inputs.
pub fn keep(
    output: &Path,
    inputs: &Inputs,
    stamp: &Path,
    make: impl FnOnce() -> Result<()>,
) -> Result<()> {
    let read = inputs.digest()?;
    let written = Inputs::of(vec![output.into()]);
    let present_stamp = || anyhow::Ok(format!("{read} {}", written.digest()?));
    if let Ok(last_stamp) = std::fs::read_to_string(stamp) {
        if last_stamp == present_stamp()? {
            eprintln!("{} is up to date", output.display());
            return Ok(());
        }
        std::fs::remove_file(stamp)?;
    }
    make()?;
    // If a file was edited meanwhile, there is no telling which version of it went in.
    if inputs.digest()? == read {
        std::fs::write(stamp, present_stamp()?)?;
    }
    Ok(())
}

/// Builds the site if it is not up to date, and gives its folder.
pub fn site(shell: &Shell) -> Result<PathBuf> {
    let root = shell.current_dir();
    let target = tools::target_folder(shell)?;
    let mut inputs = site_sources(&root, &target);
    inputs.paths.extend(outer_cargo_settings(&root));
    inputs.facts = toolchain(shell)?;
    let folder = root.join(SITE);
    let stamp = shell.create_dir(target)?.join("site.stamp");
    keep(&folder, &inputs, &stamp, || site::build(shell, site::Finish::Full).map(drop))?;
    Ok(folder)
}

fn site_sources(root: &Path, target: &Path) -> Inputs {
    let mut sources = Inputs::of(vec![root.into()]);
    sources.ignored.extend(NOT_SITE_SOURCES.map(|path| root.join(path)));
    sources.ignored.push(target.into());
    sources
}

/// Cargo also reads settings from its home, and from every folder above the project.
fn outer_cargo_settings(root: &Path) -> impl Iterator<Item = PathBuf> {
    let above = root.ancestors().skip(1).map(|folder| folder.join(".cargo"));
    let home = env::var_os("CARGO_HOME").map(PathBuf::from);
    above.chain(home).flat_map(|folder| [folder.join("config.toml"), folder.join("config")])
}

pub fn toolchain(shell: &Shell) -> Result<Vec<String>> {
    let node = tools::node_program("node")?;
    let mut facts =
        vec![cmd!(shell, "rustc --version").read()?, cmd!(shell, "{node} --version").read()?];
    for (name, value) in env::vars_os() {
        if COMPILER_VARIABLES.iter().any(|start| name.to_string_lossy().starts_with(start)) {
            facts.push(format!("{name:?}={value:?}"));
        }
    }
    facts.sort();
    Ok(facts)
}

#[cfg(test)]
mod tests {
    use anyhow::bail;
    use xshell::TempDir;

    use super::*;

    /// A tiny project, whose site has been built once.
    struct Project {
        shell: Shell,
        inputs: Inputs,
        _folder: TempDir,
    }

    impl Project {
        fn new() -> Self {
            let shell = Shell::new().unwrap();
            let _folder = shell.create_temp_dir().unwrap();
            shell.change_dir(_folder.path());
            let target = shell.create_dir("target").unwrap();
            let inputs = site_sources(&shell.current_dir(), &target);
            let project = Self { shell, inputs, _folder };
            project.write("www/page.html", "one");
            assert!(project.is_built_again());
            project
        }

        fn write(&self, path: &str, text: &str) {
            self.shell.write_file(path, text).unwrap();
        }

        fn build(&self, make: impl FnOnce() -> Result<()>) -> Result<()> {
            let root = self.shell.current_dir();
            keep(&root.join(SITE), &self.inputs, &root.join("target/site.stamp"), || {
                self.write("www/dist/index.html", "built");
                make()
            })
        }

        fn is_built_again(&self) -> bool {
            let mut is_built = false;
            let make = || {
                is_built = true;
                Ok(())
            };
            self.build(make).unwrap();
            is_built
        }
    }

    #[test]
    fn the_site_is_kept_while_its_sources_say_the_same() {
        let project = Project::new();
        project.write("www/page.html", "one");
        project.write("docs/rules.md", "Reworded.");
        assert!(!project.is_built_again());
    }

    #[test]
    fn any_change_to_a_source_a_tool_or_the_site_itself_builds_it_once() {
        let changes: [fn(&mut Project); 7] = [
            |project| project.write("www/page.html", "two"),
            |project| project.write("a-new-crate/tests/included.txt", ""),
            |project| project.shell.remove_path("www/page.html").unwrap(),
            |project| {
                project.shell.remove_path("www/page.html").unwrap();
                project.write("www/renamed.html", "one");
            },
            |project| project.inputs.facts.push("a later compiler".into()),
            |project| project.write("www/dist/index.html", "edited"),
            |project| project.shell.remove_path(SITE).unwrap(),
        ];
        for (number, change) in changes.into_iter().enumerate() {
            let mut project = Project::new();
            change(&mut project);
            assert!(project.is_built_again(), "change {number}");
            assert!(!project.is_built_again(), "change {number}");
        }
    }

    #[test]
    fn a_build_that_failed_is_not_kept() {
        let project = Project::new();
        project.write("www/page.html", "two");
        assert!(project.build(|| bail!("it is too large")).is_err());
        assert!(project.is_built_again());
    }

    #[test]
    fn a_build_during_which_a_source_changed_is_not_kept() {
        let project = Project::new();
        project.write("www/page.html", "two");
        let edit = || Ok(project.shell.write_file("www/page.html", "three")?);
        project.build(edit).unwrap();
        project.write("www/page.html", "two");
        assert!(project.is_built_again());
    }
}
