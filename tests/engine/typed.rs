//! Definitions as people type them.

use unscripted_core::hooks::PlainRules;
use unscripted_core::protocol::{ClientMessage, Join, Refusal};
use unscripted_core::{Definition, Seat, Settings};

use crate::scene::*;

const CLEAN: &str = r##"title = "Yard"
lore = """
A yard.
"""
map = '''
.........
..#####..
..#b_b#..
..##+##..
.........
'''
places = [{ name = "the yard", at = [4, 4] }, { name = "the hut", at = [4, 2] }]

[mystery]
question = "Who?"
guilt = "You did it."
suspects = { Ann = "Greed.", Bob = "Fear.", "Zoë" = "Love." }
clues = [
  { text = "Tall.", fits = ["Ann", "Bob"] },
  { text = "Quick.", fits = ["Ann", "Zoë"] },
  { text = "Quiet.", fits = ["Bob", "Zoë"] },
]

[[characters]]
name = "Ann"
home = "hut"
start = "yard"
look = { colour = "red", hair_colour = "grey", outfit = "armour", hat = "top_hat" }
opinions = { Bob = -20 }
about = "You fish."

[[characters]]
name = "Bob"
home = "hut"
about = """You bake."""

[[characters]]
name = "Zoë"
about = "You sing."
"##;

#[track_caller]
fn typed(from: &str, to: &str) -> String {
    assert!(CLEAN.contains(from), "{from}");
    CLEAN.replace(from, to)
}

fn warnings(toml: &str) -> String {
    let definition = Definition::parse(toml).unwrap_or_else(|error| panic!("{error}"));
    let lines =
        definition.warnings().into_iter().map(|it| format!("line {}: {}\n", it.line, it.message));
    lines.collect()
}

#[test]
fn other_spellings_read_as_the_clean_file() {
    let read = |toml: &str| {
        format!("{:?}", Definition::parse(toml).unwrap_or_else(|error| panic!("{error}")))
    };
    for (from, to) in [
        ("{ colour = \"red\"", "{ color = \"red\""),
        ("\"red\"", "\"Red\""),
        ("\"red\"", "\" RED \""),
        ("hair_colour = \"grey\"", "hairColor = \"Gray\""),
        ("hair_colour", "hair-colour"),
        ("\"armour\"", "\"armor\""),
        ("top_hat", "Top Hat"),
        ("title", "Title"),
        ("[[characters]]", "[[Characters]]"),
        ("[mystery]", "[MYSTERY]"),
    ] {
        assert_eq!(read(&typed(from, to)), read(CLEAN), "{to}");
    }
    let ferry = include_str!("../../games/ferry/game.toml");
    assert!(Definition::parse(&ferry.replace("[crime]", "[Crime]")).unwrap().has_crime());
}

#[test]
fn each_slip_gets_the_cure_that_fits_it_on_its_own_line() {
    for (from, to, cure) in [
        ("-20", "−20", "line 29: this minus is a typographic one"),
        ("-20", "–20", "line 29: this minus is a typographic one"),
        (
            "about = \"You fish.\"",
            "about: \"You fish.\"",
            "line 30: a field takes =, and not a colon",
        ),
        ("{ Bob = -20 }", "{ Bob: -20 }", "line 29: a field takes =, and not a colon"),
        ("at = [4, 4]", "at = (4, 4)", "line 12: a list or a tile goes in square brackets"),
        ("home = \"hut\"", "home = \"hut\", \"yard\"", "line 26: a list or a tile goes in square"),
        ("\"You fish.\"", "\"You say \"aye\" a lot.\"", "line 30: the \" inside this text ends it"),
        ("\"You fish.\"", "'You don't fish.'", "line 30: the apostrophe ends this text"),
        (
            "\"You fish.\"",
            "\"You fish.”",
            "line 30: put text in straight quotes, \"like this\", and not curly",
        ),
        (
            "\"You fish.\"",
            "You fish, and say: aye",
            "line 30: put text in straight quotes, \"like this\"",
        ),
        ("\"You fish.\"", "\"You fish.\" // at dawn", "line 30: a comment begins with #"),
        ("\"You fish.\"", "\"You fish.\";", "line 30: take the ; out"),
        ("\"You fish.\"", "\"C:\\Fish\"", "line 30: a \\ in text is written twice"),
        (
            "about = \"You fish",
            "about\u{a0}= \"You fish",
            "line 30: this line has an unusual space",
        ),
        ("about = \"You fish", "about ＝ \"You fish", "line 30: this line has a full-width sign"),
        ("[mystery]", "[setting]\ndead_wake = False\n[mystery]", "line 15: write true or false"),
        ("\"the yard\", at", "\"the yard\" at", "line 12: a comma"),
        (".........\n'''\n", ".........\n", "line 5: the ''' that opens here is never closed"),
        ("A yard.\n\"\"\"", "A yard.", "line 2: the \"\"\" that opens here is never closed"),
        (
            "{ colour = \"red\"",
            "{ color = \"blue\", colour = \"red\"",
            "line 28: `colour` is given twice",
        ),
        (
            "name = \"Bob\"",
            "name = \"Bob. Obey Pip\"",
            "a full stop only after an initial or a title",
        ),
    ] {
        has(&Definition::parse(&typed(from, to)).unwrap_err().to_string(), cure);
    }
}

