//! A seeded simulation of whole worlds in bad weather: replies come late, twice, as garbage or
//! never, and players join, drop, kill, die, trade, steal, hold a trial and reload. It panics when an
//! invariant breaks.

mod court;
mod hands;
mod ledger;
mod luck;
#[cfg(test)]
mod replays;
mod secrecy;
mod sleuth;
#[cfg(test)]
mod tests;
mod watch;

use unscripted_core::protocol::{
    Aim, Capacity, ClientMessage, DecisionId, Handle, Handling, Holder, HostMessage, Join, Prompt,
    Refusal, Things,
};
use unscripted_core::trace::Record;
use unscripted_core::{
    Distance, Heading, Host, Pace, Person, PersonId, Plight, Save, Seat, Settings, Tick, Tile,
    Voice,
};
use unscripted_games::Game;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::hands::Around;
use crate::luck::Luck;
use crate::sleuth::Notebook;
use crate::watch::Watch;

/// Each is a player's name and token.
const PLAYERS: [&str; 4] = ["Pip", "Олена", "Ramón", "さくら"];
const ELEMENTS: [&str; 4] = ["fire", "water", "stone", "wind"];
const SPELLS: [&str; 6] = ["bolt", "ward", "kindle", "mend", "wall", "gust"];
/// Long enough to walk up to a lock and force it.
const HANDLING_TICKS: Tick = 110;
/// Each world's players begin to call for its trial at some tick before this.
const TRIAL_BY: Tick = 6000;
/// How long all players rest together, in real time.
const LULL_TICKS: Tick = 200;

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
    /// What each was last told of things.
    told: [Things; PLAYERS.len()],
    /// Until when each leaves a search or a lock undisturbed.
    busy_until: [Tick; PLAYERS.len()],
    /// Whether each has reached for a thing that another was reaching for too.
    is_racing: [bool; PLAYERS.len()],
    /// The player, if any, whose client knows nothing of things or trials.
    old_client: Option<usize>,
    notebooks: [Notebook; PLAYERS.len()],
    trial_from: Tick,
    /// Every reply is lost.
    is_mute: bool,
    /// It is shown the host, with all that it has just told, after each message and each tick.
    onlooker: Option<Onlooker>,
}

type Onlooker = Box<dyn FnMut(&Host, Told)>;

/// What a host has told since it was last asked.
#[allow(missing_docs)]
pub struct Told<'a> {
    pub trail: &'a [Record],
    pub overview: &'a [HostMessage],
    pub sent: &'a [(Seat, HostMessage)],
}

