//! One reply on the virtual clock: its text is spread evenly from its first token to its end.

/// About a token's worth. A page that plays alone passes each on as it comes.
const PART_LETTERS: usize = 4;

pub struct Stream {
    /// None if the call failed.
    text: Option<String>,
    starts_ms: u64,
    ends_ms: u64,
    /// How many come before the whole, and how many of those have come.
    parts: usize,
    parts_sent: usize,
}

impl Stream {
    pub fn new(text: Option<String>, starts_ms: u64, ends_ms: u64) -> Self {
        let spread = text.as_ref().filter(|_| starts_ms < ends_ms);
        let parts = spread.map_or(0, |text| text.chars().count().saturating_sub(1) / PART_LETTERS);
        Self { text, starts_ms, ends_ms, parts, parts_sent: 0 }
    }

    /// When the next part is due, or else the whole.
    pub fn next_ms(&self) -> u64 {
        if self.parts_sent == self.parts {
            return self.ends_ms;
        }
        self.starts_ms
            + (self.ends_ms - self.starts_ms) * self.parts_sent as u64 / self.parts as u64
    }

    /// All that is written by then. None if that is the whole.
    pub fn next_part(&mut self) -> Option<String> {
        let text = self.text.as_ref().filter(|_| self.parts_sent < self.parts)?;
        self.parts_sent += 1;
        Some(text.chars().take(self.parts_sent * PART_LETTERS).collect())
    }

    pub fn whole(self) -> Option<String> {
        self.text
    }
}
