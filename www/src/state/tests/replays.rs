//! Cutting a replay from play, and playing one back.

use unscripted_core::protocol::HostMessage;
use unscripted_replay::{Replay, Step};

use super::*;
use crate::state::recording::{Contents, public_name};
use crate::state::showing::{Cue, Showing, Speed};
use crate::state::story::Line;

const ALL: std::ops::RangeInclusive<Step> = 0..=Step::MAX;

/// Pip greets Elsbeth, is answered, and strikes her.
fn played() -> Tab {
    let mut tab = Tab::alone();
    tab.lend(Tariff::FREE, Limits::default());
    tab.say("Good morning.");
    tab.reply(&decision("And to you."));
    tab.wait(8.0);
    let who = tab.state.scene.company()[0].id;
    tab.state.send(ClientMessage::Strike { who });
    tab.wait(8.0);
    tab
}

fn showing(contents: Contents) -> Showing {
    let text = played().state.replay(ALL, contents).unwrap().write();
    Showing::new(Replay::read(&text).unwrap())
}

impl Showing {
    fn log(&mut self) -> Vec<Line> {
        let cues = std::iter::from_fn(|| self.poll());
        let lines = |cue| match cue {
            Cue::Jumped(recap) => recap,
            Cue::Log(line) => vec![line],
            _ => vec![],
        };
        cues.flat_map(lines).collect()
    }

    fn watch(&mut self, from_s: u32, to_s: u32) {
        for frame in from_s * 20..=to_s * 20 {
            self.advance(f64::from(frame) / 20.0);
        }
    }

    fn id_of(&self, name: &str) -> PersonId {
        self.replay.cast.iter().find(|met| met.name == name).unwrap().id
    }
}

#[test]
fn a_replay_gives_away_no_more_than_its_maker_chose() {
    let tab = played();
    // The poacher is far away, the strongbox is in a house, and a prompt begins so.
    let marks = ["And to you.", "poacher", "the strongbox", "A stranger.", "You are one person in"];
    let held = |contents| {
        let text = tab.state.replay(ALL, contents).unwrap().write();
        assert!(!text.contains("localhost"));
        marks.map(|mark| text.contains(mark))
    };
    assert_eq!(held(Contents::Perceived), [true, false, false, false, false]);
    assert_eq!(held(Contents::Secrets), [true, true, true, true, false]);
    assert_eq!(held(Contents::Prompts), [true; 5]);
}

#[test]
fn a_stretch_is_the_same_one_with_secrets_and_without() {
    let tab = played();
    let [plain, whole] = [Contents::Perceived, Contents::Secrets].map(|contents| {
        let replay = tab.state.replay(50..=120, contents).unwrap();
        (replay.frames[0].tick, replay.last_step)
    });
    assert_eq!((plain, whole), ((tab.state.recording.tick_at(50), 70), plain));
}

#[test]
fn a_shared_worlds_replay_has_only_what_was_perceived_and_nothing_that_was_muted() {
    let mut tab = Tab::shared();
    let speaker = tab.state.scene.company()[0].id;
    let line = |words| {
        parse::<HostMessage>(
            json!({ "type": "event", "tick": 1, "kind": "speech", "actor": speaker,
            "voice": "normal", "words": words, "amount": 0 }),
        )
    };
    tab.hear(&line("Before."));
    let has_it =
        |tab: &Tab| tab.state.replay(ALL, Contents::Perceived).unwrap().write().contains("Before.");
    assert!(has_it(&tab));
    tab.state.story.toggle_mute(tab.state.cast.name(Some(speaker)));
    tab.hear(&line("After."));
    let replay = tab.state.replay(ALL, Contents::Prompts).unwrap();
    assert!(!replay.about.has_secrets && replay.cast.len() < 8);
    let text = replay.write();
    assert!(!text.contains("Before.") && !text.contains("After."));
}

