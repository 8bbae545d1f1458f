//! The model of each shape of thing: as it lies, in a heap, and in the hand.

use std::collections::HashMap;

use three_d::*;
use unscripted_core::look::{Shape, Tool};
use unscripted_web::words::name_of;

use crate::mesh::{Ink, Kind, Mesh, Pen, ink, up};
use crate::model::model;

/// Where the lid of a chest or a case is hinged.
const HINGE: Vec3 = vec3(0.0, 0.34, -0.25);
const HELD_SCALE: f32 = 0.85;

struct Models {
    lying: Mesh,
    lid: Mesh,
    held: Mesh,
    /// Of the lying model, without its lid.
    size: Vec3,
}

/// Each model is read when first wanted.
#[derive(Default)]
pub struct Shapes {
    models: HashMap<Shape, Models>,
}

/// Whether it is too long for a belt, and so goes on the back.
pub fn is_long(shape: Shape) -> bool {
    matches!(shape, Shape::Staff | Shape::Spear | Shape::Hoe | Shape::Bow)
}

/// The lowest corner of the box round a mesh, and the highest.
pub fn bounds(points: &[Vec4]) -> [Vec3; 2] {
    let first = points.first().map_or(Vec3::zero(), |point| point.truncate());
    points.iter().map(|point| point.truncate()).fold([first; 2], |[low, high], point| {
        [low.zip(point, f32::min), high.zip(point, f32::max)]
    })
}

fn moved(mesh: &Mesh, by: Mat4) -> Mesh {
    let mut moved = Mesh::default();
    moved.pen(Kind::Whole).within(by).paste(mesh, |ink| ink);
    moved
}

/// A tool on its side, made shorter and stouter so that it fits a tile and still shows.
fn laid_down(tool: &Mesh) -> Mesh {
    let [low, high] = bounds(&tool.points);
    let shrink = (1.1 / (high.y - low.y)).min(1.2);
    let flat = moved(
        tool,
        Mat4::from_angle_y(degrees(30.0))
            * Mat4::from_angle_z(degrees(-90.0))
            * Mat4::from_nonuniform_scale(1.8, shrink, 1.8),
    );
    let [low, high] = bounds(&flat.points);
    let middle = (low + high) / 2.0;
    moved(&flat, Mat4::from_translation(-vec3(middle.x, low.y, middle.z)))
}

impl Models {
    fn new(shape: Shape) -> Self {
        let name = name_of(shape);
        let tool_name = name_of(shape.as_tool().unwrap_or(Tool::None));
        let tool = model(&format!("{tool_name} tool"), &[("trim", ink(0xd0b8ff))]);
        let own = model(&format!("{name} thing"), &[]);
        let lying = if own.points.is_empty() { laid_down(&tool) } else { own };
        let [low, high] = bounds(&lying.points);
        let size = high - low;
        let grip = match shape {
            // These hang from the hand, and the rest stand in it.
            Shape::Sack | Shape::Bundle | Shape::Cloak => Mat4::from_translation(up(-size.y * 0.8)),
            Shape::Book | Shape::Letter | Shape::Coins => {
                Mat4::from_translation(vec3(0.0, 0.12, 0.04)) * Mat4::from_angle_x(degrees(55.0))
            }
            Shape::Knife => {
                Mat4::from_angle_x(degrees(35.0))
                    * Mat4::from_angle_z(degrees(90.0))
                    * Mat4::from_translation(vec3(0.19, -0.03, 0.0))
            }
            _ => Mat4::from_translation(vec3(0.0, -0.04, 0.1)),
        };
        let lid = model(&format!("{name} lid"), &[]);
        let held = if tool.points.is_empty() {
            let mut shut = moved(&lid, Mat4::from_translation(HINGE));
            shut.append(&lying);
            moved(&shut, Mat4::from_scale(HELD_SCALE) * grip)
        } else {
            tool
        };
        Self { lying, lid, held, size }
    }
}

impl Shapes {
    fn of(&mut self, shape: Shape) -> &Models {
        self.models.entry(shape).or_insert_with(|| Models::new(shape))
    }

    /// Round the hand, as a tool stands.
    pub fn held(&mut self, shape: Shape) -> &Mesh {
        &self.of(shape).held
    }

    /// Of one that lies, without any lid.
    pub fn size(&mut self, shape: Shape) -> Vec3 {
        self.of(shape).size
    }

    /// Draws one, or a heap that stands for `count` of them, on the pen's origin.
    pub fn lay(
        &mut self,
        pen: &mut Pen,
        shape: Shape,
        count: u32,
        is_open: bool,
        recolour: impl Fn(Ink) -> Ink,
    ) {
        let Models { lying, lid, size, .. } = self.of(shape);
        let apart = size.x.min(size.z).clamp(0.2, 0.45) * 0.5;
        // What is flat piles up, and the rest stand together.
        let pile = if size.y < 0.25 { size.y * 0.7 } else { 0.0 };
        let places: &[Vec3] = match count {
            ..=1 => &[Vec3::zero()],
            2 => &[vec3(-apart, 0.0, -0.05), vec3(apart, pile * 0.3, 0.07)],
            _ => &[vec3(-apart, 0.0, -0.08), vec3(apart, 0.01, -0.1), vec3(0.0, pile, apart * 0.8)],
        };
        let swing = Mat4::from_angle_x(degrees(if is_open { -105.0 } else { 0.0 }));
        for (copy, &place) in places.iter().enumerate() {
            let mut pen = pen.posed(place, copy as f32 * 0.3, 1.0);
            pen.paste(lying, &recolour);
            pen.within(Mat4::from_translation(HINGE) * swing).paste(lid, &recolour);
        }
    }
}
