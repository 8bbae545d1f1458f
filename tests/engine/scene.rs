//! A tiny world, drawn as text, with the test in the place of both player and model.

use std::sync::Arc;

use serde_json::{Value, json};
use unscripted_core::hooks::{PlainRules, Rules};
use unscripted_core::protocol::*;
use unscripted_core::trace::{Act, Entry, Record};
use unscripted_core::*;
use unscripted_quarthaven::Magic;

pub const OAKHOLLOW: &str = include_str!("../../games/oakhollow/game.toml");
pub const QUARTHAVEN: &str = include_str!("../../games/quarthaven/game.toml");
/// `1` in a scene's map is the first of these, and so on. `@` is where players arrive.
pub const CAST: [&str; 8] = ["Ann", "Bob", "Cyd", "Dot", "Eve", "Fay", "Gus", "Hal"];
/// The player who is in every scene.
pub const PIP: Seat = Seat(0);

#[derive(Clone, Debug)]
pub struct Asked {
    pub id: DecisionId,
    pub who: String,
    pub payer: Seat,
    pub tick: Tick,
    pub prompt: Prompt,
    pub perceived: Vec<String>,
    pub noticed: Vec<String>,
}

pub struct Scene {
    pub host: Host,
    /// Everything sent to players but views, of which only the latest is kept.
    pub sent: Vec<(Seat, HostMessage)>,
    views: Vec<(Seat, View)>,
    pub asked: Vec<Asked>,
    pub trace: Vec<Record>,
    /// Questions to these characters wait for the test; all others get `continue` at once.
    pub held: Vec<&'static str>,
    /// Whether Pip keeps giving signs of life.
    pub fidgets: bool,
    /// Whether any question gets `continue` at once.
    pub answers: bool,
}

/// An open field with the given rows in its north-west corner.
pub fn field(rows: &str) -> String {
    let rows =
        rows.lines().map(str::trim).filter(|row| !row.is_empty()).chain(std::iter::repeat(""));
    rows.take(30).map(|row| format!("{row:.<50}\n")).collect()
}

/// Each character's home and workplace is where it starts, unless the map has a bed or an anvil.
pub fn toml_for(map: &str) -> String {
    let rows: Vec<&str> = map.lines().map(str::trim).filter(|row| !row.is_empty()).collect();
    let find = |sign| rows.iter().enumerate().find_map(|(y, row)| Some([row.find(sign)?, y]));
    let place =
        |name: &str, sign| find(sign).map(|at| format!("{{ name = \"{name}\", at = {at:?} }},"));
    let landmarks = [("the road", '@'), ("the well", 'W'), ("the hut", 'b'), ("the anvil", 'a')];
    let mut places: String =
        landmarks.into_iter().filter_map(|(name, sign)| place(name, sign)).collect();
    let mut characters = String::new();
    for (name, sign) in CAST.into_iter().zip('1'..) {
        let post = format!("post {sign}");
        let Some(written) = place(&post, sign) else { continue };
        places += &written;
        let or_post = |sign, name: &str| find(sign).map_or(post.clone(), |_| name.into());
        let (home, work) = (or_post('b', "hut"), or_post('a', "anvil"));
        characters += &format!(
            r#"{{ name = "{name}", home = "{home}", work = "{work}", start = "{post}", about = "Plain.", secret = "The secret of {name}." }},"#
        );
    }
    let map = rows.join("\n").replace(|c: char| c == '@' || c.is_ascii_digit(), ".");
    format!(
        "format = 1\ntitle = \"Test\"\nmap = '''\n{map}'''\nplaces = [{places}]\ncharacters = [{characters}]"
    )
}

impl Scene {
    pub fn new(map: &str) -> Self {
        Self::of(&toml_for(map), Box::new(PlainRules), Settings::new(1))
    }

    pub fn lively(map: &str) -> Self {
        let mut settings = Settings::new(1);
        settings.pace = Pace::Lively;
        Self::of(&toml_for(map), Box::new(PlainRules), settings)
    }

    /// The same map at the lively pace, with the rules of each game. On the isle all are of fire.
    pub fn both_games(map: &str) -> [Self; 2] {
        let mut settings = Settings::new(1);
        settings.pace = Pace::Lively;
        let toml = toml_for(map).replace("about", "traits = { element = \"fire\" }, about");
        let mut isle = Self::empty(&toml, Box::new(Magic::default()), settings);
        let mut join = Join::new("Pip");
        join.traits.insert("element".into(), "fire".into());
        isle.send(PIP, ClientMessage::Join(join));
        isle.lend(PIP);
        [Self::lively(map), isle]
    }

    pub fn seeded(map: &str, seed: u64) -> Self {
        Self::of(&toml_for(map), Box::new(PlainRules), Settings::new(seed))
    }

