//! A seeded simulation of whole worlds in bad weather: replies come late, twice, as garbage or
//! never, and players join, drop, kill, die and reload. It panics when an invariant breaks.

mod luck;
mod watch;

use serde_json::Value;
use unscripted_core::protocol::{Aim, Capacity, ClientMessage, DecisionId, HostMessage, Join};
use unscripted_core::{
    Heading, Host, Pace, PersonId, Plight, Save, Seat, Settings, Tick, Tile, Voice,
};
use unscripted_games::Game;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::luck::Luck;
use crate::watch::Watch;

/// Each is a player's name and token.
const PLAYERS: [&str; 4] = ["Pip", "Олена", "Ramón", "さくら"];
const ELEMENTS: [&str; 4] = ["fire", "water", "stone", "wind"];
const SPELLS: [&str; 6] = ["bolt", "ward", "kindle", "mend", "wall", "gust"];

/// One world, and all that is done to it.
pub struct Weather {
    game: Game,
    host: Host,
    luck: Luck,
    watch: Watch,
    /// Real time, which goes on while the world stands still.
    clock: Tick,
    replies: Vec<(Tick, Seat, ClientMessage)>,
    reloads: bool,
    /// Whom each player keeps striking.
    feuds: [Option<PersonId>; PLAYERS.len()],
}

fn settings(seed: u32) -> Settings {
    let mut settings = Settings::new(seed.into());
    settings.trace = true;
    settings.pace = if seed % 4 < 2 { Pace::Lively } else { Pace::Human };
    settings
}

impl Weather {
    /// Four seeds in a row give each game at each pace.
    pub fn new(seed: u32) -> Self {
        let game = unscripted_games::bundled()
            .expect("the bundled games are sound")
            .remove(seed as usize % 2);
        let host = Host::new(game.definition.clone(), (game.rules)(), settings(seed));
        let luck = Luck::new(seed);
        let watch = Watch::new(host.world());
        Self {
            game,
            host,
            luck,
            watch,
            clock: 0,
            replies: vec![],
            reloads: true,
            feuds: Default::default(),
        }
    }

    /// For measuring memory, since a reload would wipe out a leak.
    pub fn without_reloads(self) -> Self {
        Self { reloads: false, ..self }
    }

    /// Goes on until the world's own clock has moved this far.
    pub fn run(&mut self, ticks: Tick) {
        let end = self.host.world().now() + ticks;
        while self.host.world().now() < end {
            self.clock += 1;
            (0..PLAYERS.len()).for_each(|player| self.play(player));
            let due: Vec<_> = self.replies.extract_if(.., |(at, ..)| *at <= self.clock).collect();
            due.into_iter().for_each(|(_, seat, reply)| self.send(seat, reply));
            if self.reloads && self.luck.one_in(3000) {
                self.reload();
            }
            self.host.ask_at_once();
            self.collect();
            self.host.tick();
            self.collect();
        }
    }

    /// The world, without what has watched it.
    pub fn into_host(self) -> Host {
        self.host
    }

    fn send(&mut self, seat: Seat, message: ClientMessage) {
        self.host.handle(seat, message);
        self.collect();
    }

    fn collect(&mut self) {
        let trail = self.host.take_trace();
        let sent = self.host.take_messages();
        self.watch.check(&self.host, &trail, &sent);
        for (seat, message) in sent {
            if let HostMessage::Ask { id, prompt, .. } = message {
                self.answer(seat, id, &prompt.schema);
            }
        }
    }

    fn answer(&mut self, seat: Seat, id: DecisionId, schema: &Value) {
        let soon = self.clock + 1 + self.luck.below(20);
        let good = Some(self.luck.decision(schema));
        // It may be the start of the reply that follows, or of none.
        if self.luck.one_in(2) {
            let text = good.iter().flat_map(|it| it.chars()).take(self.luck.below(400) as usize);
            let writing = ClientMessage::Writing { id, text: text.collect() };
            self.replies.push((soon - 1, seat, writing));
        }
        let (mishap, replies) = match self.luck.below(20) {
            0 => ("lost", vec![]),
            1 => ("late", vec![(soon + 100 + self.luck.below(400), seat, good)]),
            2 => (
                "doubled",
                vec![(soon, seat, good.clone()), (soon + self.luck.below(90), seat, good)],
            ),
            3 => ("misdirected", vec![(soon, Seat(seat.0 ^ 1), good)]),
            4 => ("failed", vec![(soon, seat, None)]),
            5 | 6 => ("garbage", vec![(soon, seat, Some(self.luck.garbage(schema)))]),
            _ => ("sound", vec![(soon, seat, good)]),
        };
        self.watch.saw(mishap);
        let sent = replies
            .into_iter()
            .map(|(at, seat, text)| (at, seat, ClientMessage::Reply { id, text }));
        self.replies.extend(sent);
    }

