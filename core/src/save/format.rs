//! A world as it is saved. These types are the format: the world's own can change without them.
//!
//! A new case, or a new field with a default, needs nothing more. Any other change here needs a migration.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use unscripted_endpoint::order::Gather;
use unscripted_mind::inner::{SavedMind, SavedOpinion, Tempo};

use super::things::{SavedBelongings, SavedTask, SavedThings};
use crate::dice::Dice;
use crate::facts::{Activity, Killer, WorldFact};
use crate::look::Look;
use crate::night::Night;
use crate::protocol::Price;
use crate::trace::{Cause, DeedId};
use crate::world::{
    Assault, Away, Character, Deal, Goal, Life, Mind, Opinion, Person, Plan, SeenFight, Stride,
    Trial, World,
};
use crate::{Definition, Force, Heading, Pace, PersonId, Plight, Tick, Tile};

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedWorld {
    tick: Tick,
    pace: Pace,
    dice: Dice,
    decisions_asked: u32,
    deeds_done: u32,
    impression_salt: u32,
    barriers: BTreeSet<Tile>,
    people: Vec<SavedPerson>,
    away: Vec<SavedAway>,
    deal: Option<SavedDeal>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    things: Option<SavedThings>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    case: Option<SavedCase>,
}

#[derive(Serialize, Deserialize)]
struct SavedCase {
    night: Night,
    trial: Trial,
}

#[derive(Serialize, Deserialize)]
struct SavedDeal {
    culprit: usize,
    clues: Vec<(usize, usize)>,
}

#[derive(Serialize, Deserialize)]
struct SavedAway {
    person: SavedPerson,
    standing: Vec<(PersonId, SavedOpinion<WorldFact>)>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedPerson {
    id: PersonId,
    name: String,
    role: String,
    look: Look,
    traits: BTreeMap<String, String>,
    home: usize,
    bed: Option<Tile>,
    work: Option<usize>,
    tile: Tile,
    facing: Heading,
    stride: Option<SavedStride>,
    plan: Option<SavedPlan>,
    on_the_move: bool,
    life: SavedLife,
    health: u32,
    next_attack: Tick,
    doing: String,
    typing: bool,
    opinions: BTreeMap<PersonId, SavedOpinion<WorldFact>>,
    fights: Vec<SavedFight>,
    met: BTreeSet<PersonId>,
    character: Option<SavedCharacter>,
    token: Option<String>,
    accused: Option<String>,
    played_s: u32,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_kept: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    plight: Option<(Plight, Tick)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    assault: Option<(PersonId, Force, Cause)>,
    #[serde(default, skip_serializing_if = "SavedBelongings::is_empty")]
    belongings: SavedBelongings,
}

#[derive(Serialize, Deserialize)]
struct SavedCharacter {
    persona: usize,
    worry: Option<String>,
    watching: Vec<(PersonId, Option<Activity>)>,
    walked_up: Vec<(PersonId, Tick)>,
    mind: SavedMind<WorldFact>,
}

#[derive(Serialize, Deserialize)]
struct SavedStride {
    from: Tile,
    length: u32,
    left: u32,
}

#[derive(Serialize, Deserialize)]
struct SavedFight {
    attacker: PersonId,
    victim: PersonId,
    last_blow: Tick,
}

#[derive(Serialize, Deserialize)]
enum SavedLife {
    Awake,
    Asleep,
    Dead { until: Tick, killer: Killer },
}

#[derive(Serialize, Deserialize)]
struct SavedPlan {
    aim: SavedGoal,
    cause: Cause,
    route: Vec<Tile>,
    routed_for: Option<Tile>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    errand: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    price: Option<Price>,
}

#[derive(Serialize, Deserialize)]
enum SavedGoal {
    Steer(Heading),
    WalkTo(Tile),
    Go(usize),
    Approach(PersonId),
    Follow(PersonId),
    WalkAway {
        from: Tile,
    },
    Flee {
        threat: Option<PersonId>,
        from: Tile,
    },
    /// One that is neither goes on until they yield.
    Attack {
        target: PersonId,
        once: bool,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        to_the_death: bool,
    },
    HelpUp(PersonId),
    Protect {
        charge: PersonId,
        there: bool,
    },
    Work {
        there: bool,
    },
    Wander(Option<Tile>),
    Sleep,
    Handle(SavedTask),
    Accept {
        offer: DeedId,
        from: PersonId,
    },
}

impl SavedWorld {
    pub fn of(world: &World) -> Self {
        let away = |away: &Away| SavedAway {
            person: SavedPerson::of(&away.person),
            standing: away.standing.iter().map(|(who, opinion)| (*who, opinion.save())).gather(),
        };
        let deal = |deal: &Deal| SavedDeal { culprit: deal.culprit, clues: deal.clues.clone() };
        Self {
            tick: world.tick,
            pace: world.pace,
            dice: world.dice.clone(),
            decisions_asked: world.decisions_asked,
            deeds_done: world.deeds_done,
            impression_salt: world.impression_salt,
            barriers: world.barriers.clone(),
            people: world.people().map(SavedPerson::of).collect(),
            away: world.away.iter().map(away).collect(),
            deal: world.deal.as_ref().map(deal),
            things: SavedThings::of(world),
            case: world.night.clone().map(|night| SavedCase { night, trial: world.trial.clone() }),
        }
    }

