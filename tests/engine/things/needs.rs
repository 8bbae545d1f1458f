//! Hunger, and work.

use unscripted_core::numbers::TICKS_PER_SECOND;

use super::*;

const MINUTE: u32 = TICKS_PER_SECOND;

#[test]
fn a_character_is_told_that_it_is_hungry_and_eats_only_if_it_chooses() {
    let mut scene = yard_of(&(yard_toml() + "\n[hunger]\nhours = 1"));
    scene.run(125 * MINUTE);
    has(&scene.log("Ann"), "You have grown hungry.");
    has(&scene.host.prompt_for(scene.id("Ann")).unwrap().user, "weak with hunger");
    assert_eq!(
        (scene.carries("Ann", "a loaf"), scene.told(PIP).hunger),
        (4, Some(Hunger::Famished))
    );
    scene.chooses("Ann", "use", "bread", "none");
    assert_eq!(scene.carries("Ann", "a loaf"), 3);
    lacks(
        scene
            .host
            .prompt_for(scene.id("Ann"))
            .unwrap()
            .user
            .lines()
            .find(|it| it.starts_with("It is"))
            .unwrap(),
        "hung",
    );
}

#[test]
fn a_world_can_leave_hunger_out() {
    let mut scene = yard();
    scene.run(125 * MINUTE);
    lacks(&scene.told_since("Ann", 0), "hung");
    assert_eq!(scene.told(PIP).hunger, None);
}

#[test]
fn work_that_was_chosen_makes_things_for_as_long_as_there_is_stuff_to_make_them_from() {
    let made =
        "food = true\nmade = { at = \"post 1\", minutes = 10, count = 3, from = \"a sack\" }";
    let mut scene = yard_of(&yard_toml().replace("food = true", made));
    has(&scene.chooses("Ann", "take", "a sack", "none"), "Your work makes loaves.");
    scene.run(30 * MINUTE);
    assert_eq!(scene.carries("Ann", "a loaf"), 4);
    scene.chooses("Ann", "work", "none", "none");
    scene.run(30 * MINUTE);
    assert_eq!((scene.carries("Ann", "a loaf"), scene.carries("Ann", "a sack")), (7, 0));
    has(&scene.host.prompt_for(scene.id("Ann")).unwrap().user, "loaves (if you carry a sack)");
}
