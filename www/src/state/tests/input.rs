//! The scene, the addressee, and what keys and pointers come to.

use unscripted_core::protocol::ClientMessage;
use unscripted_core::{Heading, Tile, Voice};

use super::*;
use crate::state::acts::Act;
use crate::state::keys::{Command, Focus, Press, command};
use crate::state::pointers::{Motion, Pointers};

const NAMES: [&str; 3] = ["Pip", "Wat", "Agnes"];
const WAT: u32 = 1;
const AGNES: u32 = 2;

/// Pip, and whoever else is in sight, along one row of tiles.
#[derive(Default)]
struct Street {
    scene: Scene,
    cast: Cast,
    talk: Talk,
}

impl Street {
    fn new() -> Self {
        let mut street = Self::default();
        street.scene.me = Some(person(0));
        for (id, name) in NAMES.into_iter().enumerate() {
            let look = unscripted_core::look::Look::default();
            let met = json!({ "id": id, "name": name, "role": "", "look": look, "traits": {} });
            street.cast.meet(parse(met));
        }
        street
    }

    /// Each other person with their distance. Gives what the host is told.
    fn see(&mut self, my_pose: &str, others: &[(u32, i32)]) -> Option<ClientMessage> {
        let seen = |id: u32, x: i32, pose: &str| {
            json!({ "id": id, "tile": Tile { x, y: 0 }, "at": [x * 100, 0], "facing": "south",
                "pose": pose, "health": 100, "typing": false, "doing": "" })
        };
        let mut people = vec![seen(0, 0, my_pose)];
        people.extend(others.iter().map(|&(id, x)| seen(id, x, "standing")));
        let view = parse(json!({ "tick": 1, "people": people, "goal": null, "game": null }));
        self.scene.take_view(view, &self.cast, self.scene.seconds);
        self.talk.settle(&mut self.scene, &self.cast)
    }

    fn picked(&self) -> Option<String> {
        self.scene.picked.map(|who| self.cast.name(Some(who)))
    }
}

#[test]
fn unchosen_the_addressee_is_the_nearest_who_would_hear_clearly() {
    let mut street = Street::new();
    street.see("standing", &[(WAT, 2), (AGNES, 1)]);
    assert_eq!(street.picked().as_deref(), Some("Agnes"));
    street.see("standing", &[(WAT, 2), (AGNES, 12)]);
    assert_eq!(street.picked().as_deref(), Some("Wat"));
    street.see("standing", &[(AGNES, 12)]);
    assert_eq!(street.picked(), None);
}

#[test]
fn a_half_written_line_keeps_its_addressee_whoever_comes_or_goes() {
    let mut street = Street::new();
    street.see("standing", &[(WAT, 2)]);
    street.talk.line = "I saw y".into();
    let told = street.see("standing", &[(AGNES, 1)]);
    assert_eq!(told, Some(ClientMessage::Typing { on: true }));
    assert_eq!(street.picked().as_deref(), Some("Wat"));
    assert_eq!(street.talk.listed(), [person(AGNES), person(WAT)]);
    assert_eq!(street.see("standing", &[(AGNES, 1)]), None);

    street.talk.line.clear();
    street.see("standing", &[(AGNES, 1)]);
    assert_eq!(street.picked().as_deref(), Some("Agnes"));
}

#[test]
fn a_choice_lasts_until_they_are_out_of_sight_and_everyone_until_the_player_walks() {
    let mut street = Street::new();
    street.talk.choose(Some(person(WAT)));
    street.see("walking", &[(WAT, 9), (AGNES, 1)]);
    assert_eq!(street.picked().as_deref(), Some("Wat"));
    street.see("standing", &[(AGNES, 1)]);
    street.see("standing", &[(WAT, 9), (AGNES, 1)]);
    assert_eq!(street.picked().as_deref(), Some("Agnes"));

    street.talk.choose(None);
    street.see("standing", &[(AGNES, 1)]);
    assert_eq!(street.picked(), None);
    street.see("walking", &[(AGNES, 1)]);
    assert_eq!(street.picked().as_deref(), Some("Agnes"));
}