    /// The world has yet to be checked, since the save may have been edited.
    pub(super) fn restore(self, definition: Arc<Definition>) -> Result<World, &'static str> {
        let tempo = self.pace.pacing().tempo;
        let mut world = World::empty(definition, 0, self.pace);
        world.tick = self.tick;
        world.dice = self.dice;
        world.decisions_asked = self.decisions_asked;
        world.deeds_done = self.deeds_done;
        world.impression_salt = self.impression_salt;
        world.barriers = self.barriers;
        world.deal = self.deal.map(|deal| Deal { culprit: deal.culprit, clues: deal.clues });
        if let Some(SavedCase { night, trial }) = self.case {
            world.night = Some(night);
            world.trial = trial;
        }
        for person in self.people {
            if world.person(person.id).is_some() {
                return Err("two people have the same id");
            }
            world.crowd.insert(person.restore(tempo));
        }
        for SavedAway { person, standing } in self.away {
            let standing =
                standing.into_iter().map(|(who, it)| (who, Opinion::restore(it))).gather();
            world.away.push_back(Away { person: person.restore(tempo), standing });
        }
        self.things.unwrap_or_default().restore(&mut world)?;
        Ok(world)
    }
}

impl SavedPerson {
    pub fn of(person: &Person) -> Self {
        let stride = |it: Stride| SavedStride { from: it.from, length: it.length, left: it.left };
        let fight = |it: &SeenFight| SavedFight {
            attacker: it.attacker,
            victim: it.victim,
            last_blow: it.last_blow,
        };
        let character = |it: &Character| SavedCharacter {
            persona: it.persona,
            worry: it.worry.clone(),
            watching: it.watching.clone(),
            walked_up: it.walked_up.clone(),
            mind: it.mind.save(),
        };
        Self {
            id: person.id,
            name: person.name.clone(),
            role: person.role.clone(),
            look: person.look,
            traits: person.traits.clone(),
            home: person.home,
            bed: person.bed,
            work: person.work,
            tile: person.tile(),
            facing: person.facing,
            stride: person.stride.map(stride),
            plan: person.plan.as_ref().map(SavedPlan::of),
            on_the_move: person.on_the_move,
            life: match person.life.clone() {
                Life::Awake => SavedLife::Awake,
                Life::Asleep => SavedLife::Asleep,
                Life::Dead { until, killer } => SavedLife::Dead { until, killer },
            },
            health: person.health,
            next_attack: person.next_attack,
            doing: person.doing.clone(),
            typing: person.typing,
            opinions: person.feelings.iter().map(|(&of, opinion)| (of, opinion.save())).gather(),
            fights: person.fights.iter().map(fight).collect(),
            met: person.met.clone(),
            character: person.character.as_deref().map(character),
            token: person.token.clone(),
            accused: person.accused.clone(),
            played_s: person.played_s,
            is_kept: person.is_kept,
            plight: person.plight,
            assault: person.assault.map(|it| (it.target, it.force, it.cause)),
            belongings: SavedBelongings::of(person),
        }
    }

