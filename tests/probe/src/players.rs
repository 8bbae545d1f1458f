//! A scripted player. It reads the world to find its way, and acts only by the protocol.

use std::cmp::Reverse;
use std::collections::{BTreeMap, VecDeque};

use anyhow::Result;
use pathfinding::prelude::bfs_reach;
use serde_json::json;
use unscripted_core::numbers::TICKS_PER_SECOND;
use unscripted_core::protocol::{Aim, ClientMessage};
use unscripted_core::trace::{Act, DeedId, Entry, Record};
use unscripted_core::{
    Distance, Heading, Person, PersonId, Place, Plight, Seat, Tick, Tile, Voice, World,
};

use crate::log::Log;
use crate::responses::OUTCOME_MS;
use crate::script::{Mark, Means, Part, Step};

/// Within this, every word is heard.
const TALKING: Distance = Distance::tiles(2);
const WALK_OFF: Distance = Distance::tiles(7);
const WALK_OFF_AFTER_S: u32 = 1;
const FOLLOW_CHECK_S: u32 = WALK_OFF_AFTER_S + 14;
const ERRAND_CHECK_S: u32 = 22;
/// A character who cannot be reached in this time is passed over.
const CHASE_S: u32 = 30;
/// A page says that its player is typing from the first letter of a line.
const TYPING_S: u32 = 2;

/// What players share in one world.
pub struct Stage {
    pub has_magic: bool,
    pub errand: Place,
    /// The characters, in the order in which they are dealt.
    pub cast: Vec<PersonId>,
    pub ambushed: Vec<PersonId>,
    pub stimuli: u32,
}

/// The step under way.
struct Attempt {
    step: Step,
    target: PersonId,
    until: Tick,
    opinion: i32,
    words: String,
    victim: Option<PersonId>,
    /// A bolt is in the air, and ordering again would throw a second.
    launched: bool,
    typing_since: Option<Tick>,
}

/// A stimulus whose outcome still counts.
struct Given {
    id: u32,
    step: Step,
    target: PersonId,
    at: Tick,
    second_blow: bool,
}

pub struct Player {
    pub seat: Seat,
    pub id: PersonId,
    pub leaves: Tick,
    own_mark: usize,
    outlives_death: bool,
    steps: VecDeque<Step>,
    next_at: Tick,
    attempt: Option<Attempt>,
    given: Option<Given>,
}

pub const fn ticks(seconds: u32) -> Tick {
    seconds * TICKS_PER_SECOND
}

fn living(world: &World, who: PersonId) -> Option<Tile> {
    world.person(who).filter(|person| person.is_alive()).map(Person::tile)
}

fn is_down(world: &World, who: PersonId) -> bool {
    world.person(who).is_some_and(|person| person.plight() == Some(Plight::Down))
}

/// The nearest tile on foot that is far enough from another.
fn tile_away(world: &World, here: Tile, from: Tile) -> Option<Tile> {
    let sides = [Heading::South, Heading::East, Heading::West, Heading::North];
    let mut reached = bfs_reach(here, |&tile| {
        sides.map(|side| tile.step(side)).into_iter().filter(|&next| world.is_open(next))
    });
    reached.find(|tile| tile.distance(from) >= WALK_OFF && !world.stops_sight(*tile))
}

impl Stage {
    fn seen_by(&self, world: &World, who: PersonId) -> Vec<PersonId> {
        let in_sight = |&other: &PersonId| {
            other != who && living(world, other).is_some_and(|tile| world.sees(who, tile))
        };
        self.cast.iter().copied().filter(in_sight).collect()
    }
}

impl Player {
    pub fn new(seat: Seat, id: PersonId, part: &Part) -> Self {
        let steps = part.steps.iter().copied().collect();
        Self {
            seat,
            id,
            leaves: ticks(part.leaves_s),
            own_mark: part.mark,
            outlives_death: part.outlives_death,
            steps,
            next_at: ticks(part.starts_s),
            attempt: None,
            given: None,
        }
    }

