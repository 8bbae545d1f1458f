//! Replies that are acted on while they are written, and lines that get no answer.

use unscripted_core::protocol::{ClientMessage, DecisionId, HostMessage};

use super::*;
use crate::state::story::{Deciding, Extent};

const START: &str = r#"{"thought":"A stranger.","action":"stay","how_far":"none","target":"none","to":"Pip","voice":"normal","say":"Good day to "#;

/// A call whose reply the test writes piece by piece.
#[derive(Clone, Copy)]
struct Stream(Purpose, AttemptId);

impl Tab {
    fn stream(&mut self) -> Stream {
        let (purpose, id) = self.take_call();
        let content_type = "text/event-stream".into();
        let head = Report::Head { status: 200, content_type, retry_after: None };
        self.state.lending.report(purpose, id, head);
        Stream(purpose, id)
    }

    fn report(&mut self, Stream(purpose, id): Stream, report: Report) {
        self.state.lending.report(purpose, id, report);
        self.settle();
    }

    fn write(&mut self, stream: Stream, text: &str) {
        let chunk = json!({ "choices": [{ "delta": { "content": text } }] });
        self.report(stream, Report::Bytes(format!("data: {chunk}\n\n").into()));
    }

    fn finish(&mut self, stream: Stream) {
        let chunk = json!({ "choices": [{ "delta": {}, "finish_reason": "stop" }] });
        self.report(stream, Report::Bytes(format!("data: {chunk}\n\ndata: [DONE]\n\n").into()));
        self.report(stream, Report::End);
    }

    /// Pip has spoken, and the answer is about to be written.
    fn answering() -> (Self, Stream) {
        let mut tab = Self::alone();
        tab.lend(Tariff::FREE, Limits::default());
        tab.say("Good day.");
        let stream = tab.stream();
        (tab, stream)
    }

    /// A relay of some revision has asked this many questions.
    fn asked_by_relay(revision: u32, questions: u32) -> (Self, Vec<Stream>) {
        let mut tab = Self::shared_at(revision);
        let endpoint = Endpoint::new("http://localhost:11434/v1", "", &["small"]).unwrap();
        tab.state.lending.choose(endpoint, Tariff::FREE, Limits::default());
        tab.state.lending.lend_on(model::Terms::Shared(parse(json!("players"))));
        let prompt = json!({ "system": "Be.", "user": "Now.", "schema": { "type": "object", "properties": {} } });
        for id in 0..=questions {
            tab.hear(&parse(
                json!({ "type": "ask", "id": id, "prompt": prompt, "for_others": false }),
            ));
            // Until one call has been answered, a lender makes only one at a time.
            if id == 0 {
                tab.reply(&decision(""));
            }
        }
        let streams = (0..questions).map(|_| tab.stream()).collect();
        (tab, streams)
    }

    fn writing_sent(&self) -> Vec<(DecisionId, String)> {
        let writing = |message| match message {
            ClientMessage::Writing { id, text } => Some((id, text)),
            _ => None,
        };
        self.sent().into_iter().filter_map(writing).collect()
    }

    fn words_shown(&self) -> Vec<&str> {
        let shown = self.effects.iter().filter_map(|effect| match effect {
            Effect::Saying(_, _, words) => Some(words.as_str()),
            _ => None,
        });
        shown.collect()
    }

    /// The decision behind the first line that was said to Pip.
    fn behind_answer(&self) -> &Deciding {
        let story = &self.state.story;
        let answer = story.chronicle.recap().find(|line| line.class == "speech to-me").unwrap();
        story.journal.find(answer.cause.unwrap()).unwrap()
    }

    fn silences(&self) -> Vec<&str> {
        let told = self.effects.iter().filter_map(|effect| match effect {
            Effect::Log(LogEntry::Silence(text)) => Some(text.as_str()),
            _ => None,
        });
        told.collect()
    }
}