#[test]
fn who_will_hear_depends_on_the_voice() {
    let mut street = Street::new();
    let edge = Voice::Normal.range().as_tiles() as i32;
    street.see("standing", &[(WAT, edge), (AGNES, 1)]);
    assert_eq!(street.talk.hearers(&street.scene, false), "Heard by Agnes; in part by Wat.");
    street.talk.next_voice();
    assert_eq!(street.talk.hearers(&street.scene, false), "Heard by Agnes, Wat.");
    assert_eq!(street.talk.placeholder(&street.scene, &street.cast), "Shout to Agnes…");
}

#[test]
fn a_figure_glides_over_a_step_jumps_a_long_way_and_fades_from_sight() {
    let mut street = Street::new();
    let wat = |street: &Street| street.scene.figure(Some(person(WAT))).map(|figure| figure.at[0]);
    street.see("standing", &[(WAT, 1)]);
    street.scene.advance(1.0);
    street.see("standing", &[(WAT, 2)]);
    street.scene.advance(1.065);
    assert!((wat(&street).unwrap() - 1.5).abs() < 0.01);

    street.see("standing", &[(WAT, 12)]);
    assert_eq!(wat(&street), Some(12.0));

    street.see("standing", &[]);
    street.scene.advance(1.2);
    assert!(wat(&street).is_some() && street.scene.company().is_empty());
    street.scene.advance(1.5);
    assert_eq!(wat(&street), None);
}

#[test]
fn the_host_hears_of_a_heading_once_and_a_short_tap_lasts_a_tick() {
    let mut steering = Steering::default();
    let steer = |steering: &mut Steering, tick| steering.steer(steering.on_screen(), tick);
    steering.press("KeyW");
    steering.press("ArrowUp");
    steering.press("KeyD");
    let north_east = ClientMessage::Steer { heading: Some(Heading::NorthEast) };
    assert_eq!(steer(&mut steering, 5), Some(north_east));
    assert_eq!(steer(&mut steering, 5), None);

    steering.release_all();
    assert_eq!(steer(&mut steering, 5), None);
    assert_eq!(steer(&mut steering, 6), Some(ClientMessage::Steer { heading: None }));
}

#[test]
fn a_key_is_the_worlds_only_if_what_has_the_focus_has_no_use_for_it() {
    for (code, focus, expected) in [
        ("KeyW", Focus::World, Some(Command::Walk)),
        ("KeyW", Focus::EmptyLine, None),
        ("ArrowUp", Focus::EmptyLine, Some(Command::Walk)),
        ("ArrowUp", Focus::WrittenLine, None),
        ("ArrowUp", Focus::List, None),
        ("KeyN", Focus::List, Some(Command::Open(Panel::Notebook))),
        ("Escape", Focus::WrittenLine, Some(Command::Cancel)),
        ("Enter", Focus::World, Some(Command::Write)),
        ("Enter", Focus::Button, Some(Command::Game)),
        ("Enter", Focus::ButtonInList, Some(Command::Game)),
        ("ArrowUp", Focus::ButtonInList, None),
        ("KeyX", Focus::World, Some(Command::Game)),
    ] {
        let press = Press { code, has_shift: false, is_repeat: false, focus };
        assert_eq!(command(&press), expected, "{code}");
    }
    let strike = Press { code: "KeyX", has_shift: true, is_repeat: false, focus: Focus::World };
    assert_eq!(command(&strike), Some(Command::Act(Act::Strike)));
}

#[test]
fn a_press_is_a_click_unless_it_moves_or_another_finger_joins_it() {
    let mut pointers = Pointers::default();
    assert_eq!(pointers.move_to(1, [0.0, 0.0]), Motion::Hover);
    pointers.press(1, [0.0, 0.0]);
    assert_eq!(pointers.move_to(1, [3.0, 0.0]), Motion::Tremor);
    assert!(pointers.release(1));

    pointers.press(1, [0.0, 0.0]);
    assert_eq!(pointers.move_to(1, [20.0, 0.0]), Motion::Drag([20.0, 0.0]));
    assert!(!pointers.release(1));

    pointers.press(1, [0.0, 0.0]);
    pointers.press(2, [2.0, 0.0]);
    assert_eq!(pointers.move_to(2, [4.0, 0.0]), Motion::Pinch(2.0));
    assert!(!pointers.release(1) && !pointers.release(2));
}
