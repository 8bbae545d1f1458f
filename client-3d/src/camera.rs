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
    /// Where the player wants the camera.
    wanted: Vantage,
    /// Where it is, as it glides after the player. None before the first frame.
    eased: Option<Placement>,
    /// The canvas in CSS pixels.
    size: Vec2,
}

/// Where the camera is, as seen from what it looks at. The angles are in radians.
#[derive(Clone, Copy)]
struct Vantage {
    yaw: f32,
    pitch: f32,
    distance: f32,
}

#[derive(Clone, Copy)]
struct Placement {
    target: Vec3,
    from: Vantage,
}

impl Placement {
    fn toward(self, goal: Self, share: f32) -> Self {
        let between = |from: f32, to: f32| from + (to - from) * share;
        let from = Vantage {
            yaw: between(self.from.yaw, goal.from.yaw),
            pitch: between(self.from.pitch, goal.from.pitch),
            distance: between(self.from.distance, goal.from.distance),
        };
        Self { target: self.target.lerp(goal.target, share), from }
    }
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
        let wanted = Vantage { yaw: 0.0, pitch: 0.62, distance: 18.5 };
        Self { camera, wanted, eased: None, size: vec2(1.0, 1.0) }
    }

    pub fn turn(&mut self, by_px: [f32; 2]) {
        self.wanted.yaw -= by_px[0] * RADIANS_PER_PX;
        self.wanted.pitch =
            (self.wanted.pitch + by_px[1] * RADIANS_PER_PX).clamp(PITCH[0], PITCH[1]);
    }

    pub fn zoom(&mut self, factor: f32) {
        self.wanted.distance = (self.wanted.distance / factor).clamp(DISTANCE[0], DISTANCE[1]);
    }

    pub fn follow(&mut self, scene: &Scene, isle: &Isle, size: Vec2, viewport: Viewport) {
        // A tall screen stands further back, to see as far to each side.
        let narrowness = (size.y / size.x).max(1.0).powf(0.7);
        let mut target = isle.terrain.ground(scene.focus) + up(0.6);
        let mut from = self.wanted;
        if scene.me.is_none() {
            let span = isle.map.width().max(isle.map.height()) as f32;
            from = Vantage {
                yaw: if scene.calm { 0.3 } else { (scene.seconds as f32 * 0.06).sin() * 0.7 + 0.3 },
                pitch: 0.27,
                distance: (span * 1.5).min(110.0),
            };
            let aside =
                if size.x > FORM_PX * 1.5 { FORM_PX / size.y * from.distance * 0.33 } else { 0.0 };
            target = vec3(isle.map.width() as f32 / 2.0, 5.0, isle.map.height() as f32 / 2.0)
                - round(from.yaw + std::f32::consts::FRAC_PI_2) * aside;
        }
        let goal = Placement { target, from };
        let share = if scene.calm { 1.0 } else { 1.0 - (-scene.elapsed_s * 6.0).exp() };
        let eased = self.eased.map_or(goal, |was| was.toward(goal, share));
        self.eased = Some(eased);
        self.size = size;
        let Placement { target, from: Vantage { yaw, pitch, distance } } = eased;
        let mut eye = target + (round(yaw) * pitch.cos() + up(pitch.sin())) * distance * narrowness;
        eye.y = eye.y.max(isle.terrain.ground([eye.x, eye.z]).y + 1.5);
        self.camera.set_viewport(viewport);
        // On an upright phone the panels are below, so what matters stands above the middle.
        let raised = match (size.y > size.x * 1.6, scene.me) {
            (false, _) => 0.0,
            (true, Some(_)) => 0.06,
            (true, None) => 0.26,
        };
        let down = (round(yaw) * pitch.sin() - up(pitch.cos())) * eye.distance(target);
        self.camera.set_view(eye, target + down * raised, Vec3::unit_y());
    }

    pub fn to_world_direction(&self, [x, y]: [f32; 2]) -> [f32; 2] {
        let (sin, cos) = self.wanted.yaw.sin_cos();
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