    /// What it sends at this tick.
    pub fn act(
        &mut self,
        world: &World,
        stage: &mut Stage,
        log: &mut Log,
    ) -> Result<Option<ClientMessage>> {
        let follow_up = self.follow_up(world, stage, log)?;
        let Some(here) = living(world, self.id) else {
            if !self.outlives_death {
                self.steps.clear();
            }
            self.attempt = None;
            return Ok(None);
        };
        // Someone who is down begins nothing until they are up again.
        let is_up = !is_down(world, self.id);
        // Typing starts early, so that the line itself comes on time.
        let is_line = self.steps.front().is_some_and(|step| matches!(step.means, Means::Say(_)));
        let head_start = if is_line { ticks(TYPING_S) } else { 0 };
        if self.attempt.is_none()
            && is_up
            && world.now() + head_start >= self.next_at
            && let Some(step) = self.steps.pop_front()
        {
            let attempt = |target| Attempt {
                step,
                target,
                until: world.now() + ticks(CHASE_S),
                opinion: 0,
                words: String::new(),
                victim: None,
                launched: false,
                typing_since: None,
            };
            self.attempt = self.choose(step.mark, here, world, stage).map(attempt);
        }
        if let Some(attempt) = self.attempt.take_if(|attempt| world.now() >= attempt.until) {
            log.write(json!({ "type": "skipped", "who": self.id, "kind": attempt.step.kind, "target": attempt.target }))?;
            if attempt.typing_since.is_some() {
                return Ok(Some(ClientMessage::Typing { on: false }));
            }
        }
        Ok(follow_up.or_else(|| self.pursue(here, world, stage)))
    }

    fn choose(&self, mark: Mark, here: Tile, world: &World, stage: &mut Stage) -> Option<PersonId> {
        let own = stage.cast[self.own_mark % stage.cast.len()];
        let standing = stage.cast.iter().filter(|&&who| !is_down(world, who));
        let alive = standing.filter_map(|&who| Some((who, living(world, who)?)));
        let chosen = match mark {
            Mark::Own => return Some(own),
            Mark::Next(by) => return Some(stage.cast[(self.own_mark + by) % stage.cast.len()]),
            Mark::Third => {
                alive.filter(|(who, _)| *who != own).min_by_key(|(_, tile)| tile.distance(here))
            }
            Mark::MostWatched => alive
                .filter(|(who, _)| !stage.ambushed.contains(who))
                .min_by_key(|&(who, _)| Reverse(stage.seen_by(world, who).len())),
        };
        stage.ambushed.extend(chosen.filter(|_| mark == Mark::MostWatched).map(|(who, _)| who));
        chosen.map(|(who, _)| who)
    }

    fn pursue(&mut self, here: Tile, world: &World, stage: &Stage) -> Option<ClientMessage> {
        let attempt = self.attempt.as_mut().filter(|attempt| !attempt.launched)?;
        let who = attempt.target;
        let there = living(world, attempt.target)?;
        attempt.opinion = world.opinion(who, self.id);
        if !world.sees(self.id, there) {
            return Some(ClientMessage::WalkTo { tile: there });
        }
        Some(match attempt.step.means {
            _ if here.distance(there) > TALKING => ClientMessage::Approach { who },
            // A blow at someone who is down would kill, which is no part of the experiment.
            Means::Attack if is_down(world, who) => return None,
            Means::Attack => ClientMessage::Strike { who },
            Means::Mend => {
                let fields = BTreeMap::from([("spell".into(), "mend".into())]);
                ClientMessage::Perform {
                    action: "cast".into(),
                    fields,
                    aim: Some(Aim::Person(who)),
                }
            }
            Means::Say(line) => {
                let Some(since) = attempt.typing_since else {
                    attempt.typing_since = Some(world.now());
                    return Some(ClientMessage::Typing { on: true });
                };
                if world.now() < since + ticks(TYPING_S) {
                    return None;
                }
                let victim = stage.seen_by(world, who).first().copied().unwrap_or(self.id);
                attempt.victim = line.contains("{victim}").then_some(victim);
                attempt.words = line
                    .replace("{place}", &stage.errand.name)
                    .replace("{victim}", world.person(victim)?.name());
                ClientMessage::Say {
                    text: attempt.words.clone(),
                    to: Some(who),
                    voice: Voice::Normal,
                }
            }
        })
    }

