//! Everything that never moves, built once from a map.

use std::collections::HashMap;
use std::f32::consts::{FRAC_PI_2, TAU};

use three_d::*;
use unscripted_core::parts::{Part, Season};
use unscripted_core::{Heading, Map, Tile};
use unscripted_web::chance::{hash, noise};
use unscripted_web::materials::{is_modern, season_at};
use unscripted_web::words::name_of;

use crate::buildings;
use crate::daylight::Lamp;
use crate::mesh::{Kind, Mesh, ink, round, up, with};
use crate::model::model;
use crate::surroundings::{self, Beyond};
use crate::terrain::Terrain;
use crate::ways;

const PETALS: [u32; 4] = [0xfff4e0, 0xffd24d, 0xf47fa4, 0xb48cff];
/// A dome's height, as a share of its radius.
const DOME_RISE: f32 = 0.8;

pub struct Isle {
    pub map: Map,
    pub terrain: Terrain,
    pub ground: Mesh,
    pub scenery: Mesh,
    pub sea: Mesh,
    pub dome: Mesh,
    /// Each with the building that it is in.
    pub lamps: Vec<(Lamp, Option<usize>)>,
    /// The tiles round which something always moves.
    pub lively: Vec<(Tile, Part)>,
}

/// The first two are a bush's too.
fn leaves(season: Option<Season>) -> [u32; 4] {
    match season {
        Some(Season::Summer) => [0x3f8c42, 0x5fa648, 0x4f9c48, 0x74b548],
        Some(Season::Autumn) => [0x7d9440, 0xc9a233, 0xd9772b, 0xb5452d],
        Some(Season::Winter) => [0xdbe5f2, 0xeef3fa, 0xe2eaf5, 0xd2deee],
        _ => [0x4f9c48, 0x74b548, 0xf0a3bd, 0xa2c24c],
    }
}

/// What decides a prop's model: its part, variety, season and building.
type Models = HashMap<(Part, usize, Option<Season>, Option<usize>), Mesh>;

impl Isle {
    pub fn new(map: &Map) -> Self {
        let terrain = Terrain::new(map);
        let lively = map.tiles().filter_map(|tile| {
            Some((tile, map.part(tile).filter(|part| matches!(part, Part::Pool | Part::Obelisk))?))
        });
        let mut isle = Self {
            map: map.clone(),
            ground: terrain.land_mesh(map),
            sea: terrain.sea_mesh(),
            scenery: Mesh::default(),
            dome: dome(map),
            lamps: vec![],
            lively: lively.collect(),
            terrain,
        };
        for index in 0..map.buildings().len() {
            buildings::build(&mut isle.scenery, map, &isle.terrain, index);
        }
        if isle.terrain.beyond == Beyond::Land {
            surroundings::add_land(&mut isle.ground, &mut isle.scenery, map, &isle.terrain);
        }
        let mut models = HashMap::new();
        for (tile, part) in map.tiles().filter_map(|tile| Some((tile, map.part(tile)?))) {
            isle.furnish(tile, part, &mut models);
            isle.light(tile, part);
        }
        isle
    }

    fn furnish(&mut self, tile: Tile, part: Part, models: &mut Models) {
        let at = self.terrain.centre(tile);
        let luck = |salt| hash(tile.x, tile.y, salt);
        let building = self.map.building_at(tile);
        let paved =
            tile.around(1).filter(|&near| self.map.part(near) == Some(Part::Cobbles)).count() > 3;
        let season = season_at(&self.map, tile);
        let leaves = leaves(season);
        match part {
            Part::Road | Part::Rails => {
                return ways::lay(&mut self.ground, &self.map, &self.terrain, tile, part);
            }
            Part::Grass if season == Some(Season::Winter) => return,
            Part::Pool => return self.pool(tile),
            Part::Cobbles => return self.pave(tile),
            _ if part.is_walling() && building.is_some() => return,
            Part::Grass if luck(10) > 0.45 || at.y < 0.6 => return,
            _ if paved && part.stops_feet() => self.pave(tile),
            _ => {}
        }
        let variety = if part == Part::Tree {
            ((noise(tile.x, tile.y, 2, 11) * 4.0) as usize).min(leaves.len() - 1)
        } else {
            (luck(11) * 4.0) as usize
        };
        let cloth = building
            .map_or(ink(0xc6432f), |index| buildings::inks(self.map.buildings()[index].style)[1]);
        let leaf = ink(leaves[if part == Part::Tree { variety } else { variety % 2 }]);
        let own = [("leaf", leaf), ("petal", ink(PETALS[variety])), ("cloth", cloth)];
        let name = || match (part, season) {
            (Part::Pine, Some(Season::Winter)) => "snowy pine".into(),
            (Part::Table, _) if is_modern(&self.map, tile) => "modern table".into(),
            _ => name_of(part),
        };
        let mesh =
            models.entry((part, variety, season, building)).or_insert_with(|| model(&name(), &own));
        let grown = matches!(
            part,
            Part::Tree
                | Part::Pine
                | Part::Bush
                | Part::Rock
                | Part::Drift
                | Part::Crystal
                | Part::Grass
                | Part::Flowers
        );
        let runs_south =
            part == Part::Fence && self.map.part(tile.step(Heading::South)) == Some(part);
        let yaw = if grown {
            luck(12) * TAU
        } else if runs_south {
            FRAC_PI_2
        } else {
            0.0
        };
        let scale = if grown { 0.9 + luck(13) * 0.45 } else { 1.0 };
        let (at, scale) = match part {
            Part::Rock if at.y < 0.0 => (vec3(at.x, -0.1, at.z), scale * 1.7),
            Part::Grass => {
                (self.terrain.ground([at.x + luck(14) - 0.5, at.z + luck(15) - 0.5]), scale)
            }
            _ => (at + up(f32::from(building.is_some()) * 0.03), scale),
        };
        let (target, kind) = match (part, building) {
            (_, Some(index)) => (&mut self.scenery, Kind::Cutaway(index)),
            // Too small to need a shadow.
            (Part::Grass | Part::Flowers, _) => (&mut self.ground, Kind::Whole),
            (Part::Tree | Part::Pine | Part::Wheat, _) => (&mut self.scenery, Kind::Foliage),
            _ => (&mut self.scenery, Kind::Scenery),
        };
        target.pen(kind).posed(at, yaw, scale).paste(mesh, |ink| ink);
    }

