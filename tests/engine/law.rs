//! The one law, and determinism, under random play and a random model.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use serde_json::json;
use unscripted_core::hooks::PlainRules;
use unscripted_core::protocol::ClientMessage;
use unscripted_core::trace::{Act, Entry, Record};
use unscripted_core::{Action, Decision, Pace, PersonId, Settings, Tile, Voice};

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
}

fn moves() -> impl Strategy<Value = Vec<Move>> {
    let target =
        select([&VILLAGERS[..], &["Pip", "Pip", "Pip", "the well", "the tavern", "none"]].concat());
    let decision =
        (select(actions()), target, "([a-z]{2,6} ){0,4}").prop_map(|(action, target, say)| {
            json!({ "action": action, "target": target, "say": say }).to_string()
        });
    let one = prop_oneof![
        4 => (1..60_u32).prop_map(Move::Wait),
        1 => (15..35, 12..28).prop_map(|(x, y)| Move::Walk(x, y)),
        1 => any::<u8>().prop_map(Move::Shout),
        1 => select(&VILLAGERS[..]).prop_map(Move::Strike),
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

fn explains(decision: &Decision, act: &Act) -> bool {
    match act {
        Act::Step(_) => !matches!(decision.action, Action::Continue | Action::Stay),
        Act::Line(line) => decision.say == *line,
        Act::Attack(_) => decision.action == Action::Attack,
        Act::Sleep => decision.action == Action::Sleep,
        Act::Work => decision.action == Action::Work,
        Act::Protect => decision.action == Action::Protect,
        Act::Game(verb) => decision.action.name() == verb,
        _ => false,
    }
}

/// Characters' acts: how many there are, and how many no earlier decision of theirs explains.
fn audit(trace: &[Record], player: PersonId) -> (usize, usize) {
    let (mut decisions, mut acts, mut untraced) = (std::collections::BTreeMap::new(), 0, 0);
    for record in trace.iter().filter(|record| record.who != player) {
        match &record.entry {
            Entry::Decided { id, decision, .. } => {
                _ = decisions.insert((record.who, *id), decision)
            }
            Entry::Act { cause, act, .. } => {
                let decision = cause.decision().and_then(|id| decisions.get(&(record.who, id)));
                acts += 1;
                untraced += usize::from(!decision.is_some_and(|decision| explains(decision, act)));
            }
            _ => {}
        }
    }
    (acts, untraced)
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn every_act_of_a_character_traces_to_its_decision(seed: u64, moves in moves()) {
        let mut scene = play(seed, &moves);
        let (acts, untraced) = audit(&scene.trace, scene.id("Pip"));
        prop_assert!(acts > 20 && untraced == 0, "{untraced} of {acts}");

        // The audit can fail: without the decisions, nothing is explained.
        scene.trace.retain(|record| !matches!(record.entry, Entry::Decided { .. }));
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
