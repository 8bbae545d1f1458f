//! Building the static site. It works under any sub-path and loads nothing from elsewhere.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use cargo_metadata::Metadata;
use flate2::Compression;
use flate2::write::GzEncoder;
use sha2::{Digest, Sha256};
use walkdir::WalkDir;
use xshell::{Shell, cmd};

use crate::{npm, pages, step, tools};

/// Each game's folder, and the crate that draws it. That crate's `page` folder, if it has one, holds
/// the game's own templates, `style.css` and messages.
pub const GAMES: [(&str, &str); 2] = [("oakhollow", "client-2d"), ("quarthaven", "client-3d")];
/// The replays in `www/scenes`, each with its game. The page `watch/` opens on the first.
pub const SCENES: [(&str, &str); 3] =
    [("lie", "oakhollow"), ("quarrel", "oakhollow"), ("duel", "quarthaven")];
/// A game with no page of its own, which either renderer's page opens.
pub const TRAIN: &str = "night-train";
/// The folder of the npm package's example.
const EXAMPLE: &str = "market";
/// What the workshop can start from.
pub const STARTERS: [&str; 6] = ["blank", "template", "ferry", TRAIN, "oakhollow", "quarthaven"];
const FONTS: [(&str, &str); 3] =
    [("alegreya-sans", "400"), ("alegreya-sans", "700"), ("alegreya", "700")];
const STYLES: [&str; 9] =
    ["base", "hud", "talk", "labels", "panels", "join", "story", "things", "case"];
/// Each is for some pages only, which ask for it besides.
const OWN_STYLES: [&str; 3] = ["title", "watch", "workshop"];
/// For a model in the tab: each file of the packages, and its folder on the site.
const WLLAMA: [(&str, &str); 5] = [
    ("wllama/esm/index.min.js", "wllama"),
    ("wllama/esm/wasm/wllama.wasm", "wllama"),
    ("wllama/LICENCE", "wllama"),
    ("wllama-compat/wasm/wllama.js", "wllama/compat"),
    ("wllama-compat/wasm/wllama.wasm", "wllama/compat"),
];
/// wasm-opt's passes for a module that is weighed. Taking each function apart and building it anew
/// is slow, and saves one part in a hundred.
pub const REBUILDING: &str = "--flatten --rereloop -Oz -Oz";
const DOWNLOAD_TARGET_KB: usize = 1200;
/// Both games miss the target, as `docs/speed.md` says. This keeps them from growing unnoticed.
const DOWNLOAD_LIMIT_KB: usize = 1250;

/// How much care goes into a build.
#[derive(Clone, Copy)]
pub enum Finish<'a> {
    /// As it is published: optimised and weighed.
    Full,
    /// Unoptimised, for looking at a change. With a game, no other module is built.
    Quick(Option<&'a str>),
}

impl Finish<'_> {
    fn leaves_out(self, module: &str) -> bool {
        matches!(self, Self::Quick(Some(game)) if game != module)
    }
}

pub struct Tools {
    metadata: Metadata,
    wasm_pack: PathBuf,
}

impl Tools {
    pub fn install(shell: &Shell) -> Result<Self> {
        let metadata = tools::metadata(shell)?;
        tools::wasm_target(shell)?;
        tools::node_packages(shell)?;
        let wasm_pack = tools::wasm_tools(shell, &metadata)?;
        Ok(Self { metadata, wasm_pack })
    }

    /// Gives the folder that has a crate's `game.js` and `game_bg.wasm`.
    pub fn compile(
        &self,
        shell: &Shell,
        client: &str,
        features: &[&str],
        finish: Finish,
    ) -> Result<PathBuf> {
        let Self { metadata, wasm_pack } = self;
        let packed = metadata.target_directory.as_std_path().join("pack").join(client);
        // wasm-pack's own downloads, wasm-opt among them, are replaced by pinned packages.
        let flags = "--target web --mode no-install --no-opt --no-pack --no-typescript".split(' ');
        let profile = match finish {
            Finish::Full => "web",
            Finish::Quick(_) => "web-quick",
        };
        cmd!(shell, "{wasm_pack} --log-level warn build {client} --profile {profile} {flags...}")
            .args(["--out-name", "game", "--out-dir"])
            .arg(&packed)
            .arg("--")
            .args(features)
            .args(self.without_local_paths())
            .run()?;
        Ok(packed)
    }

