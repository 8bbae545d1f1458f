//! Several players in one world: coming back, passing a question on, and foreseeing a walk.

use std::collections::VecDeque;

use serde_json::json;
use unscripted_core::hooks::PlainRules;
use unscripted_core::protocol::*;
use unscripted_core::{Foresight, Heading, Seat, Settings, Tile, Voice};

use crate::scene::*;

const WREN: Seat = Seat(1);

fn with_token(name: &str) -> ClientMessage {
    let mut join = Join::new(name);
    join.token = Some(format!("token of {name}"));
    ClientMessage::Join(join)
}

/// Both lend, and Pip has just spoken to Ann.
fn two_lenders() -> Scene {
    let mut scene = Scene::new(&field("@.1"));
    scene.join(WREN, "Wren");
    scene.lend(WREN);
    scene.say("Any news?", Some("Ann"), Voice::Normal);
    scene
}

#[test]
fn a_player_who_comes_back_has_their_standing_and_knows_whom_they_met() {
    let mut scene = Scene::empty(&toml_for(&field("@.1")), Box::new(PlainRules), Settings::new(1));
    scene.send(PIP, with_token("Pip"));
    scene.strike("Ann");
    scene.walk_to(20, 20);
    let before = (scene.id("Pip"), scene.tile("Pip"), scene.opinion("Ann", "Pip"));
    scene.host.leave(PIP);
    scene.send(WREN, with_token("Pip"));
    assert_eq!((scene.id("Pip"), scene.tile("Pip"), scene.opinion("Ann", "Pip")), before);
    assert!(
        scene
            .sent
            .iter()
            .any(|sent| matches!(sent, (WREN, HostMessage::Meet(met)) if met.name == "Ann"))
    );
}

#[test]
fn a_question_moves_to_the_next_payer_when_the_first_fails_stalls_or_leaves() {
    let mishaps: [fn(&mut Scene, &Asked); 4] = [
        |scene, asked| scene.send(PIP, ClientMessage::Reply { id: asked.id, text: None }),
        |scene, asked| scene.reply_text(asked, "I would rather not."),
        |scene, _| scene.run(119),
        |scene, _| scene.send(PIP, ClientMessage::Lend { mind: None }),
    ];
    for mishap in mishaps {
        let mut scene = two_lenders();
        let first = scene.question("Ann");
        mishap(&mut scene, &first);
        let (failed_at, second) = (scene.now(), scene.question("Ann"));
        assert_eq!((first.payer, second.payer, &second.perceived), (PIP, WREN, &first.perceived));
        assert!(second.tick <= failed_at + 2);
        assert!(matches!(
            scene.sent.last(),
            Some((WREN, HostMessage::Ask { for_others: true, .. }))
        ));
    }
}

#[test]
fn one_who_pays_only_for_their_own_is_not_asked_about_others() {
    let mut scene = two_lenders();
    let mut own_only = Capacity::HOSTED;
    own_only.for_others = false;
    scene.send(PIP, ClientMessage::Lend { mind: None });
    scene.send(WREN, ClientMessage::Lend { mind: Some(own_only) });
    scene.run(200);
    assert!(scene.asked.is_empty());
    scene.send(
        WREN,
        ClientMessage::Say {
            text: "And for me?".into(),
            to: Some(scene.id("Ann")),
            voice: Voice::Normal,
        },
    );
    assert_eq!(scene.question("Ann").payer, WREN);
}

#[test]
fn an_abridged_view_restores_to_the_whole() {
    let mut scene = Scene::new(&field("@.1.2"));
    scene.send(PIP, ClientMessage::Steer { heading: Some(Heading::South) });
    scene.decide("Bob", json!({ "action": "follow", "target": "Ann" }));
    scene.walk_to(0, 0);
    scene.send(PIP, ClientMessage::Steer { heading: Some(Heading::South) });
    let mut left_out = 0;
    for _ in 0..50 {
        let last = scene.view(PIP).clone();
        scene.run(1);
        let mut sent = scene.view(PIP).abridged(&last);
        left_out += sent.unchanged.len();
        sent.restore(&last);
        assert_eq!(&sent, scene.view(PIP));
    }
    assert!(left_out > 20);
}

