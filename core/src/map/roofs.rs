//! Which rooms are drawn under one roof. To the rules, each is a building of its own.

use pathfinding::prelude::bfs_reach;

use super::Map;
use crate::parts::{Part, Style};

impl Map {
    /// The same map as it is drawn. Rooms that share a wall are one building there, if one of them has
    /// a style [with one roof](Style::has_one_roof) and the rest have none of their own.
    pub fn under_shared_roofs(&self) -> Self {
        let mut map = self.clone();
        // Thatch is the usual style, but not on brick, panels or metal.
        for tile in self.tiles() {
            if let (Some(part), Some(index)) = (self.part(tile), self.building_at(tile))
                && part != Part::Wall
                && part.as_first_released() == Part::Wall
                && map.buildings[index].style == Style::Cottage
            {
                map.buildings[index].style = Style::Flat;
            }
        }
        let neighbours = self.neighbours();
        let mut roofs: Vec<Option<u32>> = vec![None; self.buildings.len()];
        let mut wholes = vec![];
        // A style that an author chose comes before one that was only supposed.
        for style in [Some(Style::Locomotive), Some(Style::Carriage), Some(Style::Flat), None] {
            for (first, room) in map.buildings.iter().enumerate() {
                if roofs[first].is_some() || style.is_some_and(|style| style != room.style) {
                    continue;
                }
                let joins = |&other: &usize| {
                    let own = self.buildings[other].style;
                    style.is_some()
                        && roofs[other].is_none()
                        && [Style::Cottage, room.style].contains(&own)
                };
                let beside = |&it: &usize| neighbours[it].iter().copied().filter(joins);
                let mut whole = room.clone();
                for index in bfs_reach(first, beside).collect::<Vec<_>>() {
                    whole.take_in(self.buildings[index].min);
                    whole.take_in(self.buildings[index].max);
                    roofs[index] = Some(wholes.len() as u32);
                }
                wholes.push(whole);
            }
        }
        for building in &mut map.building_of_tile {
            *building = building.and_then(|room| roofs[room as usize]);
        }
        map.buildings = wholes;
        map
    }

    /// For each building, those with which it shares a wall.
    fn neighbours(&self) -> Vec<Vec<usize>> {
        let mut neighbours = vec![vec![]; self.buildings.len()];
        for tile in self.tiles().filter(|&it| self.part(it).is_some_and(Part::is_walling)) {
            let Some(owner) = self.building_at(tile) else { continue };
            let rooms = tile.around(1).filter(|&near| !self.stops_sight(near));
            for other in rooms.filter_map(|near| self.building_at(near)) {
                if other != owner && !neighbours[owner].contains(&other) {
                    neighbours[owner].push(other);
                    neighbours[other].push(owner);
                }
            }
        }
        neighbours
    }
}
