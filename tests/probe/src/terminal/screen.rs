//! Plain text on standard output, wrapped, and each piece written as soon as it is known.

use std::io::Write;

use anyhow::{Context, Result};
use unscripted_core::{Clock, Tick};

const COLUMNS: usize = 100;

#[derive(Default)]
pub struct Screen {
    /// Whether anything has been written since the last command.
    has_text: bool,
}

impl Screen {
    pub fn is_blank(&self) -> bool {
        !self.has_text
    }

    pub fn prompt(&mut self) -> Result<()> {
        write("\n> ")
    }

    /// What came from a pipe is shown too, so that the output reads as a transcript.
    pub fn typed(&mut self, line: &str, is_echoed: bool) -> Result<()> {
        self.has_text = false;
        if is_echoed { Ok(()) } else { write(&wrapped(line, 2)) }
    }

    pub fn show(&mut self, text: &str) -> Result<()> {
        self.has_text = true;
        let hanging = |line: &str| if line.starts_with(' ') { 6 } else { 0 };
        write(&text.split('\n').map(|line| wrapped(line, hanging(line))).collect::<String>())
    }

    /// Set off from whatever came before it.
    pub fn paragraph(&mut self, text: &str) -> Result<()> {
        self.show(&format!("{}{text}", if self.has_text { "\n" } else { "" }))
    }

    /// Beside the time. Further lines go under the first.
    pub fn news(&mut self, now: Tick, text: &str) -> Result<()> {
        self.has_text = true;
        let mut margin = format!("{}  ", Clock::at(now));
        for line in text.lines() {
            write(&wrapped(&format!("{margin}{line}"), margin.len()))?;
            margin = " ".repeat(margin.len());
        }
        Ok(())
    }
}

fn write(text: &str) -> Result<()> {
    let mut out = std::io::stdout();
    out.write_all(text.as_bytes()).and_then(|()| out.flush()).context("cannot write the output")
}

/// Control characters become spaces, so that no one's words can command the terminal.
fn wrapped(line: &str, hanging: usize) -> String {
    let mut text = String::new();
    let mut column = 0;
    for (nth, word) in line.split(|c: char| c == ' ' || c.is_control()).enumerate() {
        let width = word.chars().count();
        if column > hanging && column + 1 + width > COLUMNS {
            text += &format!("\n{:hanging$}", "");
            column = hanging;
        } else if nth > 0 {
            text.push(' ');
            column += 1;
        }
        text += word;
        column += width;
    }
    text + "\n"
}

pub fn capital(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// As "a, b and c", with `last` for the "and".
pub fn listed(items: impl IntoIterator<Item = impl ToString>, last: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(item) if !items.is_empty() => format!("{} {last} {item}", items.join(", ")),
        item => item.unwrap_or_default(),
    }
}
