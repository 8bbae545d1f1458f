//! Dealing a mystery of clues, accusing, and the faults that would make one unfair.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, LazyLock};

use serde_json::Value;
use unscripted_core::hooks::PlainRules;
use unscripted_core::protocol::*;
use unscripted_core::{Definition, Host, Save, Seat, Settings};

use crate::scene::*;

const FERRY: &str = include_str!("ferry-with-clues.toml");
const QUARTHAVEN: &str = include_str!("../released/program/quarthaven.toml");

/// Oakhollow as it was released.
static OAKHOLLOW: LazyLock<String> = LazyLock::new(|| {
    let save: Value =
        serde_json::from_str(include_str!("../released/stored/oakhollow-tab.json")).unwrap();
    save["definition"].as_str().unwrap().into()
});

fn case(scene: &Scene, seat: Seat) -> &Case {
    let mut cases = scene.sent.iter().filter_map(|sent| match sent {
        (to, HostMessage::Case(case)) if *to == seat => Some(case),
        _ => None,
    });
    cases.next_back().unwrap()
}

/// It is solved from the prompts alone, and only then compared with the ending.
#[test]
fn over_1000_seeds_each_mystery_is_solvable_each_suspect_is_as_likely_and_nobody_knows_more_than_they_were_dealt()
 {
    for (toml, guilt, suspects) in [
        (OAKHOLLOW.as_str(), "You robbed the granary", 6),
        (QUARTHAVEN, "You took the grimoire", 6),
        (FERRY, "You cut the rope", 3),
    ] {
        let (definition, mut culprits) =
            (Arc::new(Definition::parse(toml).unwrap()), BTreeMap::<_, usize>::new());
        let secrets: Vec<&str> = toml
            .lines()
            .filter_map(|line| line.strip_prefix("secret = \"")?.strip_suffix('"'))
            .collect();
        for seed in 0..1000 {
            let mut scene = Scene::around(Host::new(
                definition.clone(),
                Box::new(PlainRules),
                Settings::new(seed),
            ));
            let whole = |prompt: Prompt| prompt.system + &prompt.user;
            let prompts: Vec<(String, String)> = scene
                .host
                .world()
                .people()
                .map(|p| (p.name().into(), whole(scene.host.prompt_for(p.id()).unwrap())))
                .collect();
            let mut left: BTreeSet<&str> = prompts.iter().map(|(name, _)| name.as_str()).collect();
            for clue in prompts
                .iter()
                .filter_map(|(_, prompt)| prompt.split_once("That fits only ")?.1.split_once('.'))
            {
                let fits: BTreeSet<&str> =
                    clue.0.split([',', ' ']).filter(|word| !["", "and"].contains(word)).collect();
                assert!(fits.len() >= 2);
                left.retain(|name| fits.contains(name));
            }

            scene.join(PIP, "Pip");
            assert!(case(&scene, PIP).ending.is_none());
            let who = scene
                .view(PIP)
                .people
                .iter()
                .map(|seen| seen.id)
                .find(|&id| id != scene.id("Pip"))
                .unwrap();
            scene.send(PIP, ClientMessage::Accuse { who });
            let Case { ending: Some(ending), lead, .. } = case(&scene, PIP) else {
                panic!("no ending")
            };
            assert_eq!(left, [ending.culprit.as_str()].into(), "seed {seed}");
            assert!(ending.clues.iter().any(|(holder, _)| holder == lead));
            for (name, prompt) in &prompts {
                let held = ending
                    .clues
                    .iter()
                    .filter(|(holder, _)| holder == name)
                    .inspect(|(_, clue)| has(prompt, clue))
                    .count();
                assert_eq!(
                    (prompt.matches("That fits only").count(), prompt.contains(guilt)),
                    (held, *name == ending.culprit)
                );
                assert!(
                    held <= usize::from(*name != ending.culprit)
                        && secrets.iter().filter(|secret| prompt.contains(**secret)).count() <= 1
                );
            }
            *culprits.entry(ending.culprit.clone()).or_default() += 1;
        }
        assert_eq!(culprits.len(), suspects);
        assert!(
            culprits.values().all(|times| times.abs_diff(1000 / suspects) < 45),
            "{culprits:?}"
        );
    }
}

#[test]
fn an_accusation_is_perceived_is_made_once_and_shows_the_truth_to_its_maker_alone() {
    let (mut scene, wren) =
        (Scene::empty(&OAKHOLLOW, Box::new(PlainRules), Settings::new(1)), Seat(1));
    let mut pip = Join::new("Pip");
    pip.token = Some("secret".into());
    scene.send(PIP, ClientMessage::Join(pip.clone()));
    scene.lend(PIP);
    scene.join(wren, "Wren");
    scene.send(PIP, ClientMessage::Accuse { who: scene.id("Wat") });
    for _ in 0..2 {
        scene.send(PIP, ClientMessage::Accuse { who: scene.id("Elsbeth") });
    }
    assert_eq!(scene.refusals(), [Refusal::NotInSight, Refusal::AlreadyAccused]);
    scene.run(60);
    assert!(
        scene.questions_to("Elsbeth")[0]
            .perceived
            .contains(&"Pip publicly accused you, in answer to \"Who robbed the granary?\"".into())
    );
    has(&scene.questions_to("Agnes")[0].perceived.concat(), "Pip publicly accused Elsbeth");
    assert!(scene.events(wren, "accusation").len() == 1 && case(&scene, wren).ending.is_none());

    let save = Save::read(scene.host.save("any", &()).as_bytes()).unwrap();
    let mut loaded =
        Scene::around(Host::load(save, "any", Box::new(PlainRules), Settings::new(2)).unwrap());
    loaded.send(PIP, ClientMessage::Join(pip));
    assert_eq!(case(&loaded, PIP), case(&scene, PIP));
}

#[test]
fn an_unfair_mystery_is_refused_with_its_cure() {
    for (from, to, message) in [
        (r#"["Bram", "Ivy"]"#, r#"["Bram"]"#, "must fit at least two suspects"),
        (
            r#"["Bram", "Ivy"]"#,
            r#"["Bram", "Ness"]"#,
            "if Bram did it, the clues would fit Ness too",
        ),
        (r#"["Bram", "Ivy"]"#, r#"["Bram", "Ivy", "Tam"]"#, "Tam is not among the suspects"),
        (r#"["Bram", "Ivy"]"#, r#"["Bram", "Ivvy"]"#, "the nearest is \"Ivy\""),
        ("guilt =", "gilt =", "did you mean `guilt`?"),
    ] {
        has(&Definition::parse(&FERRY.replace(from, to)).unwrap_err().to_string(), message);
    }
}
