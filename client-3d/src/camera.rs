//! The camera: it follows the player, orbits and zooms. Before anyone joins it circles the isle.

use three_d::*;
use unscripted_core::Tile;
use unscripted_web::Scene;

use crate::isle::Isle;
use crate::mesh::{round, up};

const PITCH: [f32; 2] = [0.2, 1.35];
const DISTANCE: [f32; 2] = [7.0, 60.0];
const RADIANS_PER_PX: f32 = 0.007;
/// The joining form covers this much of the left of a wide screen, in CSS pixels.
const FORM_PX: f32 = 540.0;

pub struct Orbit {
    pub camera: Camera,
    /// Where the player wants it: round, up and out.
    wanted: Vec3,
    eased: Option<(Vec3, Vec3)>,
    /// The canvas in CSS pixels.
    size: Vec2,
}

impl Orbit {
    pub fn new() -> Self {
        let camera = Camera::new_perspective(
            Viewport::new_at_origo(1, 1),
            Vec3::unit_z(),
            Vec3::zero(),
            Vec3::unit_y(),
            degrees(40.0),
            1.0,
            900.0,
        );
        Self { camera, wanted: vec3(0.0, 0.62, 18.5), eased: None, size: vec2(1.0, 1.0) }
    }

    pub fn turn(&mut self, by_px: [f32; 2]) {
        self.wanted.x -= by_px[0] * RADIANS_PER_PX;
        self.wanted.y = (self.wanted.y + by_px[1] * RADIANS_PER_PX).clamp(PITCH[0], PITCH[1]);
    }

    pub fn zoom(&mut self, factor: f32) {
        self.wanted.z = (self.wanted.z / factor).clamp(DISTANCE[0], DISTANCE[1]);
    }

    pub fn follow(&mut self, scene: &Scene, isle: &Isle, size: Vec2, viewport: Viewport) {
        // A tall screen stands further back, to see as far to each side.
        let narrowness = (size.y / size.x).max(1.0).powf(0.7);
        let (mut target, mut orbit) = (isle.terrain.ground(scene.focus) + up(0.6), self.wanted);
        if scene.me.is_none() {
            let span = isle.map.width().max(isle.map.height()) as f32;
            orbit = vec3(
                if scene.calm { 0.3 } else { (scene.seconds as f32 * 0.06).sin() * 0.7 + 0.3 },
                0.27,
                (span * 1.5).min(110.0),
            );
            let aside =
                if size.x > FORM_PX * 1.5 { FORM_PX / size.y * orbit.z * 0.33 } else { 0.0 };
            target = vec3(isle.map.width() as f32 / 2.0, 5.0, isle.map.height() as f32 / 2.0)
                - round(orbit.x + std::f32::consts::FRAC_PI_2) * aside;
        }
        let share = if scene.calm { 1.0 } else { 1.0 - (-scene.elapsed_s * 6.0).exp() };
        let (target, orbit) = self
            .eased
            .map_or((target, orbit), |was| (was.0.lerp(target, share), was.1.lerp(orbit, share)));
        (self.eased, self.size) = (Some((target, orbit)), size);
        let mut eye =
            target + (round(orbit.x) * orbit.y.cos() + up(orbit.y.sin())) * orbit.z * narrowness;
        eye.y = eye.y.max(isle.terrain.ground([eye.x, eye.z]).y + 1.5);
        self.camera.set_viewport(viewport);
        // On an upright phone the panels cover the lower half, so the player stands above the middle.
        let is_upright = scene.me.is_some() && size.y > size.x * 1.6;
        let down = (round(orbit.x) * orbit.y.sin() - up(orbit.y.cos())) * eye.distance(target);
        self.camera.set_view(eye, target + down * f32::from(is_upright) * 0.1, Vec3::unit_y());
    }

    pub fn to_world_direction(&self, [x, y]: [f32; 2]) -> [f32; 2] {
        let (sin, cos) = self.wanted.x.sin_cos();
        [x * cos + y * sin, y * cos - x * sin]
    }

    pub fn to_screen(&self, point: Vec3) -> Option<Vec2> {
        let seen = self.camera.projection() * self.camera.view() * point.extend(1.0);
        (seen.w > 1.0).then(|| {
            vec2((seen.x / seen.w + 1.0) * self.size.x, (1.0 - seen.y / seen.w) * self.size.y) / 2.0
        })
    }

    /// The first ground or sea on the line through a screen point.
    pub fn tile_under(&self, isle: &Isle, [x, y]: [f32; 2]) -> Option<Tile> {
        let way =
            self.camera.view_direction_at_uv_coordinates((x / self.size.x, 1.0 - y / self.size.y));
        let mut line = (0..2000).map(|step| self.camera.position() + way * step as f32 * 0.1);
        let hit =
            line.find(|point| point.y <= isle.terrain.ground([point.x, point.z]).y.max(0.0))?;
        Some(Tile::new(hit.x.round() as i32, hit.z.round() as i32))
    }
}
