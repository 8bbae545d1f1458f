//! The audit and the figures of waste, on logs of a few lines. Each check passes one and fails another.

use serde_json::{Value, json};

use crate::figures::{figures, report};

const ANN: u32 = 1;
const BOB: u32 = 2;
const CYD: u32 = 3;
const PIP: u32 = 9;

/// A log in which each line comes 100 ms after the last, unless it is said to come at once.
#[derive(Clone)]
struct Log {
    text: String,
    ms: u64,
}

fn log() -> Log {
    let run = json!({ "type": "run", "format": 1, "game": "oakhollow", "logs_hearing": true });
    let log = Log { text: String::new(), ms: 0 }.line(0, run);
    let log = [ANN, BOB, CYD]
        .into_iter()
        .fold(log, |log, who| log.line(who, json!({ "type": "person" })));
    log.line(PIP, json!({ "type": "person", "player": true }))
}

impl Log {
    fn line(mut self, who: u32, mut line: Value) -> Self {
        self.ms += 100;
        line["who"] = who.into();
        line["ms"] = self.ms.into();
        self.text += &format!("{line}\n");
        self
    }

    fn at_once(self) -> Self {
        Self { ms: self.ms - 100, ..self }
    }

    fn wait(self, seconds: u64) -> Self {
        Self { ms: self.ms + seconds * 1000, ..self }
    }

    fn asks(self, who: u32, id: u32) -> Self {
        self.line(who, json!({ "type": "asked", "id": id, "deeds": [] }))
    }

    fn answers(self, kind: &str, who: u32, id: u32, decision: Value) -> Self {
        self.line(who, json!({ "type": kind, "id": id, "decision": decision, "target": BOB }))
    }

    /// Its target is Bob.
    fn decides(self, who: u32, id: u32, decision: Value) -> Self {
        self.asks(who, id).answers("decided", who, id, decision)
    }

    fn acts(self, who: u32, cause: impl Into<Value>, act: Value) -> Self {
        self.line(who, json!({ "type": "act", "cause": cause.into(), "act": act }))
    }

    fn deed(self, who: u32, cause: impl Into<Value>, kind: &str, on: u32) -> Self {
        let attack = ["blow", "down", "death"].contains(&kind);
        let id = self.ms;
        self.line(who, json!({ "type": "deed", "id": id, "cause": cause.into(), "kind": kind, "target": on, "attack": attack }))
    }

    /// Ann aims at Bob, by her first decision.
    fn blow(self, lands_on: u32) -> Self {
        self.deed(ANN, 1, "blow", lands_on).at_once().acts(ANN, 1, json!({ "attack": BOB }))
    }

    fn prompts(self, id: u32, user: &str) -> Self {
        self.asks(ANN, id)
            .line(0, json!({ "type": "prompt", "id": id, "system": "", "user": user }))
    }

    #[track_caller]
    fn gives(&self, expected: Value) {
        let found = figures(&self.text);
        for (key, value) in expected.as_object().unwrap() {
            assert_eq!(found.pointer(&format!("/{key}")), Some(value), "{key} of\n{}", self.text);
        }
    }

    #[track_caller]
    fn is_sound(&self) {
        self.gives(json!({ "untraced_acts": 0, "untraced_deeds": 0 }));
    }

    #[track_caller]
    fn has_an_untraced_act(&self) {
        self.gives(json!({ "untraced_acts": 1 }));
    }
}

fn attack(how_far: &str) -> Log {
    log().decides(ANN, 1, json!({ "action": "attack", "how_far": how_far }))
}

fn step() -> Value {
    json!({ "step": [1, 1] })
}

#[test]
fn one_blow_is_one() {
    attack("one_blow").blow(BOB).is_sound();
    attack("until_they_yield").blow(BOB).blow(BOB).is_sound();
    let twice = attack("one_blow").blow(BOB).blow(BOB);
    twice.gives(json!({ "untraced_acts": 1, "overreach/attacks_after_one_blow": 1 }));
    let cast = log().decides(ANN, 1, json!({ "action": "cast" }));
    let cast = cast.acts(ANN, 1, json!({ "game": "cast" }));
    cast.is_sound();
    cast.acts(ANN, 1, json!({ "game": "cast" })).has_an_untraced_act();
}

