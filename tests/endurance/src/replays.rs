//! A replay of a run in bad weather, written and read back, against the run itself at every tick.

use std::cell::RefCell;
use std::rc::Rc;

use unscripted_core::protocol::{DecisionId, Event, Holder, HostMessage, Seen, ThingId};
use unscripted_core::trace::{Act, Entry};
use unscripted_core::{Host, PersonId, Seat, Tick, Tile, World};
use unscripted_replay::{About, Frame, Moment, Recorder, Replay, Step};

use crate::{Told, Weather};

/// What is compared at each tick.
#[derive(Debug, Default, PartialEq)]
struct Truth {
    tick: Tick,
    people: Vec<(PersonId, Tile, u32)>,
    things: Vec<(ThingId, String, u32, Holder, bool)>,
    /// Each with its speaker, and the decision that it came from.
    lines: Vec<(PersonId, String, Option<DecisionId>)>,
}

#[derive(Default)]
struct Run {
    whole: Recorder,
    /// Taken from the world and the trail, and not from what the recorder is told.
    truths: Vec<Truth>,
    lines: Vec<(PersonId, String, Option<DecisionId>)>,
    /// The first seat's, with each view and the events that led up to it.
    perceived: Recorder,
    views: Vec<(Vec<Seen>, Vec<Event>)>,
    events: Vec<Event>,
    player: Option<PersonId>,
}

fn truth_of(world: &World) -> Truth {
    let people = world.people().map(|it| (it.id(), it.tile(), it.health()));
    let things = world
        .things()
        .map(|it| (it.id(), it.name().into(), it.count(), it.holder(), it.is_hidden()));
    let mut truth = Truth {
        tick: world.now(),
        people: people.collect(),
        things: things.collect(),
        lines: vec![],
    };
    truth.people.sort();
    truth.things.sort();
    truth
}

fn shown_by(moment: &Moment, frame: Option<&Frame>) -> Truth {
    let things = moment.things.iter();
    let deeds = frame.iter().flat_map(|frame| &frame.deeds);
    let lines = deeds.filter(|deed| deed.event.kind == "speech");
    Truth {
        tick: moment.tick,
        people: moment.people.iter().map(|it| (it.id, it.tile, it.health)).collect(),
        things: things
            .map(|it| (it.id, it.lot.name.clone(), it.lot.count, it.holder, it.is_hidden))
            .collect(),
        lines: lines
            .map(|it| (it.event.actor.unwrap(), it.event.words.clone().unwrap(), it.cause))
            .collect(),
    }
}

impl Run {
    fn of(seed: u32, ticks: Tick) -> (Self, About) {
        let run = Rc::new(RefCell::new(Self::default()));
        let mut weather = Weather::new(seed).without_reloads();
        let watched = run.clone();
        weather.onlooker = Some(Box::new(move |host, told| watched.borrow_mut().take(host, told)));
        weather.run(ticks);
        let run = run.take();
        let about = About {
            game: weather.game.kind.into(),
            title: "A run".into(),
            player: run.player.unwrap(),
            has_secrets: true,
            models: vec![],
            map: weather.game.definition.map().clone(),
        };
        (run, about)
    }

    fn take(&mut self, host: &Host, Told { trail, overview, sent }: Told) {
        for record in trail {
            self.whole.note(record);
            if let Entry::Act { act: Act::Line(words), cause, .. } = &record.entry {
                self.lines.push((record.who, words.clone(), cause.decision()));
            }
        }
        for message in overview {
            self.whole.hear(message);
            if matches!(message, HostMessage::View(_)) {
                let lines = std::mem::take(&mut self.lines);
                self.truths.push(Truth { lines, ..truth_of(host.world()) });
            }
        }
        self.player = self.player.or(host.person_at(Seat(0)));
        for (_, message) in sent.iter().filter(|(seat, _)| *seat == Seat(0)) {
            self.perceived.hear(message);
            match message {
                HostMessage::Event(event) => self.events.push(event.clone()),
                HostMessage::View(view) => {
                    self.views.push((view.people.clone(), std::mem::take(&mut self.events)));
                }
                _ => {}
            }
        }
    }
}

/// Each step of it, after it has been written and read.
fn play(replay: Replay, mut each: impl FnMut(&Moment, Option<&Frame>)) {
    let read = Replay::read(&replay.clone().write()).unwrap();
    assert!(read == replay);
    let mut frames = read.frames.iter().peekable();
    let mut moment = Moment::default();
    for step in 0..=read.last_step {
        let frame = frames.next_if(|frame| frame.step == step);
        match frame {
            Some(frame) => moment.apply(frame),
            None => moment.idle_until(step),
        }
        each(&moment, frame);
    }
}

fn check(replay: Replay, truths: &[Truth]) {
    assert_eq!(replay.last_step as usize + 1, truths.len());
    play(replay, |moment, frame| {
        assert_eq!(shown_by(moment, frame), truths[moment.step as usize], "step {}", moment.step);
    });
}

#[test]
fn a_replays_positions_lines_and_things_equal_the_live_runs_at_every_tick() {
    let mut has_passed_time = false;
    for seed in 0..4 {
        let (run, about) = Run::of(seed, 3000);
        let truths = &run.truths;
        let changes = truths.windows(2).filter(|pair| pair[0].things != pair[1].things).count();
        assert!(changes > 20 && truths.iter().flat_map(|it| &it.lines).count() > 50);
        has_passed_time |= truths.windows(2).any(|pair| pair[1].tick > pair[0].tick + 1);

        let whole = run.whole.replay(about.clone(), 0..=Step::MAX).unwrap();
        let mut causes = whole.frames.iter().flat_map(|it| &it.deeds).filter_map(|it| it.cause);
        assert!(
            causes.all(|id| whole.reasons.iter().any(|it| it.id == id && !it.action.is_empty()))
        );
        check(whole.cut(777..=2000).cut(100..=300), &truths[877..=1077]);
        check(run.whole.replay(about, 1234..=2345).unwrap(), &truths[1234..=2345]);
        check(whole, truths);
        assert!((0..).zip(truths).step_by(97).all(|(step, it)| run.whole.tick_at(step) == it.tick));
    }
    assert!(has_passed_time);
}

#[test]
fn a_replay_of_what_one_player_perceived_has_just_that() {
    let (run, about) = Run::of(0, 3000);
    let last = run.views.len() as Step - 2;
    let replay = run.perceived.replay(About { has_secrets: false, ..about }, 0..=last).unwrap();
    assert!(replay.reasons.is_empty() && last > 1000);
    play(replay, |moment, frame| {
        let events = frame.iter().flat_map(|it| &it.deeds).map(|deed| deed.event.clone()).collect();
        assert_eq!((moment.people.clone(), events), run.views[moment.step as usize]);
        assert!(moment.acting.is_empty());
    });
}
