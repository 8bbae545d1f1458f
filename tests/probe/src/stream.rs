//! One reply on the virtual clock: its text is spread evenly from its first token to its end.

/// How often a page passes on what has been written.
const WRITING_MS: u64 = 100;

pub struct Stream {
    /// None if the call failed.
    text: Option<String>,
    starts_ms: u64,
    ends_ms: u64,
    parts_sent: u64,
}

impl Stream {
    pub fn new(text: Option<String>, starts_ms: u64, ends_ms: u64) -> Self {
        let starts_ms = if text.is_some() { starts_ms } else { ends_ms };
        Self { text, starts_ms, ends_ms, parts_sent: 0 }
    }

    /// When the next part is due, or else the whole.
    pub fn next_ms(&self) -> u64 {
        (self.starts_ms + (self.parts_sent + 1) * WRITING_MS).min(self.ends_ms)
    }

    /// All that is written by then. None if that is the end.
    pub fn next_part(&mut self) -> Option<String> {
        let ms = self.next_ms();
        let text = self.text.as_ref().filter(|_| ms < self.ends_ms)?;
        let letters = text.chars().count() as u64;
        let written = letters * (ms - self.starts_ms) / (self.ends_ms - self.starts_ms);
        self.parts_sent += 1;
        Some(text.chars().take(written as usize).collect())
    }

    pub fn whole(self) -> Option<String> {
        self.text
    }
}
