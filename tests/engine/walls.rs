//! No spell passes a wall or a door.

use unscripted_core::Tile;
use unscripted_core::protocol::Aim;

use crate::scene::*;
use crate::spells::{cast, ground, isle, world_of};

/// A hut with Ann in it. Its wall runs round the tiles from [4, 4] to [6, 6].
const HUT: &str = "
    @
    .
    .
    ...##+##
    ...#.1.#
    ...#...#
    ...#...#
    ...#####";

fn is_inside(tile: Tile) -> bool {
    (4..=6).contains(&tile.x) && (4..=6).contains(&tile.y)
}

/// Every tile that a spell now lies on.
fn worked(scene: &Scene) -> Vec<Tile> {
    let save: serde_json::Value = serde_json::from_str(&scene.host.save("test", &())).unwrap();
    let works = save["rules"]["works"].as_array().unwrap().iter();
    works
        .flat_map(|work| serde_json::from_value::<Vec<Tile>>(work["tiles"].clone()).unwrap())
        .collect()
}

#[test]
fn kindle_at_the_fire_towers_wall_lights_nothing_inside() {
    let mut scene = world_of(QUARTHAVEN, "fire");
    scene.walk_to(17, 35);
    cast(&mut scene, "kindle", ground(16, 37));
    let flames = worked(&scene);
    assert!(
        flames.contains(&Tile::new(16, 36)) && !flames.contains(&Tile::new(16, 38)),
        "{flames:?}"
    );
}

#[test]
fn wherever_it_is_aimed_from_outside_a_hut_nothing_comes_of_a_spell_inside() {
    let mut works = 0;
    for (spell, element) in [("kindle", "fire"), ("wall", "stone")] {
        for (x, y) in [(5, 2), (5, 1), (2, 2), (2, 5), (8, 3), (6, 9)] {
            for aim in Tile::new(5, 5).around(3) {
                let mut scene = isle(HUT, element, "water");
                scene.walk_to(x, y);
                cast(&mut scene, spell, Some(Aim::Tile(aim)));
                let tiles = worked(&scene);
                assert!(
                    !tiles.iter().any(|&tile| is_inside(tile)),
                    "{spell} from {x},{y} at {aim:?}"
                );
                works += usize::from(!tiles.is_empty());
            }
        }
    }
    assert!(works > 100, "{works}");
}

#[test]
fn no_spell_reaches_someone_behind_a_door() {
    for (spell, element) in [
        ("bolt", "fire"),
        ("kindle", "fire"),
        ("mend", "water"),
        ("wall", "stone"),
        ("gust", "wind"),
    ] {
        let mut scene = isle(HUT, element, "water");
        scene.walk_to(5, 2);
        let ann = scene.id("Ann");
        cast(&mut scene, spell, Some(Aim::Person(ann)));
        scene.run(20);
        assert_eq!(scene.refusals().len(), 1, "{spell}");
        assert_eq!((scene.tile("Ann"), scene.person("Ann").health()), (Tile::new(5, 4), 100));
        assert_eq!(worked(&scene), []);
    }
}
