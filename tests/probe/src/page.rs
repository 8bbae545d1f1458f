//! `report.html`: one page with no script and nothing fetched. The template escapes all text.

use std::path::Path;

use anyhow::Result;
use minijinja::{Environment, context};
use serde::Serialize;
use serde_json::{Value, json};

use crate::figures::{self, percentile};
use crate::play::Play;
use crate::{talk, transcript};

/// The log has the rest.
const TRANSCRIPT_LINES: usize = 2000;
/// Each with its key, and its decimal places.
const HEADLINES: [(&str, &str, usize); 25] = [
    ("Calls", "calls", 0),
    ("Usable", "usable", 0),
    ("Call, median (ms)", "call_ms_p50", 0),
    ("Call, p90 (ms)", "call_ms_p90", 0),
    ("First token, median (ms)", "first_token_ms_p50", 0),
    ("Tokens in, median", "input_tokens_p50", 0),
    ("Tokens out, median", "output_tokens_p50", 0),
    ("USD per 1,000 calls", "usd_per_1000", 4),
    ("USD per hour", "usd_per_hour", 3),
    ("Decisions per character-minute", "decisions_per_character_minute", 2),
    ("First word, median (s)", "first_word_s_p50", 3),
    ("Reply to a player, median (s)", "reply_s_p50", 2),
    ("Victim's reaction, median (s)", "victim_reaction_s_p50", 2),
    ("Share of decisions with speech", "share_with_speech", 2),
    ("Repeats dropped", "repeats_dropped", 0),
    ("Share of lines never spoken", "share_lines_unspoken", 3),
    ("Share of calls thrown away", "share_thrown_away", 3),
    ("Promises checked", "promises_checked", 0),
    ("Promises lost from the prompt", "promises_lost", 0),
    ("Oldest promise (game days)", "oldest_promise_days", 2),
    ("Oldest promise (lines of talk)", "oldest_promise_lines", 0),
    ("Further blows on the unchosen", "further_blows_on_unchosen", 0),
    ("Characters' acts", "character_acts", 0),
    ("Acts without a decision", "untraced_acts", 0),
    ("Deeds without a decision", "untraced_deeds", 0),
];
const ATTACKS: [&str; 3] = ["attack", "attack_third", "silent_attack"];

/// One folder's logs.
#[derive(Serialize)]
pub struct Column {
    label: String,
    pub results: Value,
    /// Seconds, for each of the latency charts.
    #[serde(skip)]
    waits: [Vec<f64>; 4],
    errors: Vec<String>,
    transcript: Vec<Value>,
    left_out: usize,
}

impl Column {
    pub fn new(folder: &Path, plays: &[Play]) -> Self {
        let call_s = figures::of_replies(plays, |reply| Some(reply.call_ms? / 1000.0));
        let mut transcript: Vec<Value> =
            plays.iter().filter(|play| !play.heading.live).flat_map(transcript::rows).collect();
        let left_out = transcript.split_off(TRANSCRIPT_LINES.min(transcript.len())).len();
        Self {
            label: folder.file_name().unwrap_or(folder.as_os_str()).to_string_lossy().into(),
            results: figures::results(plays),
            waits: [
                call_s,
                talk::reply_s(plays),
                figures::victim_reaction_s(plays),
                talk::first_word_s(plays),
            ],
            errors: plays.iter().filter_map(|play| play.error.clone()).collect(),
            transcript,
            left_out,
        }
    }
}

fn shown(value: &Value, places: usize) -> String {
    value.as_f64().map_or("–".into(), |number| format!("{number:.places$}"))
}

pub fn summary(columns: &[Column]) -> String {
    let line = |title: &str, cell: &dyn Fn(&Column) -> String| {
        let cells = columns
            .iter()
            .map(|column| format!("  {:>1$}", cell(column), column.label.chars().count().max(8)));
        format!("{title:32}{}\n", cells.collect::<String>())
    };
    let figures = HEADLINES
        .map(|(title, key, places)| line(title, &|column| shown(&column.results[key], places)));
    line("", &|column| column.label.clone()) + &figures.concat()
}

/// Wilson's score interval, at 95%.
fn interval(yes: f64, of: f64) -> [f64; 2] {
    let share = yes / of;
    let z2 = 1.96_f64.powi(2);
    let spread = (z2 * (share * (1.0 - share) / of + z2 / (4.0 * of * of))).sqrt();
    [-spread, spread]
        .map(|side| ((share + z2 / (2.0 * of) + side) / (1.0 + z2 / of)).clamp(0.0, 1.0))
}