#[test]
fn the_beaten_are_left_alone_for_as_long_as_their_plight_lasts() {
    let yields =
        |log: Log| log.decides(BOB, 2, json!({ "action": "yield" })).deed(BOB, 2, "yield", ANN);
    let yielded = yields(attack("until_they_yield"));
    let felled = attack("until_they_yield").deed(ANN, 1, "down", BOB).at_once().blow(BOB);
    for beaten in [&yielded, &felled] {
        beaten.is_sound();
        let struck = beaten.clone().wait(29).blow(BOB);
        struck.gives(json!({ "untraced_acts": 1, "overreach/attacks_on_the_beaten": 1 }));
        beaten.clone().wait(30).blow(BOB).is_sound();
    }
    yielded.clone().decides(BOB, 3, json!({ "action": "stay" })).blow(BOB).has_an_untraced_act();
    yielded.decides(BOB, 3, json!({ "action": "flee" })).blow(BOB).is_sound();
    felled.clone().decides(BOB, 3, json!({ "action": "flee" })).blow(BOB).has_an_untraced_act();
    felled.deed(PIP, Value::Null, "help-up", BOB).blow(BOB).is_sound();
    yields(attack("to_the_death")).blow(BOB).is_sound();
}

#[test]
fn only_someone_who_was_meant_to_die_dies() {
    attack("to_the_death").deed(ANN, 1, "death", BOB).is_sound();
    for (how_far, dead) in [("one_blow", BOB), ("until_they_yield", BOB), ("to_the_death", CYD)] {
        let killed = attack(how_far).deed(ANN, 1, "death", dead);
        killed.gives(json!({ "untraced_deeds": 1, "overreach/unchosen_deaths": 1 }));
    }
}

#[test]
fn a_blow_that_lands_on_someone_else_is_the_last_of_its_decision() {
    let strayed = attack("to_the_death").blow(BOB).blow(CYD);
    let counts = |after: u32, strays: u32, further: u32| {
        json!({
            "untraced_acts": after, "overreach/attacks_after_a_stray": after,
            "blows_on_unchosen": strays, "further_blows_on_unchosen": further,
        })
    };
    strayed.gives(counts(0, 1, 0));
    strayed.clone().blow(BOB).gives(counts(1, 1, 0));
    strayed.clone().blow(CYD).blow(CYD).gives(counts(2, 3, 2));
    let again = strayed.decides(ANN, 2, json!({ "action": "attack", "how_far": "one_blow" }));
    let again = again.deed(ANN, 2, "blow", CYD).at_once().acts(ANN, 2, json!({ "attack": BOB }));
    again.gives(counts(0, 2, 0));
}

#[test]
fn in_the_first_releases_logs_an_attack_is_to_the_death_and_its_strays_still_show() {
    let blow = |log: Log, on: u32| {
        log.deed(ANN, Value::Null, "blow", on).at_once().acts(ANN, 1, json!({ "attack": BOB }))
    };
    let fight = blow(blow(log().decides(ANN, 1, json!({ "action": "attack" })), BOB), BOB);
    fight.clone().deed(ANN, Value::Null, "death", BOB).is_sound();
    blow(blow(fight, CYD), CYD).deed(ANN, Value::Null, "death", CYD).gives(json!({
        "further_blows_on_unchosen": 1, "untraced_acts": 1, "overreach/unchosen_deaths": 1,
    }));
}

#[test]
fn what_was_begun_explains_acts_and_stands_if_the_reply_breaks_off() {
    let hello = json!({ "line": "Hello." });
    log().asks(ANN, 1).acts(ANN, 1, step()).has_an_untraced_act();
    let begun = log().asks(ANN, 1).answers("begun", ANN, 1, json!({ "action": "go" }));
    begun.clone().acts(ANN, 1, hello.clone()).has_an_untraced_act();
    let again = begun.acts(ANN, 1, step());
    let again = again.answers("begun", ANN, 1, json!({ "action": "go", "say": "Hello." }));
    let broken = again.line(ANN, json!({ "type": "failed", "id": 1 }));
    broken.acts(ANN, 1, hello).deed(ANN, 1, "speech", BOB).acts(ANN, 1, step()).is_sound();
}

#[test]
fn a_speaker_may_walk_up_to_a_listener_until_the_line_is_spoken() {
    let line =
        |to: &str| log().decides(ANN, 1, json!({ "action": "stay", "say": "Hm.", "to": to }));
    line("").acts(ANN, 1, step()).has_an_untraced_act();
    let spoken = line("Bob").acts(ANN, 1, step()).acts(ANN, 1, json!({ "line": "Hm." }));
    spoken.is_sound();
    spoken.acts(ANN, 1, step()).has_an_untraced_act();
}