#[test]
fn alone_words_are_shown_as_they_come_and_logged_only_when_the_line_is_whole() {
    let (mut tab, stream) = Tab::answering();
    tab.effects.clear();
    tab.write(stream, START);
    tab.write(stream, "you, stran");
    assert_eq!(tab.words_shown(), ["Good day to", "Good day to you,"]);
    assert!(!tab.effects.iter().any(|it| matches!(it, Effect::Log(_) | Effect::Sound(_))));

    tab.write(stream, r#"ger.","doing":""#);
    tab.wait(0.2);
    assert!(tab.log().last().unwrap().ends_with("“Good day to you, stranger.”"));
    assert_eq!(tab.behind_answer().extent(), Extent::BeingWritten);
    tab.write(stream, r#""}"#);
    tab.finish(stream);
    assert_eq!(tab.behind_answer().extent(), Extent::Whole);
}

#[test]
fn a_reply_that_breaks_off_is_kept_as_far_as_it_went_and_so_stored() {
    let (mut tab, stream) = Tab::answering();
    tab.write(stream, START);
    tab.report(stream, Report::End);
    tab.wait(0.2);
    tab.state.story = Story::read(&tab.state.story.write()).unwrap();
    let kept = tab.behind_answer();
    assert_eq!(kept.extent(), Extent::BrokenOff);
    assert_eq!([&kept.thought, &kept.action, &kept.say], ["A stranger.", "stay", "Good day to…"]);
    assert_eq!([&kept.reply, &kept.model], [START, "small"]);
}

#[test]
fn a_relay_is_sent_eight_parts_a_second_in_turns_and_in_the_end_the_newest() {
    let (mut tab, streams) = Tab::asked_by_relay(1, 2);
    for _ in 0..40 {
        for &stream in &streams {
            tab.write(stream, "x");
        }
        tab.wait(0.05);
    }
    let sent = tab.writing_sent();
    assert!((12..=17).contains(&sent.len()), "{}", sent.len());
    assert!(sent.windows(2).all(|pair| pair[0].0 != pair[1].0));

    tab.wait(2.0);
    let later = tab.writing_sent();
    assert!(later.len() <= sent.len() + 2);
    assert!(later[later.len() - 2..].iter().all(|(_, text)| text.len() == 40));
}

#[test]
fn a_released_relay_is_sent_only_whole_replies() {
    let (mut tab, streams) = Tab::asked_by_relay(0, 1);
    tab.write(streams[0], START);
    tab.wait(1.0);
    tab.finish(streams[0]);
    assert_eq!(tab.writing_sent(), []);
    let whole = ClientMessage::Reply { id: parse(json!(1)), text: Some(START.into()) };
    assert!(tab.sent().contains(&whole));
}

#[test]
fn a_part_too_long_for_a_relay_is_not_sent() {
    let (mut tab, streams) = Tab::asked_by_relay(1, 1);
    // Each is two bytes once it is quoted.
    for _ in 0..2 {
        tab.write(streams[0], &"\"".repeat(5000));
        tab.wait(0.5);
    }
    assert_eq!(tab.writing_sent().len(), 1);
}

#[test]
fn a_muted_speakers_first_words_are_not_shown() {
    let mut tab = Tab::shared();
    let speaker = tab.state.scene.company()[0].clone();
    for words in ["Muted", "Heard"] {
        tab.state.story.toggle_mute(speaker.name.clone());
        tab.hear(&parse(
            json!({ "type": "saying", "who": speaker.id, "voice": "normal", "words": words }),
        ));
    }
    assert_eq!(tab.words_shown(), ["Heard"]);
}

#[test]
fn a_chosen_silence_is_in_the_log_and_not_in_the_chronicle() {
    let mut tab = Tab::alone();
    tab.lend(Tariff::FREE, Limits::default());
    tab.say("Good day.");
    tab.reply(&decision(""));
    tab.wait(0.5);
    let name = tab.state.cast.name(tab.state.scene.picked);
    assert_eq!(tab.silences(), [format!("{name} gives you no answer.")]);
    assert!(tab.state.story.chronicle.recap().all(|line| line.people[0] == "Pip"));
}

#[test]
fn with_no_model_the_notice_gives_the_reason_and_the_log_does_not_repeat_it() {
    let mut tab = Tab::alone();
    tab.say("Good day.");
    let name = tab.state.cast.name(tab.state.scene.picked);
    assert_eq!(tab.silences(), [format!("{name} cannot answer yet.")]);
    assert!(tab.state.lending.notice.shown().as_ref().unwrap().text.contains("no model"));
}

#[test]
fn every_reason_for_a_silence_has_its_own_words() {
    let mut tab = Tab::shared();
    let who = tab.state.scene.company()[0].id;
    for why in ["unheard", "chosen", "parted", "failed", "no_model", "busy", "retrying"] {
        tab.hear(&parse::<HostMessage>(json!({ "type": "unanswered", "who": who, "why": why })));
    }
    let told: std::collections::BTreeSet<_> = tab.silences().into_iter().collect();
    assert_eq!(told.len(), 7);
}
