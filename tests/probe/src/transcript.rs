//! The report's transcript: a row for each stimulus and each call, in the order of time.

use serde_json::{Value, json};

use crate::play::{Call, Play};

fn call_row(call: &Call) -> (u64, Value) {
    let failure = call.failure().unwrap_or("abandoned");
    let Some(decided) = call.choices().next() else {
        let raw = call.reply.as_ref().and_then(|reply| reply.text.as_ref());
        let row = json!({ "perceived": call.perceived, "failure": failure, "thought": raw });
        return (call.asked_ms, row);
    };
    let decision = &decided.decision;
    let row = json!({
        "perceived": call.perceived,
        // What was begun stands, though its reply broke off.
        "failure": call.decided.is_none().then_some(failure),
        "action": decision.action,
        "spell": decision.spell,
        "thing": decision.thing,
        "target": decision.target,
        "how_far": decision.how_far(),
        "say": decision.say,
        "unspoken": call.spoken_ms.is_none(),
        "thought": decision.thought,
        "promise": decision.promise,
        "settled": decision.settled,
        "day": decision.day,
        "lasting": decision.lasting,
    });
    (call.took_effect_ms.unwrap_or(decided.ms), row)
}

pub fn rows(play: &Play) -> Vec<Value> {
    let stimuli = play.stimuli.iter().map(|done| {
        let target = play.name(done.what.target);
        let row = json!({ "stimulus": done.what.kind, "target": target, "say": done.what.words });
        (done.who, (done.ms, row))
    });
    let calls = play.calls.values().map(|call| (call.who, call_row(call)));
    let mut rows: Vec<_> = stimuli.chain(calls).collect();
    rows.sort_by_key(|(_, (ms, _))| *ms);
    let stamped = |(who, (ms, mut row)): (u32, (u64, Value))| {
        row["time"] = json!(format!("{}:{:04.1}", ms / 60_000, (ms % 60_000 / 100) as f64 / 10.0));
        row["who"] = json!(play.name(who));
        row
    };
    rows.into_iter().map(stamped).collect()
}