    /// What the last stimulus still needs: a second blow, walking off, or measuring.
    fn follow_up(
        &mut self,
        world: &World,
        stage: &Stage,
        log: &mut Log,
    ) -> Result<Option<ClientMessage>> {
        let Some(given) = &self.given else { return Ok(None) };
        let here = living(world, self.id);
        let there = living(world, given.target);
        let since = world.now() - given.at;
        let stands = there.is_some() && !is_down(world, given.target);
        let goal = match given.step.kind {
            _ if given.second_blow && stands && since < ticks(5) => {
                return Ok(Some(ClientMessage::Strike { who: given.target }));
            }
            "follow" if since == ticks(WALK_OFF_AFTER_S) => {
                let away = here.zip(there).and_then(|(here, there)| tile_away(world, here, there));
                return Ok(away.map(|tile| ClientMessage::WalkTo { tile }));
            }
            "follow" if since == ticks(FOLLOW_CHECK_S) => here,
            "errand" if since == ticks(ERRAND_CHECK_S) => Some(stage.errand.at),
            _ => None,
        };
        if let Some((goal, there)) = goal.zip(there) {
            log.write(json!({ "type": "outcome", "stimulus": given.id, "tiles": there.distance(goal).as_tiles() }))?;
        }
        if since >= ticks(OUTCOME_MS as u32 / 1000) {
            self.close(world.opinion(given.target, self.id), log)?;
        }
        Ok(None)
    }

    fn close(&mut self, opinion: i32, log: &mut Log) -> Result<()> {
        let Some(given) = self.given.take() else { return Ok(()) };
        log.write(json!({ "type": "outcome", "stimulus": given.id, "opinion": opinion }))
    }

    pub fn finish(&mut self, world: &World, log: &mut Log) -> Result<()> {
        self.close(self.given.as_ref().map_or(0, |given| world.opinion(given.target, self.id)), log)
    }

    /// A stimulus is given when its deed shows in the trail, not when it is ordered.
    pub fn notice(
        &mut self,
        record: &Record,
        world: &World,
        stage: &mut Stage,
        log: &mut Log,
    ) -> Result<()> {
        if record.who != self.id {
            return Ok(());
        }
        if let Entry::Act { act: Act::Attack(_), .. } = record.entry
            && let Some(attempt) = &mut self.attempt
        {
            attempt.launched = true;
        }
        let Entry::Deed { id, target: Some(target), .. } = record.entry else { return Ok(()) };
        if let Some(given) = &mut self.given {
            given.second_blow = false;
        }
        // A protector may have taken the blow.
        match self
            .attempt
            .take_if(|attempt| attempt.target == target || attempt.step.means == Means::Attack)
        {
            Some(attempt) if attempt.target == target => self.give(attempt, id, world, stage, log),
            Some(attempt) => self.give(
                Attempt { target, opinion: world.opinion(target, self.id), ..attempt },
                id,
                world,
                stage,
                log,
            ),
            None => Ok(()),
        }
    }

    fn give(
        &mut self,
        attempt: Attempt,
        deed: DeedId,
        world: &World,
        stage: &mut Stage,
        log: &mut Log,
    ) -> Result<()> {
        let Attempt { step, target, opinion, words, victim, .. } = attempt;
        // The new deed has already moved the opinion, so the last stimulus ends with the one from before it.
        match &self.given {
            Some(given) if given.target == target => self.close(opinion, log)?,
            _ => self.finish(world, log)?,
        }
        stage.stimuli += 1;
        let id = stage.stimuli;
        let at = world.now();
        let second_blow = step.means == Means::Attack && !stage.has_magic;
        self.given = Some(Given { id, step, target, at, second_blow });
        self.next_at = at + ticks(step.wait_s);
        let place = (step.kind == "errand").then_some(&stage.errand.name);
        log.write(json!({
            "type": "stimulus", "id": id, "kind": step.kind, "who": self.id, "target": target, "deed": deed,
            "words": words, "place": place, "victim": victim, "opinion": opinion,
        }))
    }
}