#[test]
fn it_plays_at_its_speed_stands_in_a_pause_and_stops_at_its_end() {
    let mut showing = showing(Contents::Perceived);
    showing.watch(0, 2);
    assert!((19..=20).contains(&showing.moment.step));
    showing.play_or_pause();
    showing.watch(2, 4);
    assert!((19..=20).contains(&showing.moment.step));
    showing.play_or_pause();
    showing.speed = Speed::Times(4.0);
    showing.watch(4, 6);
    assert!((99..=100).contains(&showing.moment.step));
    showing.watch(6, 20);
    assert!(showing.is_over() && !showing.is_playing);
    showing.play_or_pause();
    assert_eq!((showing.moment.step, showing.is_playing), (0, true));
}

#[test]
fn its_log_is_the_players_own_whether_it_is_played_through_or_jumped_into() {
    let lived = played().state.story.chronicle.lines().map(Line::in_words).collect::<Vec<_>>();
    assert_eq!(lived.len(), 3);
    let mut showing = showing(Contents::Perceived);
    let in_words = |log: Vec<Line>| log.iter().map(Line::in_words).collect::<Vec<_>>();
    showing.watch(0, 30);
    assert_eq!(in_words(showing.log()), lived);
    showing.jump_to(Step::MAX);
    assert_eq!(in_words(showing.log()), lived);
    showing.jump_to(0);
    assert_eq!(showing.log(), []);
}

#[test]
fn a_line_leads_to_its_reason_and_anyone_can_be_followed() {
    let mut showing = showing(Contents::Secrets);
    showing.jump_to(Step::MAX);
    let causes: Vec<_> = showing.log().iter().filter_map(|line| line.cause).collect();
    let reason = showing.reason(causes[0]).unwrap();
    assert_eq!((&*reason.thought, &*reason.model, causes.len()), ("A stranger.", "small", 1));

    let (marta, elsbeth) = (showing.id_of("Marta"), showing.id_of("Elsbeth"));
    assert!(showing.scene.figure(Some(marta)).is_none(), "she is under a roof");
    showing.follow(marta);
    assert_eq!(showing.scene.my_figure().map(|it| it.id), Some(marta));
    assert!(showing.log().is_empty() && showing.present_reason().is_none());
    showing.follow(elsbeth);
    assert_eq!(showing.present_reason().map(|it| it.id), Some(causes[0]));
}

#[test]
fn a_blow_is_a_highlight_and_going_to_it_follows_whoever_struck() {
    let mut showing = showing(Contents::Secrets);
    let [blow] = &showing.highlights[..] else { panic!("one highlight") };
    assert!(blow.is_violent && blow.text.starts_with("Pip strikes Elsbeth"), "{}", blow.text);
    let step = blow.step;
    showing.follow(showing.id_of("Marta"));
    showing.skip_to_highlight(true);
    assert_eq!((showing.moment.step, showing.followed), (step - 20, showing.id_of("Pip")));
    showing.skip_to_highlight(true);
    assert!(showing.is_over());
    showing.skip_to_highlight(false);
    assert_eq!(showing.moment.step, step - 20);
}

#[test]
fn a_model_is_named_without_the_folder_that_it_lies_in() {
    for (named, expected) in [
        ("google/gemini-2.5-flash-lite", "google/gemini-2.5-flash-lite"),
        ("/home/pip/models/small", "small"),
        ("pip/models/small.gguf", "small.gguf"),
        (r"C:\Users\Pip\small.bin", "small.bin"),
    ] {
        assert_eq!(public_name(named), expected);
    }
}

#[test]
fn it_slows_down_while_there_is_more_to_read_unless_a_speed_is_chosen() {
    let text = played().state.replay(ALL, Contents::Perceived).unwrap().write();
    let wordy = Replay::read(&text.replace("And to you.", &"And to you. ".repeat(20))).unwrap();
    let [reading, plain] = [Speed::Reading, Speed::Times(1.0)].map(|speed| {
        let mut showing = Showing::new(wordy.clone());
        showing.speed = speed;
        showing.watch(0, 15);
        showing.moment.step
    });
    // Twelve seconds of reading, of which all but six pass at about a third of the speed.
    assert!((38..=42).contains(&(plain - reading)), "{reading} and {plain}");
}
