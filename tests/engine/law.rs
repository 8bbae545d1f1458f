//! The one law, and determinism, under random play and a random model.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use serde_json::json;
use unscripted_core::hooks::PlainRules;
use unscripted_core::protocol::ClientMessage;
use unscripted_core::trace::{Act, Cause, Entry, Record};
use unscripted_core::{Action, Decision, Force, Pace, PersonId, Settings, Tile, Voice};

use crate::scene::*;

const VILLAGERS: [&str; 10] =
    ["Aldric", "Anselm", "Marta", "Godric", "Osric", "Hilde", "Agnes", "Elsbeth", "Wat", "Rowan"];

/// From the schema, so that a new verb is tried too.
fn actions() -> Vec<String> {
    let scene = Scene::new("@1");
    let schema = scene.host.prompt_for(scene.id("Ann")).unwrap().steady_schema.unwrap();
    serde_json::from_value(schema["properties"]["action"]["enum"].clone()).unwrap()
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() }
}

#[derive(Clone, Debug)]
enum Move {
    Wait(u32),
    Walk(i32, i32),
    Shout(u8),
    Strike(&'static str),
    /// To one of the last few questions, whether or not it is still open.
    Reply(usize, String),
    Write(usize, String),
}

fn moves() -> impl Strategy<Value = Vec<Move>> {
    let target =
        select([&VILLAGERS[..], &["Pip", "Pip", "Pip", "the well", "the tavern", "none"]].concat());
    let how_far = select(&["none", "until_they_yield", "to_the_death"][..]);
    let step = (8..11, select(&["the well", "work", "bed"][..]))
        .prop_map(|(hour, place)| json!({ "at": format!("{hour}:15"), "place": place }));
    let day = prop::collection::vec(step, 0..2);
    let decision = (select(actions()), how_far, target, "([a-z]{2,6} ){0,4}", day).prop_map(
        |(action, how_far, target, say, day)| {
            json!({
                "action": action, "how_far": how_far, "target": target,
                "to": target, "voice": "normal", "say": say, "day": day,
            })
            .to_string()
        },
    );
    let one = prop_oneof![
        4 => (1..60_u32).prop_map(Move::Wait),
        1 => (15..35, 12..28).prop_map(|(x, y)| Move::Walk(x, y)),
        1 => any::<u8>().prop_map(Move::Shout),
        1 => select(&VILLAGERS[..]).prop_map(Move::Strike),
        3 => (0..3_usize, decision.clone(), 60..140_usize)
            .prop_map(|(back, text, length)| Move::Write(back, text.chars().take(length).collect())),
        8 => (0..5_usize, decision).prop_map(|(back, text)| Move::Reply(back, text)),
        1 => (0..5_usize, "\\PC{0,20}").prop_map(|(back, text)| Move::Reply(back, text)),
    ];
    prop::collection::vec(one, 150..250)
}

/// Plays, checking at every tick that whoever moved has a step in the trail.
fn play(seed: u64, moves: &[Move]) -> Scene {
    let mut settings = Settings::new(seed);
    settings.pace = if moves.len().is_multiple_of(2) { Pace::Human } else { Pace::Lively };
    let mut scene = Scene::of(OAKHOLLOW, Box::new(PlainRules), settings);
    scene.held.extend(VILLAGERS);
    for step in moves {
        match step {
            Move::Wait(ticks) => (0..*ticks).for_each(|_| tick_and_watch(&mut scene)),
            Move::Walk(x, y) => scene.send(PIP, ClientMessage::WalkTo { tile: Tile::new(*x, *y) }),
            Move::Shout(n) => scene.say(&format!("Hear me, all {n} of you!"), None, Voice::Shout),
            Move::Strike(name) => scene.send(PIP, ClientMessage::Strike { who: scene.id(name) }),
            Move::Write(back, text) => {
                if let Some(asked) = scene.asked.iter().rev().nth(*back).cloned() {
                    scene.write(&asked, text);
                }
            }
            Move::Reply(back, text) => {
                if let Some(asked) = scene.asked.iter().rev().nth(*back).cloned() {
                    scene.reply_text(&asked, text);
                }
            }
        }
    }
    scene
}

fn tick_and_watch(scene: &mut Scene) {
    let living = scene.host.world().people().filter(|person| person.is_alive());
    let before: Vec<_> =
        living.map(|person| (person.id(), person.tile(), person.health())).collect();
    let from = scene.trace.len();
    scene.run(1);
    let did = |fits: &dyn Fn(PersonId, &Act) -> bool| {
        scene.trace[from..]
            .iter()
            .any(|r| matches!(&r.entry, Entry::Act { act, .. } if fits(r.who, act)))
    };
    for (id, tile, health) in before {
        let now = scene.host.world().person(id).unwrap();
        // A protector takes the blow meant for someone beside it.
        let is_beside = |other| {
            scene.host.world().person(other).unwrap().tile().distance(now.tile()).as_tiles() < 3.0
        };
        assert!(scene.host.world().is_open(now.tile()));
        assert!(now.tile() == tile || did(&|who, act| who == id && *act == Act::Step(now.tile())));
        assert!(
            now.health() >= health
                || did(&|_, act| matches!(act, Act::Attack(aim) if *aim == id || is_beside(*aim)))
        );
    }
}

/// A decision, and what has been done under it.
struct Chosen<'a> {
    decision: &'a Decision,
    target: Option<PersonId>,
    has_set_off: bool,
    has_spoken: bool,
    /// It has dealt its one blow, or a blow has landed on someone else.
    is_spent: bool,
}

