//! The night of the crime, played back on the map. It has a scene of its own, and so leaves the
//! world as it is.

use unscripted_core::protocol::{Account, HourSpent, Pose};
use unscripted_core::{Heading, Map, Tile};

use super::outcome;
use crate::state::State;
use crate::state::mystery::at_dawn;
use crate::state::scene::{Figure, Scene};
use crate::state::screen::Panel;
use crate::told::{Text, told};

const TILES_PER_S: f32 = 5.0;
/// After the walk of whoever is followed, to read what they did.
const STAY_S: f32 = 4.0;
/// Where those who share a tile stand, so that none hides another.
const ELBOW_ROOM: [[f32; 2]; 5] = [[0.0, 0.0], [0.9, 0.1], [-0.9, 0.1], [0.5, 0.8], [-0.5, 0.8]];

pub struct Playback {
    pub scene: Scene,
    /// As the clock has them. It is never empty.
    pub hours: Vec<u32>,
    /// A position in the hours.
    pub hour: usize,
    /// A position in the walkers.
    pub followed: usize,
    pub is_playing: bool,
    walkers: Vec<Walker>,
    laden: String,
    into_hour_s: f32,
}

struct Walker {
    /// It has a walk for each hour.
    account: Account,
    figure: Figure,
}

impl Playback {
    pub fn names(&self) -> impl Iterator<Item = &String> {
        self.walkers.iter().map(|walker| &walker.account.name)
    }

    /// By whoever is followed, in this hour.
    pub fn spent(&self) -> &HourSpent {
        &self.walkers[self.followed].account.hours[self.hour]
    }

    fn walk_s(&self) -> f32 {
        (self.spent().walk.len() - 1) as f32 / TILES_PER_S
    }

    fn is_over(&self) -> bool {
        self.hour + 1 == self.hours.len() && self.into_hour_s >= self.walk_s() + STAY_S
    }

    /// While it plays, an hour is shown from its start. Otherwise, all have arrived.
    pub fn go_to(&mut self, hour: usize) {
        self.hour = hour.min(self.hours.len() - 1);
        self.into_hour_s = if self.is_playing { 0.0 } else { self.walk_s() + STAY_S / 2.0 };
    }

    pub fn follow(&mut self, name: &str) {
        let position = self.names().position(|it| it == name);
        self.followed = position.unwrap_or(self.followed);
        self.go_to(self.hour);
    }

    pub fn play_or_pause(&mut self) {
        self.is_playing = !self.is_playing;
        if self.is_playing && self.is_over() {
            self.go_to(0);
        }
    }

    /// What shows over the head of whoever is followed.
    pub fn note(&self) -> String {
        let hours = &self.walkers[self.followed].account.hours;
        // The last step of the crime is to hide the loot.
        let is_laden = hours.iter().rposition(|spent| spent.is_crime) == Some(self.hour);
        match self.into_hour_s < self.walk_s() {
            true if is_laden => told(Text::Laden, &self.laden),
            true => String::new(),
            false => outcome::doing(self.spent()),
        }
    }

    /// Moves on to this moment, and sets the scene.
    pub fn advance(&mut self, now_s: f64, map: &Map) {
        let elapsed_s = (now_s - self.scene.seconds).clamp(0.0, 1.0) as f32;
        (self.scene.seconds, self.scene.elapsed_s) = (now_s, elapsed_s);
        if self.is_playing {
            self.into_hour_s += elapsed_s;
            if self.is_over() {
                self.is_playing = false;
            } else if self.into_hour_s >= self.walk_s() + STAY_S {
                self.go_to(self.hour + 1);
            }
        }
        self.place_walkers();
        let followed = &self.walkers[self.followed].figure;
        let roof = map.building_at(followed.tile);
        // A renderer lifts only the roof over the one that it takes for the player.
        let is_in_view = |it: &&Figure| map.building_at(it.tile).is_none_or(|it| Some(it) == roof);
        let figures = self.walkers.iter().map(|walker| &walker.figure);
        self.scene.figures = figures.filter(is_in_view).cloned().collect();
        (self.scene.me, self.scene.focus) = (Some(followed.id), followed.at);
        self.scene.minute = (self.hours[self.hour] % 24 * 60) as f32;
    }

    fn place_walkers(&mut self) {
        // Whoever has further to go hurries, so that all have arrived well before the hour ends.
        let longest_s = self.walk_s() + STAY_S / 2.0;
        let mut ends: Vec<Tile> = vec![];
        for Walker { account, figure } in &mut self.walkers {
            let HourSpent { walk, doing, .. } = &account.hours[self.hour];
            let steps = walk.len() - 1;
            let speed = TILES_PER_S.max(steps as f32 / longest_s);
            let walked = (self.into_hour_s * speed).min(steps as f32);
            let (from, to) = (walk[walked as usize], walk[steps.min(walked as usize + 1)]);
            let earlier = ends.iter().filter(|&&end| end == walk[steps]).count();
            ends.push(walk[steps]);
            let nearness = (walked + 1.0 - steps as f32).max(0.0);
            let [dx, dy] = ELBOW_ROOM[earlier % ELBOW_ROOM.len()].map(|by| by * nearness);
            let between =
                |from: i32, to: i32| from as f32 + (to as f32 - from as f32) * walked.fract();
            figure.at = [between(from.x, to.x) + dx, between(from.y, to.y) + dy];
            figure.tile = if walked.fract() < 0.5 { from } else { to };
            figure.walked = walked;
            figure.facing = from.heading_to(to).unwrap_or(Heading::South);
            figure.pose = match from == to {
                false => Pose::Walking,
                true if doing.is_empty() => Pose::Asleep,
                true => Pose::Standing,
            };
        }
    }
}

impl State {
    /// Follows this person from the night's first hour.
    pub fn play_back(&mut self, name: &str) {
        let (Some(inquiry), Some(epilogue)) = (&self.crime.inquiry, &self.crime.epilogue) else {
            return;
        };
        let hours = inquiry.hours.clone();
        let mut scene = Scene::backdrop(at_dawn(self.game, &self.definition).world());
        (scene.calm, scene.seconds) = (self.scene.calm, self.now_s);
        // A relay may send anything.
        let is_on_map = |tile: &Tile| self.map.part(*tile).is_some();
        let is_sound = |it: &HourSpent| !it.walk.is_empty() && it.walk.iter().all(is_on_map);
        let is_whole =
            |it: &Account| it.hours.len() == hours.len() && it.hours.iter().all(is_sound);
        let mut walkers = vec![];
        for figure in &scene.figures {
            let account = epilogue.accounts.iter().find(|it| it.name == figure.name);
            if let Some(account) = account.filter(|it| is_whole(it)) {
                walkers.push(Walker { account: account.clone(), figure: figure.settled() });
            }
        }
        if walkers.is_empty() || hours.is_empty() {
            return;
        }
        let mut playback = Playback {
            is_playing: !scene.calm,
            scene,
            hours,
            hour: 0,
            followed: 0,
            walkers,
            laden: epilogue.laden.clone(),
            into_hour_s: 0.0,
        };
        playback.follow(name);
        self.crime.playback = Some(playback);
        self.open(Panel::Night);
    }
}
