//! Players and characters: one kind of entity.

use std::collections::{BTreeMap, BTreeSet};

use unscripted_mind::inner::{Feelings, Gravity, Named};

use super::character::{Character, Opinion};
use super::plan::{Goal, Plan, Stage};
use super::thing::Kept;
use crate::facts::{Killer, Waking, WorldFact};
use crate::look::Look;
use crate::map::PlaceId;
use crate::numbers::{FIGHT_LULL_TICKS, FULL_HEALTH};
use crate::protocol::{Death, Holder, Join, Pose, Seen};
use crate::text::{name_words, tidy};
use crate::trace::Cause;
use crate::{Force, Heading, PersonId, Plight, Tick, Tile};

/// Past this much play, nobody has a better claim to be remembered than another.
pub(crate) const REGULAR_S: u32 = 120;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Life {
    Awake,
    Asleep,
    Dead { until: Tick, killer: Killer },
}

/// A step under way, in hundredths of a tile.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stride {
    pub from: Tile,
    pub length: u32,
    pub left: u32,
}

/// Whom someone last turned on, and how far they chose to go.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Assault {
    pub target: PersonId,
    pub force: Force,
    pub cause: Cause,
}

/// A fight that has already moved this person's opinion.
#[derive(Clone, Debug)]
pub(crate) struct SeenFight {
    pub attacker: PersonId,
    pub victim: PersonId,
    pub last_blow: Tick,
}

impl SeenFight {
    pub fn is_over(&self, now: Tick) -> bool {
        now - self.last_blow >= FIGHT_LULL_TICKS
    }
}

/// A player who has left, and what others thought of them. Nobody else can take their name.
#[derive(Debug)]
pub(crate) struct Away {
    pub person: Person,
    pub standing: Vec<(PersonId, Opinion)>,
}

/// Someone in the world.
#[derive(Debug)]
pub struct Person {
    pub(crate) id: PersonId,
    pub(crate) name: String,
    pub(crate) role: String,
    pub(crate) look: Look,
    pub(crate) traits: BTreeMap<String, String>,
    pub(crate) home: PlaceId,
    pub(crate) bed: Option<Tile>,
    pub(crate) work: Option<PlaceId>,

    /// Set only through the crowd, which indexes it.
    pub(super) tile: Tile,
    pub(crate) facing: Heading,
    pub(crate) stride: Option<Stride>,
    pub(crate) plan: Option<Plan>,
    /// Whether the body has moved since it last stood still.
    pub(crate) on_the_move: bool,
    pub(crate) life: Life,
    pub(crate) health: u32,
    /// With when it ends by itself.
    pub(crate) plight: Option<(Plight, Tick)>,
    pub(crate) assault: Option<Assault>,
    pub(crate) next_attack: Tick,
    pub(crate) doing: String,
    pub(crate) typing: bool,

    /// What they last searched. They see into it only while they are beside it.
    pub(crate) looking_into: Option<Holder>,
    /// Oldest first.
    pub(crate) keeps: Vec<Kept>,
    /// In a world that has hunger.
    pub(crate) hungry_at: Tick,
    /// The game minutes that they have spent at work, where it makes something.
    pub(crate) worked_minutes: u32,

    /// Only the opinions that have moved from a first impression.
    pub(crate) feelings: Feelings<WorldFact>,
    pub(crate) fights: Vec<SeenFight>,
    /// Those they have seen, and so know by name and voice.
    pub(crate) met: BTreeSet<PersonId>,
    /// None for a player.
    pub(crate) character: Option<Box<Character>>,
    /// What a player must show to be this person again.
    pub(crate) token: Option<String>,
    /// The name in a player's one accusation.
    pub(crate) accused: Option<String>,
    /// In how many seconds of the world's time a player has done something. It decides who is
    /// forgotten first.
    pub(crate) played_s: u32,
    /// This player is never forgotten.
    pub(crate) is_kept: bool,
}

impl Person {
    pub(crate) fn new(id: PersonId, name: String, role: String, home: PlaceId, tile: Tile) -> Self {
        Self {
            id,
            name,
            role,
            look: Look::default(),
            traits: BTreeMap::new(),
            home,
            bed: None,
            work: None,
            tile,
            facing: Heading::South,
            stride: None,
            plan: None,
            on_the_move: false,
            life: Life::Awake,
            health: FULL_HEALTH,
            plight: None,
            assault: None,
            next_attack: 0,
            doing: String::new(),
            typing: false,
            looking_into: None,
            keeps: vec![],
            hungry_at: 0,
            worked_minutes: 0,
            feelings: Feelings::new(),
            fights: vec![],
            met: BTreeSet::new(),
            character: None,
            token: None,
            accused: None,
            played_s: 0,
            is_kept: false,
        }
    }

    /// Their id.
    pub fn id(&self) -> PersonId {
        self.id
    }

    /// Their name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Their calling.
    pub fn role(&self) -> &str {
        &self.role
    }

    /// How they look.
    pub fn look(&self) -> Look {
        self.look
    }

    /// The tile they are on, or are stepping onto.
    pub fn tile(&self) -> Tile {
        self.tile
    }

    /// The way they face.
    pub fn facing(&self) -> Heading {
        self.facing
    }

    /// From 0, dead, to [`FULL_HEALTH`].
    pub fn health(&self) -> u32 {
        self.health
    }