/// Where the player is drawn at each tick, when each way takes two ticks.
fn drawn_with_delay(scene: &mut Scene, inputs: &[(u32, ClientMessage)]) -> Vec<[i32; 2]> {
    let me = scene.id("Pip");
    let mut foresight = Foresight::new(me, scene.host.world().map().clone());
    let (mut up, mut down) =
        (VecDeque::from([None, None]), VecDeque::from(vec![scene.view(PIP).clone(); 2]));
    let drawn = (0..70).map(|tick| {
        let view = down.pop_front().unwrap();
        foresight.correct(&view);
        up.push_back(
            inputs
                .iter()
                .find(|(at, _)| *at == tick)
                .map(|(_, input)| foresight.send(input.clone())),
        );
        up.pop_front().flatten().into_iter().for_each(|message| scene.send(PIP, message));
        scene.run(1);
        down.push_back(scene.view(PIP).clone());
        foresight
            .tick()
            .map_or(view.people.iter().find(|seen| seen.id == me).unwrap().at, |guess| guess.at)
    });
    drawn.collect()
}

#[test]
fn a_walk_starts_at_once_despite_delay_never_steps_back_and_ends_where_the_host_has_it() {
    let steer = |heading| ClientMessage::Steer { heading };
    let walks = [
        vec![(0, steer(Some(Heading::East))), (1, steer(None))],
        vec![
            (0, steer(Some(Heading::East))),
            (14, steer(Some(Heading::SouthEast))),
            (25, steer(None)),
        ],
        vec![(0, ClientMessage::WalkTo { tile: Tile::new(12, 4) })],
    ];
    for inputs in walks {
        let mut scene = Scene::new(&field("@....\n.....\n1...."));
        let drawn = drawn_with_delay(&mut scene, &inputs);
        assert!(drawn[1][0] > 0, "{drawn:?}");
        assert!(
            drawn.windows(2).all(|pair| (0..=30).contains(&(pair[1][0] - pair[0][0]))),
            "{drawn:?}"
        );
        assert_eq!(drawn[69], [scene.tile("Pip").x * 100, scene.tile("Pip").y * 100]);
    }
}

#[test]
fn a_guess_that_the_host_does_not_bear_out_is_given_up() {
    let mut scene = Scene::new(&field("@....\n1...."));
    let mut foresight = Foresight::new(scene.id("Pip"), scene.host.world().map().clone());
    foresight.correct(scene.view(PIP));
    foresight.send(ClientMessage::WalkTo { tile: Tile::new(2, 0) });
    let guesses: Vec<_> = (0..30)
        .map(|_| {
            scene.run(1);
            foresight.correct(scene.view(PIP));
            foresight.tick().map(|guess| guess.tile)
        })
        .collect();
    assert!(guesses.contains(&Some(Tile::new(2, 0))) && guesses[29].is_none());
}

#[test]
fn two_players_keep_their_opinions_of_each_other_whoever_comes_back_first() {
    let greeting = |seat: u32| {
        let mut join = Join::new(["Pip", "Wren"][seat as usize]);
        join.token = Some(format!("token {seat}"));
        ClientMessage::Join(join)
    };
    for order in [[0, 1], [1, 0]] {
        let mut scene =
            Scene::empty(&toml_for(&field("@....1")), Box::new(PlainRules), Settings::new(1));
        scene.send(Seat(0), greeting(0));
        scene.send(Seat(1), greeting(1));
        scene.strike("Wren");
        scene.send(Seat(1), ClientMessage::Strike { who: scene.id("Pip") });
        scene.run(20);
        let opinions = |scene: &Scene| [scene.opinion("Pip", "Wren"), scene.opinion("Wren", "Pip")];
        let before = opinions(&scene);
        assert!(before.iter().all(|&opinion| opinion < -30), "{before:?}");

        scene.host.leave(Seat(0));
        scene.host.leave(Seat(1));
        for seat in order {
            scene.send(Seat(seat), greeting(seat));
        }
        assert_eq!(opinions(&scene), before);
    }
}