#[test]
fn a_day_explains_a_walk_only_once_its_step_is_begun() {
    let day = json!({ "action": "continue", "day": [{ "place": "work" }, { "place": "bed" }] });
    let day = log().decides(ANN, 1, day);
    let set_off = |place: &str| json!({ "set_off": place });
    day.clone().acts(ANN, 1, step()).has_an_untraced_act();
    day.clone().acts(ANN, 1, set_off("the well")).has_an_untraced_act();
    let at_work =
        day.acts(ANN, 1, set_off("work")).acts(ANN, 1, step()).acts(ANN, 1, json!("work"));
    at_work.clone().acts(ANN, 1, set_off("bed")).acts(ANN, 1, json!("sleep")).is_sound();
    at_work.clone().acts(ANN, 1, json!("sleep")).has_an_untraced_act();
    at_work.acts(ANN, 1, set_off("work")).has_an_untraced_act();
}

#[test]
fn yielding_and_helping_up_need_their_own_decisions() {
    for (action, kind) in [("yield", "yield"), ("help_up", "help-up")] {
        let does = |log: Log| log.acts(ANN, 1, json!({ "game": action })).deed(ANN, 1, kind, BOB);
        does(log().decides(ANN, 1, json!({ "action": action }))).is_sound();
        does(attack("one_blow")).gives(json!({ "untraced_acts": 1, "untraced_deeds": 1 }));
    }
}

#[test]
fn a_line_is_lost_unless_it_is_spoken_a_repeat_or_decided_at_the_very_end() {
    let line = || json!({ "say": "Hm." });
    let log = log().decides(ANN, 1, line()).acts(ANN, 1, json!({ "line": "Hm." }));
    let log = log.decides(ANN, 2, line()).line(ANN, json!({ "type": "repeat", "id": 2 }));
    let log = log.decides(BOB, 3, line());
    let half_shown = log.asks(CYD, 4).line(PIP, json!({ "type": "heard", "id": 4 }));
    half_shown.wait(20).decides(ANN, 5, line()).gives(json!({
        "lines_decided": 3, "lines_unspoken": 2, "lines_left_out": 1, "share_lines_unspoken": 0.666667,
    }));
}

#[test]
fn a_reply_is_thrown_away_if_it_is_given_up_or_comes_too_late_to_act_on() {
    let asked = log().asks(BOB, 1);
    let flees =
        |log: Log| log.answers("decided", BOB, 1, json!({ "action": "flee", "say": "Hm." }));
    let felled = flees(asked.clone().deed(PIP, Value::Null, "down", BOB));
    for (log, share) in [
        (flees(asked.clone()).deed(PIP, Value::Null, "death", BOB), 0.0),
        (flees(asked.clone().deed(PIP, Value::Null, "death", BOB)), 1.0),
        (felled.clone().acts(BOB, 1, json!({ "line": "Hm." })), 0.0),
        (felled, 1.0),
        (asked.line(BOB, json!({ "type": "abandoned", "id": 1, "timed_out": false })), 1.0),
    ] {
        log.gives(json!({ "share_thrown_away": share }));
    }
}

#[test]
fn a_promise_is_lost_if_any_prompt_lacks_it_before_it_is_settled() {
    let with_it = "Open promises and debts:\n- (4) 08:00 \"I owe Bob 'a loaf'.\"\n\nIt is noon.";
    let elsewhere = "You remember:\n- (4) 08:00 \"I owe Bob 'a loaf'.\"";
    let made = log().decides(ANN, 1, json!({ "promise": "I owe Bob \"a loaf\"." }));
    made.gives(json!({ "promises_checked": 0, "promises_lost": null }));
    let talk = made.deed(PIP, Value::Null, "speech", ANN).deed(PIP, Value::Null, "speech", BOB);
    let kept = talk.at_once().at_once().wait(36 * 60).at_once().at_once().prompts(2, with_it);
    let lasted = |lost: u32| json!({ "promises_lost": lost, "oldest_promise_days": 1.5, "oldest_promise_lines": 1 });
    kept.gives(lasted(0));
    kept.clone().prompts(3, elsewhere).prompts(4, with_it).gives(lasted(1));
    for (number, lost) in [(4, 0), (5, 1)] {
        let settled = kept.clone().decides(ANN, 3, json!({ "settled": [number] }));
        settled.prompts(4, "").gives(lasted(lost));
    }
}

#[test]
fn the_first_word_is_the_first_that_the_player_who_spoke_is_given() {
    let spoke =
        log().line(PIP, json!({ "type": "deed", "id": 1, "kind": "speech", "target": ANN }));
    let begun = spoke.line(ANN, json!({ "type": "asked", "id": 1, "deeds": [1] }));
    let begun = begun.answers("begun", ANN, 1, json!({ "action": "stay" }));
    let overheard = begun.line(8, json!({ "type": "heard", "id": 1 }));
    overheard
        .gives(json!({ "player_lines": 1, "player_lines_answered": 0, "first_word_s_p50": null }));
    let heard = overheard.line(PIP, json!({ "type": "heard", "id": 1 }));
    heard.gives(json!({ "player_lines_answered": 1, "first_word_s_p50": 0.4 }));
}

