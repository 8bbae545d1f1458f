//! The latest view, smoothed between ticks.

use std::collections::BTreeMap;

use serde_json::Value;
use unscripted_core::look::Look;
use unscripted_core::numbers::{FULL_HEALTH, TICKS_PER_SECOND};
use unscripted_core::protocol::{Pose, Seen, ThingId, Things, View};
use unscripted_core::{Clock, Heading, Person, PersonId, Plight, Tick, Tile, World};
use unscripted_endpoint::order::sort_by_key;

use super::cast::Cast;

/// A little over a tick, so that a late view does not show as a stumble.
const GLIDE_S: f64 = 0.13;
const FADE_S: f32 = 0.3;
/// A longer jump is a waking at home, not a walk.
const JUMP_TILES: f32 = 6.0;
/// Longer than any change of pose takes to play.
const LONG_POSED_S: f32 = 60.0;
/// The joining screen looks out on the world at sunset.
const BACKDROP_MINUTE: f32 = 18.9 * 60.0;

/// One person, as they are to be drawn now.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub struct Figure {
    pub id: PersonId,
    pub name: String,
    pub look: Look,
    pub traits: BTreeMap<String, String>,
    /// In tiles.
    pub at: [f32; 2],
    /// The tile that the rules count them on.
    pub tile: Tile,
    pub facing: Heading,
    pub pose: Pose,
    pub plight: Option<Plight>,
    /// Seconds in this pose.
    pub posed_s: f32,
    /// Tiles covered so far, which sets the gait.
    pub walked: f32,
    /// From 0 to 1, as they come into sight or leave it.
    pub presence: f32,
    pub in_sight: bool,
    pub health: u32,
    pub(crate) typing: bool,
    pub(crate) doing: String,
    glide: Glide,
}

/// The way from where a figure was drawn to where the latest view has them.
#[derive(Clone, Copy, Debug)]
struct Glide {
    from: [f32; 2],
    to: [f32; 2],
    since_s: f64,
}

/// Everything that a renderer draws.
#[derive(Clone, Debug, Default)]
pub struct Scene {
    /// For animation.
    pub seconds: f64,
    /// Since the last frame.
    pub elapsed_s: f32,
    /// The same in the world. In a replay it follows the speed, and is nothing during a pause.
    pub played_s: f32,
    /// Minutes since the world's midnight.
    pub minute: f32,
    /// The player; none on the joining screen.
    pub me: Option<PersonId>,
    /// Those in sight, and those fading from it.
    pub figures: Vec<Figure>,
    /// What the camera follows.
    pub focus: [f32; 2],
    /// Whom the player would talk to or strike.
    pub picked: Option<PersonId>,
    /// What the player perceives of things.
    pub things: Things,
    /// The thing that the player points at, or whose menu is open.
    pub picked_thing: Option<ThingId>,
    /// Where the player is walking to.
    pub goal: Option<Tile>,
    /// While the player writes a line, how many tiles it will carry.
    pub earshot: Option<f32>,
    /// While the player aims one of the game's own actions, how many tiles it reaches.
    pub reach: Option<f32>,
    /// What the game's own rules show.
    pub game: Value,
    /// The player has asked their system for less motion.
    pub calm: bool,
    pub(crate) tick: Tick,
    /// The player is drawn where the page expects them, ahead of a distant host.
    guessing: bool,
}

fn centre(tile: Tile) -> [f32; 2] {
    [tile.x as f32, tile.y as f32]
}

fn distance(a: [f32; 2], b: [f32; 2]) -> f32 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

fn lies(pose: Pose) -> bool {
    matches!(pose, Pose::Asleep | Pose::Dead)
}

impl Figure {
    fn standing(
        id: PersonId,
        name: &str,
        look: Look,
        traits: &BTreeMap<String, String>,
        tile: Tile,
    ) -> Self {
        Self {
            id,
            name: name.into(),
            look,
            traits: traits.clone(),
            at: centre(tile),
            tile,
            facing: Heading::South,
            pose: Pose::Standing,
            plight: None,
            posed_s: 0.0,
            walked: 0.0,
            presence: 0.0,
            in_sight: true,
            health: FULL_HEALTH,
            typing: false,
            doing: String::new(),
            glide: Glide { from: centre(tile), to: centre(tile), since_s: 0.0 },
        }
    }

    fn update(&mut self, seen: Seen, now_s: f64) {
        let to = seen.at.map(|hundredths| hundredths as f32 / 100.0);
        let jumped = self.presence == 0.0 || distance(self.at, to) > JUMP_TILES;
        let stays_lying = lies(self.pose) && lies(seen.pose);
        if jumped {
            // Someone found lying there does not fall down again.
            self.at = to;
            self.posed_s = LONG_POSED_S;
        } else if (seen.pose, seen.plight) != (self.pose, self.plight) && !stays_lying {
            self.posed_s = 0.0;
        }
        self.glide = Glide { from: self.at, to, since_s: now_s };
        self.in_sight = true;
        self.tile = seen.tile;
        self.facing = seen.facing;
        self.pose = seen.pose;
        self.plight = seen.plight;
        self.health = seen.health;
        self.typing = seen.typing;
        self.doing = seen.doing;
    }