    /// What the definition, or their greeting, says of them for the game's own rules.
    pub fn traits(&self) -> &BTreeMap<String, String> {
        &self.traits
    }

    /// For a player who can come back, what their greeting must carry.
    pub fn token(&self) -> Option<&str> {
        self.token.as_deref()
    }

    /// Whether they are awake or asleep.
    pub fn is_alive(&self) -> bool {
        !matches!(self.life, Life::Dead { .. })
    }

    /// Whether they have yielded, or lie beaten.
    pub fn plight(&self) -> Option<Plight> {
        self.plight.map(|(plight, _)| plight)
    }

    /// What their body is seen to do. Someone who is down lies as a sleeper does.
    pub fn pose(&self) -> Pose {
        match (&self.life, self.goal()) {
            (Life::Dead { .. }, _) => Pose::Dead,
            (Life::Asleep, _) => Pose::Asleep,
            _ if self.is_down() => Pose::Asleep,
            (_, Some(Goal::Flee { .. })) if self.on_the_move => Pose::Running,
            _ if self.on_the_move => Pose::Walking,
            (_, Some(Goal::Work { there: true } | Goal::Handle(_, Stage::Busy { .. }))) => {
                Pose::Working
            }
            _ => Pose::Standing,
        }
    }

    pub(crate) fn is_awake(&self) -> bool {
        self.life == Life::Awake
    }

    /// A dead player looks on from where they lie, so that death is no blank wait.
    pub(crate) fn has_senses(&self) -> bool {
        self.is_awake() || (!self.is_alive() && !self.is_character())
    }

    pub(crate) fn is_down(&self) -> bool {
        self.plight() == Some(Plight::Down)
    }

    /// Whether they can be searched and robbed with no say in it.
    pub(crate) fn is_helpless(&self) -> bool {
        !self.is_awake() || self.plight.is_some()
    }

    /// Whether a tick can change nothing about them, unless someone else does.
    pub(crate) fn is_at_rest(&self) -> bool {
        let moves = self.plan.is_some() || self.stride.is_some() || self.on_the_move;
        let is_well = self.health == FULL_HEALTH && self.plight.is_none();
        self.is_awake() && is_well && !moves && !self.typing
    }

    pub(crate) fn is_character(&self) -> bool {
        self.character.is_some()
    }

    pub(crate) fn named(&self) -> Named {
        Named(self.id, self.name.clone())
    }

    pub(crate) fn goal(&self) -> Option<Goal> {
        self.plan.as_ref().map(|plan| plan.goal)
    }

    /// Whether a greeting is from this very player.
    pub(crate) fn answers_to(&self, join: &Join) -> bool {
        self.token.is_some()
            && self.token == join.token
            && name_words(&self.name) == name_words(&tidy(&join.name))
    }

    /// Whoever they last saw attack a victim, in a fight that is not over.
    pub(crate) fn attacker_of(&self, victim: PersonId, now: Tick) -> Option<PersonId> {
        let fights = self.fights.iter().filter(|it| it.victim == victim && !it.is_over(now));
        fights.max_by_key(|fight| fight.last_blow).map(|fight| fight.attacker)
    }

    /// Whether they can put a name to someone out of sight.
    pub(crate) fn knows(&self, other: &Self) -> bool {
        self.met.contains(&other.id) || (self.is_character() && other.is_character())
    }

    pub(crate) fn seen(&self) -> Seen {
        let Self { id, tile, facing, health, typing, .. } = *self;
        Seen {
            id,
            tile,
            at: self.position(),
            facing,
            pose: self.pose(),
            health,
            typing,
            doing: self.doing.clone(),
            plight: self.plight(),
        }
    }

    /// In hundredths of a tile, part of the way through a step.
    fn position(&self) -> [i32; 2] {
        let between = |from: i32, to: i32, stride: Stride| {
            to * 100 + (from - to) * 100 * stride.left as i32 / stride.length as i32
        };
        match self.stride {
            Some(s) => [between(s.from.x, self.tile.x, s), between(s.from.y, self.tile.y, s)],
            None => [self.tile.x * 100, self.tile.y * 100],
        }
    }

    /// While they lie dead.
    pub(crate) fn death(&self, dead_wake: bool) -> Option<Death> {
        let Life::Dead { until, killer } = &self.life else { return None };
        let killer = match killer {
            Killer::Named(name) => Some(name.clone()),
            Killer::Oneself | Killer::Gone => None,
        };
        Some(Death { wakes_at: dead_wake.then_some(*until), killer })
    }

    /// Drops their plan, and ends the step that they were in.
    pub(crate) fn stop_short(&mut self) {
        self.plan = None;
        self.stride = None;
        self.on_the_move = false;
    }

    /// The same, and they stop typing.
    pub(crate) fn stop_everything(&mut self) {
        self.stop_short();
        self.typing = false;
        self.looking_into = None;
    }

    /// From sleep.
    pub(crate) fn wake(&mut self, by: Waking, now: Tick) {
        self.life = Life::Awake;
        self.plan = None;
        self.doing.clear();
        if let Some(character) = &mut self.character {
            character.press(WorldFact::Woke(by), Gravity::Passing, None, now);
        }
    }

    pub(crate) fn face(&mut self, tile: Tile) {
        self.facing = self.tile.heading_to(tile).unwrap_or(self.facing);
    }
}
