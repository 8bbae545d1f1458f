//! A crime's night, and its trial.

mod defining;
mod evidence;
mod fairness;
mod passing;
mod trial;

use std::sync::{Arc, LazyLock};

use serde_json::{Value, json};
use unscripted_core::hooks::PlainRules;
use unscripted_core::protocol::*;
use unscripted_core::{Definition, Host, Pace, Save, Seat, Settings, Solution, Tile};

use crate::scene::*;

const FERRY: &str = include_str!("../../../games/ferry/game.toml");
const HAMLET: [&str; 4] = ["Ness", "Bram", "Ivy", "Tam"];
/// A second player.
const KIT: Seat = Seat(1);
const CASE: u32 = 7;

static THE_FERRY: LazyLock<Arc<Definition>> = LazyLock::new(|| parsed(FERRY));

fn parsed(toml: &str) -> Arc<Definition> {
    Arc::new(Definition::parse(toml).unwrap_or_else(|error| panic!("{error}")))
}

fn settings(case: u32) -> Settings {
    let mut settings = Settings::new(1);
    settings.pace = Pace::Lively;
    settings.trace = true;
    settings.case = Some(case);
    settings
}

fn world_of(definition: &Arc<Definition>, case: u32) -> Scene {
    Scene::around(Host::new(definition.clone(), Box::new(PlainRules), settings(case)))
}

fn come_in(scene: &mut Scene, seat: Seat, name: &str) {
    let mut join = Join::new(name);
    join.knows_things = true;
    join.knows_trials = true;
    join.token = Some(format!("tab {}", seat.0));
    scene.send(seat, ClientMessage::Join(join));
    scene.lend(seat);
}

/// Pip is at the well, which is the court. The test answers every question.
fn ferry() -> (Scene, Solution) {
    let mut scene = world_of(&THE_FERRY, CASE);
    scene.answers = false;
    come_in(&mut scene, PIP, "Pip");
    (scene, THE_FERRY.solve_case(CASE).unwrap())
}

fn reloaded(scene: &Scene) -> Scene {
    let text = scene.host.checked_save("ferry", &(), Box::new(PlainRules)).unwrap();
    let save = Save::read(text.as_bytes()).unwrap();
    let host = Host::load(save, "ferry", Box::new(PlainRules), settings(99)).unwrap();
    let mut scene = Scene::around(host);
    scene.answers = false;
    come_in(&mut scene, PIP, "Pip");
    scene
}

fn inquiry(scene: &Scene, seat: Seat) -> &Inquiry {
    let told = scene.sent.iter().rev().find_map(|sent| match sent {
        (to, HostMessage::Inquiry(inquiry)) if *to == seat => Some(inquiry),
        _ => None,
    });
    told.unwrap()
}

fn epilogue(scene: &Scene, seat: Seat) -> Option<&Epilogue> {
    scene.sent.iter().find_map(|sent| match sent {
        (to, HostMessage::Epilogue(epilogue)) if *to == seat => Some(&**epilogue),
        _ => None,
    })
}

fn stage(scene: &Scene) -> Stage {
    inquiry(scene, PIP).stage
}

fn is_summons(asked: &Asked) -> bool {
    asked.perceived.iter().any(|it| it.starts_with("The bell calls"))
}

fn is_ballot(asked: &Asked) -> bool {
    asked.prompt.schema["properties"].get("vote").is_some()
}

/// Runs the world, with a model's part played by `model`. A question for which it gives null is
/// answered with `continue`.
#[track_caller]
fn play_until(scene: &mut Scene, model: impl Fn(&Asked) -> Value, done: impl Fn(&Scene) -> bool) {
    // A reply to a question that has been answered already is dropped.
    let mut answered = scene.asked.len().saturating_sub(8);
    for _ in 0..9000 {
        while let Some(asked) = scene.asked.get(answered).cloned() {
            answered += 1;
            let reply = Some(model(&asked)).filter(|it| !it.is_null());
            scene.reply(&asked, reply.unwrap_or(json!({ "action": "continue" })));
        }
        if done(scene) {
            return;
        }
        scene.run(1);
    }
    panic!("it did not happen, and the stage is {:?}", stage(scene));
}

/// Pip calls the trial, and these come. The others go to the landing, which is out of hearing.
fn open_hearing(scene: &mut Scene, comers: &[&str]) {
    scene.send(PIP, ClientMessage::CallTrial);
    let model = |asked: &Asked| {
        let place = if comers.contains(&asked.who.as_str()) { "the well" } else { "the landing" };
        if is_summons(asked) { json!({ "action": "go", "target": place }) } else { Value::Null }
    };
    play_until(scene, model, |scene| stage(scene) == Stage::Hearing);
    scene.run(80);
}

fn charge(accused: &str) -> Charge {
    let mut charge = Charge::default();
    charge.accused = accused.into();
    charge
}

/// Pip has no more to say, and each character writes what `votes` gives for its name.
fn vote<'a>(scene: &mut Scene, votes: impl Fn(&str) -> &'a str) -> Epilogue {
    scene.send(PIP, ClientMessage::CallVote);
    let model = |asked: &Asked| match is_ballot(asked) {
        true => {
            json!({ "thought": format!("So thinks {}.", asked.who), "vote": votes(&asked.who) })
        }
        false => Value::Null,
    };
    play_until(scene, model, |scene| stage(scene) == Stage::Closed);
    epilogue(scene, PIP).unwrap().clone()
}

/// Pip walks to a tile, and searches round it.
fn search(scene: &mut Scene, x: i32, y: i32) {
    let before = scene.events(PIP, "found").len();
    scene.send(PIP, ClientMessage::Handle(Handle::search(Holder::Tile(Tile::new(x, y)))));
    scene.run_until(600, |scene| scene.events(PIP, "found").len() > before);
}

fn found<'a>(scene: &'a Scene, name: &str) -> &'a Evidence {
    let mut evidence = inquiry(scene, PIP).evidence.iter();
    evidence.find(|it| it.exhibit.lot.name == name).unwrap_or_else(|| panic!("no {name}"))
}

fn standing_prompt(scene: &Scene, who: &str) -> String {
    scene.host.prompt_for(scene.id(who)).unwrap().system
}
