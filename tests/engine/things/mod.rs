//! Things, in a yard with a locked shed.

mod deciding;
mod defining;
mod locks;
mod needs;
mod saving;
mod seeing;
mod trade;
mod verbs;

use serde_json::json;
use unscripted_core::hooks::{PlainRules, Rules};
use unscripted_core::protocol::*;
use unscripted_core::{Pace, Seat, Settings, Tile};

use crate::scene::*;

/// Ann stands beside the road, and Bob a few steps off. Cyd is behind a wall, and sees none of it.
/// The hut's door is at [10, 2], and its bed at [13, 1].
const YARD: &str = "
    ..........#####.......#...
    ..........#__b#.......#.3.
    .@1..2....+___#.......#...
    ..........#___#.......#...
    ..........#####.......#...
    ......................#...
    ..W...................#...
    ......................#...";

const THINGS: &str = r#"
[newcomers]
carry = { coins = 5 }

[[things]]
name = "a coin"
plural = "coins"
heaps = [{ with = "Ann", count = 3 }, { in = "the chest", count = 9, owner = "Bob" }]

[[things]]
name = "a loaf"
plural = "loaves"
also = ["bread"]
food = true
burns = true
heaps = [{ with = "Ann", count = 4 }, { at = [1, 3], count = 2, owner = "Ann" }]

[[things]]
name = "the hut door"
look = "door"
key = "the iron key"
at = [10, 2]
owner = "Bob"

[[things]]
name = "the iron key"
with = "Bob"

[[things]]
name = "the chest"
holds = true
key = "the brass key"
at = [4, 4]
owner = "Bob"

[[things]]
name = "the brass key"
with = "Bob"

[[things]]
name = "the ledger"
about = "A fat book."
text = "Cyd owes nine."
burns = true
at = [12, 3]
owner = "Bob"

[[things]]
name = "the ring"
at = [3, 6]
hidden = true

[[things]]
name = "the lamp"
at = [0, 2]
owner = "Cyd"

[[things]]
name = "a sack"
plural = "sacks"
bulky = true
at = [0, 1]
count = 5
"#;

/// A second player.
const KIT: Seat = Seat(1);

fn yard_toml() -> String {
    toml_for(&field(YARD)) + THINGS
}

fn come_in(scene: &mut Scene, seat: Seat, mut join: Join) {
    join.knows_things = true;
    join.token = Some(format!("tab {}", seat.0));
    scene.send(seat, ClientMessage::Join(join));
    let mut mind = Capacity::HOSTED;
    mind.calls_per_minute = 60;
    scene.send(seat, ClientMessage::Lend { mind: Some(mind) });
    scene.run(2);
}

fn empty_yard(toml: &str, rules: Box<dyn Rules>) -> Scene {
    let mut settings = Settings::new(1);
    settings.pace = Pace::Lively;
    Scene::empty(toml, rules, settings)
}

fn yard_of(toml: &str) -> Scene {
    let mut scene = empty_yard(toml, Box::new(PlainRules));
    come_in(&mut scene, PIP, Join::new("Pip"));
    scene
}

fn yard() -> Scene {
    yard_of(&yard_toml())
}

impl Scene {
    /// What a player was last told of things.
    fn told(&self, seat: Seat) -> &Things {
        let mut told = self.sent.iter().filter_map(|sent| match sent {
            (to, HostMessage::Things(things)) if *to == seat => Some(things),
            _ => None,
        });
        told.next_back().expect("they were told nothing")
    }

    /// One that Pip perceives: what Pip carries, or else the nearest.
    fn seen(&self, name: &str) -> Option<&SeenThing> {
        self.told(PIP).seen.iter().find(|thing| thing.lot.name == name)
    }

    #[track_caller]
    fn handle(&self, handling: Handling, name: &str) -> Handle {
        Handle::new(handling, self.seen(name).expect("Pip does not perceive it").id)
    }

    /// Pip tries something, and gets the time that it takes.
    fn try_it(&mut self, handle: Handle) {
        self.send(PIP, ClientMessage::Handle(handle));
        self.run(120);
    }

    #[track_caller]
    fn does(&mut self, handling: Handling, name: &str) {
        self.try_it(self.handle(handling, name));
    }

    /// Pip gives, shows or offers, and no time passes.
    #[track_caller]
    fn hand(
        &mut self,
        handling: Handling,
        (count, name): (u32, &str),
        to: &str,
        price: Option<Price>,
    ) {
        let mut handle = self.handle(handling, name);
        (handle.count, handle.target, handle.price) = (Some(count), Some(self.on(to)), price);
        self.send(PIP, ClientMessage::Handle(handle));
    }

    fn on(&self, who: &str) -> Holder {
        Holder::Person(self.id(who))
    }

    /// The truth.
    fn count(&self, name: &str, holder: Holder) -> u32 {
        let things = self.host.world().things();
        things.filter(|it| it.name() == name && it.holder() == holder).map(|it| it.count()).sum()
    }

    fn carries(&self, who: &str, name: &str) -> u32 {
        self.count(name, self.on(who))
    }

    /// A character is called to, and answers with an action. Gives all that it is then told, in the
    /// time that any walk in the yard takes.
    #[track_caller]
    fn chooses(&mut self, who: &'static str, action: &str, thing: &str, target: &str) -> String {
        self.say(&format!("{who}!"), None, unscripted_core::Voice::Shout);
        self.decide(who, json!({ "action": action, "thing": thing, "target": target }));
        let before = self.asked.len();
        self.run(160);
        self.told_since(who, before)
    }

    /// The character's log, after the prompts that it has had since there were so many.
    fn told_since(&self, who: &str, asked: usize) -> String {
        let prompts = self.asked[asked..].iter().filter(|it| it.who == who);
        prompts.map(|it| it.prompt.user.clone() + "\n").collect::<String>() + &self.log(who)
    }

    fn log(&self, who: &str) -> String {
        let dossier = self.host.world().dossier(self.id(who)).unwrap();
        dossier.log.iter().map(|(_, line)| format!("{line}\n")).collect()
    }
}

fn at(x: i32, y: i32) -> Holder {
    Holder::Tile(Tile::new(x, y))
}

fn things(count: u32, name: &str) -> Option<Price> {
    Some(Price::Things { name: name.into(), count })
}
