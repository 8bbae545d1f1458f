//! The data folder: one save for each world, which is whole on disk at every moment.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use sha2::{Digest, Sha256};
use tempfile::TempDir;
use unscripted_core::Save;
use unscripted_games::Game;

use crate::flags::Flags;
use crate::worlds::PUBLIC;

/// A private world's file is named by this many characters of its name's digest.
const DIGEST_CHARS: usize = 32;

pub struct Store {
    pub folder: PathBuf,
    bytes: AtomicU64,
    limit_bytes: u64,
    _lock: File,
    _scratch: Option<TempDir>,
}

fn size(path: &Path) -> u64 {
    fs::metadata(path).map_or(0, |file| file.len())
}

/// One byte past the limit is enough for the reader to refuse it.
pub fn read_save(path: &Path) -> Result<Save> {
    let mut bytes = vec![];
    File::open(path)?.take(Save::BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(Save::read(&bytes)?)
}

impl Store {
    pub fn open(flags: &Flags) -> Result<Self> {
        // Links and tokens are bound to a port, so worlds on a port chosen by chance cannot be found again.
        let scratch =
            (flags.data.is_none() && flags.port == 0).then(tempfile::tempdir).transpose()?;
        let usual = || Some(dirs::data_dir()?.join(format!("unscripted/relay-{}", flags.port)));
        let folder = flags
            .data
            .clone()
            .or(scratch.as_ref().map(|scratch| scratch.path().into()))
            .or_else(usual);
        let folder =
            folder.context("there is no home folder to keep worlds in: give --data DIR")?;
        let lock = fs::create_dir_all(&folder).and_then(|()| File::create(folder.join("lock")));
        let lock = lock.with_context(|| {
            format!("cannot keep worlds in {}: give another --data DIR", folder.display())
        })?;
        lock.try_lock().map_err(|_| {
            anyhow!("another relay is using {}: give each its own --data DIR", folder.display())
        })?;
        let store = Self {
            folder,
            bytes: 0.into(),
            limit_bytes: u64::from(flags.max_data_mb) * 1_000_000,
            _lock: lock,
            _scratch: scratch,
        };
        store.bytes.store(store.saves().map(|path| size(&path)).sum(), Ordering::Relaxed);
        Ok(store)
    }

    fn saves(&self) -> impl Iterator<Item = PathBuf> + use<> {
        let files =
            fs::read_dir(&self.folder).into_iter().flatten().flatten().map(|file| file.path());
        files.filter(|path| path.to_string_lossy().ends_with(".world.json"))
    }

    /// A private world's name is a secret, and some file systems would fold its case.
    pub fn path(&self, game: &Game, name: &str) -> PathBuf {
        let name = match name {
            PUBLIC if *game.id == *game.kind => name.into(),
            // A world keeps the definition that it began with, and an author expects to see their changes.
            PUBLIC => format!("{name}-{:.8x}", Sha256::digest(game.definition.source())),
            _ => format!("{:.DIGEST_CHARS$x}", Sha256::digest(name)),
        };
        self.folder.join(format!("{}-{name}.world.json", game.id))
    }

    /// The game's id and the file of each private world.
    pub fn private_worlds(&self) -> impl Iterator<Item = (String, PathBuf)> + use<> {
        self.saves().filter_map(|path| {
            let stem = path.file_name()?.to_str()?.strip_suffix(".world.json")?;
            let (game, _) = stem.rsplit_once('-').filter(|(_, name)| name.len() == DIGEST_CHARS)?;
            Some((game.to_owned(), path.clone()))
        })
    }

    pub fn bytes(&self) -> u64 {
        self.bytes.load(Ordering::Relaxed)
    }

    /// A full folder refuses only new worlds. Those that exist are still saved, so that nothing is lost.
    pub fn is_full(&self) -> bool {
        self.bytes() >= self.limit_bytes
    }

    /// The draft has a fixed name, so that a crash leaves no more than one behind.
    pub fn write(&self, path: &Path, save: &str) -> io::Result<()> {
        let draft = path.with_extension("part");
        let before = size(path);
        let mut file = File::create(&draft)?;
        file.write_all(save.as_bytes())?;
        file.sync_all()?;
        fs::rename(draft, path)?;
        self.bytes.fetch_add((save.len() as u64).wrapping_sub(before), Ordering::Relaxed);
        Ok(())
    }

    pub fn delete(&self, path: &Path) -> io::Result<()> {
        let before = size(path);
        _ = fs::remove_file(path.with_extension("part"));
        fs::remove_file(path).or_else(|error| {
            if error.kind() == ErrorKind::NotFound { Ok(()) } else { Err(error) }
        })?;
        _ = self.bytes.fetch_update(Ordering::Relaxed, Ordering::Relaxed, |bytes| {
            Some(bytes.saturating_sub(before))
        });
        Ok(())
    }

    /// The saves that are older than `age`.
    pub fn stale(&self, age: Duration) -> Vec<PathBuf> {
        let age_of = |path: &Path| fs::metadata(path).ok()?.modified().ok()?.elapsed().ok();
        self.saves().filter(|path| age_of(path) > Some(age)).collect()
    }
}