    pub fn restore(self, tempo: Tempo) -> Person {
        let stride = |it: SavedStride| Stride { from: it.from, length: it.length, left: it.left };
        let fight = |it: SavedFight| SeenFight {
            attacker: it.attacker,
            victim: it.victim,
            last_blow: it.last_blow,
        };
        let character = |it: SavedCharacter| Character {
            mind: Mind::restore(it.mind, tempo),
            persona: it.persona,
            worry: it.worry,
            watching: it.watching,
            walked_up: it.walked_up,
            begun: None,
        };
        let mut person = Person::new(self.id, self.name, self.role, self.home, self.tile);
        person.look = self.look;
        person.traits = self.traits;
        person.bed = self.bed;
        person.work = self.work;
        person.facing = self.facing;
        person.stride = self.stride.map(stride);
        person.plan = self.plan.map(SavedPlan::restore);
        person.on_the_move = self.on_the_move;
        person.life = match self.life {
            SavedLife::Awake => Life::Awake,
            SavedLife::Asleep => Life::Asleep,
            SavedLife::Dead { until, killer } => Life::Dead { until, killer },
        };
        person.health = self.health;
        person.next_attack = self.next_attack;
        person.doing = self.doing;
        person.typing = self.typing;
        person.feelings =
            self.opinions.into_iter().map(|(of, it)| (of, Opinion::restore(it))).gather();
        person.fights = self.fights.into_iter().map(fight).collect();
        person.met = self.met;
        person.character = self.character.map(character).map(Box::new);
        person.token = self.token;
        person.accused = self.accused;
        person.played_s = self.played_s;
        person.is_kept = self.is_kept;
        person.plight = self.plight;
        person.assault =
            self.assault.map(|(target, force, cause)| Assault { target, force, cause });
        self.belongings.restore(&mut person);
        person
    }
}

impl SavedPlan {
    fn of(plan: &Plan) -> Self {
        let aim = match plan.goal {
            Goal::Steer(heading) => SavedGoal::Steer(heading),
            Goal::WalkTo(tile) => SavedGoal::WalkTo(tile),
            Goal::Go(place) => SavedGoal::Go(place),
            Goal::Approach(other) => SavedGoal::Approach(other),
            Goal::Follow(other) => SavedGoal::Follow(other),
            Goal::WalkAway { from } => SavedGoal::WalkAway { from },
            Goal::Flee { threat, from } => SavedGoal::Flee { threat, from },
            Goal::Attack { target, force } => SavedGoal::Attack {
                target,
                once: force == Force::OneBlow,
                to_the_death: force == Force::ToTheDeath,
            },
            Goal::HelpUp(other) => SavedGoal::HelpUp(other),
            Goal::Protect { charge, there } => SavedGoal::Protect { charge, there },
            Goal::Work { there } => SavedGoal::Work { there },
            Goal::Wander(spot) => SavedGoal::Wander(spot),
            Goal::Sleep => SavedGoal::Sleep,
            Goal::Handle(task, stage) => SavedGoal::Handle(SavedTask::of(task, stage)),
            Goal::Accept { offer, from } => SavedGoal::Accept { offer, from },
        };
        Self {
            aim,
            cause: plan.cause,
            route: plan.route.clone(),
            routed_for: plan.routed_for,
            errand: plan.errand.clone(),
            price: plan.price.clone(),
        }
    }

    fn restore(self) -> Plan {
        let goal = match self.aim {
            SavedGoal::Steer(heading) => Goal::Steer(heading),
            SavedGoal::WalkTo(tile) => Goal::WalkTo(tile),
            SavedGoal::Go(place) => Goal::Go(place),
            SavedGoal::Approach(other) => Goal::Approach(other),
            SavedGoal::Follow(other) => Goal::Follow(other),
            SavedGoal::WalkAway { from } => Goal::WalkAway { from },
            SavedGoal::Flee { threat, from } => Goal::Flee { threat, from },
            SavedGoal::Attack { target, once, to_the_death } => {
                let force = match (once, to_the_death) {
                    (true, _) => Force::OneBlow,
                    (false, false) => Force::UntilTheyYield,
                    (false, true) => Force::ToTheDeath,
                };
                Goal::Attack { target, force }
            }
            SavedGoal::HelpUp(other) => Goal::HelpUp(other),
            SavedGoal::Protect { charge, there } => Goal::Protect { charge, there },
            SavedGoal::Work { there } => Goal::Work { there },
            SavedGoal::Wander(spot) => Goal::Wander(spot),
            SavedGoal::Sleep => Goal::Sleep,
            SavedGoal::Handle(task) => task.restore(),
            SavedGoal::Accept { offer, from } => Goal::Accept { offer, from },
        };
        let Self { cause, route, routed_for, errand, price, .. } = self;
        Plan { goal, cause, route, routed_for, errand, price }
    }
}