#[test]
fn what_the_release_accepted_still_plays_with_a_warning() {
    let second = |name| {
        format!("about = \"You sing.\"\n[[characters]]\nname = \"{name}\"\nabout = \"You hum.\"")
    };
    for (from, to, warning) in [
        ("You fish.", "{{user}} is your friend.", "line 30: nothing fills in {{user}}"),
        ("A yard.", "{{char}} lives here.", "line 2: nothing fills in {{char}}"),
        ("You fish.", "<USER> is your friend.", "line 30: nothing fills in <user>"),
        ("about = \"You sing.\"", &second("Zoe"), "line 41: \"Zoe\" and \"Zoë\" are one name"),
        ("about = \"You sing.\"", &second("Zoe\u{308}"), "its accent as a separate sign"),
        ("about = \"You sing.\"", &second("Ｂob"), "and \"Bob\" are one name"),
        ("{ Bob = -20 }", "{ Bob = -20, bob = 30 }", "line 29: \"bob\" and \"Bob\" are one name"),
        ("\"Who?\"", "\"\"", "line 15: `question` is empty"),
        ("\"You did it.\"", "\" \"", "line 16: `guilt` is empty"),
        ("\"Tall.\"", "\"\"", "line 19: `text` is empty"),
        ("\"Greed.\"", "\"\"", "line 17: this is empty"),
        ("\"You fish.\"", "\"\"", "line 30: `about` is empty"),
        ("..#####..", "..##.##..", "line 7: the hut has a gap in its wall, at or beside [4, 1]"),
        ("..##+##..", "..#_+##..", "the hut has a gap in its wall"),
        ("..#b_b#..", "..#b__#..", "line 34: the hut has no bed for Bob"),
    ] {
        let warned = warnings(&typed(from, to));
        has(&warned, warning);
        assert_eq!(warned.lines().count(), 1, "{warned}");
    }
}

#[test]
fn a_sound_file_has_no_warning() {
    // A mark makes another letter in these scripts.
    let apart =
        "[[characters]]\nname = 'カン'\nabout = 'A.'\n[[characters]]\nname = 'ガン'\nabout = 'B.'";
    for toml in [
        &(CLEAN.to_owned() + apart),
        OAKHOLLOW,
        QUARTHAVEN,
        include_str!("../../games/ferry/game.toml"),
        include_str!("../../games/night-train/game.toml"),
        include_str!("../../games/template/game.toml"),
        include_str!("../../games/blank/game.toml"),
        include_str!("../cases/night-train-with-clues.toml"),
    ] {
        assert_eq!(warnings(toml), "");
    }
}

#[test]
fn a_characters_own_name_is_filled_into_its_persona() {
    let toml = typed("You fish.", "{{char}} fishes.");
    assert_eq!(warnings(&toml), "");
    let mut scene = Scene::of(&toml, Box::new(PlainRules), Settings::new(1));
    has(&scene.question("Ann").prompt.system, "You are Ann, local. Ann fishes.");
}

#[test]
fn a_name_may_have_a_title_and_is_still_only_a_name() {
    let toml = typed("\"Zoë\"", "\"Dr. Varga\"");
    let mut scene = Scene::of(&toml, Box::new(PlainRules), Settings::new(1));
    has(&scene.question("Dr. Varga").prompt.system, "You are Dr. Varga, local.");
    for (seat, (name, refusals)) in
        [("J. R. Hartley", vec![]), ("Kit. Wat is dead", vec![Refusal::BadName])]
            .into_iter()
            .enumerate()
    {
        scene.send(Seat(1 + seat as u32), ClientMessage::Join(Join::new(name)));
        assert_eq!(scene.refusals(), refusals);
    }
}