impl Chosen<'_> {
    fn explains(&mut self, act: &Act) -> bool {
        let Decision { action, how_far, say, to, day, .. } = self.decision;
        let plans = |place: &str| day.iter().any(|step| step.place == place);
        let stands = matches!(action, Action::Continue | Action::Stay | Action::Yield);
        let walks_up = !say.is_empty() && !to.is_empty() && !self.has_spoken;
        match act {
            Act::Step(_) => !stands || walks_up || self.has_set_off,
            Act::Line(line) => say == line && !std::mem::replace(&mut self.has_spoken, true),
            Act::Attack(victim) => {
                let was_spent = std::mem::replace(&mut self.is_spent, *how_far == Force::OneBlow);
                *action == Action::Attack && self.target == Some(*victim) && !was_spent
            }
            Act::SetOff(place) => {
                self.has_set_off = true;
                plans(place)
            }
            Act::Sleep => *action == Action::Sleep || (self.has_set_off && plans("bed")),
            Act::Work => *action == Action::Work || (self.has_set_off && plans("work")),
            Act::Protect => *action == Action::Protect,
            Act::Game(verb) => action.name() == verb,
            _ => false,
        }
    }
}

/// Characters' acts and killings: how many there are, and how many go beyond their decisions.
fn audit(trace: &[Record], player: PersonId) -> (usize, usize) {
    let mut decisions = std::collections::BTreeMap::new();
    let (mut acts, mut untraced, mut has_strayed) = (0, 0, false);
    for record in trace.iter().filter(|record| record.who != player) {
        let key = |cause: &Cause| cause.decision().map(|id| (record.who, id));
        match &record.entry {
            Entry::Begun { id, decision, target, .. }
            | Entry::Decided { id, decision, target, .. } => {
                let new = Chosen {
                    decision,
                    target: *target,
                    has_set_off: false,
                    has_spoken: false,
                    is_spent: false,
                };
                decisions.entry(Some((record.who, *id))).or_insert(new).decision = decision;
            }
            Entry::Act { cause, act, .. } => {
                let is_explained = decisions.get_mut(&key(cause)).is_some_and(|chosen| {
                    let is_explained = chosen.explains(act);
                    chosen.is_spent |= std::mem::take(&mut has_strayed);
                    is_explained
                });
                acts += 1;
                untraced += usize::from(!is_explained);
            }
            // A blow is in the trail just before the attack that dealt it.
            Entry::Deed { cause, kind, target, .. } if kind == "blow" => {
                has_strayed = decisions.get(&key(cause)).is_some_and(|it| it.target != *target);
            }
            Entry::Deed { cause, kind, target, .. } if kind == "death" => {
                let was_meant =
                    |it: &Chosen| it.decision.how_far == Force::ToTheDeath && it.target == *target;
                acts += 1;
                untraced += usize::from(!decisions.get(&key(cause)).is_some_and(was_meant));
            }
            _ => {}
        }
    }
    (acts, untraced)
}

#[test]
fn the_audit_finds_a_wrong_target_and_too_much_force() {
    let mut scene = Scene::lively(&field("@12"));
    scene.decide("Ann", json!({ "action": "attack", "target": "Bob", "how_far": "to_the_death" }));
    scene.run_until(200, |scene| !scene.person("Bob").is_alive());
    let (pip, blows) = (scene.id("Pip"), scene.attacks("Ann"));
    for (how_far, target, beyond) in [
        (Force::ToTheDeath, "Bob", 0),
        (Force::UntilTheyYield, "Bob", 1),
        (Force::OneBlow, "Bob", blows),
        (Force::ToTheDeath, "Pip", blows + 1),
    ] {
        let mut trace = scene.trace.clone();
        for record in &mut trace {
            if let Entry::Decided { decision, target: named, .. } = &mut record.entry {
                decision.how_far = how_far;
                *named = Some(scene.id(target));
            }
        }
        assert_eq!(audit(&trace, pip).1, beyond, "{how_far:?} on {target}");
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn every_act_of_a_character_traces_to_its_decision(seed: u64, moves in moves()) {
        let mut scene = play(seed, &moves);
        let (acts, untraced) = audit(&scene.trace, scene.id("Pip"));
        prop_assert!(acts > 20 && untraced == 0, "{untraced} of {acts}");

        // The audit can fail: without the decisions, nothing is explained.
        scene.trace.retain(|record| !matches!(record.entry, Entry::Decided { .. } | Entry::Begun { .. }));
        prop_assert_eq!(audit(&scene.trace, scene.id("Pip")), (acts, acts));
    }

    #[test]
    fn the_same_seed_and_inputs_give_the_same_world(seed: u64, moves in moves()) {
        let [first, again, other] = [seed, seed, seed ^ 1].map(|seed| play(seed, &moves));
        prop_assert_eq!(first.host.checksum(), again.host.checksum());
        prop_assert!(first.sent == again.sent);
        prop_assert_ne!(first.host.checksum(), other.host.checksum());
    }
}
