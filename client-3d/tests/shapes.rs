//! The models of things. The crate builds only for the browser, so their modules are read in here.

#![allow(dead_code)]

#[path = "../src/mesh.rs"]
mod mesh;
#[path = "../src/model.rs"]
mod model;
#[path = "../src/shapes.rs"]
mod shapes;

use unscripted_core::look::Shape;

use mesh::{Kind, Mesh};
use shapes::{Shapes, bounds};

fn laid(shape: Shape, count: u32, is_open: bool) -> Mesh {
    let mut mesh = Mesh::default();
    Shapes::default().lay(&mut mesh.pen(Kind::Whole), shape, count, is_open, |ink| ink);
    mesh
}

#[test]
fn every_shape_has_a_model_of_its_own_that_lies_on_a_tile_and_can_be_held() {
    let mut others = vec![];
    for &shape in Shape::ALL {
        let points = laid(shape, 1, false).points;
        let [low, high] = bounds(&points);
        let size = high - low;
        assert!((0.25..1.2).contains(&size.x.max(size.y).max(size.z)), "{shape:?} is {size:?}");
        assert!(low.y.abs() < 0.08, "{shape:?} floats or sinks, at {}", low.y);
        assert!(!others.contains(&points), "{shape:?} looks like another");
        assert!(!Shapes::default().held(shape).points.is_empty(), "{shape:?} cannot be held");
        others.push(points);
    }
}

#[test]
fn a_heap_of_any_size_is_at_most_three_models() {
    let one = laid(Shape::Coins, 1, false).points.len();
    let heaps = [2, 3, u32::MAX].map(|count| laid(Shape::Coins, count, false).points.len());
    assert_eq!(heaps, [2 * one, 3 * one, 3 * one]);
}

#[test]
fn a_lid_lifts() {
    for shape in [Shape::Chest, Shape::Case] {
        let [shut, open] =
            [false, true].map(|is_open| bounds(&laid(shape, 1, is_open).points)[1].y);
        assert!(open > shut + 0.2, "{shape:?}");
    }
}

#[test]
fn every_mark_has_a_model() {
    for name in ["padlock", "open padlock", "bar", "splinters", "mound"] {
        assert!(!model::model(name, &[]).points.is_empty(), "{name}");
    }
}
