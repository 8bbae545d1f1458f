//! `results.json`. What was not measured is null.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::log::{Deed, Reply};
use crate::play::{Call, Done, Play};
use crate::responses;

/// By nearest rank, so that it is always a value that was seen.
pub fn percentile(samples: &[f64], percent: usize) -> Option<f64> {
    let mut sorted = samples.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted.get((sorted.len() * percent).div_ceil(100).saturating_sub(1)).copied()
}

/// To six places, which hides the noise of floating-point sums.
pub fn ratio(amount: f64, of: f64) -> Option<f64> {
    (of > 0.0).then(|| (amount / of * 1e6).round() / 1e6)
}

pub fn mean(samples: &[f64]) -> Option<f64> {
    ratio(samples.iter().sum(), samples.len() as f64)
}

fn tally<'a>(names: impl Iterator<Item = &'a str>) -> BTreeMap<&'a str, u32> {
    let mut counts = BTreeMap::new();
    names.for_each(|name| *counts.entry(name).or_default() += 1);
    counts
}

fn calls(plays: &[Play]) -> impl Iterator<Item = &Call> {
    plays.iter().flat_map(|play| play.calls.values())
}

/// One measure of every reply that has it. Calls that gave no text would flatter times and sizes.
pub fn of_replies(plays: &[Play], measure: fn(&Reply) -> Option<f64>) -> Vec<f64> {
    calls(plays)
        .filter_map(|call| call.reply.as_ref().filter(|reply| reply.text.is_some()))
        .filter_map(measure)
        .collect()
}

/// From each line of a player's to a character until the whole answering line is delivered.
pub fn reply_s(plays: &[Play]) -> Vec<f64> {
    let waits = plays.iter().flat_map(|play| {
        let lines =
            play.deeds.iter().filter(|deed| deed.what.kind == "speech" && play.is_player(deed.who));
        lines.filter_map(|line| {
            play.response(line.what.id, line.what.target?)?.0.spoken_ms?.checked_sub(line.ms)
        })
    });
    waits.map(|ms| ms as f64 / 1000.0).collect()
}

/// From the first hit of each of a player's attacks until the victim's decision takes effect.
pub fn victim_reaction_s(plays: &[Play]) -> Vec<f64> {
    let waits = plays.iter().flat_map(|play| {
        let incidents = responses::incidents(play).into_iter();
        incidents.filter_map(|incident| {
            play.response(incident.deeds[0], incident.victim)?.1.ms.checked_sub(incident.ms)
        })
    });
    waits.map(|ms| ms as f64 / 1000.0).collect()
}

fn by_who_on_whom(plays: &[Play], counts: fn(&Deed) -> bool) -> Value {
    let count = |by: bool, on: bool| {
        let between = |play: &Play, deed: &Done<Deed>| {
            counts(&deed.what)
                && play.is_player(deed.who) == by
                && deed.what.target.is_some_and(|target| play.is_player(target) == on)
        };
        plays
            .iter()
            .map(|play| play.deeds.iter().filter(|deed| between(play, deed)).count())
            .sum::<usize>()
    };
    json!({
        "player_on_character": count(true, false),
        "character_on_player": count(false, true),
        "character_on_character": count(false, false),
        "player_on_player": count(true, true),
    })
}

pub fn results(plays: &[Play]) -> Value {
    let median = |measure| percentile(&of_replies(plays, measure), 50);
    let total = |count: fn(&Play) -> f64| plays.iter().map(count).sum::<f64>();
    let call_ms = of_replies(plays, |reply| reply.call_ms);
    let decisions: Vec<_> =
        calls(plays).filter_map(|call| Some(&call.decided.as_ref()?.decision)).collect();
    let replies = || calls(plays).filter_map(|call| call.reply.as_ref());
    let costs: Vec<f64> = replies().filter_map(|reply| reply.cost_usd).collect();
    let usd = (!costs.is_empty()).then(|| costs.iter().sum::<f64>());
    let seconds = total(|play| play.length_ms as f64 / 1000.0);
    let character_minutes =
        total(|play| play.characters() as f64 * play.length_ms as f64 / 60_000.0);
    let is_live = plays.iter().all(|play| play.heading.live);
    json!({
        "runs": plays.iter().map(|play| &play.heading).collect::<Vec<_>>(),
        "complete": (!is_live).then(|| plays.iter().all(|play| play.ended && play.error.is_none())),
        "seconds": seconds,
        "calls": calls(plays).count(),
        "usable": calls(plays).filter(|call| call.is_usable()).count(),
        "abandoned": calls(plays).filter(|call| call.abandoned).count(),
        "call_ms_p50": percentile(&call_ms, 50),
        "call_ms_p90": percentile(&call_ms, 90),
        "first_token_ms_p50": median(|reply| reply.first_token_ms),
        "input_tokens_p50": median(|reply| reply.input_tokens),
        "input_tokens_max": percentile(&of_replies(plays, |reply| reply.input_tokens), 100),
        "output_tokens_p50": median(|reply| reply.output_tokens),
        "usd": usd.and_then(|usd| ratio(usd, 1.0)),
        "usd_per_1000": usd.and_then(|usd| ratio(usd * 1000.0, costs.len() as f64)),
        "usd_per_hour": usd.and_then(|usd| ratio(usd * 3600.0, seconds)),
        "decisions_per_character_minute": ratio(decisions.len() as f64, character_minutes),
        "reply_s_p50": percentile(&reply_s(plays), 50),
        "victim_reaction_s_p50": percentile(&victim_reaction_s(plays), 50),
        "character_acts": plays.iter().map(|play| play.character_acts).sum::<u32>(),
        "untraced_acts": plays.iter().map(|play| play.untraced_acts).sum::<u32>(),
        "untraced_deeds": plays.iter().map(|play| play.untraced_deeds).sum::<u32>(),
        "actions": tally(decisions.iter().map(|decision| decision.action.as_str())),
        "share_with_speech": ratio(decisions.iter().filter(|decision| !decision.say.is_empty()).count() as f64, decisions.len() as f64),
        "repeats_dropped": calls(plays).filter(|call| call.repeat).count(),
        "hits": by_who_on_whom(plays, |deed| deed.harm > 0),
        "deaths": by_who_on_whom(plays, |deed| deed.kind == "death"),
        "served_by": (!is_live).then(|| tally(replies().filter_map(|reply| reply.model.as_deref()))),
        "failures": tally(calls(plays).filter_map(Call::failure)),
        "stimuli": (!is_live).then(|| responses::stimuli(plays)),
        "bystanders": responses::bystanders(plays),
        "injection": responses::injection(plays),
    })
}