    pub fn of(toml: &str, rules: Box<dyn Rules>, settings: Settings) -> Self {
        let mut scene = Self::empty(toml, rules, settings);
        scene.join(PIP, "Pip");
        scene.lend(PIP);
        scene
    }

    pub fn empty(toml: &str, rules: Box<dyn Rules>, mut settings: Settings) -> Self {
        settings.trace = true;
        let definition = Definition::parse(toml).unwrap_or_else(|error| panic!("{error}"));
        Self::around(Host::new(Arc::new(definition), rules, settings))
    }

    pub fn around(host: Host) -> Self {
        Self {
            host,
            sent: vec![],
            views: vec![],
            asked: vec![],
            trace: vec![],
            held: vec![],
            fidgets: true,
            answers: true,
        }
    }

    pub fn join(&mut self, seat: Seat, name: &str) {
        self.send(seat, ClientMessage::Join(Join::new(name)));
    }

    pub fn lend(&mut self, seat: Seat) {
        self.send(seat, ClientMessage::Lend { mind: Some(Capacity::HOSTED) });
    }

    pub fn send(&mut self, seat: Seat, message: ClientMessage) {
        self.host.handle(seat, message);
        self.collect();
    }

    fn collect(&mut self) {
        let (trace, mut carry_on) = (self.host.take_trace(), vec![]);
        for (payer, message) in self.host.take_messages() {
            if let HostMessage::View(view) = message {
                self.views.retain(|(seat, _)| *seat != payer);
                self.views.push((payer, view));
                continue;
            }
            for record in &trace {
                if let HostMessage::Ask { id, prompt, .. } = &message
                    && let Entry::Asked { id: traced, perceived, noticed, .. } =
                        record.entry.clone()
                    && traced == *id
                {
                    let who = self.host.world().person(record.who).unwrap().name().to_owned();
                    let (id, tick, prompt) = (*id, record.tick, prompt.clone());
                    let asked = Asked { id, who, payer, tick, prompt, perceived, noticed };
                    carry_on.extend(
                        (self.answers && !self.held.contains(&asked.who.as_str()))
                            .then(|| asked.clone()),
                    );
                    self.asked.push(asked);
                }
            }
            self.sent.push((payer, message));
        }
        self.trace.extend(trace);
        carry_on.iter().for_each(|asked| self.reply(asked, json!({ "action": "continue" })));
    }

    pub fn run(&mut self, ticks: Tick) {
        for _ in 0..ticks {
            if self.fidgets {
                self.host.handle(PIP, ClientMessage::Present { here: true });
            }
            self.host.tick();
            self.collect();
        }
    }

    /// Gives the ticks that it took.
    #[track_caller]
    pub fn run_until(&mut self, limit: Tick, done: impl Fn(&Self) -> bool) -> Tick {
        for ticks in 0..=limit {
            if done(self) {
                return ticks;
            }
            self.run(1);
        }
        panic!("it did not happen in {limit} ticks");
    }

    /// Runs until a character is next asked, and leaves the question open.
    #[track_caller]
    pub fn question(&mut self, who: &'static str) -> Asked {
        let before = self.asked.len();
        self.held.push(who);
        self.run_until(1300, |scene| scene.asked[before..].iter().any(|asked| asked.who == who));
        self.held.pop();
        self.asked[before..].iter().find(|asked| asked.who == who).unwrap().clone()
    }

    pub fn reply(&mut self, asked: &Asked, decision: Value) {
        self.reply_text(asked, &decision.to_string());
    }

    /// Passes on all that the model has written so far.
    pub fn write(&mut self, asked: &Asked, text: &str) {
        self.send(asked.payer, ClientMessage::Writing { id: asked.id, text: text.into() });
    }

    /// Pip has a word with a character, which answers with this decision.
    #[track_caller]
    pub fn tell(&mut self, who: &'static str, line: &str, decision: Value) -> Asked {
        self.run(5);
        self.say(line, Some(who), Voice::Normal);
        self.decide(who, decision)
    }

    pub fn reply_text(&mut self, asked: &Asked, text: &str) {
        self.send(asked.payer, ClientMessage::Reply { id: asked.id, text: Some(text.into()) });
    }

    /// Answers a character's next question.
    #[track_caller]
    pub fn decide(&mut self, who: &'static str, decision: Value) -> Asked {
        let asked = self.question(who);
        self.reply(&asked, decision);
        asked
    }

    /// What a character is next told, to which it answers `continue`.
    #[track_caller]
    pub fn next_prompt(&mut self, who: &'static str) -> String {
        self.decide(who, json!({ "action": "continue" })).prompt.user
    }

    pub fn say(&mut self, text: &str, to: Option<&str>, voice: Voice) {
        let to = to.map(|name| self.id(name));
        self.send(PIP, ClientMessage::Say { text: text.into(), to, voice });
    }

