//! Players and characters: one kind of entity.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::body::{Aim, Plan};
use super::opinions::{Opinion, SeenFight};
use super::walk::Stride;
use crate::look::Look;
use crate::map::PlaceId;
use crate::mind::Mind;
use crate::numbers::FULL_HEALTH;
use crate::protocol::{Death, Pose, Seen};
use crate::{Heading, Tick, Tile};

/// Names a person within one world. It is drawn by chance, so it tells nothing about them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PersonId(pub(crate) u32);

/// What stands for a killer who has no name.
pub(super) const BY_ONESELF: &str = "your own doing";
pub(super) const BY_SOMEONE: &str = "someone";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Life {
    Awake,
    Asleep,
    Dead { until: Tick, killer: String },
}

/// Past this much play, nobody has a better claim to be remembered than another.
pub(super) const fn regular() -> u32 {
    120
}

/// Someone in the world.
#[derive(Debug, Serialize, Deserialize)]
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
    pub(crate) next_attack: Tick,
    pub(crate) doing: String,
    pub(crate) typing: bool,

    /// Only those that have moved from a first impression.
    pub(crate) opinions: BTreeMap<PersonId, Opinion>,
    pub(crate) fights: Vec<SeenFight>,
    /// Those they have seen, and so know by name and voice.
    pub(crate) met: BTreeSet<PersonId>,
    pub(crate) mind: Option<Box<Mind>>,
    /// What a player must show to be this person again.
    pub(crate) token: Option<String>,
    /// The name in a player's one accusation.
    pub(crate) accused: Option<String>,
    /// In how many seconds of the world's time a player has done something. It decides who is
    /// forgotten first. A save that did not count is taken to hold only regulars.
    #[serde(default = "regular")]
    pub(crate) played_s: u32,
    /// This player is never forgotten.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) is_kept: bool,
}

impl Person {
    pub(super) fn new(id: PersonId, name: String, role: String, home: PlaceId, tile: Tile) -> Self {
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
            next_attack: 0,
            doing: String::new(),
            typing: false,
            opinions: BTreeMap::new(),
            fights: vec![],
            met: BTreeSet::new(),
            mind: None,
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

    /// What their body is seen to do.
    pub fn pose(&self) -> Pose {
        let aim = self.plan.as_ref().map(|plan| &plan.aim);
        match (&self.life, aim) {
            (Life::Dead { .. }, _) => Pose::Dead,
            (Life::Asleep, _) => Pose::Asleep,
            (_, Some(Aim::Flee { .. })) if self.on_the_move => Pose::Running,
            _ if self.on_the_move => Pose::Walking,
            (_, Some(Aim::Work { there: true })) => Pose::Working,
            _ => Pose::Standing,
        }
    }

    pub(crate) fn is_awake(&self) -> bool {
        self.life == Life::Awake
    }

    /// Whether a tick can change nothing about them, unless someone else does.
    pub(super) fn is_at_rest(&self) -> bool {
        let moves = self.plan.is_some() || self.stride.is_some() || self.on_the_move;
        self.is_awake() && self.health == FULL_HEALTH && !moves && !self.typing
    }

    /// Whether the definition made them, rather than their arriving later.
    pub(crate) fn is_resident(&self) -> bool {
        self.mind.is_some()
    }

    /// Whether they can put a name to someone out of sight.
    pub(crate) fn knows(&self, other: &Self) -> bool {
        self.met.contains(&other.id) || (self.is_resident() && other.is_resident())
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
    pub(crate) fn death(&self) -> Option<Death> {
        let Life::Dead { until, killer } = &self.life else { return None };
        let is_named = ![BY_ONESELF, BY_SOMEONE].contains(&killer.as_str());
        Some(Death { wakes_at: *until, killer: is_named.then(|| killer.clone()) })
    }

    pub(crate) fn face(&mut self, tile: Tile) {
        self.facing = self.tile.heading_to(tile).unwrap_or(self.facing);
    }
}
