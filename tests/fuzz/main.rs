//! One fuzzer for each reader, chosen by `READER`. Without libFuzzer, it replays the files it is given.
#![cfg_attr(fuzzing, no_main)]

mod readers;
mod trials;

static READER: std::sync::LazyLock<fn(&[u8])> = std::sync::LazyLock::new(|| {
    let name = std::env::var("READER").unwrap_or_default();
    readers::ALL.iter().find(|(known, _)| *known == name).expect("READER names no reader").1
});

#[cfg(fuzzing)]
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| READER(bytes));

#[cfg(not(fuzzing))]
fn main() -> std::io::Result<()> {
    std::env::args().skip(1).try_for_each(|file| std::fs::read(file).map(|bytes| READER(&bytes)))
}

/// Among the seeds is every input that has ever broken a reader.
#[test]
fn no_seed_breaks_its_reader() {
    for (name, read) in readers::ALL {
        let seeds =
            std::fs::read_dir(format!("{}/seeds/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap();
        assert!(seeds.map(|seed| read(&std::fs::read(seed.unwrap().path()).unwrap())).count() > 0);
    }
}

/// A seed that is refused at the door would lead the fuzzer nowhere.
#[test]
fn the_seeds_of_a_crime_reach_its_rules() {
    type Reader = fn(&[u8]) -> Vec<unscripted_core::protocol::HostMessage>;
    let seeds: [(Reader, &str, &[&str]); 5] = [
        (readers::definition, "definition/crime", &[r#""stage":"inquiry""#]),
        (
            readers::protocol,
            "protocol/inquiry",
            &["quoting", "never_said", r#""waits_until":1"#, "summons"],
        ),
        (
            readers::protocol,
            "protocol/hearing",
            &["bad_charge", "too_many_exhibits", "It was you."],
        ),
        (readers::save, "save/hearing", &[r#""stage":"hearing""#, r#""floor":""#]),
        (readers::save, "save/count", &[r#""type":"epilogue""#]),
    ];
    for (read, seed, expected) in seeds {
        let bytes = std::fs::read(format!("{}/seeds/{seed}", env!("CARGO_MANIFEST_DIR"))).unwrap();
        let said = serde_json::json!(read(&bytes)).to_string();
        for words in expected {
            assert!(said.contains(words), "{seed} never gave {words}");
        }
    }
}
