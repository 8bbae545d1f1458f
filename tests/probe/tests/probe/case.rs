//! A crime: solving its cases with `probe case`, and playing one with `probe play`.

use serde_json::{Value, json};
use unscripted_core::Solution;
use unscripted_games::Game;

use crate::double::{Asked, at_the_trial};
use crate::terminal::check;
use crate::{fails_with, probe};

pub const FERRY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../games/ferry/game.toml");
const FERRY_WITH_CLUES: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/../engine/ferry-with-clues.toml");

fn truth(case: u32) -> Solution {
    Game::open(FERRY.as_ref()).unwrap().definition.solve_case(case).unwrap()
}

/// What a command that succeeds prints, and what it warns of.
fn printed(args: &[&str]) -> (String, String) {
    let output = probe().args(args).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    (String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn the_solver_gives_its_figures_for_seeds_from_zero() {
    let figures = |game: &str, seeds: &str| {
        let (json, _) = printed(&["case", "--game", game, "--seeds", seeds, "--json"]);
        serde_json::from_str::<Value>(&json).unwrap()
    };
    for game in ["oakhollow", "quarthaven"] {
        let figures = figures(game, "8");
        assert!(figures["solvable"] == 8 && figures["solvable_with_one_liar"] == 8, "{figures}");
        assert!(figures["least_facts"].as_u64() >= Some(4), "{figures}");
        assert!(figures["least_sources"].as_u64() >= Some(3), "{figures}");
    }
    let cases: Vec<Solution> = (0..20).map(truth).collect();
    let count = |holds: &dyn Fn(&Solution) -> bool| cases.iter().filter(|it| holds(it)).count();
    let (ferry, first) = (figures(FERRY, "20"), &cases[0]);
    assert_eq!(ferry["seeds"], 20);
    assert_eq!(ferry["solvable_with_one_liar"], count(&|it| it.is_solvable_with_one_liar));
    assert_eq!(ferry["least_facts"], json!(cases.iter().map(|it| it.reasoning.len()).min()));
    assert_eq!(ferry["least_sources"], json!(cases.iter().map(|it| it.sources).min()));
    assert_eq!(ferry["culprits"][&first.culprit], count(&|it| it.culprit == first.culprit));
    assert_eq!(ferry["ways"][&first.way], count(&|it| it.way == first.way));
    assert_eq!(
        ferry["hiding_places"][&first.hiding_place],
        count(&|it| it.hiding_place == first.hiding_place)
    );
    assert!(printed(&["case", "--game", FERRY, "--seeds", "20"]).0.contains("Solvable: 20 of 20"));
}

#[test]
fn a_case_is_explained_and_a_game_with_no_crime_has_none() {
    let Solution { culprit, reasoning, accounts, .. } = truth(7);
    let (text, _) = printed(&["case", "--game", FERRY, "--explain", "7"]);
    assert!(text.starts_with(&format!("Case 7: {culprit} did it")), "{text}");
    let nights = accounts.into_iter().map(|(_, night)| night.replace('\n', " "));
    assert!(nights.chain(reasoning).all(|part| text.contains(&part)), "{text}");
    let clues = probe().args(["case", "--game", FERRY_WITH_CLUES, "--seeds", "1"]).output();
    fails_with(&clues.unwrap(), "The Ferry has no [crime]");
}

#[test]
fn check_warns_of_a_hiding_place_that_no_fair_night_has() {
    let (summary, warnings) = printed(&["check", FERRY]);
    assert!(summary.contains("Its crime can be solved") && warnings.is_empty(), "{warnings}");
    assert!(!printed(&["check", FERRY_WITH_CLUES]).0.contains("crime"));

    // Loot that stays at the scene is never seen to be carried off.
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.toml");
    let far = "caches = [\n  { place = \"landing\", at = [18, 6], doing = \"sinking the rope\" },";
    std::fs::write(&file, std::fs::read_to_string(FERRY).unwrap().replace("caches = [", far))
        .unwrap();
    let expected = Game::open(&file).unwrap().definition.never_drawn();
    let (_, warnings) = printed(&["check", file.to_str().unwrap()]);
    assert!(!expected.is_empty());
    let line =
        1 + std::fs::read_to_string(FERRY).unwrap().lines().position(|it| it == "[crime]").unwrap();
    let expected = expected.iter().map(|it| format!("warning: line {line}: {it}\n"));
    assert_eq!(warnings, expected.collect::<String>());
}

#[test]
fn a_character_card_is_told_from_a_world() {
    for (name, version) in [("odile-v2.png", 2), ("odile-v2.json", 2), ("odile-v3.json", 3)] {
        let card = format!("{}/../cases/{name}", env!("CARGO_MANIFEST_DIR"));
        let (summary, _) = printed(&["check", &card]);
        assert!(summary.starts_with(&format!("This is a character card (V{version}) of Odile")));
        assert!(summary.contains("name = \"Odile\"") && summary.contains("# Left out: scenario"));
        let played = probe().args(["case", "--game", &card, "--seeds", "1"]).output();
        fails_with(&played.unwrap(), "is a character card");
    }
}

fn testifies(asked: &Asked) -> Value {
    let say = |words: &str| json!({ "action": "stay", "say": words, "to": "Robin" });
    match at_the_trial(asked) {
        Some(mut decision) => {
            decision["thought"] = json!("Robin made sense.");
            decision
        }
        None if asked.just_now.contains("word for word") => say("So I did."),
        None if asked.just_now.contains("Where were you?") => say("In bed; all night."),
        None => json!({ "action": "continue" }),
    }
}

#[tokio::test]
async fn a_case_is_played_from_the_first_question_to_the_epilogue() {
    let Solution { culprit, way, hiding_place, .. } = truth(5);
    let go = format!("go {hiding_place}");
    let found = format!("The cut rope (found: {hiding_place}");
    let charge = format!(
        "charge {culprit}; how {way}; where {hiding_place}; with rope, #1; say See; it fits."
    );
    let [charged, floor, vote, verdict, told] = [
        format!("You charge {culprit}. How: {way}."),
        format!("All turn to {culprit}."),
        format!("finds {culprit} guilty."),
        format!("{culprit} is found guilty, and rightly."),
        format!("It was {culprit}, "),
    ];
    let turns: &[(&str, &[&str])] = &[
        ("mystery", &["Who cut the rope?", "Search the landing", "the well on day 3, 18:00"]),
        ("ask Ivy Where were you?", &["#1 Ivy says to you: \"In bed; all night.\""]),
        ("pin #1", &["You pin #1."]),
        ("cite 1 to Ivy", &["You repeat to Ivy what Ivy said: \"In bed;", "#2 Ivy", "So I did."]),
        ("notebook ivy", &["Ivy is short", "#1 Ivy, day 1", "#2 Ivy"]),
        (&go, &[]),
        ("search", &["You find ", "the cut rope", "Tarred"]),
        ("notebook", &["Ivy is short and goes barefoot", &found, "Pinned lines #1 Ivy"]),
        ("go well", &[]),
        ("call the trial", &["The bell calls everyone to the well", "The hearing begins."]),
        ("sleep", &["Hours cannot be passed while the trial sits."]),
        ("charge Nobody", &["is none of these: Bram, Ivy, Ness or Tam."]),
        ("charge Ivy; how by magic", &["is none of these: with a hoe or with a knife."]),
        ("charge Ivy; with #99", &["You have heard no line #99."]),
        ("charge Ivy; with a sword", &["sword", "Type `charge` alone"]),
        ("charge Ivy; why not", &["\"why\" is no part of a charge."]),
        (
            &charge,
            &[&charged, "\"See; it fits.\"", "Laid out: The cut rope", "Ivy said:", &floor, "says"],
        ),
        (
            "call vote",
            &[
                &vote,
                &verdict,
                "The votes were ",
                &told,
                "was right about who, was right about how and was right about where",
                "Told you: \"In bed; all night.\"",
                "guilty: \"Robin made sense.\"",
                "This was case 5",
                "You spoke 3 lines.",
            ],
        ),
        ("call vote", &["The hearing is over."]),
        ("quit", &["You spoke 3 lines."]),
    ];
    for pace in ["human", "lively"] {
        let played = check(FERRY, &format!("--case 5 --pace {pace}"), testifies, turns).await;
        let (before, after) = played.text.split_once("THE VERDICT").unwrap();
        for secret in ["Robin made sense.", "(the crime)"] {
            assert!(!before.contains(secret) && after.contains(secret), "{secret}");
        }
        let results = played.results();
        assert!(results["untraced_acts"] == 0 && results["untraced_deeds"] == 0, "{results:#}");
    }
}

#[tokio::test]
async fn days_are_passed_until_the_bell_and_a_trial_with_no_charge_convicts_nobody() {
    let turns: &[(&str, &[&str])] = &[
        ("accuse Ivy", &["`call trial`"]),
        ("charge Ivy", &["That is done at the trial."]),
        ("cite 1 to Ivy", &["You have heard no line #1."]),
        ("wait until 24:00", &["Give a time from 00:00 to 23:59"]),
        ("wait until 21:30", &["Day 1, 21:3"]),
        ("sleep", &["Day 2, 0"]),
        ("wait until 5", &["Day 3, 05:"]),
        ("go landing", &[]),
        ("wait until 20:00", &["18:00 The bell calls", "Go to the well to take part."]),
        ("go well", &["The hearing begins."]),
        ("call vote", &["Nobody is found guilty.", "You spoke 0 lines."]),
    ];
    check(FERRY, "--case 0 --pace lively", testifies, turns).await;
}

#[tokio::test]
async fn a_mystery_of_clues_still_ends_with_an_accusation() {
    let turns: &[(&str, &[&str])] = &[
        ("help", &["accuse NAME"]),
        ("notebook", &["That is for a world with a crime"]),
        ("accuse Ivy", &["You accuse Ivy.", "You were ", " knew: "]),
    ];
    check(FERRY_WITH_CLUES, "", testifies, turns).await;
}
