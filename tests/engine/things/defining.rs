//! What is said of a definition's faulty things.

use unscripted_core::Definition;

use super::*;

#[test]
fn each_fault_is_reported_once_on_its_line() {
    let long = format!("text = \"{}\"", "a".repeat(401));
    for (from, to, on_the_line, message) in [
        (
            "key = \"the iron key\"",
            "locked = true",
            "[[things]]",
            "the hut door is locked, and has no key",
        ),
        (
            "key = \"the iron key\"",
            "key = \"the iron kye\"",
            "iron kye",
            "the nearest is \"the iron key\"",
        ),
        (
            "iron key\"\nwith = \"Bob\"",
            "iron key\"\nat = [11, 1]",
            "key = \"the iron",
            "the key to the hut door is locked away",
        ),
        (
            "brass key\"\nwith = \"Bob\"",
            "brass key\"\nin = \"chest\"",
            "key = \"the brass",
            "the key to the chest is locked away",
        ),
        ("at = [0, 2]", "at = [10, 0]", "[[things]]", "the lamp, at [10, 0], is in a wall"),
        ("at = [0, 2]", "at = [90, 2]", "[[things]]", "is off the map"),
        ("at = [10, 2]", "at = [9, 2]", "[[things]]", "is not on a door"),
        ("at = [0, 2]\nowner = \"Cyd\"", "", "[[things]]", "the lamp is nowhere"),
        ("owner = \"Cyd\"", "owner = \"Sid\"", "Sid", "Sid"),
        ("in = \"the chest\"", "in = \"the lamp\"", "in = ", "is in something that holds nothing"),
        ("name = \"the ring\"", "name = \"the lamp\"", "the lamp", "is used twice"),
        ("name = \"the ring\"", "name = \"the well\"", "the well", "is used twice"),
        ("count = 5", "count = 10000", "10000", "9999"),
        ("count = 5", "cuont = 5", "cuont", "count"),
        ("text = \"Cyd owes nine.\"", &long, "aaa", "400"),
        ("coins = 5", "gems = 5", "gems", "there is no thing \"gems\""),
    ] {
        let whole = yard_toml();
        assert!(whole.contains(from), "{from}");
        let toml = whole.replacen(from, to, 1);
        let error = Definition::parse(&toml).expect_err(message);
        let [problem] = &error.problems[..] else { panic!("{message}: {error}") };
        has(&problem.message, message);
        has(toml.lines().nth(problem.line - 1).unwrap(), on_the_line);
    }
}

#[test]
fn keys_that_lead_to_one_another_are_no_fault() {
    let toml = yard_toml().replace("iron key\"\nwith = \"Bob\"", "iron key\"\nin = \"the chest\"");
    assert!(Definition::parse(&toml).is_ok());
    let circle = toml.replace("brass key\"\nwith = \"Bob\"", "brass key\"\nat = [11, 1]");
    assert_eq!(Definition::parse(&circle).unwrap_err().problems.len(), 2);
}
