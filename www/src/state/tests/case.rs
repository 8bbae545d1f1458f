//! A crime, from the link that starts it to the night played back.

use unscripted_core::Clock;
use unscripted_core::protocol::{ClientMessage, Handle, Handling, Pose, SeenThing, Stage};

use super::*;
use crate::state::case::banner::Step;
use crate::state::case::number::Which;
use crate::state::case::outcome::Outcome;
use crate::state::story::{Slot, TICKED};
use crate::state::whither::Choice;

impl Tab {
    fn with_a_model() -> Self {
        let mut tab = Self::alone();
        tab.lend(Tariff::FREE, Limits { ceiling: 60, ..Limits::default() });
        tab
    }

    fn reloaded(&mut self) -> Self {
        let kept = self.state.save_to_keep(0.0).unwrap();
        Self::open(Rc::default()).enter(Start::Shelf { id: kept.id, save: kept.save })
    }

    /// Everyone answers the bell by coming, and a ballot with `vote`.
    fn play_until(&mut self, vote: &str, is_done: impl Fn(&State) -> bool) {
        for _ in 0..2000 {
            if is_done(&self.state) {
                return;
            }
            self.state.stir();
            self.wait(0.2);
            while self.has_call_open() {
                self.reply(
                    &match self.state.crime.stage() {
                        Some(Stage::Summons) => json!({ "action": "go", "target": "the square" }),
                        Some(Stage::Vote) => json!({ "thought": "It fits.", "vote": vote }),
                        _ => json!({ "action": "continue" }),
                    }
                    .to_string(),
                );
            }
        }
        panic!("it stayed at {:?}", self.state.banner());
    }

    fn open_hearing(&mut self) {
        self.state.walk_to_court();
        self.state.call_trial();
        self.state.go_ahead();
        self.play_until("", |state| state.crime.is_before_court());
    }

    /// The whole trial, with a charge that names the right way and no hiding place.
    fn tried(accused: &str, vote: &str) -> Self {
        let mut tab = Self::with_a_model();
        tab.open_hearing();
        let way = tab.state.definition.solve_case(CASE).unwrap().way;
        tab.state.jot(Slot::Accused.key(), accused);
        tab.state.jot(Slot::Way.key(), &way);
        tab.state.send(ClientMessage::Charge(tab.state.charge()));
        tab.wait(0.5);
        tab.state.call_vote();
        tab.play_until(vote, |state| state.crime.epilogue.is_some());
        tab
    }

    /// Gives who said it.
    fn hear_and_pin(&mut self, words: &str) -> String {
        self.say("Where were you?");
        self.reply(&json!({ "action": "continue", "say": words, "to": "Pip" }).to_string());
        self.wait(3.0);
        let line = self.state.story.chronicle.lines().find(|line| line.is_to_me()).unwrap().clone();
        self.state.pin(&line.key());
        line.speaker.unwrap()
    }

    fn steps(&self) -> Vec<Step> {
        self.state.banner().unwrap().steps.into_iter().map(|(step, _)| step).collect()
    }
}

fn culprit_and_another() -> (String, &'static str) {
    let culprit = Tab::open(Rc::default()).state.definition.solve_case(CASE).unwrap().culprit;
    let another = if culprit == "Wat" { "Osric" } else { "Wat" };
    (culprit, another)
}

#[test]
fn a_link_chooses_its_case_and_a_bad_one_is_explained() {
    for (field, case, news) in [
        ("42", Some(42), "You are starting case 42."),
        ("today", Some(20_241_004), "You are starting case 20241004."),
        ("4294967296", None, "This link names no case"),
        ("-1", None, "This link names no case"),
        ("", None, "This link names no case"),
    ] {
        let mut state = Tab::open(Rc::default()).state;
        state.address = Address::parse(&format!("{PAGE_URL}#case={field}"));
        state.address.own_relay = Some("wss://relay.example.org/".into());
        state.whither = Whither::new(GAME.id, state.address.clone());
        state.whither.list(vec![], Choice::Addressed);
        assert_eq!(state.chosen_case(), case, "{field}");
        assert!(state.news_of_case().starts_with(news), "{field}");
    }
    assert_eq!(Which::of(&Address::parse(PAGE_URL)), Some(Which::Any));
}

