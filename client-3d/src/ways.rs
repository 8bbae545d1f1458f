//! Roads and rails, a tile at a time.

use std::f32::consts::FRAC_PI_2;

use three_d::*;
use unscripted_core::parts::Part;
use unscripted_core::{Map, Tile};
use unscripted_web::materials::Band;

use crate::mesh::{Kind, Mesh, ink, up};
use crate::terrain::Terrain;

pub fn lay(ground: &mut Mesh, map: &Map, terrain: &Terrain, tile: Tile, part: Part) {
    let Band { runs_east, across, width } = Band::at(map, tile, part);
    let mut pen = ground.pen(Kind::Whole);
    // Within this, it runs along x, and `across` grows with z.
    let mut pen = pen.posed(terrain.centre(tile), if runs_east { 0.0 } else { FRAC_PI_2 }, 1.0);
    let bed = if part == Part::Road { 0x504f58 } else { 0x9b9aa4 };
    pen.at(up(-0.1)).block(vec3(1.0, 0.13, 1.0), ink(bed));
    if part == Part::Road {
        if across == width / 2 && (2..=6).contains(&width) {
            let aside = if width % 2 == 0 { -0.5 } else { 0.0 };
            pen.at(vec3(0.0, 0.0, aside)).block(vec3(0.55, 0.04, 0.1), ink(0xe8dfb8));
        }
        return;
    }
    pen.block(vec3(0.36, 0.07, 1.0), ink(0x62412e));
    for (_, aside) in [(0, -0.25), (width - 1, 0.25)].into_iter().filter(|&(row, _)| row == across)
    {
        pen.at(vec3(0.0, 0.0, aside)).block(vec3(1.0, 0.17, 0.13), ink(0x525d70));
    }
}
