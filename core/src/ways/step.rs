//! Taking one step across the map.

use crate::definition::Kind;
use crate::parts::Part;
use crate::world::{Route, Stride, World};
use crate::{Heading, PersonId, Tile};

pub(super) const STRAIGHT: u32 = 100;
pub(super) const DIAGONAL: u32 = 142;

pub(super) fn step_length(from: Tile, to: Tile) -> u32 {
    if from.x != to.x && from.y != to.y { DIAGONAL } else { STRAIGHT }
}

/// Whether the ground allows a step between neighbouring tiles. Corners are not cut.
pub(crate) fn can_step(world: &World, from: Tile, to: Tile) -> bool {
    let corners = [Tile::new(from.x, to.y), Tile::new(to.x, from.y)];
    world.is_open(to) && corners.into_iter().all(|tile| tile == from || world.is_open(tile))
}

/// The locked door that stops someone from taking a step, or from brushing past it.
pub(crate) fn door_in_the_way(world: &World, who: PersonId, from: Tile, to: Tile) -> Option<&Kind> {
    if world.store.locks().is_empty() {
        return None;
    }
    let touched = [to, Tile::new(from.x, to.y), Tile::new(to.x, from.y)];
    touched.into_iter().find_map(|tile| world.door_barring(who, from, tile))
}

/// The route that pushing one way gives: ahead, past someone, or sliding along a wall.
pub(crate) fn route_ahead(world: &World, who: PersonId, heading: Heading) -> Route {
    let here = world.at(who).tile();
    let is_free = |from: Tile, to: Tile| can_step(world, from, to) && !world.is_taken(to, who);
    let ahead = here.step(heading);
    if is_free(here, ahead) {
        return vec![ahead];
    }
    let sides = [1, -1].map(|eighths| here.step(heading.turned(eighths)));
    let is_diagonal = step_length(here, ahead) == DIAGONAL;
    let someone_is_ahead = can_step(world, here, ahead);
    if (is_diagonal || someone_is_ahead)
        && let Some(side) = sides.into_iter().find(|&side| is_free(here, side))
    {
        return vec![side];
    }
    if someone_is_ahead && is_free(ahead, ahead.step(heading)) {
        return vec![ahead.step(heading), ahead];
    }
    // A door one tile to the side is what was meant, and so is the way round a post or a tree.
    let is_low = world.map().part(ahead).is_some_and(|part| !part.stops_sight());
    let leads_on = |&side: &Tile| {
        let through = side.step(heading);
        let is_door = world.map().part(through) == Some(Part::Door);
        !is_diagonal && is_free(here, side) && (is_door || (is_low && is_free(side, through)))
    };
    let sides = [2, -2].map(|eighths| here.step(heading.turned(eighths)));
    sides.into_iter().filter(leads_on).take(1).collect()
}

/// `head_start` is the ground left over from the last step, in hundredths of a tile.
pub(crate) fn begin_stride(world: &mut World, who: PersonId, to: Tile, head_start: u32) {
    let from = world.at(who).tile();
    let squeeze = if world.is_taken(to, who) { 2 } else { 1 };
    let length = step_length(from, to) * squeeze;
    let person = world.at_mut(who);
    person.face(to);
    person.stride = Some(Stride { from, length, left: length - head_start });
    person.on_the_move = true;
    person.looking_into = None;
    world.crowd.put(who, to);
}

impl World {
    /// Throws someone up to `tiles` tiles, stopping short of walls and people. Gives how many.
    /// It is done to them, so it is no act of theirs, and their plan goes on from where they land.
    pub fn shove(&mut self, who: PersonId, heading: Heading, tiles: u32) -> u32 {
        let Some(person) = self.person(who).filter(|person| person.is_awake()) else { return 0 };
        let mut at = person.tile();
        let mut thrown = 0;
        while thrown < tiles
            && can_step(self, at, at.step(heading))
            && door_in_the_way(self, who, at, at.step(heading)).is_none()
            && !self.is_taken(at.step(heading), who)
        {
            at = at.step(heading);
            thrown += 1;
        }
        self.crowd.put(who, at);
        let person = self.at_mut(who);
        person.stride = None;
        if let Some(plan) = &mut person.plan {
            plan.restart();
        }
        thrown
    }
}