    fn reload(&mut self) {
        let load = |save: &str| {
            let save = Save::read(save.as_bytes()).expect("a save must be readable");
            Host::load(save, self.game.kind, (self.game.rules)(), settings(0))
                .expect("a save must load")
        };
        self.host = load(&self.host.save(self.game.kind, &()));
        let again = load(&self.host.save(self.game.kind, &()));
        assert_eq!(self.host.checksum(), again.checksum(), "a save lost something");
        self.host.take_trace();
        self.watch.reloaded();
    }

    fn join(&mut self, player: usize) {
        let seat = Seat(player as u32);
        let mut join = Join::new(PLAYERS[player]);
        // The last comes without a token, and so is forgotten on leaving.
        join.token = (player + 1 < PLAYERS.len()).then(|| PLAYERS[player].into());
        if self.game.kind == "quarthaven" {
            join.traits.insert("element".into(), ELEMENTS[player].into());
        }
        self.send(seat, ClientMessage::Join(join));
        assert!(self.host.person_at(seat).is_some(), "{} could not join", PLAYERS[player]);
        let mind = if self.luck.one_in(4) { Capacity::SLOW } else { Capacity::HOSTED };
        self.send(seat, ClientMessage::Lend { mind: Some(mind) });
        self.watch.saw("join");
    }

    fn play(&mut self, player: usize) {
        let seat = Seat(player as u32);
        match (self.host.person_at(seat), self.feuds[player]) {
            (None, _) if self.luck.one_in(100) => self.join(player),
            (None, _) => {}
            _ if self.luck.one_in(1500) => {
                self.host.leave(seat);
                self.collect();
                self.watch.saw("drop");
            }
            (_, Some(who)) if self.luck.one_in(6) => {
                self.feuds[player].take_if(|_| self.luck.one_in(40));
                let plight = self.host.world().person(who).and_then(|foe| foe.plight());
                if plight == Some(Plight::Down) && self.luck.one_in(4) {
                    self.send(seat, ClientMessage::HelpUp { who });
                } else {
                    self.send(seat, ClientMessage::Strike { who });
                }
            }
            (Some(me), None) if self.luck.one_in(30) => {
                let input = self.input(player, me);
                self.send(seat, input);
            }
            _ => {}
        }
    }

    fn input(&mut self, player: usize, me: PersonId) -> ClientMessage {
        let world = self.host.world();
        let luck = &mut self.luck;
        let here = world.person(me).expect("a seated player is in the world").tile();
        let known = world.people().filter(|other| world.sees(me, other.tile()) || other.id() == me);
        let who = *luck.pick(&known.map(|other| other.id()).collect::<Vec<_>>());
        let tile =
            Tile::new(here.x + luck.below(15) as i32 - 7, here.y + luck.below(15) as i32 - 7);
        match luck.below(26) {
            0..=6 => {
                let voice = *luck.pick(&[Voice::Whisper, Voice::Normal, Voice::Shout]);
                ClientMessage::Say {
                    text: luck.line(),
                    to: Some(who).filter(|&who| who != me),
                    voice,
                }
            }
            7 | 8 => ClientMessage::WalkTo { tile },
            9 | 10 => ClientMessage::WalkTo { tile: luck.pick(world.map().places()).at },
            11 => ClientMessage::Steer { heading: Heading::of(tile.x - here.x, tile.y - here.y) },
            12 => ClientMessage::Approach { who },
            13 => ClientMessage::Follow { who },
            14 => ClientMessage::Protect { who },
            15 => ClientMessage::Strike { who: *self.feuds[player].insert(who) },
            16 => ClientMessage::Accuse { who },
            17 => ClientMessage::Present { here: false },
            18 => ClientMessage::Typing { on: true },
            19 => ClientMessage::Relations,
            20 => ClientMessage::Yield,
            21 => ClientMessage::HelpUp { who },
            _ => ClientMessage::Perform {
                action: "cast".into(),
                fields: [("spell".into(), (*luck.pick(&SPELLS)).into())].into(),
                aim: Some(*luck.pick(&[Aim::Person(who), Aim::Tile(tile)])),
            },
        }
    }
}

/// Where a seed's world has got to after so many ticks. Node calls this too.
#[wasm_bindgen]
pub fn checksum(seed: u32, ticks: Tick) -> u64 {
    let mut weather = Weather::new(seed);
    weather.run(ticks);
    weather.host.checksum()
}

#[test]
fn worlds_endure_every_mishap() {
    let mut seen = std::collections::BTreeSet::new();
    for seed in 0..8 {
        let mut weather = Weather::new(seed);
        weather.run(6000);
        seen.extend(weather.watch.seen);
    }
    let tried = "late lost doubled misdirected failed garbage join drop reload decision speech blow \
        begun set-off down yield help-up death revival accusation protect bolt ward kindle mend wall gust";
    let untried: Vec<_> = tried.split(' ').filter(|kind| !seen.contains(*kind)).collect();
    assert!(untried.is_empty(), "never tried: {untried:?}");
}