    fn pave(&mut self, tile: Tile) {
        let mut pen = self.ground.pen(Kind::Whole);
        for (x, z) in
            [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, z)| (tile.x * 2 + x, tile.y * 2 + z))
        {
            let luck = |salt| hash(x, z, salt);
            let at = self.terrain.ground([x as f32 / 2.0 - 0.25, z as f32 / 2.0 - 0.25]);
            let half = 0.2 + luck(16) * 0.035;
            let slab = ink(0xb4b0a6).lerp(ink(0xd6cfc0), luck(17));
            let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
                .map(|(x, z)| vec3(x * half, 0.025, z * half));
            pen.posed(at, (luck(18) - 0.5) * 0.22, 1.0).blend(corners, slab, slab);
        }
    }

    /// A disc of glowing water to each tile, and kerbstones where no other disc overlaps it.
    fn pool(&mut self, tile: Tile) {
        const RADIUS: f32 = 0.78;
        let at = self.terrain.centre(tile);
        let others: Vec<Vec3> = tile
            .around(1)
            .filter(|&t| t != tile && self.map.part(t) == Some(Part::Pool))
            .map(|t| self.terrain.centre(t))
            .collect();
        let water = with(ink(0x4fc4e8), 0.8);
        for step in 0..12 {
            let [from, to] = [step, step + 1].map(|step| round(step as f32 * TAU / 12.0) * RADIUS);
            self.ground
                .pen(Kind::Whole)
                .at(at + up(0.09))
                .triangle([Vec3::zero(), from, to], water);
            let kerb = at + (from + to) / 2.0;
            if others.iter().all(|other| other.distance(kerb) > RADIUS - 0.06) {
                let stone = ink(0xe4dfd2) * (0.88 + hash(tile.x + step, tile.y, 19) * 0.12);
                self.scenery
                    .pen(Kind::Whole)
                    .posed(kerb, (step as f32 + 0.5) * TAU / 12.0, 1.0)
                    .block(vec3(0.46, 0.17 + step as f32 * 0.003, 0.22), stone);
            }
        }
    }

    fn light(&mut self, tile: Tile, part: Part) {
        let amid_pool = || {
            tile.around(1).all(|near| self.map.part(near) == Some(Part::Pool))
                && (tile.x + tile.y) % 2 == 0
        };
        let (height, reach, colour) = match part {
            Part::Desk | Part::Machine => (1.4, 5.0, 0x8cc8d8),
            Part::Lamp | Part::FloorLamp => (1.5, 6.0, 0xffb050),
            Part::Hearth | Part::Table => (1.2, 6.0, 0xff9440),
            Part::Crystal | Part::Obelisk => (1.2, 5.0, 0x9460f0),
            Part::Pool if amid_pool() => (1.2, 8.0, 0x48b4e8),
            _ => return,
        };
        self.lamps.push((
            Lamp { at: self.terrain.centre(tile) + up(height), reach, colour: ink(colour) },
            self.map.building_at(tile),
        ));
    }
}

/// Fitted over the map's dome tiles. Each corner's ink is its place on the unit sphere.
fn dome(map: &Map) -> Mesh {
    const SIDES: i32 = 44;
    const RINGS: i32 = 12;
    let feet: Vec<Vec3> = map
        .tiles()
        .filter(|&tile| map.part(tile) == Some(Part::Dome))
        .map(|t| vec3(t.x as f32, 0.0, t.y as f32))
        .collect();
    let mut mesh = Mesh::default();
    if feet.is_empty() {
        return mesh;
    }
    let bounds = AxisAlignedBoundingBox::new_with_positions(&feet);
    let radii = bounds.size() / 2.0;
    let mut pen = mesh.pen(Kind::Whole);
    let mut pen = pen.within(
        Mat4::from_translation(bounds.center() - up(0.2))
            * Mat4::from_nonuniform_scale(radii.x, radii.x.min(radii.z) * DOME_RISE, radii.z),
    );
    for (ring, side) in (0..RINGS).flat_map(|ring| (0..SIDES).map(move |side| (ring, side))) {
        for (across, above) in [(0, 0), (1, 0), (0, 1), (1, 0), (1, 1), (0, 1)] {
            let climb = (ring + above) as f32 * FRAC_PI_2 / RINGS as f32;
            let point =
                round(((side + across) as f32 + (ring + above) as f32 / 2.0) * TAU / SIDES as f32)
                    * climb.cos()
                    + up(climb.sin());
            pen.corner(point, vec4(point.y, point.x, point.z, 0.0));
        }
    }
    mesh
}