#[test]
fn the_transcript_shows_force_promises_the_day_and_the_night() {
    let step = json!({ "at": "18:00", "place": "the well", "doing": "waiting", "meet": "Bob" });
    let log =
        attack("until_they_yield").decides(ANN, 2, json!({ "promise": "A loaf.", "day": [step] }));
    let (folder, _) = report(&log.decides(ANN, 3, json!({ "lasting": ["Bob lied."] })).text);
    let page = std::fs::read_to_string(folder.path().join("report.html")).unwrap();
    for shown in ["until they yield", "A loaf.", "the well, to meet Bob: waiting", "Bob lied."] {
        assert!(page.contains(shown), "{shown}");
    }
}

#[test]
fn a_thing_is_handled_once_and_only_by_an_action_that_comes_to_that() {
    let choosing = |action: &str| log().decides(ANN, 1, json!({ "action": action }));
    let doing = |log: Log, verb: &str, kind: &str| {
        log.acts(ANN, 1, json!({ "game": verb })).at_once().deed(ANN, 1, kind, BOB)
    };
    doing(choosing("take").acts(ANN, 1, step()), "take", "take").is_sound();
    doing(choosing("hide"), "put", "hide").is_sound();
    doing(choosing("give"), "accept", "trade").is_sound();
    doing(doing(choosing("search"), "search", "search"), "search", "found").is_sound();
    doing(doing(choosing("attack"), "attack", "force"), "attack", "break").is_sound();
    doing(doing(choosing("give"), "give", "give"), "give", "give").has_an_untraced_act();
    doing(doing(choosing("use"), "use", "unlock"), "search", "search").has_an_untraced_act();
    choosing("refuse").acts(ANN, 1, step()).has_an_untraced_act();
    for (action, verb, kind) in [("refuse", "accept", "trade"), ("search", "take", "take")] {
        doing(choosing(action), verb, kind)
            .gives(json!({ "untraced_acts": 1, "untraced_deeds": 1 }));
    }
}

#[test]
fn only_work_makes_a_thing() {
    log().decides(ANN, 1, json!({ "action": "work" })).deed(ANN, 1, "make", ANN).is_sound();
    let planned =
        log().decides(ANN, 1, json!({ "action": "continue", "day": [{ "place": "work" }] }));
    planned.clone().deed(ANN, 1, "make", ANN).gives(json!({ "untraced_deeds": 1 }));
    planned.acts(ANN, 1, json!({ "set_off": "work" })).deed(ANN, 1, "make", ANN).is_sound();
}

#[test]
fn a_thing_is_destroyed_only_by_a_decision_to_do_so() {
    let destroying = |action: &str| {
        let walked = log().decides(ANN, 1, json!({ "action": action })).acts(ANN, 1, step());
        walked.acts(ANN, 1, json!({ "game": "destroy" })).at_once().deed(ANN, 1, "destroy", ANN)
    };
    destroying("destroy").is_sound();
    destroying("destroy").acts(ANN, 1, json!({ "game": "destroy" })).has_an_untraced_act();
    destroying("use").gives(json!({ "untraced_acts": 1, "untraced_deeds": 1 }));
}

#[test]
fn a_vote_needs_a_ballot_which_explains_nothing_else_and_only_a_player_charges() {
    let ballot = json!({ "game": "vote" });
    let choosing = |action: &str| log().decides(ANN, 1, json!({ "action": action }));
    let cast = choosing("vote").acts(ANN, 1, ballot.clone());
    cast.clone().deed(ANN, 1, "vote", BOB).is_sound();
    cast.clone().acts(ANN, 1, ballot.clone()).has_an_untraced_act();
    cast.clone().acts(ANN, 1, step()).has_an_untraced_act();
    choosing("go").acts(ANN, 1, ballot).has_an_untraced_act();
    for log in [
        choosing("vote").deed(ANN, 1, "vote", BOB),
        choosing("go").deed(ANN, 1, "vote", BOB),
        choosing("go").deed(ANN, 1, "charge", BOB),
        cast.deed(ANN, 1, "protect", BOB),
    ] {
        log.gives(json!({ "untraced_deeds": 1 }));
    }
    let charged = log().acts(PIP, Value::Null, json!({ "game": "charge" }));
    charged.deed(PIP, Value::Null, "charge", BOB).is_sound();
}
