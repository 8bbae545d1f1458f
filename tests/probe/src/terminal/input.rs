//! Typed lines. They are read on a thread of their own, so that Ctrl-C is heard meanwhile.

use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, Result};
use tokio::sync::mpsc::{Receiver, Sender, channel};

/// The rest of a longer line is passed over. What is kept is still too long for any command.
const LINE_BYTES: u64 = 4096;

pub struct Input {
    lines: Receiver<io::Result<String>>,
    /// A terminal shows what is typed by itself.
    pub is_echoed: bool,
}

impl Input {
    pub fn open(path: Option<&Path>) -> Result<Self> {
        let (source, is_echoed): (Box<dyn Read + Send>, _) = match path {
            None => {
                (Box::new(io::stdin()), io::stdin().is_terminal() && io::stdout().is_terminal())
            }
            Some(path) => {
                let file = open(path).with_context(|| format!("cannot read {}", path.display()))?;
                (Box::new(file), false)
            }
        };
        let (sender, lines) = channel(1);
        std::thread::spawn(move || {
            if let Err(error) = pass_on(BufReader::new(source), &sender) {
                _ = sender.blocking_send(Err(error));
            }
        });
        Ok(Self { lines, is_echoed })
    }

    /// None at the end.
    pub async fn next(&mut self) -> Result<Option<String>> {
        self.lines.recv().await.transpose().context("cannot read the commands")
    }
}

/// A named pipe never ends while its reader could also write to it.
fn open(path: &Path) -> io::Result<File> {
    #[cfg(unix)]
    let is_pipe = std::os::unix::fs::FileTypeExt::is_fifo(&path.metadata()?.file_type());
    #[cfg(not(unix))]
    let is_pipe = false;
    // What a shell makes for `<(…)` is a pipe too, but has one writer and must end with it.
    File::options().read(true).write(is_pipe && !path.starts_with("/dev")).open(path)
}

fn pass_on(mut source: impl BufRead, sender: &Sender<io::Result<String>>) -> io::Result<()> {
    loop {
        let mut bytes = vec![];
        let read = source.by_ref().take(LINE_BYTES).read_until(b'\n', &mut bytes)?;
        if read as u64 == LINE_BYTES && !bytes.ends_with(b"\n") {
            source.skip_until(b'\n')?;
        }
        let line = String::from_utf8_lossy(&bytes).trim().to_owned();
        if read == 0 || sender.blocking_send(Ok(line)).is_err() {
            return Ok(());
        }
    }
}
