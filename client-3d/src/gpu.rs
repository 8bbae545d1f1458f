//! Everything that lives on the graphics card, and the passes of a frame.
//!
//! All scenery is one mesh and all people another, so a frame is about ten draw calls. It is made
//! again from the meshes if the browser takes the context away and gives it back.

use std::convert::Infallible;

use three_d::*;
use web_sys::WebGl2RenderingContext;

use crate::daylight::{Daylight, Lamp};
use crate::isle::Isle;
use crate::mesh::Mesh;

/// As in `solid.frag`.
pub const LAMP_LIMIT: usize = 8;
/// The side of the square of ground that gets shadows.
const SHADOW_TILES: f32 = 60.0;
const OPAQUE: RenderStates = RenderStates {
    write_mask: WriteMask::COLOR_AND_DEPTH,
    depth_test: DepthTest::LessOrEqual,
    blend: Blend::Disabled,
    cull: Cull::None,
};
const SHEER: RenderStates =
    RenderStates { write_mask: WriteMask::COLOR, blend: Blend::STANDARD_TRANSPARENCY, ..OPAQUE };

/// What changes from frame to frame.
#[derive(Default)]
pub struct Moving {
    pub people: Mesh,
    pub solids: Mesh,
    /// Unlit and see-through.
    pub hazes: Mesh,
    pub lamps: Vec<Lamp>,
}

/// How a frame is seen and lit.
pub struct Shot<'a> {
    pub camera: &'a Camera,
    pub daylight: &'a Daylight,
    pub seconds: f32,
    /// The player's chest, and how wide a view of it to keep clear.
    pub me: Vec4,
    /// A building counted from 1, and how far it is open.
    pub opened: Vec2,
    /// The shadow map's side; 0 for none.
    pub shadow_px: u32,
}

/// One mesh on the graphics card.
struct Buffers {
    points: VertexBuffer<Vec4>,
    inks: VertexBuffer<Vec4>,
}

impl Buffers {
    fn new(context: &Context, mesh: &Mesh) -> Self {
        Self {
            points: VertexBuffer::new_with_data(context, &mesh.points),
            inks: VertexBuffer::new_with_data(context, &mesh.inks),
        }
    }

    fn fill(&mut self, mesh: &Mesh) {
        self.points.fill(&mesh.points);
        self.inks.fill(&mesh.inks);
    }

    fn draw(&self, program: &Program, states: RenderStates, viewport: Viewport) {
        if self.points.count() == 0 {
            return;
        }
        for (name, buffer) in [("point", &self.points), ("ink", &self.inks)] {
            if program.requires_attribute(name) {
                program.use_vertex_attribute(name, buffer);
            }
        }
        program.draw_arrays(states, viewport, self.points.vertex_count());
    }
}

/// The meshes that are uploaded once.
struct IsleBuffers {
    ground: Buffers,
    scenery: Buffers,
    sea: Buffers,
    dome: Buffers,
}

pub struct Gpu {
    context: Context,
    solid: Program,
    depth: Program,
    hidden: Program,
    haze: Program,
    sea: Program,
    dome: Program,
    sky: Program,
    shadows: DepthTexture2D,
    isle: Option<IsleBuffers>,
    people: Buffers,
    solids: Buffers,
    hazes: Buffers,
}

#[cfg(target_arch = "wasm32")]
fn context_of(gl: &WebGl2RenderingContext) -> Result<Context, CoreError> {
    // three-d asks for an `Arc`, though a page has one thread.
    Context::from_gl_context(context::Context::from_webgl2_context(gl.clone()).into())
}

#[cfg(not(target_arch = "wasm32"))]
fn context_of(_: &WebGl2RenderingContext) -> Result<Context, CoreError> {
    Err(CoreError::ContextCreation("only a browser has WebGL".into()))
}

fn depth_texture(context: &Context, width: u32, height: u32) -> DepthTexture2D {
    DepthTexture2D::new::<f32>(context, width, height, Wrapping::ClampToEdge, Wrapping::ClampToEdge)
}

fn write(target: &RenderTarget, draw: impl FnOnce()) {
    let Ok(_) = target.write::<Infallible>(|| {
        draw();
        Ok(())
    });
}

impl Gpu {
    pub fn new(gl: &WebGl2RenderingContext) -> Result<Self, CoreError> {
        let context = context_of(gl)?;
        let program = |vertex, fragment| {
            Program::from_source(
                &context,
                vertex,
                &[include_str!("shaders/light.glsl"), fragment].concat(),
            )
        };
        let vertex = include_str!("shaders/solid.vert");
        Ok(Self {
            solid: program(vertex, include_str!("shaders/solid.frag"))?,
            depth: program(vertex, "void main() {}")?,
            hidden: program(vertex, include_str!("shaders/hidden.frag"))?,
            haze: program(vertex, include_str!("shaders/haze.frag"))?,
            dome: program(vertex, include_str!("shaders/dome.frag"))?,
            sea: program(include_str!("shaders/sea.vert"), include_str!("shaders/sea.frag"))?,
            sky: program(include_str!("shaders/sky.vert"), include_str!("shaders/sky.frag"))?,
            shadows: depth_texture(&context, 1, 1),
            isle: None,
            people: Buffers::new(&context, &Mesh::default()),
            solids: Buffers::new(&context, &Mesh::default()),
            hazes: Buffers::new(&context, &Mesh::default()),
            context,
        })
    }

    pub fn load(&mut self, isle: &Isle) {
        let upload = |mesh| Buffers::new(&self.context, mesh);
        self.isle = Some(IsleBuffers {
            ground: upload(&isle.ground),
            scenery: upload(&isle.scenery),
            sea: upload(&isle.sea),
            dome: upload(&isle.dome),
        });
    }

