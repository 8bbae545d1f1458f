//! Every event carries its deed's id, and every deed its cause, so "Why?" has nothing to guess.

use serde_json::{Value, json};
use unscripted_core::hooks::{Deed, Nature, Order, Rules, Vocabulary};
use unscripted_core::protocol::{ClientMessage, Event, Refusal};
use unscripted_core::trace::{Cause, Entry};
use unscripted_core::{Host, Pace, PersonId, Save, Settings, Voice, World};
use unscripted_quarthaven::Magic;

use crate::scene::*;
use crate::spells::{isle, join_as};

#[track_caller]
fn cause(scene: &Scene, event: &Event) -> Cause {
    let found = scene.trace.iter().find_map(|record| match record.entry {
        Entry::Deed { id, cause, .. } if Some(id) == event.deed => Some(cause),
        _ => None,
    });
    found.expect("the event names no deed in the trail")
}

fn causes(scene: &Scene, kind: &str) -> Vec<Cause> {
    scene.events(PIP, kind).into_iter().map(|event| cause(scene, event)).collect()
}

#[track_caller]
fn all_come_from(scene: &Scene, kind: &str, asked: &Asked) {
    let decisions: Vec<_> = causes(scene, kind).into_iter().map(Cause::decision).collect();
    assert!(!decisions.is_empty(), "no {kind} was seen");
    assert!(decisions.iter().all(|&it| it == Some(asked.id)), "{kind}: {decisions:?}");
}

#[test]
fn blows_and_a_killing_come_from_the_decision_to_attack_whatever_was_said_since() {
    let mut scene = Scene::lively(&field("@1"));
    let attack = scene
        .decide("Ann", json!({ "action": "attack", "how_far": "to_the_death", "target": "Pip" }));
    scene.say("Stop!", Some("Ann"), Voice::Normal);
    let retort = scene.decide("Ann", json!({ "say": "Never.", "to": "Pip", "target": "Pip" }));
    scene.run_until(600, |scene| !scene.events(PIP, "revival").is_empty());

    all_come_from(&scene, "blow", &attack);
    all_come_from(&scene, "death", &attack);
    let [mine, hers] = causes(&scene, "speech")[..] else { panic!("two lines were spoken") };
    assert_eq!(mine, Cause::PLAYER);
    assert_eq!(hers.decision(), Some(retort.id));
    assert_eq!(causes(&scene, "revival"), [Cause::NONE]);
}

#[test]
fn a_bolt_in_flight_keeps_its_cause_through_a_save() {
    let mut scene = isle("@......1", "fire", "water");
    let throw = scene.decide("Ann", json!({ "action": "cast", "spell": "bolt", "target": "Pip" }));
    scene.run(2);

    let save = Save::read(scene.host.save("quarthaven", &()).as_bytes()).unwrap();
    let mut settings = Settings::new(1);
    settings.trace = true;
    let host = Host::load(save, "quarthaven", Box::new(Magic::default()), settings).unwrap();
    let mut loaded = Scene::around(host);
    join_as(&mut loaded, PIP, "Wren", "fire");
    loaded.run(10);
    scene.run(10);
    all_come_from(&scene, "bolt", &throw);
    all_come_from(&loaded, "bolt_lost", &throw);
}

#[test]
fn flames_burn_by_the_decision_that_lit_them_after_a_later_spell_at_the_same_person() {
    let toml = toml_for(&field("@..1")).replace("about", "traits = { element = \"fire\" }, about");
    let mut settings = Settings::new(1);
    settings.pace = Pace::Lively;
    let mut scene = Scene::empty(&toml, Box::new(Magic::default()), settings);
    join_as(&mut scene, PIP, "Pip", "fire");
    let kindle =
        scene.decide("Ann", json!({ "action": "cast", "spell": "kindle", "target": "Pip" }));
    scene.say("Put it out!", Some("Ann"), Voice::Normal);
    let bolt = scene.decide("Ann", json!({ "action": "cast", "spell": "bolt", "target": "Pip" }));
    scene.run(60);

    all_come_from(&scene, "kindle", &kindle);
    all_come_from(&scene, "bolt", &bolt);
    all_come_from(&scene, "burn", &kindle);
    let last = |kind| scene.events(PIP, kind).last().unwrap().tick;
    assert!(last("burn") > last("bolt"));
}

/// A bell that is rung, startles its ringer's target, and echoes a tick later. It keeps no cause.
#[derive(Default)]
struct Bell {
    rung_by: Option<PersonId>,
}

impl Rules for Bell {
    fn state(&self) -> Value {
        Value::Null
    }

    fn vocabulary(&self) -> Vocabulary {
        let mut vocabulary = Vocabulary::default();
        vocabulary.actions.push("ring".into());
        vocabulary
    }

    fn perform(&mut self, world: &mut World, order: &Order) -> Result<(), Refusal> {
        let other = world.people().map(|it| it.id()).find(|&id| id != order.who).unwrap();
        world.witness(
            &Deed::new("ring", order.who, "{actor} rang at {target}.").on(other, Nature::Aimed),
        );
        world.witness(&Deed::new("start", other, "{actor} started."));
        self.rung_by = Some(order.who);
        Ok(())
    }

    fn tick(&mut self, world: &mut World) {
        assert_eq!(world.cause(), Cause::NONE);
        if let Some(who) = self.rung_by.take() {
            world.witness(&Deed::new("echo", who, "The bell echoed."));
        }
    }
}

#[test]
fn a_game_that_says_nothing_of_causes_gets_the_sure_ones_and_no_guess() {
    let mut scene = Scene::of(&toml_for("@1"), Box::new(Bell::default()), Settings::new(1));
    let ring = scene.decide("Ann", json!({ "action": "ring" }));
    scene.run(1);
    all_come_from(&scene, "ring", &ring);
    assert_eq!(causes(&scene, "start"), [Cause::NONE]);
    assert_eq!(causes(&scene, "echo"), [Cause::NONE]);

    let fields = Default::default();
    scene.send(PIP, ClientMessage::Perform { action: "ring".into(), fields, aim: None });
    assert_eq!(causes(&scene, "ring")[1], Cause::PLAYER);
}

#[test]
fn a_question_names_the_deeds_that_the_player_saw() {
    let mut scene = Scene::new("@1");
    scene.strike("Ann");
    let asked = scene.question("Ann");
    let about = scene.trace.iter().find_map(|record| match &record.entry {
        Entry::Asked { id, deeds, .. } if *id == asked.id => Some(deeds.clone()),
        _ => None,
    });
    assert_eq!(about.unwrap(), [scene.events(PIP, "blow")[0].deed.unwrap()]);
}

#[test]
fn a_cause_is_written_as_the_release_wrote_it() {
    for (text, decision) in [("null", None), ("12", Some(json!(12))), ("\"none\"", None)] {
        let cause: Cause = serde_json::from_str(text).unwrap();
        assert_eq!(json!(cause).to_string(), text);
        assert_eq!(cause.decision().map(|id| json!(id)), decision);
    }
    assert_eq!(json!([Cause::PLAYER, Cause::NONE]), json!([null, "none"]));
}
