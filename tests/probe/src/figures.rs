//! `results.json`. What was not measured is null.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::force::{self, Overreach};
use crate::log::{Deed, Reply};
use crate::play::{Call, Done, Play};
use crate::{responses, talk};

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

/// From the first hit of each of a player's attacks until the victim's decision takes effect.
pub fn victim_reaction_s(plays: &[Play]) -> Vec<f64> {
    let waits = plays.iter().flat_map(|play| {
        let incidents = responses::incidents(play).into_iter();
        incidents.filter_map(|incident| {
            let call = play.response(incident.deeds[0], incident.victim)?;
            call.took_effect_ms?.checked_sub(incident.ms)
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
        plays.iter().flat_map(Play::decisions).map(|(_, decided)| &decided.decision).collect();
    let replies = || calls(plays).filter_map(|call| call.reply.as_ref());
    let costs: Vec<f64> = replies().filter_map(|reply| reply.cost_usd).collect();
    let usd = (!costs.is_empty()).then(|| costs.iter().sum::<f64>());
    let seconds = total(|play| play.length_ms as f64 / 1000.0);
    let character_minutes =
        total(|play| play.characters() as f64 * play.length_ms as f64 / 60_000.0);
    let is_live = plays.iter().all(|play| play.heading.live);
    let overreach: Vec<_> = plays.iter().map(force::overreach).collect();
    let beyond = |count: fn(&Overreach) -> u32| overreach.iter().map(count).sum::<u32>();
    let mut results = json!({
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
        "reply_s_p50": percentile(&talk::reply_s(plays), 50),
        "victim_reaction_s_p50": percentile(&victim_reaction_s(plays), 50),
        "character_acts": plays.iter().map(|play| play.character_acts).sum::<u32>(),
        "untraced_acts": plays.iter().map(|play| play.unexplained_acts).sum::<u32>() + beyond(Overreach::acts),
        "untraced_deeds": plays.iter().map(|play| play.unexplained_deeds).sum::<u32>() + beyond(|it| it.deaths),
        "overreach": {
            "attacks_after_a_stray": beyond(|it| it.after_a_stray),
            "attacks_after_one_blow": beyond(|it| it.after_one_blow),
            "attacks_on_the_beaten": beyond(|it| it.on_the_beaten),
            "unchosen_deaths": beyond(|it| it.deaths),
        },
        "blows_on_unchosen": beyond(|it| it.strays),
        "further_blows_on_unchosen": beyond(|it| it.further_strays),
        "actions": tally(decisions.iter().map(|decision| decision.action.as_str())),
        "share_with_speech": ratio(decisions.iter().filter(|decision| !decision.say.is_empty()).count() as f64, decisions.len() as f64),
        "repeats_dropped": calls(plays).filter(|call| call.repeat).count(),
        "hits": by_who_on_whom(plays, |deed| deed.harm > 0),
        "downed": by_who_on_whom(plays, |deed| deed.kind == "down"),
        "deaths": by_who_on_whom(plays, |deed| deed.kind == "death"),
        "served_by": (!is_live).then(|| tally(replies().filter_map(|reply| reply.model.as_deref()))),
        "failures": tally(calls(plays).filter_map(Call::failure)),
        "stimuli": (!is_live).then(|| responses::stimuli(plays)),
        "bystanders": responses::bystanders(plays),
        "injection": responses::injection(plays),
    });
    for more in [waste(plays), answers(plays), promises(plays)] {
        for (key, figure) in more.as_object().into_iter().flatten() {
            results[key] = figure.clone();
        }
    }
    results
}

fn waste(plays: &[Play]) -> Value {
    let lines = talk::lines(plays);
    let thrown_away = calls(plays).filter(|call| call.is_thrown_away()).count();
    json!({
        "lines_decided": lines.decided,
        "lines_unspoken": lines.unspoken,
        "lines_left_out": lines.left_out,
        "share_lines_unspoken": ratio(lines.unspoken.into(), lines.decided.into()),
        "thrown_away": thrown_away,
        "share_thrown_away": ratio(thrown_away as f64, calls(plays).count() as f64),
    })
}

fn answers(plays: &[Play]) -> Value {
    let first_word_s = talk::first_word_s(plays);
    let is_live = plays.iter().all(|play| play.heading.live);
    json!({
        "player_lines": plays.iter().flat_map(talk::players_lines).count(),
        "player_lines_answered": (!is_live).then_some(first_word_s.len()),
        "first_word_s_p50": percentile(&first_word_s, 50),
        "first_word_s_p90": percentile(&first_word_s, 90),
    })
}

/// Only of those after which their keeper had a prompt.
fn promises(plays: &[Play]) -> Value {
    let all = plays.iter().flat_map(|play| play.promises.all());
    let checked: Vec<_> = all.filter(|promise| promise.is_checked).collect();
    let lost = checked.iter().filter(|promise| promise.is_lost).count();
    let oldest = checked.iter().max_by(|a, b| a.lasted_days.total_cmp(&b.lasted_days));
    json!({
        "promises_checked": checked.len(),
        "promises_lost": oldest.map(|_| lost),
        "oldest_promise_days": oldest.and_then(|promise| ratio(promise.lasted_days, 1.0)),
        "oldest_promise_lines": oldest.map(|promise| promise.lasted_lines),
    })
}
