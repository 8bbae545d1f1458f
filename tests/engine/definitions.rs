//! Reading `game.toml`.

use serde_json::json;
use unscripted_core::hooks::PlainRules;
use unscripted_core::parts::Part;
use unscripted_core::protocol::Pose;
use unscripted_core::{Definition, Settings};
use unscripted_quarthaven::Magic;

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
        ("..W..#_#", "..W..#_", "line 5: this row of the map has 7 tiles, but others have 8"),
        ("Yard", " ", "line 2: `title` is empty"),
        (".....###", "....###", "line 4: this row of the map has 7 tiles"),
        ("..W..#_#", "..\t..#_#", "line 5: `\\t`, in column 2, stands for no part"),
        (
            "[2, 1]",
            "[2, 1], style = 'inn'",
            "line 8: the well, at [2, 1], has a style, but is in no building",
        ),
        (
            "about",
            "opinions = { Zoë = 5 }\nabout",
            "line 13: put a name with an accent or a space in straight",
        ),
        (
            "about",
            "opinions = { Old Tom = 5 }\nabout",
            "line 13: put a name with a space in straight",
        ),
        ("about", "opinions = { 'Zoe\u{308}' = 5 }\nabout", "its accent as a separate sign"),
        ("\"Calm.\"", "“Calm.”", "line 13: put text in straight quotes"),
        ("about", "name = 'Max'\nabout", "line 13: a field is given twice"),
        ("about", "lore = ''\nabout", "line 13: move `lore` above the first [heading]"),
        ("..W..#_#", "..W.%#_#", "line 5: `%`, in column 4, stands for no part"),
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
fn one_slip_is_one_problem() {
    assert_eq!(problems("[2, 1]", "'2, 1'"), "line 8: `at` is two numbers: [column, row]");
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

#[test]
fn names_a_map_and_personas_are_enough_with_either_rules() {
    let least = "title = 'Двір'\nmap = '''\n...\n.#.\n...'''\n[[characters]]\nname = 'Ганна'\nabout = 'Тиха.'";
    let mut scene = Scene::of(least, Box::new(PlainRules), Settings::new(1));
    has(&scene.question("Ганна").prompt.system, "Your home: the middle");
    let isle = Scene::empty(least, Box::new(Magic::default()), Settings::new(1));
    assert_eq!(isle.person("Ганна").traits()["element"], "water");
}

#[test]
fn a_file_is_read_in_notepads_encodings_and_checked_against_the_rules_it_names() {
    let read = |bytes: &[u8]| {
        Definition::read(bytes, &[("plain", &PlainRules), ("isle", &Magic::default())])
            .map(|read| format!("{read:?}"))
            .map_err(|why| why.to_string())
    };
    let utf16: Vec<u8> =
        format!("\u{feff}{SMALL}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read(&utf16).unwrap(), read(SMALL.as_bytes()).unwrap());
    let ansi: Vec<u8> = SMALL.chars().map(|c| c as u8).collect();
    has(&read(&ansi).unwrap_err(), "line 11: this is not UTF-8");
    has(
        &read(format!("plays_like = 'ile'\n{SMALL}").as_bytes()).unwrap_err(),
        "line 1: `plays_like` is one of plain, isle",
    );
    has(
        &read(format!("plays_like = 'Isle'\n{SMALL}traits.element = 'fier'").as_bytes())
            .unwrap_err(),
        "line 11: \"fier\" is no element",
    );
}

#[test]
fn a_prompt_that_would_not_fit_a_home_server_is_a_fault() {
    has(&problems("Calm.", &"静か。".repeat(900)), "line 10: Zoë's prompt would be about");
}

#[test]
fn what_a_guests_page_is_given_has_the_map_and_no_secret() {
    let whole = Definition::parse(QUARTHAVEN).unwrap();
    assert_eq!(Definition::parse(&whole.for_guests()).unwrap().map(), whole.map());
    ["traitor", "clove oil", "imperious"]
        .into_iter()
        .for_each(|secret| lacks(&whole.for_guests(), secret));
}