    /// A module names each file that can panic. Where its builder keeps libraries is nobody's business.
    fn without_local_paths(&self) -> Vec<String> {
        let fetched = self.metadata.packages.iter().find(|package| package.source.is_some());
        let libraries = fetched.and_then(|package| package.manifest_path.parent()?.parent());
        let flags =
            libraries.map(|folder| serde_json::json!([format!("--remap-path-prefix={folder}=")]));
        Vec::from_iter(flags.map(|flags| format!("--config=build.rustflags={flags}")))
    }
}

pub fn build(shell: &Shell, finish: Finish) -> Result<PathBuf> {
    let tools = Tools::install(shell)?;

    let dist = shell.current_dir().join("www/dist");
    shell.remove_path(&dist)?;
    let assets = shell.create_dir(dist.join("assets"))?;
    for file in shell.read_dir("www/static")? {
        match file.extension() {
            Some(kind) if kind == "js" => minify(shell, &file, &assets, &[])?,
            _ => shell.copy_file(file, &assets)?,
        }
    }
    styles(shell, &assets)?;
    for name in OWN_STYLES {
        minify(shell, Path::new(&format!("www/styles/{name}.css")), &assets, &[])?;
    }
    for (scene, _) in SCENES {
        let scenes = shell.create_dir(assets.join("scenes"))?;
        shell.copy_file(format!("www/scenes/{scene}.replay"), scenes)?;
    }
    minify(shell, Path::new("www/static/idb.js"), &assets, &["--bundle", "--format=esm"])?;
    for (file, folder) in WLLAMA {
        shell.copy_file(
            format!("node_modules/@wllama/{file}"),
            shell.create_dir(assets.join(folder))?,
        )?;
    }
    for (game, client) in GAMES {
        if !finish.leaves_out(game) {
            step(&format!("Building {game}"));
            for (feature, folder) in [("play", game.into()), ("watch", format!("watch-{game}"))] {
                let features = ["--no-default-features", "--features", feature];
                module(shell, &tools, client, &features, &assets.join(folder), finish)?;
            }
        }
        shell.create_dir(assets.join(game))?;
        shell.copy_file(format!("games/{game}/game.toml"), assets.join(game))?;
        let style = Path::new(client).join("page/style.css");
        if shell.path_exists(&style) {
            minify(shell, &style, &assets.join(game), &[])?;
        }
    }
    let workshop = assets.join("workshop");
    if !finish.leaves_out("workshop") {
        step("Building the workshop");
        module(shell, &tools, "www/workshop/module", &[], &workshop, finish)?;
    }
    for page in ["title", "workshop", "worker"] {
        minify(
            shell,
            Path::new(&format!("www/workshop/{page}.js")),
            &workshop,
            &["--bundle", "--format=esm"],
        )?;
    }
    for game in STARTERS {
        shell
            .copy_file(format!("games/{game}/game.toml"), workshop.join(format!("{game}.toml")))?;
    }
    // Named by its content, so that no cache can mix two releases' files.
    let folder = format!("assets-{}", digest(&assets)?);
    std::fs::rename(&assets, dist.join(&folder))?;
    pages::write(shell, &dist, &folder)?;
    if !finish.leaves_out(EXAMPLE) {
        npm::example(shell, &dist.join(EXAMPLE))?;
    }
    if matches!(finish, Finish::Full) {
        for (game, _) in GAMES {
            weigh(&dist, &folder, game)?;
        }
    }
    Ok(dist)
}

fn files(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter().flatten();
    entries.map(walkdir::DirEntry::into_path).filter(|path| path.is_file())
}

fn digest(folder: &Path) -> Result<String> {
    let mut hash = Sha256::new();
    for file in files(folder) {
        hash.update(std::fs::read(file)?);
    }
    Ok(format!("{:.10x}", hash.finalize()))
}

fn styles(shell: &Shell, assets: &Path) -> Result<()> {
    let mut css = String::new();
    let fonts = shell.create_dir(assets.join("files"))?;
    for (family, weight) in FONTS {
        let package = Path::new("node_modules/@fontsource").join(family);
        css += &shell.read_file(package.join(format!("{weight}.css")))?;
        shell.copy_file(package.join("LICENSE"), fonts.join(format!("{family}-LICENSE.txt")))?;
        for file in shell.read_dir(package.join("files"))? {
            if file.to_string_lossy().ends_with(&format!("-{weight}-normal.woff2")) {
                shell.copy_file(file, &fonts)?;
            }
        }
    }
    cmd!(shell, "node xtask/unhint.js {fonts}").quiet().run()?;
    for name in STYLES {
        css += &shell.read_file(format!("www/styles/{name}.css"))?;
    }
    shell.write_file(assets.join("style.css"), css)?;
    minify(shell, &assets.join("style.css"), assets, &["--allow-overwrite"])
}