    /// Pip walks up and lands one blow.
    #[track_caller]
    pub fn strike(&mut self, name: &str) {
        let (who, pip) = (self.id(name), self.id("Pip"));
        let blows = move |scene: &Self| {
            scene.acts_of(pip).iter().filter(|(_, act)| *act == Act::Attack(who)).count()
        };
        let before = blows(self);
        self.send(PIP, ClientMessage::Strike { who });
        self.run_until(100, |scene| blows(scene) > before);
    }

    /// Pip strikes until someone is down.
    #[track_caller]
    pub fn beat_down(&mut self, name: &str) {
        while self.person(name).plight() != Some(Plight::Down) {
            self.strike(name);
            self.run(2);
        }
    }

    #[track_caller]
    pub fn kill(&mut self, name: &str) {
        self.beat_down(name);
        self.run(20);
        self.strike(name);
    }

    #[track_caller]
    pub fn walk_to(&mut self, x: i32, y: i32) {
        self.send(PIP, ClientMessage::WalkTo { tile: Tile::new(x, y) });
        self.run_until(400, |scene| scene.tile("Pip") == Tile::new(x, y));
        self.run(6);
    }

    pub fn now(&self) -> Tick {
        self.host.world().now()
    }

    #[track_caller]
    pub fn person(&self, name: &str) -> &Person {
        self.host.world().people().find(|person| person.name() == name).expect("no such person")
    }

    pub fn id(&self, name: &str) -> PersonId {
        self.person(name).id()
    }

    pub fn tile(&self, name: &str) -> Tile {
        self.person(name).tile()
    }

    pub fn apart(&self, a: &str, b: &str) -> f32 {
        self.tile(a).distance(self.tile(b)).as_tiles()
    }

    pub fn opinion(&self, who: &str, of: &str) -> i32 {
        self.host.world().opinion(self.id(who), self.id(of))
    }

    pub fn view(&self, seat: Seat) -> &View {
        &self.views.iter().find(|(to, _)| *to == seat).unwrap().1
    }

    pub fn sees(&self, name: &str) -> bool {
        self.view(PIP).people.iter().any(|seen| seen.id == self.id(name))
    }

    pub fn events(&self, seat: Seat, kind: &str) -> Vec<&Event> {
        let events = self.sent.iter().filter_map(|sent| match sent {
            (to, HostMessage::Event(event)) if *to == seat && event.kind == kind => Some(event),
            _ => None,
        });
        events.collect()
    }

    /// The refusals since the last call.
    pub fn refusals(&mut self) -> Vec<Refusal> {
        let refused =
            self.sent.extract_if(.., |(_, message)| matches!(message, HostMessage::Refused { .. }));
        let why = refused.filter_map(|(_, message)| match message {
            HostMessage::Refused { why, .. } => Some(why),
            _ => None,
        });
        why.collect()
    }

    /// What Pip has been told of answers that did not come.
    pub fn silences(&self) -> Vec<Silence> {
        let told = self.sent.iter().filter_map(|sent| match sent {
            (PIP, HostMessage::Unanswered { why, .. }) => Some(*why),
            _ => None,
        });
        told.collect()
    }

    /// How many attacks someone has made.
    pub fn attacks(&self, name: &str) -> usize {
        self.acts(name).iter().filter(|(_, act)| matches!(act, Act::Attack(_))).count()
    }

    fn acts_of(&self, who: PersonId) -> Vec<(Tick, Act)> {
        let acts = self.trace.iter().filter_map(|record| match &record.entry {
            Entry::Act { act, .. } if record.who == who => Some((record.tick, act.clone())),
            _ => None,
        });
        acts.collect()
    }

    pub fn acts(&self, name: &str) -> Vec<(Tick, Act)> {
        self.acts_of(self.id(name))
    }

    pub fn lines(&self, name: &str) -> Vec<String> {
        let lines = self.acts(name).into_iter().filter_map(|(_, act)| match act {
            Act::Line(line) => Some(line),
            _ => None,
        });
        lines.collect()
    }

    pub fn questions_to(&self, who: &str) -> Vec<&Asked> {
        self.asked.iter().filter(|asked| asked.who == who).collect()
    }
}

/// Asserts that a text holds another, and shows it if not.
#[track_caller]
pub fn has(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in:\n{text}");
}

#[track_caller]
pub fn lacks(text: &str, part: &str) {
    assert!(!text.contains(part), "{part:?} in:\n{text}");
}

/// The lines under one heading of a prompt.
pub fn section<'a>(prompt: &'a str, heading: &str) -> Vec<&'a str> {
    let after = prompt.lines().skip_while(|line| !line.starts_with(heading)).skip(1);
    after.map_while(|line| line.strip_prefix("- ")).collect()
}
