//! What became of lines: whether those that were decided were spoken, and how soon a player was answered.

use crate::log::Deed;
use crate::play::{Call, Done, Play};

/// A line waits for its turn or its listener for 12 s at most, once it is typed.
const UNDER_WAY_MS: u64 = 20_000;

#[derive(Default)]
pub struct Lines {
    pub decided: u32,
    pub unspoken: u32,
    /// Decided so near the end that they might still have been under way, whether they were or not.
    pub left_out: u32,
}

/// Words that a player has been shown count too, even if the rest never came.
fn line_decided_ms(call: &Call) -> Option<u64> {
    let with_a_line = call.choices().filter(|decided| !decided.decision.say.is_empty());
    with_a_line.map(|decided| decided.ms).chain(call.heard_ms.values().copied()).min()
}

pub fn lines(plays: &[Play]) -> Lines {
    let mut lines = Lines::default();
    for play in plays {
        for call in play.calls.values().filter(|call| !call.repeat) {
            match line_decided_ms(call) {
                Some(ms) if ms.saturating_add(UNDER_WAY_MS) > play.length_ms => lines.left_out += 1,
                Some(_) => {
                    lines.decided += 1;
                    lines.unspoken += u32::from(call.spoken_ms.is_none());
                }
                None => {}
            }
        }
    }
    lines
}

/// Those that players addressed to characters.
pub fn players_lines(play: &Play) -> impl Iterator<Item = &Done<Deed>> {
    play.deeds.iter().filter(|deed| {
        let is_to_a_character = deed.what.target.is_some_and(|to| !play.is_player(to));
        deed.what.kind == "speech" && play.is_player(deed.who) && is_to_a_character
    })
}

/// From each such line until some moment of its answer.
fn waits_s(plays: &[Play], until_ms: impl Fn(&Play, &Call, u32) -> Option<u64>) -> Vec<f64> {
    let wait_ms = |play: &Play, line: &Done<Deed>| {
        let call = play.response(line.what.id, line.what.target?)?;
        until_ms(play, call, line.who)?.checked_sub(line.ms)
    };
    let waits = plays.iter().flat_map(|play| players_lines(play).map(move |line| (play, line)));
    waits.filter_map(|(play, line)| Some(wait_ms(play, line)? as f64 / 1000.0)).collect()
}

/// Until the whole answering line is delivered.
pub fn reply_s(plays: &[Play]) -> Vec<f64> {
    waits_s(plays, |_, call, _| call.spoken_ms)
}

/// Until the player has any of its words. Before replies were streamed, all came at once.
pub fn first_word_s(plays: &[Play]) -> Vec<f64> {
    waits_s(plays, |play, call, player| match play.heading {
        ref heading if heading.logs_hearing => call.heard_ms.get(&player).copied(),
        ref heading if heading.live => None,
        _ => call.spoken_ms,
    })
}
