//! Replays on disk: storing, opening, listing and cutting one.

use std::fs::File;
use std::io::{ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use unscripted_core::numbers::TICKS_PER_SECOND;
use unscripted_core::protocol::Event;
use unscripted_replay::{BYTES_LIMIT, Fault, Replay, Step};

#[derive(Args)]
pub struct Cutting {
    #[arg(value_name = "FILE")]
    file: PathBuf,
    /// Begin so many seconds into it
    #[arg(long, value_name = "SECONDS", default_value_t = 0)]
    from: u32,
    /// End so many seconds into it [default: its end]
    #[arg(long, value_name = "SECONDS")]
    to: Option<u32>,
    /// Write that stretch as a replay of its own, in place of listing it
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Leave each decision's prompt and raw reply out of it
    #[arg(long, requires = "out")]
    no_prompts: bool,
}

pub fn store(replay: Replay, path: &Path) -> Result<()> {
    let mut packed = GzEncoder::new(vec![], Compression::default());
    packed.write_all(replay.write().as_bytes())?;
    std::fs::write(path, packed.finish()?)
        .with_context(|| format!("cannot write {}", path.display()))
}

fn open(path: &Path) -> Result<Replay> {
    let unpacking = GzDecoder::new(File::open(path)?);
    ensure!(unpacking.header().is_some(), Fault::NotAReplay);
    let mut bytes = vec![];
    match unpacking.take(BYTES_LIMIT as u64 + 1).read_to_end(&mut bytes) {
        Err(why) if why.kind() == ErrorKind::UnexpectedEof => return Err(Fault::CutOff.into()),
        read => read.context("this replay is damaged")?,
    };
    Ok(Replay::read(&String::from_utf8_lossy(&bytes))?)
}

pub fn run(cutting: &Cutting) -> Result<()> {
    let whole = open(&cutting.file).with_context(|| cutting.file.display().to_string())?;
    let step = |seconds: u32| seconds.saturating_mul(TICKS_PER_SECOND);
    let (first, last) = (step(cutting.from), cutting.to.map_or(Step::MAX, step));
    ensure!(first <= last, "--from is after --to");
    ensure!(
        first <= whole.last_step,
        "--from is past its end, at {} s",
        whole.last_step / TICKS_PER_SECOND
    );
    let mut replay = whole.cut(first..=last);
    if cutting.no_prompts {
        replay.leave_out_prompts();
    }
    if let Some(out) = &cutting.out {
        store(replay, out)?;
        println!("Wrote {}", out.display());
        return Ok(());
    }
    match std::io::stdout().write_all(listing(&replay, first).as_bytes()) {
        // Whoever reads a long listing through `head` has had enough.
        Err(why) if why.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => Ok(written?),
    }
}

/// Its texts may be anyone's, so each is printed escaped.
fn listing(replay: &Replay, first: Step) -> String {
    let about = &replay.about;
    let mut text = format!(
        "{:?}: {} s, {} people, {} decisions, {}\n",
        about.title,
        replay.last_step / TICKS_PER_SECOND,
        replay.cast.len(),
        replay.reasons.len(),
        if about.has_secrets { "with secrets" } else { "as one player perceived it" },
    );
    let name = |who| {
        let met = replay.cast.iter().find(|met| Some(met.id) == who);
        met.map_or("someone", |met| &met.name).escape_debug()
    };
    for frame in &replay.frames {
        for Event { kind, actor, target, words, .. } in frame.deeds.iter().map(|deed| &deed.event) {
            let second = (first + frame.step) / TICKS_PER_SECOND;
            let to = target.map_or(String::new(), |_| format!(" to {}", name(*target)));
            let words = words.as_ref().map_or(String::new(), |words| format!(" {words:?}"));
            text +=
                &format!("{second:>5} s  {}{to}: {}{words}\n", name(*actor), kind.escape_debug());
        }
    }
    text
}