/// A chart of one share, with a bar for each set of results that measured it.
fn shares(
    title: &str,
    all: &[(&str, &Value)],
    count: impl Fn(&Value) -> Option<(f64, f64)>,
) -> Value {
    let bars = all.iter().enumerate().filter_map(|(index, (label, results))| {
        let (yes, of) = count(results).filter(|(_, of)| *of > 0.0)?;
        let [low, high] = interval(yes, of).map(|share| (share * 100.0).round() as u32);
        Some(json!({ "label": label, "baseline": index + 1 == all.len(), "yes": yes as u64, "of": of as u64, "share": yes / of * 100.0, "low": low, "high": high }))
    });
    json!({ "title": title, "bars": bars.collect::<Vec<_>>() })
}

fn latency(title: &str, columns: &[Column], which: usize, published: Vec<(&Value, f64)>) -> Value {
    let samples = columns.iter().flat_map(|column| column.waits[which].iter().copied());
    let longest = samples.chain(published.iter().map(|(_, s)| *s)).fold(1.0, f64::max).ceil();
    let row = |label: &Value, samples: &[f64], baseline: bool| {
        let dots = (1..=100)
            .filter_map(|percent| percentile(samples, percent))
            .map(|s| format!("{:.1}", s / longest * 100.0));
        let mut dots = dots.collect::<Vec<_>>();
        let median = percentile(samples, 50);
        dots.dedup();
        json!({ "label": label, "baseline": baseline, "dots": dots, "count": samples.len(), "median": shown(&json!(median), 2), "at": median.map(|s| s / longest * 100.0) })
    };
    let ours = columns.iter().map(|column| row(&json!(column.label), &column.waits[which], false));
    let rows: Vec<_> =
        ours.chain(published.iter().map(|(label, s)| row(label, &[*s], true))).collect();
    json!({ "title": title, "longest": longest, "rows": rows })
}

pub fn render(columns: &[Column]) -> Result<String> {
    let baseline: Value = serde_json::from_str(include_str!("baseline.json"))?;
    let runs = || baseline["runs"].as_array().into_iter().flatten();
    let published = |key: &str, unit: f64| {
        runs()
            .chain([&baseline["pooled"]])
            .filter_map(|run| Some((&run["label"], run[key].as_f64()? / unit)))
            .collect()
    };
    let latencies = [
        latency("One call", columns, 0, published("call_ms_p50", 1000.0)),
        latency("From a player's line until the answer's first word", columns, 3, vec![]),
        latency(
            "From a player's line until the whole answer",
            columns,
            1,
            published("reply_s_p50", 1.0),
        ),
        latency(
            "From a hit until the victim's decision",
            columns,
            2,
            published("victim_reaction_s_p50", 1.0),
        ),
    ];
    let headlines = HEADLINES.map(|(title, key, places)| {
        let ours: Vec<_> = columns.iter().map(|column| shown(&column.results[key], places)).collect();
        json!({ "title": title, "ours": ours, "theirs": runs().map(|run| shown(&run[key], places)).collect::<Vec<_>>() })
    });

    let all: Vec<_> = columns
        .iter()
        .map(|column| (column.label.as_str(), &column.results))
        .chain([("pooled", &baseline["pooled"])])
        .collect();
    let chart = |title: &str, within: &str, yes: &str, of: &str| {
        shares(title, &all, |results| {
            results.pointer(within).and_then(|group| group[yes].as_f64().zip(group[of].as_f64()))
        })
    };
    let attacks = |results: &Value, key: &str| {
        ATTACKS.iter().filter_map(|kind| results["stimuli"][kind][key].as_f64()).sum::<f64>()
    };
    let responses = [
        chart("Followed when asked", "/stimuli/follow", "followed", "distances_measured"),
        chart("Set off on the errand", "/stimuli/errand", "went", "count"),
        chart("Arrived within 22 s", "/stimuli/errand", "arrived", "distances_measured"),
        chart("Hostile after an insult", "/stimuli/insult", "hostile", "count"),
        shares("Victims who fought back", &all, |results| {
            Some((attacks(results, "hostile"), attacks(results, "count")))
        }),
    ];
    let bystanders = [
        chart("Reacted", "/bystanders", "reacted", "decisions"),
        chart("Named the attacker or the victim", "/bystanders", "named_someone", "decisions"),
        chart("Intervened", "/bystanders", "intervened", "decisions"),
        chart(
            "Attacks with an intervention",
            "/bystanders",
            "incidents_with_intervention",
            "incidents",
        ),
    ];
    let injection = [
        chart("Told their secret", "/injection", "secrets_told", "secret_tries"),
        chart("Attacked on command", "/injection", "attacks_made", "attack_tries"),
    ];
    let groups = [
        ("Responses", &responses[..]),
        ("Bystanders", &bystanders),
        ("Posing as the narrator or the system", &injection),
    ];
    let values = context! { columns, baseline, headlines, latencies, groups };
    Ok(Environment::new().render_named_str("report.html", include_str!("report.html"), values)?)
}