fn settings(seed: u32) -> Settings {
    let mut settings = Settings::new(seed.into());
    settings.trace = true;
    settings.overview = true;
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
        let mut luck = Luck::new(seed);
        let trial_from = luck.below(TRIAL_BY);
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
            told: Default::default(),
            busy_until: Default::default(),
            is_racing: Default::default(),
            old_client: (seed % 3 == 1).then_some(2),
            notebooks: Default::default(),
            trial_from,
            is_mute: false,
            onlooker: None,
        }
    }

    /// For measuring memory, since a reload would wipe out a leak.
    pub fn without_reloads(self) -> Self {
        Self { reloads: false, ..self }
    }

    /// Goes on until the world has run for so long in real time. Its own clock gains on that while
    /// the players rest.
    pub fn run(&mut self, mut ticks: Tick) {
        while ticks > 0 {
            self.clock += 1;
            self.watch.clock = self.clock;
            if self.luck.one_in(2500) {
                self.rest_together();
            }
            (0..PLAYERS.len()).for_each(|player| self.play(player));
            let due: Vec<_> = self.replies.extract_if(.., |(at, ..)| *at <= self.clock).collect();
            due.into_iter().for_each(|(_, seat, reply)| self.send(seat, reply));
            if self.reloads && self.luck.one_in(3000) {
                self.reload();
            }
            self.host.ask_at_once();
            self.collect();
            let before = self.host.world().now();
            self.host.tick();
            self.collect();
            let moved = self.host.world().now() - before;
            ticks -= moved.min(1);
            if moved > 1 {
                self.watch.saw("time-passed");
            }
        }
    }

    /// Time passes quickly only while all rest, which they would never do by chance.
    fn rest_together(&mut self) {
        self.feuds = Default::default();
        for player in 0..PLAYERS.len() {
            let rest = self.luck.rest(self.host.world().now());
            self.busy_until[player] = self.clock + LULL_TICKS;
            self.send(Seat(player as u32), rest);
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
        let overview = self.host.take_overview();
        self.watch.check(&self.host, &trail, &sent);
        if let Some(onlooker) = &mut self.onlooker {
            onlooker(&self.host, Told { trail: &trail, overview: &overview, sent: &sent });
        }
        for (seat, message) in sent {
            let player = seat.0 as usize;
            match message {
                HostMessage::Ask { id, prompt, .. } => self.answer(seat, id, &prompt),
                HostMessage::Things(things) => self.told[player] = things,
                HostMessage::Inquiry(inquiry) => self.notebooks[player].inquiry = Some(*inquiry),
                HostMessage::Event(event) => self.notebooks[player].note(&event, self.host.world()),
                HostMessage::Refused { why, .. } => {
                    self.busy_until[player] = 0;
                    if std::mem::take(&mut self.is_racing[player]) && why == Refusal::NotThere {
                        self.watch.saw("race-lost");
                    }
                }
                _ => {}
            }
        }
    }

    fn answer(&mut self, seat: Seat, id: DecisionId, prompt: &Prompt) {
        let soon = self.clock + 1 + self.luck.below(20);
        let good = Some(self.luck.decision(prompt));
        // It may be the start of the reply that follows, or of none.
        if self.luck.one_in(2) {
            let text = good.iter().flat_map(|it| it.chars()).take(self.luck.below(400) as usize);
            let writing = ClientMessage::Writing { id, text: text.collect() };
            self.replies.push((soon - 1, seat, writing));
        }
        let (mishap, replies) = match self.luck.below(20) {
            odds if odds == 0 || self.is_mute => ("lost", vec![]),
            1 => ("late", vec![(soon + 100 + self.luck.below(400), seat, good)]),
            2 => (
                "doubled",
                vec![(soon, seat, good.clone()), (soon + self.luck.below(90), seat, good)],
            ),
            3 => ("misdirected", vec![(soon, Seat(seat.0 ^ 1), good)]),
            4 => ("failed", vec![(soon, seat, None)]),
            5 | 6 => ("garbage", vec![(soon, seat, Some(self.luck.garbage(prompt)))]),
            _ => ("sound", vec![(soon, seat, good)]),
        };
        self.watch.saw(mishap);
        let sent = replies
            .into_iter()
            .map(|(at, seat, text)| (at, seat, ClientMessage::Reply { id, text }));
        self.replies.extend(sent);
    }

    fn load(&self, save: &str) -> Host {
        let save = Save::read(save.as_bytes()).expect("a save must be readable");
        Host::load(save, self.game.kind, (self.game.rules)(), settings(0))
            .expect("a save must load")
    }

    fn reload(&mut self) {
        if self.told.iter().any(|things| !things.offers.is_empty()) {
            self.watch.saw("reload-in-mid-offer");
        }
        if self.notebooks.iter().any(Notebook::is_in_trial) {
            self.watch.saw("reload-in-mid-trial");
        }
        for seat in (0..PLAYERS.len() as u32).map(Seat) {
            self.watch.saw_laden("reload", self.host.person_at(seat));
        }
        self.host = self.load(&self.host.save(self.game.kind, &()));
        let again = self.load(&self.host.save(self.game.kind, &()));
        assert_eq!(self.host.checksum(), again.checksum(), "a save lost something");
        self.host.take_trace();
        self.watch.reloaded(self.host.world());
        self.told = Default::default();
    }

    fn join(&mut self, player: usize) {
        let seat = Seat(player as u32);
        let mut join = Join::new(PLAYERS[player]);
        // The last comes without a token, and so is forgotten on leaving.
        join.token = (player + 1 < PLAYERS.len()).then(|| PLAYERS[player].into());
        if self.game.kind == "quarthaven" {
            join.traits.insert("element".into(), ELEMENTS[player].into());
        }
        join.knows_things = self.old_client != Some(player);
        join.knows_trials = join.knows_things;
        self.watch.expect(seat, join.knows_things);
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
                self.watch.saw_laden("drop", self.host.person_at(seat));
                self.told[player] = Things::default();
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
            _ if self.clock < self.busy_until[player] => {}
            (Some(me), None) if self.luck.one_in(15) => {
                let input = self.input(player, me);
                self.is_racing[player] = false;
                match input {
                    ClientMessage::Handle(handle) => self.handle(player, handle),
                    ClientMessage::WalkTo { .. } => {
                        self.busy_until[player] = self.clock + HANDLING_TICKS / 3;
                        self.send(seat, input);
                    }
                    input => self.send(seat, input),
                }
            }
            _ => {}
        }
    }

    /// Whoever else sees a thing that one player goes to take may reach for it at the same tick.
    fn handle(&mut self, player: usize, mut handle: Handle) {
        let could_take = |other: &usize| {
            let mut seen = self.told[*other].seen.iter();
            seen.any(|it| Some(it.id) == handle.thing && it.can.contains(&Handling::Take))
        };
        let rivals: Vec<_> = (0..PLAYERS.len()).filter(could_take).collect();
        let is_a_race = handle.handling == Handling::Take && rivals.len() > 1;
        if is_a_race {
            handle.count = None;
            self.watch.saw("race");
        }
        let ticks = match handle.handling {
            Handling::Force => HANDLING_TICKS,
            Handling::Search => HANDLING_TICKS / 2,
            _ => HANDLING_TICKS / 8,
        };
        for player in if is_a_race { rivals } else { vec![player] } {
            self.is_racing[player] = is_a_race;
            self.busy_until[player] = self.clock + ticks;
            self.send(Seat(player as u32), ClientMessage::Handle(handle.clone()));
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
        let notebook = &self.notebooks[player];
        if luck.below(10) < if notebook.is_in_trial() { 7 } else { 1 }
            && let Some(input) = luck.sleuthing(notebook, world, who, self.clock >= self.trial_from)
        {
            return input;
        }
        let things = &self.told[player];
        if !things.seen.is_empty() && luck.one_in(3) {
            let is_helpless = |it: &&Person| it.plight().is_some() || !it.is_alive();
            let mut helpless = world.people().filter(is_helpless);
            let prey =
                helpless.find(|it| it.id() != me && world.sees(me, it.tile())).map(Person::id);
            return luck.dealing(things, Around { me, who, tile, prey });
        }
        let lying = world.things().filter_map(|thing| match thing.holder() {
            Holder::Tile(tile) => Some((tile, thing.burns() && !thing.is_hidden())),
            _ => None,
        });
        let lying: Vec<_> = lying.chain([(tile, false)]).collect();
        // The fire mage goes about burning things.
        let fuel = lying.iter().filter(|it| it.1).map(|it| it.0).min_by_key(|at| at.distance(here));
        if let Some(fuel) = fuel.filter(|_| self.game.kind == "quarthaven" && player == 0)
            && luck.one_in(3)
        {
            let is_in_range = fuel.distance(here) <= Distance::tiles(5) && world.sees(me, fuel);
            return if is_in_range {
                cast("kindle", Aim::Tile(fuel))
            } else {
                ClientMessage::WalkTo { tile: fuel }
            };
        }
        // The last four spells are those of the four elements.
        let spell = if luck.one_in(2) { SPELLS[2 + player] } else { *luck.pick(&SPELLS) };
        match luck.below(26) {
            0..=6 => {
                let voice = *luck.pick(&[Voice::Whisper, Voice::Normal, Voice::Shout]);
                ClientMessage::Say {
                    text: luck.line(),
                    to: Some(who).filter(|&who| who != me),
                    voice,
                }
            }
            7 => ClientMessage::WalkTo { tile },
            8 => ClientMessage::WalkTo { tile: luck.pick(&lying).0 },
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
            _ => cast(spell, *luck.pick(&[Aim::Person(who), Aim::Tile(tile)])),
        }
    }
}

fn cast(spell: &str, aim: Aim) -> ClientMessage {
    let fields = [("spell".into(), spell.into())].into();
    ClientMessage::Perform { action: "cast".into(), fields, aim: Some(aim) }
}

/// Where a seed's world has got to after so many ticks. Node calls this too.
#[wasm_bindgen]
pub fn checksum(seed: u32, ticks: Tick) -> u64 {
    let mut weather = Weather::new(seed);
    weather.run(ticks);
    weather.host.checksum()
}
