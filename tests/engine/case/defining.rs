//! What an author is told of a faulty or unfair crime.

use super::*;

#[track_caller]
fn fault(from: &str, to: &str) -> String {
    assert!(FERRY.contains(from), "{from}");
    let error = Definition::parse(&FERRY.replace(from, to)).unwrap_err();
    assert_eq!(error.problems.len(), 1, "{error}");
    error.to_string()
}

#[test]
fn each_fault_is_named_once_with_its_cure() {
    let short = "short = true";
    for (from, to, message) in [
        ("laden =", "ladden =", "did you mean `laden`?"),
        ("guilt = \"You cut the rope\"", "", "`guilt` is missing"),
        ("guilt = \"You cut the rope\"", "guilt = \" \"", "this is empty"),
        (short, "short = true\nhours = 2", "a night lasts 3 to 6 hours"),
        (short, "short = true\nhours = -4", "a night lasts 3 to 6 hours"),
        (short, "short = true\nbegins = \"22:00\"", "must be a whole number"),
        ("scene = \"landing\"", "scene = \"landin\"", "the nearest is \"the landing\""),
        ("{ Ness = \"because", "{ Nes = \"because", "the nearest is \"Ness\""),
        ("at = [13, 9]", "at = [22, 9]", "nobody can be at [22, 9]"),
        ("at = [5, 2]", "at = [1, 3]", "a search of the inn would not find the loot"),
        ("at = [13, 9]", "at = [-1, 400]", "nobody can be at [-1, 400]"),
        (", things = [\"the bread knife\"]", "", "nobody could tell that it was done this way"),
        (
            "trace = \"the footprint\"",
            "trace = \"the fotprint\"",
            "the nearest is \"the footprint\"",
        ),
        ("wrist.\" }", "wrist.\", fixed = true }", "the loot must be a thing that can be carried"),
        ("fixed = true, frail = true", "holds = true", "cannot be a door, a container or made"),
    ] {
        has(&fault(from, to), message);
    }
}

#[test]
fn a_crime_that_cannot_be_fair_is_refused_with_the_reason() {
    has(&fault("short = true", ""), "no night of this crime is fair: too little clears");
    has(&fault("short = true", ""), "for a small cast set `short = true`");
    let (start, end) = (FERRY.find("errands = [").unwrap(), FERRY.find("[[characters]]").unwrap());
    let indoors = "errands = [{ place = \"inn\", doing = \"playing cards\" }]\n";
    has(&fault(&FERRY[start..end], indoors), "no night of this crime is fair");
}

#[test]
fn an_author_is_told_of_a_hiding_place_that_no_fair_night_has() {
    assert_eq!(THE_FERRY.never_drawn(), [""; 0]);
    // Nobody's errand is in sight of the shore that leads there.
    let toml = FERRY.replace(
        "caches = [",
        "caches = [{ place = \"landing\", at = [16, 3], doing = \"hiding it\" },",
    );
    let told = parsed(&toml.replace(
        "{ place = \"garden\", doing = \"stealing",
        "{ place = \"inn\", doing = \"stealing",
    ))
    .never_drawn();
    assert_eq!(told.len(), 1, "{told:?}");
    has(&told[0], "no fair night has the loot at the landing: nobody sees the loot carried off");
}

#[test]
fn a_full_stop_after_a_phrase_changes_nothing() {
    let stopped =
        parsed(&FERRY.replace("cut the rope\"", "cut the rope.\"").replace("water\"", "water.\""));
    assert_eq!(stopped.solve_case(1).unwrap().accounts, THE_FERRY.solve_case(1).unwrap().accounts);
}

#[test]
fn a_world_has_a_crime_or_clues_and_not_both() {
    let with_clues = include_str!("../ferry-with-clues.toml");
    let (start, end) =
        (with_clues.find("[mystery]").unwrap(), with_clues.find("[[characters]]").unwrap());
    has(&fault("[crime]", &format!("{}[crime]", &with_clues[start..end])), "take one out");
}