#[test]
fn a_pinned_line_is_put_to_someone_and_leaves_a_half_written_one_alone() {
    let mut tab = Tab::with_a_model();
    let speaker = tab.hear_and_pin("I was at home.");
    assert_eq!(tab.state.claims_of(&speaker).len(), 1);
    assert!(tab.state.claims_of("Pip").is_empty());

    tab.state.talk.line = "And another".into();
    let listener = tab.state.scene.picked.unwrap();
    tab.state.deal(Deal::Open(Page::Quotes(listener)), false);
    let choice = tab.state.sheet().unwrap().choices.remove(0);
    tab.state.deal(choice.deal, false);
    tab.wait(1.0);
    let told = format!("Pip puts {speaker}’s words to {speaker}: “I was at home.”");
    assert!(tab.log().last().unwrap().ends_with(&told), "{:?}", tab.log());
    assert_eq!(tab.state.talk.line, "And another");
}

#[test]
fn a_ticked_sign_fades_only_those_who_are_known_to_lack_it() {
    let mut tab = Tab::alone();
    tab.state.jot(Slot::Sign("limps").key(), TICKED);
    let residents = &tab.state.crime.inquiry.as_ref().unwrap().residents;
    let fades = |name: &str| {
        tab.state.lacks_a_ticked_sign(residents.iter().find(|it| it.name == name).unwrap())
    };
    assert_eq!(["Elsbeth", "Aldric"].map(fades), [true, false]);
    let unmet = residents.iter().find(|it| it.signs.is_none()).unwrap();
    assert!(!fades(&unmet.name));
}

#[test]
fn a_find_is_noted_and_is_destroyed_only_once_the_player_has_confirmed_it() {
    let mut tab = Tab::alone();
    let scene = &tab.state.crime.inquiry.as_ref().unwrap().scene;
    let tile = tab.state.map.places().iter().find(|place| place.name == *scene).unwrap().at;
    tab.state.send(ClientMessage::WalkTo { tile });
    tab.wait(20.0);
    tab.state.deal(Deal::SearchHere, false);
    tab.wait(6.0);
    let is_frail = |it: &&SeenThing| it.is_hidden && it.can.contains(&Handling::Destroy);
    let id = tab.state.scene.things.seen.iter().find(is_frail).unwrap().id;
    tab.state.deal(Deal::Open(Page::Thing(id)), false);
    assert!(tab.state.sheet().unwrap().hint.starts_with("This is a clue"));

    tab.state.deal(Deal::Do(Handle::new(Handling::Destroy, id)), false);
    tab.wait(5.0);
    assert!(tab.state.scene.seen_thing(id).is_some());
    tab.state.go_ahead();
    tab.wait(5.0);
    assert!(tab.state.scene.seen_thing(id).is_none());
    assert!(tab.log().last().unwrap().contains("Pip destroys"));
}

#[test]
fn a_wait_for_the_trial_outlasts_a_day_and_ends_at_the_bell() {
    let mut tab = Tab::alone();
    let wait = tab.state.waits().pop().unwrap();
    assert_eq!(wait.label, "Until the trial");
    tab.state.wait_until(wait.until);
    tab.wait(1.0);
    assert_eq!(tab.state.banner().unwrap().title, "Waiting until Day 3, 18:00");
    tab.wait(60.0);
    assert_eq!(tab.state.crime.stage(), Some(Stage::Summons));
    assert_eq!(tab.state.banner().unwrap().detail, "The trial is waiting for a model.");
}

#[test]
fn a_wait_that_is_stopped_or_walked_out_of_does_not_begin_again() {
    let stops: [fn(&mut State); 2] = [State::stop_waiting, State::walk_to_court];
    for stop in stops {
        let mut tab = Tab::alone();
        tab.state.wait_until(tab.state.waits().pop().unwrap().until);
        tab.wait(2.0);
        stop(&mut tab.state);
        tab.wait(5.0);
        assert_eq!(tab.state.banner(), None);
        assert_eq!(Clock::at(tab.state.scene.tick).minute_of_day() / 60, 10);
    }
}