    fn aim(program: &Program, shot: &Shot, camera: &Camera) {
        let Daylight { sun, sunlight, skylight, horizon, night, mist, is_in_space } =
            *shot.daylight;
        program.use_uniform_if_required("camera", camera.projection() * camera.view());
        program.use_uniform_if_required("opened", shot.opened);
        for (name, value) in [
            ("eye", camera.position()),
            ("sun", sun),
            ("sunlight", sunlight),
            ("skylight", skylight),
            ("horizon", horizon),
        ] {
            program.use_uniform_if_required(name, value);
        }
        program.use_uniform_if_required("night", night);
        program.use_uniform_if_required("mist", mist);
        program.use_uniform_if_required("space", f32::from(is_in_space));
        program.use_uniform_if_required("seconds", shot.seconds);
    }

    fn light(&self, shot: &Shot, lamps: &[Lamp]) {
        Self::aim(&self.solid, shot, shot.camera);
        self.solid.use_depth_texture("shadows", &self.shadows);
        self.solid.use_uniform(
            "texel",
            if shot.shadow_px == 0 { 0.0 } else { 1.0 / shot.shadow_px as f32 },
        );
        self.solid.use_uniform("me", shot.me);
        self.solid.use_uniform("lamp_count", lamps.len() as i32);
        if !lamps.is_empty() {
            let (places, colours): (Vec<_>, Vec<_>) = lamps
                .iter()
                .map(|lamp| (lamp.at.extend(lamp.reach), lamp.colour.truncate()))
                .unzip();
            self.solid.use_uniform_array("lamps", &places);
            self.solid.use_uniform_array("lamp_colours", &colours);
        }
    }

    fn cast_shadows(&mut self, shot: &Shot) {
        if self.shadows.width() != shot.shadow_px {
            self.shadows = depth_texture(&self.context, shot.shadow_px, shot.shadow_px);
        }
        // It moves in long steps, so that shadows' edges do not crawl as the player walks.
        let middle = shot.camera.target().map(|part| (part / 8.0).round() * 8.0);
        let viewport = Viewport::new_at_origo(shot.shadow_px, shot.shadow_px);
        let sun = Camera::new_orthographic(
            viewport,
            middle + shot.daylight.sun,
            middle,
            Vec3::unit_y(),
            SHADOW_TILES,
            -60.0,
            60.0,
        );
        self.solid.use_uniform("sun_camera", sun.projection() * sun.view());
        Self::aim(&self.depth, shot, &sun);
        let scenery = self.isle.iter().map(|isle| &isle.scenery);
        let casters = scenery.chain([&self.people, &self.solids]);
        let depth_only = RenderStates { write_mask: WriteMask::DEPTH, ..OPAQUE };
        let target = self.shadows.as_depth_target();
        let Ok(_) = target.clear(ClearState::depth(1.0)).write::<Infallible>(|| {
            for mesh in casters {
                mesh.draw(&self.depth, depth_only, viewport);
            }
            Ok(())
        });
    }

    pub fn draw(&mut self, shot: &Shot, moving: &Moving) {
        self.people.fill(&moving.people);
        self.solids.fill(&moving.solids);
        self.hazes.fill(&moving.hazes);
        if shot.shadow_px > 0 {
            self.cast_shadows(shot);
        }
        let Some(IsleBuffers { ground, scenery, sea, dome }) = &self.isle else { return };
        let Self { people, solids, hazes, .. } = &*self;
        let camera = shot.camera;
        let viewport = shot.camera.viewport();
        let screen = RenderTarget::screen(&self.context, viewport.width, viewport.height);
        write(screen.clear(ClearState::depth(1.0)), || {
            for program in [&self.hidden, &self.sea, &self.dome, &self.haze, &self.sky] {
                Self::aim(program, shot, camera);
            }
            self.light(shot, &moving.lamps);
            scenery.draw(&self.solid, OPAQUE, viewport);
            // Silhouettes come before the rest, so that feet in grass or flames do not count as hidden.
            if shot.me.w > 0.0 {
                people.draw(
                    &self.hidden,
                    RenderStates { depth_test: DepthTest::Greater, ..SHEER },
                    viewport,
                );
            }
            for mesh in [people, solids, ground] {
                mesh.draw(&self.solid, OPAQUE, viewport);
            }
            self.sky.use_uniform(
                "uncamera",
                (camera.projection() * camera.view()).invert().unwrap_or(Mat4::identity()),
            );
            self.sky.draw_arrays(OPAQUE, viewport, 3);
            sea.draw(
                &self.sea,
                RenderStates { write_mask: WriteMask::COLOR_AND_DEPTH, ..SHEER },
                viewport,
            );
            dome.draw(&self.dome, SHEER, viewport);
            hazes.draw(&self.haze, SHEER, viewport);
        });
    }

    /// One mesh on a clear ground, as pixels.
    pub fn portrait(&self, shot: &Shot, mesh: &Mesh) -> Vec<u8> {
        let viewport @ Viewport { width, height, .. } = shot.camera.viewport();
        let nearest = Interpolation::Nearest;
        let clamp = Wrapping::ClampToEdge;
        let colour = Texture2D::new_empty::<[u8; 4]>(
            &self.context,
            width,
            height,
            nearest,
            nearest,
            None,
            clamp,
            clamp,
        );
        let depth = depth_texture(&self.context, width, height);
        let target = RenderTarget::new(colour.as_color_target(None), depth.as_depth_target());
        write(target.clear(ClearState::color_and_depth(0.0, 0.0, 0.0, 0.0, 1.0)), || {
            self.light(shot, &[]);
            Buffers::new(&self.context, mesh).draw(&self.solid, OPAQUE, viewport);
        });
        target.read_color::<[u8; 4]>().into_flattened()
    }
}
