//! Taking one step across the map.

use serde::{Deserialize, Serialize};

use super::route::Route;
use super::{PersonId, World};
use crate::parts::Part;
use crate::{Heading, Tile};

pub(super) const STRAIGHT: u32 = 100;
pub(super) const DIAGONAL: u32 = 142;

/// A step under way, in hundredths of a tile.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Stride {
    pub from: Tile,
    pub length: u32,
    pub left: u32,
}

impl World {
    /// Whether someone alive, other than `who`, is on a tile.
    pub(crate) fn is_taken(&self, tile: Tile, who: PersonId) -> bool {
        self.state.crowd.on(tile).any(|other| other.id != who && other.is_alive())
    }

    /// Whether the ground allows a step between neighbouring tiles. Corners are not cut.
    pub(super) fn can_step(&self, from: Tile, to: Tile) -> bool {
        let corners = [Tile::new(from.x, to.y), Tile::new(to.x, from.y)];
        self.is_open(to) && corners.into_iter().all(|tile| tile == from || self.is_open(tile))
    }

    /// The route that pushing one way gives: ahead, past someone, or sliding along a wall.
    pub(super) fn route_ahead(&self, who: PersonId, heading: Heading) -> Route {
        let here = self.at(who).tile;
        let free = |from: Tile, to: Tile| self.can_step(from, to) && !self.is_taken(to, who);
        let ahead = here.step(heading);
        if free(here, ahead) {
            return vec![ahead];
        }
        let sides = [1, -1].map(|eighths| here.step(heading.turned(eighths)));
        let diagonal = step_length(here, ahead) == DIAGONAL;
        let in_the_way = self.can_step(here, ahead);
        if let Some(side) =
            sides.into_iter().find(|&side| (diagonal || in_the_way) && free(here, side))
        {
            return vec![side];
        }
        if in_the_way && free(ahead, ahead.step(heading)) {
            return vec![ahead.step(heading), ahead];
        }
        // A door one tile to the side is what was meant, and so is the way round a post or a tree.
        let low = self.map().part(ahead).is_some_and(|part| !part.stops_sight());
        let leads_on = |&side: &Tile| {
            let through = side.step(heading);
            let open = self.map().part(through) == Some(Part::Door) || (low && free(side, through));
            !diagonal && free(here, side) && open
        };
        let sides = [2, -2].map(|eighths| here.step(heading.turned(eighths)));
        sides.into_iter().filter(leads_on).take(1).collect()
    }

    pub(super) fn begin_stride(&mut self, who: PersonId, to: Tile) {
        let from = self.at(who).tile;
        let length = step_length(from, to) * if self.is_taken(to, who) { 2 } else { 1 };
        let person = self.at_mut(who);
        person.face(to);
        (person.stride, person.on_the_move) = (Some(Stride { from, length, left: length }), true);
        self.state.crowd.put(who, to);
    }

    /// Throws someone up to `tiles` tiles, stopping short of walls and people. Gives how many.
    /// It is done to them, so it is no act of theirs, and their plan goes on from where they land.
    pub fn shove(&mut self, who: PersonId, heading: Heading, tiles: u32) -> u32 {
        let Some(mut at) = self.person(who).filter(|p| p.is_awake()).map(|p| p.tile) else {
            return 0;
        };
        let mut thrown = 0;
        while thrown < tiles
            && self.can_step(at, at.step(heading))
            && !self.is_taken(at.step(heading), who)
        {
            (at, thrown) = (at.step(heading), thrown + 1);
        }
        self.state.crowd.put(who, at);
        let person = self.at_mut(who);
        person.stride = None;
        if let Some(plan) = &mut person.plan {
            plan.restart();
        }
        thrown
    }
}

pub(super) fn step_length(from: Tile, to: Tile) -> u32 {
    if from.x != to.x && from.y != to.y { DIAGONAL } else { STRAIGHT }
}