#[test]
fn a_sleeper_has_the_banner_until_the_morning() {
    let mut tab = Tab::alone();
    tab.state.go_to_bed();
    tab.play_until("", |state| state.banner().is_some());
    assert_eq!(tab.steps(), [Step::StopWaiting]);
    tab.play_until("", |state| state.banner().is_none());
    assert_eq!(Clock::at(tab.state.scene.tick).day(), 2);
}

#[test]
fn the_draft_and_the_hearing_outlast_a_reload() {
    let mut tab = Tab::with_a_model();
    let speaker = tab.hear_and_pin("I was at home.");
    assert!(tab.state.hindrance_to_charge().unwrap().contains("once the hearing opens"));
    tab.open_hearing();
    assert_eq!(tab.state.hindrance_to_charge().unwrap(), "Say who did it.");
    tab.state.jot(Slot::Accused.key(), "Osric");
    tab.state.jot(Slot::Quote(&tab.state.story.pins.lines()[0]).key(), TICKED);

    let mut tab = tab.reloaded();
    assert_eq!(tab.steps(), [Step::Charge, Step::CallVote]);
    assert_eq!(tab.state.hindrance_to_charge(), None);
    tab.state.send(ClientMessage::Charge(tab.state.charge()));
    tab.wait(0.5);
    let told = format!("Pip accuses Osric. Evidence: {speaker}: “I was at home.”");
    assert!(tab.log().last().unwrap().ends_with(&told), "{:?}", tab.log());
    assert_eq!(tab.steps(), [Step::CallVote, Step::Charge]);
}

#[test]
fn each_verdict_is_set_against_the_truth() {
    let (culprit, another) = culprit_and_another();
    let culprit = culprit.as_str();
    for (accused, vote, outcome) in [
        (culprit, culprit, Outcome::Believed),
        (culprit, "nobody", Outcome::Doubted),
        (culprit, "Pip", Outcome::Convicted),
        (another, culprit, Outcome::Overtaken),
        (another, another, Outcome::Miscarried),
        (another, "nobody", Outcome::Unsolved),
    ] {
        let state = Tab::tried(accused, vote).state;
        assert_eq!(state.outcome(state.crime.epilogue.as_ref().unwrap()), outcome);
    }
}

#[test]
fn the_result_spoils_nothing_and_the_epilogue_opens_by_itself_once() {
    let (culprit, _) = culprit_and_another();
    let mut tab = Tab::tried(&culprit, &culprit);
    assert_eq!(
        tab.state.result_to_share(tab.state.crime.epilogue.as_ref().unwrap()),
        "Unscripted: Oakhollow, case 7\nRight, and believed\nWho ✓ · How ✓ · Where ✗\n\
         Day 1 · lines spoken: 0\nhttps://example.org/oakhollow/#case=7"
    );
    let mut votes = tab.state.story.chronicle.lines().filter(|it| it.text.ends_with("guilty."));
    assert!(votes.next().unwrap().cause.is_some());
    drop(votes);

    let opens =
        |tab: &Tab| tab.effects.iter().any(|it| matches!(it, Effect::Open(Panel::Epilogue)));
    let again = tab.reloaded();
    assert!(opens(&tab) && !opens(&again) && again.state.crime.epilogue.is_some());
}

#[test]
fn the_playback_walks_the_culprit_through_the_night_and_leaves_the_world_alone() {
    let (culprit, _) = culprit_and_another();
    let mut state = Tab::tried(&culprit, &culprit).state;
    let (checksum, me) = (state.link.host().checksum(), state.scene.me);
    state.play_back(&culprit);
    let playback = state.crime.playback.as_mut().unwrap();
    let (mut now_s, mut stays) = (state.now_s, vec![]);
    while playback.is_playing {
        now_s += 0.1;
        playback.advance(now_s, &state.map);
        let followed = playback.scene.my_figure().unwrap();
        if followed.pose != Pose::Walking && stays.len() == playback.hour {
            stays.push(followed.tile);
        }
    }
    let accounts = &state.crime.epilogue.as_ref().unwrap().accounts;
    let hours = &accounts.iter().find(|account| account.name == culprit).unwrap().hours;
    assert_eq!(stays, hours.iter().map(|it| *it.walk.last().unwrap()).collect::<Vec<_>>());

    state.close(Panel::Night);
    assert!(state.crime.playback.is_none());
    assert_eq!((state.link.host().checksum(), state.scene.me), (checksum, me));
}