fn module(
    shell: &Shell,
    tools: &Tools,
    client: &str,
    features: &[&str],
    folder: &Path,
    finish: Finish,
) -> Result<()> {
    let packed = tools.compile(shell, client, features, finish)?;
    shell.create_dir(folder)?;
    minify(shell, &packed.join("game.js"), folder, &[])?;
    let raw = packed.join("game_bg.wasm");
    let wasm = folder.join("game_bg.wasm");
    match finish {
        Finish::Full if features.contains(&"play") => shrink(shell, &raw, &wasm, REBUILDING)?,
        Finish::Full => shrink(shell, &raw, &wasm, "-Oz")?,
        Finish::Quick(_) => shell.copy_file(&raw, &wasm)?,
    }

    // macroquad imports from a module `env`, which is made here from miniquad's script.
    let names = imports_from_env(&shell.read_binary_file(&wasm)?)?;
    if !names.is_empty() {
        let script =
            tools::package(&tools.metadata, "miniquad")?.manifest_path.with_file_name("js/gl.js");
        minify(shell, script.as_std_path(), folder, &[])?;
        shell.write_file(
            folder.join("env.js"),
            format!("export const {{ {} }} = importObject.env;\n", names.join(", ")),
        )?;
    }
    Ok(())
}

/// For the smallest download, which is not the smallest file.
pub fn shrink(shell: &Shell, raw: &Path, wasm: &Path, passes: &str) -> Result<()> {
    let wasm_opt = "node_modules/binaryen/bin/wasm-opt";
    // What repeats is left whole, since gzip does better with it than these passes.
    let flags = "-ocimfs 30 --skip-pass=memory-packing --skip-pass=merge-similar-functions";
    // The first kilobyte of memory is the far end of Rust's stack, so no pointer leads there.
    cmd!(shell, "node {wasm_opt} {raw} -o {wasm} --low-memory-unused")
        .args(flags.split(' ').chain(passes.split(' ')))
        .run()?;
    cmd!(shell, "node xtask/rank.js {wasm}").quiet().run()?;
    let flags = "--reorder-functions-by-name --generate-stack-ir --optimize-stack-ir";
    Ok(cmd!(shell, "node {wasm_opt} {wasm} -o {wasm}").args(flags.split(' ')).quiet().run()?)
}

fn minify(shell: &Shell, script: &Path, folder: &Path, flags: &[&str]) -> Result<()> {
    let npx = tools::node_program("npx")?;
    Ok(cmd!(
        shell,
        "{npx} esbuild --minify --log-level=error {flags...} {script} --outdir={folder}"
    )
    .quiet()
    .run()?)
}

fn imports_from_env(wasm: &[u8]) -> Result<Vec<String>> {
    let mut names = vec![];
    for payload in wasmparser::Parser::new(0).parse_all(wasm) {
        if let wasmparser::Payload::ImportSection(imports) = payload? {
            names.extend(
                imports
                    .into_iter()
                    .flatten()
                    .filter(|i| i.module == "env")
                    .map(|i| i.name.to_owned()),
            );
        }
    }
    Ok(names)
}

/// Everything that a game's page can fetch in English, short of a model in the tab, each file gzipped.
fn weigh(dist: &Path, folder: &str, game: &str) -> Result<()> {
    let assets = dist.join(folder);
    let latin = |font: &PathBuf| {
        FONTS.iter().any(|(_, w)| font.to_string_lossy().contains(&format!("-latin-{w}-")))
    };
    let shared = [
        "style.css",
        "loader.js",
        "canvas.js",
        "handing.js",
        "story-link.js",
        "replays.js",
        "language.js",
        "sound.js",
        "dictation.js",
        "tab-model.js",
        "shelf.js",
        "idb.js",
        "icon.svg",
    ]
    .map(|name| assets.join(name));
    let own = files(&assets.join(game)).chain([dist.join(game).join("index.html")]);
    let mut bytes = 0;
    for file in own.chain(shared).chain(files(&assets.join("files")).filter(latin)) {
        let mut gzip = GzEncoder::new(vec![], Compression::default());
        gzip.write_all(&std::fs::read(file)?)?;
        bytes += gzip.finish()?.len();
    }
    let kb = bytes.div_ceil(1000);
    eprintln!("{game} downloads in {kb} KB gzipped; the target is {DOWNLOAD_TARGET_KB}");
    ensure!(kb <= DOWNLOAD_LIMIT_KB, "that is over the limit of {DOWNLOAD_LIMIT_KB} KB");
    Ok(())
}
