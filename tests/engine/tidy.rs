//! House rules that the compiler cannot see.

use std::path::Path;

use unscripted_quarthaven::Spell;
use walkdir::WalkDir;

#[test]
fn the_core_names_no_spell_and_no_game() {
    // A wall is also part of a house.
    let spells = Spell::ALL.iter().map(|spell| spell.art().name).filter(|name| *name != "wall");
    let foreign: Vec<&str> = spells
        .chain(["spell", "mana", "mage", "magic", "veil", "oakhollow", "quarthaven"])
        .collect();
    let files = WalkDir::new(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../core"))
        .into_iter()
        .flatten();
    let files: Vec<_> = files.filter(|entry| entry.file_type().is_file()).collect();
    assert!(files.len() > 30);
    for file in files {
        let source = std::fs::read_to_string(file.path()).unwrap().to_lowercase();
        let mut words =
            source.split(|c: char| !c.is_alphabetic()).map(|word| word.trim_end_matches('s'));
        assert_eq!(words.find(|word| foreign.contains(word)), None, "{}", file.path().display());
    }
}
