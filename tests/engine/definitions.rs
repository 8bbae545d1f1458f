//! Reading `game.toml`.

use serde_json::json;
use unscripted_core::hooks::PlainRules;
use unscripted_core::parts::Part;
use unscripted_core::protocol::Pose;
use unscripted_core::{Definition, Settings};

use crate::scene::*;

const SMALL: &str = r#"format = 1
title = "Yard"
map = '''
.....###
..W..#_#
.....###
'''
places = [{ name = "the well", at = [2, 1] }]

[[characters]]
name = "Zoë"
home = "well"
about = "Calm."
"#;

fn problems(from: &str, to: &str) -> String {
    assert!(SMALL.contains(from));
    Definition::parse(&SMALL.replacen(from, to, 1)).unwrap_err().to_string()
}

#[test]
fn every_villager_can_reach_their_work_and_their_own_bed() {
    for (action, pose) in [("work", Pose::Working), ("sleep", Pose::Asleep)] {
        let mut scene = Scene::of(OAKHOLLOW, Box::new(PlainRules), Settings::new(1));
        scene.held.extend([
            "Aldric", "Anselm", "Marta", "Godric", "Osric", "Hilde", "Agnes", "Elsbeth", "Wat",
            "Rowan",
        ]);
        for _ in 0..800 {
            let answered = scene.asked.len();
            scene.run(1);
            for asked in scene.asked.split_off(answered) {
                scene.reply(&asked, json!({ "action": action }));
            }
        }
        for person in scene.held.iter().map(|name| scene.person(name)) {
            assert_eq!(person.pose(), pose, "{}", person.name());
            let in_bed = scene.host.world().map().part(person.tile()) == Some(Part::Bed);
            assert_eq!(in_bed, pose == Pose::Asleep, "{}", person.name());
        }
    }
}

#[test]
fn a_file_as_notepad_saves_it_reads_like_a_clean_one() {
    let notepad = format!("\u{feff}{}", OAKHOLLOW.replace('\n', "  \r\n").replace("'''  ", "'''"));
    let read = |toml: &str| format!("{:?}", Definition::parse(toml).unwrap());
    assert_eq!(read(&notepad), read(OAKHOLLOW));
}

#[test]
fn each_fault_is_named_with_its_line() {
    for (from, to, message) in [
        ("format = 1", "format = 2", "line 1: this release reads format 1, not 2"),
        ("..W..#_#", "..W..#_", "line 5: this row of the map has 7 tiles, but the first has 8"),
        ("..W..#_#", "..W.%#_#", "line 5: `%` stands for no part"),
        ("[2, 1]", "[5, 1]", "line 8: the well, at [5, 1], is in a wall"),
        ("[2, 1]", "[50, 1]", "line 8: the well, at [50, 1], is off the map"),
        (
            "}]",
            "}, { name = \"the cell\", at = [6, 1] }]",
            "the cell, at [6, 1], cannot be walked to",
        ),
        (
            "home = \"well\"",
            "home = \"wel\"",
            "line 12: there is no place \"wel\"; the nearest is \"the well\"",
        ),
        ("Zoë", "Well", "line 11: the name \"Well\" is used twice"),
        ("about", "opinions = { Max = 5 }\nabout", "line 13: no other character is called \"Max\""),
        ("about", "abuot", "line 13: unknown field `abuot`"),
        ("\"Calm.\"", "\"Calm.", "line 13: "),
    ] {
        has(&problems(from, to), message);
    }
}

#[test]
fn a_file_over_the_limit_is_refused() {
    has(&problems("Calm.", &"x".repeat(3 << 20)), "larger than 2 MiB");
}

#[test]
fn faults_of_spelling_type_and_sense_are_reported_together() {
    let faulty = SMALL
        .replace("title", "titel")
        .replace("[2, 1]", "[5, 1]")
        .replace("\"Calm.\"", "7\nlook = { hat = \"top\" }\nage = 3");
    let error = Definition::parse(&faulty).unwrap_err();
    assert_eq!(
        error.problems.iter().map(|problem| problem.line).collect::<Vec<_>>(),
        [2, 8, 13, 14, 15]
    );
    for cure in [
        "did you mean `title`?",
        "is in a wall",
        "must be text in quotes",
        "`helmet`",
        "the fields here are name, role",
    ] {
        has(&error.to_string(), cure);
    }
}