    /// The same person, wholly in sight and long in their pose.
    pub(crate) fn settled(&self) -> Self {
        Self { presence: 1.0, posed_s: LONG_POSED_S, ..self.clone() }
    }

    /// Their name, as the player reads it.
    pub fn called(&self) -> String {
        crate::told::called(&self.name)
    }

    /// Asleep, down or dead.
    pub fn is_lying(&self) -> bool {
        lies(self.pose)
    }

    /// Beaten, and alive.
    pub fn is_down(&self) -> bool {
        self.plight == Some(Plight::Down)
    }

    /// The pose alone does not tell, since someone who is down has it too.
    pub fn is_asleep(&self) -> bool {
        self.pose == Pose::Asleep && !self.is_down()
    }

    /// They have given in, and are not yet down.
    pub fn is_yielding(&self) -> bool {
        self.plight == Some(Plight::Yielding) && !self.is_lying()
    }

    /// In a word, if they are anything but up and about.
    pub(crate) fn condition(&self) -> Option<String> {
        Some(t!(match self.pose {
            Pose::Dead => "pose-dead",
            _ if self.is_down() => "pose-down",
            Pose::Asleep => "pose-asleep",
            _ if self.is_yielding() => "pose-yielding",
            _ => return None,
        }))
    }

    pub(crate) fn is_moving(&self) -> bool {
        matches!(self.pose, Pose::Walking | Pose::Running)
    }
}

impl Scene {
    pub(crate) fn backdrop(world: &World) -> Self {
        let figure =
            |p: &Person| Figure::standing(p.id(), p.name(), p.look(), p.traits(), p.tile());
        let focus = world.map().places().first().map_or([0.0; 2], |place| centre(place.at));
        Self {
            minute: BACKDROP_MINUTE,
            figures: world.people().map(figure).collect(),
            focus,
            ..Self::default()
        }
    }

    /// Someone's figure, if they are to be drawn.
    pub fn figure(&self, id: Option<PersonId>) -> Option<&Figure> {
        self.figures.iter().find(|figure| Some(figure.id) == id)
    }

    pub(crate) fn my_figure(&self) -> Option<&Figure> {
        self.figure(self.me)
    }

    /// The living in sight, other than the player, nearest first.
    pub(crate) fn company(&self) -> Vec<&Figure> {
        let Some(me) = self.my_figure() else { return vec![] };
        let others =
            self.figures.iter().filter(|f| f.in_sight && f.id != me.id && f.pose != Pose::Dead);
        let mut others: Vec<_> = others.collect();
        sort_by_key(&mut others, |figure| figure.tile.distance(me.tile));
        others
    }

    pub(crate) fn take_view(&mut self, view: View, cast: &Cast, now_s: f64) {
        self.take_people(view.people, view.tick, cast, now_s);
        self.goal = view.goal;
        self.game = view.game;
    }

    /// All who are in sight at a tick.
    pub(crate) fn take_people(&mut self, people: Vec<Seen>, tick: Tick, cast: &Cast, now_s: f64) {
        for figure in &mut self.figures {
            figure.in_sight = self.guessing && self.me == Some(figure.id);
        }
        for seen in people {
            let Some(met) = cast.get(seen.id) else { continue };
            let known = self.figures.iter().position(|figure| figure.id == seen.id);
            let index = known.unwrap_or_else(|| {
                self.figures.push(Figure::standing(
                    met.id,
                    &met.name,
                    met.look,
                    &met.traits,
                    seen.tile,
                ));
                self.figures.len() - 1
            });
            if !self.figures[index].in_sight {
                self.figures[index].update(seen, now_s);
            }
        }
        let part_of_minute = (tick % TICKS_PER_SECOND) as f32 / TICKS_PER_SECOND as f32;
        self.minute = Clock::at(tick).minute_of_day() as f32 + part_of_minute;
        self.tick = tick;
    }

    pub(crate) fn take_guess(&mut self, guess: Option<Seen>, now_s: f64) {
        self.guessing = guess.is_some();
        if let Some(seen) = guess
            && let Some(me) = self.figures.iter_mut().find(|figure| figure.id == seen.id)
        {
            me.update(seen, now_s);
        }
    }

    /// With no more views coming, nobody should go on walking on the spot.
    pub(crate) fn halt(&mut self) {
        for figure in self.figures.iter_mut().filter(|figure| figure.is_moving()) {
            figure.pose = Pose::Standing;
        }
    }

    pub(crate) fn advance(&mut self, now_s: f64) {
        self.elapsed_s = (now_s - self.seconds).clamp(0.0, 1.0) as f32;
        self.played_s = self.elapsed_s;
        self.seconds = now_s;
        for figure in &mut self.figures {
            let Glide { from, to, since_s } = figure.glide;
            let share = ((now_s - since_s) / GLIDE_S).clamp(0.0, 1.0) as f32;
            let at = [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share);
            figure.walked += distance(figure.at, at);
            figure.at = at;
            figure.posed_s += self.elapsed_s;
            let fade = if figure.in_sight { self.elapsed_s } else { -self.elapsed_s } / FADE_S;
            figure.presence = (figure.presence + fade).clamp(0.0, 1.0);
        }
        self.figures.retain(|figure| figure.in_sight || figure.presence > 0.0);
        self.focus = self.my_figure().map_or(self.focus, |me| me.at);
    }
}
