//! The drawn nights of both games, solved again from the words of the prompts by a solver that
//! shares nothing with the engine's.

use std::collections::{BTreeMap, BTreeSet};

use super::*;

const HOURS: [&str; 4] = ["ten", "eleven", "midnight", "one"];
/// `probe case` does a thousand.
const CASES: u32 = 25;

type Names = BTreeSet<String>;

/// What one sentence, or one thing, tells.
#[derive(Clone, Default)]
struct Fact {
    source: String,
    /// Of the culprit.
    sign: Option<String>,
    abroad_at: Option<&'static str>,
    seen: Vec<(&'static str, String)>,
}

struct Puzzle {
    culprit: String,
    signs: BTreeMap<String, Names>,
    facts: Vec<Fact>,
}

fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split(", ").flat_map(|part| part.split(" and "))
}

fn hours(list: &str) -> Vec<&'static str> {
    items(list).map(|word| *HOURS.iter().find(|it| **it == word).expect(list)).collect()
}

/// All whom one person saw in one hour count as one fact, which makes the case seem easiest.
fn testimony(who: &str, night: &str) -> Vec<Fact> {
    let fact = || Fact { source: who.into(), ..Fact::default() };
    let mut facts = vec![];
    let mut seen = vec![];
    for sentence in night.split(". ").filter_map(|it| it.strip_prefix("At ")) {
        let (when, rest) = sentence.split_once(" you ").unwrap();
        let when = hours(when);
        if let Some(stay) = rest.strip_prefix("were ") {
            for clause in stay.split("; ").skip(1) {
                let (names, how) =
                    clause.split_once(" was ").or(clause.split_once(" were ")).unwrap();
                let at = how.split_once(" at ").map_or(when.clone(), |(_, list)| hours(list));
                for hour in at.into_iter().filter(|_| !how.starts_with("out")) {
                    seen.extend(items(names).map(|name| (hour, name.to_owned())));
                }
            }
            continue;
        }
        for happening in rest.split(", and you ").filter(|it| *it != "went home") {
            let subject = happening.trim_start_matches("saw ").split(" go ").next().unwrap();
            if happening.starts_with("heard ") || subject.starts_with("a masked figure") {
                let sign = subject.strip_prefix("a masked figure who ").map(String::from);
                facts.push(Fact { sign, abroad_at: Some(when[0]), ..fact() });
            } else if !subject.starts_with("a dim figure") {
                seen.push((when[0], subject.to_owned()));
            }
        }
    }
    for hour in HOURS {
        facts.push(Fact {
            seen: seen.iter().filter(|it| it.0 == hour).cloned().collect(),
            ..fact()
        });
    }
    facts
}

/// Reads every prompt of a new world, and looks at what lies in it.
fn puzzle(toml: &str, definition: &Arc<Definition>, case: u32) -> Puzzle {
    let crime = &toml.parse::<toml::Table>().unwrap()["crime"];
    let text = |table: &toml::Value, field| Some(table.get(field)?.as_str()?.to_owned());
    let scene = world_of(definition, case);
    let mut puzzle = Puzzle { culprit: String::new(), signs: BTreeMap::new(), facts: vec![] };
    let mut nights = vec![];
    for person in scene.host.world().people() {
        let name = person.name().to_owned();
        let prompt = standing_prompt(&scene, &name);
        let (_, past) = prompt.split_once("You are one who ").unwrap();
        let (signs, night) = past.split_once(".\nThe night of the theft: ").unwrap();
        puzzle.signs.insert(name.clone(), items(signs).map(String::from).collect());
        has(night, "You know nothing more of that night");
        if prompt.contains(&text(crime, "guilt").unwrap()) {
            assert_eq!(std::mem::replace(&mut puzzle.culprit, name.clone()), "");
        } else {
            puzzle.facts.extend(testimony(&name, night));
        }
        nights.push((name, night.to_owned()));
    }
    let is_there = |name: &String| scene.host.world().things().any(|it| it.name() == name);
    for sign in crime["signs"].as_array().unwrap() {
        if let Some(source) = text(sign, "trace").filter(is_there) {
            puzzle.facts.push(Fact { source, sign: text(sign, "name"), ..Fact::default() });
        }
    }
    for errand in crime["errands"].as_array().unwrap() {
        let Some(source) = text(errand, "roll") else { continue };
        let on_it =
            format!("{}, {}", text(errand, "place").unwrap(), text(errand, "doing").unwrap());
        let mut seen = vec![];
        for (name, night) in &nights {
            for stay in night.split(". ").filter(|it| it.contains(&on_it)) {
                let when = stay.trim_start_matches("At ").split(" you ").next().unwrap();
                seen.extend(hours(when).into_iter().map(|hour| (hour, name.clone())));
            }
        }
        puzzle.facts.push(Fact { source, seen, ..Fact::default() });
    }
    puzzle.facts.retain(|it| it.sign.is_some() || it.abroad_at.is_some() || !it.seen.is_empty());
    puzzle
}

impl Puzzle {
    /// Who could have done it, if these facts are true. To be wary is to let nobody clear themselves.
    fn possible(&self, facts: &[&Fact], is_wary: bool) -> Vec<&str> {
        let could = |who: &&String| {
            let told = || facts.iter().filter(|fact| !is_wary || fact.source != **who);
            let has_signs =
                told().filter_map(|it| it.sign.as_ref()).all(|it| self.signs[*who].contains(it));
            let was_seen =
                |hour| told().flat_map(|it| &it.seen).any(|it| it.0 == hour && it.1 == **who);
            has_signs && !told().filter_map(|it| it.abroad_at).any(was_seen)
        };
        self.signs.keys().filter(could).map(String::as_str).collect()
    }

    fn is_solved_by(&self, is_wary: bool, wanted: impl Fn(&Fact) -> bool) -> bool {
        let facts: Vec<&Fact> = self.facts.iter().filter(|fact| wanted(fact)).collect();
        self.possible(&facts, is_wary) == [&self.culprit]
    }

    /// Those who have every sign that the culprit showed.
    fn fitting(&self) -> Names {
        let shown = || self.facts.iter().filter_map(|fact| fact.sign.as_ref());
        let fit = self.signs.iter().filter(|(_, signs)| shown().all(|sign| signs.contains(sign)));
        fit.map(|(name, _)| name.clone()).collect()
    }

    fn stands_without_any_two(&self) -> bool {
        let people = || self.signs.keys();
        people().all(|one| {
            people().all(|two| self.is_solved_by(true, |it| ![one, two].contains(&&it.source)))
        })
    }

    fn is_solved_by_two_sources(&self) -> bool {
        let sources: Names = self.facts.iter().map(|fact| fact.source.clone()).collect();
        let pairs = sources.iter().flat_map(|one| sources.iter().map(move |two| [one, two]));
        pairs.into_iter().any(|pair| self.is_solved_by(false, |it| pair.contains(&&it.source)))
    }

    fn is_solved_by_three_facts(&self) -> bool {
        let crime_hours: Vec<_> = self.facts.iter().filter_map(|it| it.abroad_at).collect();
        let matters = |fact: &&Fact| {
            fact.seen.is_empty() || fact.seen.iter().any(|it| crime_hours.contains(&it.0))
        };
        let facts: Vec<&Fact> = self.facts.iter().filter(matters).collect();
        let solves =
            |a, b, c| self.possible(&[facts[a], facts[b], facts[c]], false) == [&self.culprit];
        (0..facts.len()).any(|a| (0..a).any(|b| (0..b).any(|c| solves(a, b, c))))
    }
}

fn check_game(toml: &str) {
    let definition = parsed(toml);
    let mut culprits = Names::new();
    for case in 0..CASES {
        let puzzle = puzzle(toml, &definition, case);
        assert!(puzzle.stands_without_any_two(), "case {case}");
        assert!(!puzzle.is_solved_by_two_sources(), "case {case}");
        assert!(!puzzle.is_solved_by_three_facts(), "case {case}");
        assert!(puzzle.fitting().len() >= 3, "case {case}");
        culprits.insert(puzzle.culprit);
    }
    assert!(culprits.len() >= 7, "{culprits:?}");
}

#[test]
fn oakhollows_cases_stand_against_a_liar_and_take_four_facts_from_three_sources() {
    check_game(OAKHOLLOW);
}

#[test]
fn so_do_quarthavens() {
    check_game(QUARTHAVEN);
}

#[test]
fn those_checks_fail_for_a_case_that_is_not_held_to_them() {
    let toml = OAKHOLLOW.replace("[crime]", "[crime]\nshort = true");
    let definition = parsed(&toml);
    let puzzles: Vec<_> = (0..CASES).map(|case| puzzle(&toml, &definition, case)).collect();
    assert!(puzzles.iter().all(|it| it.is_solved_by(true, |_| true)));
    assert!(puzzles.iter().any(Puzzle::is_solved_by_two_sources));
    assert!(puzzles.iter().any(Puzzle::is_solved_by_three_facts));
    // The engine's solver says of each just what this one does.
    let stand: Vec<bool> = puzzles.iter().map(Puzzle::stands_without_any_two).collect();
    let solved = (0..CASES).map(|case| definition.solve_case(case).unwrap());
    assert_eq!(solved.map(|it| it.is_solvable_with_one_liar).collect::<Vec<_>>(), stand);
    assert!(stand.contains(&false));
}

#[test]
fn a_number_gives_the_same_night_whatever_the_seed() {
    let accounts = |seed, case| {
        let mut settings = Settings::new(seed);
        settings.case = case;
        let scene = Scene::around(Host::new(THE_FERRY.clone(), Box::new(PlainRules), settings));
        HAMLET.map(|who| {
            standing_prompt(&scene, who).split_once("You are one who").unwrap().1.to_owned()
        })
    };
    assert_eq!(accounts(1, Some(5)), accounts(2, Some(5)));
    assert_eq!(accounts(1, Some(5)), accounts(5, None));
    assert_ne!(accounts(1, Some(5)), accounts(1, Some(6)));
}

fn epilogue_of(definition: &Arc<Definition>, case: u32) -> Epilogue {
    let mut scene = world_of(definition, case);
    scene.answers = false;
    come_in(&mut scene, PIP, "Pip");
    open_hearing(&mut scene, &[]);
    vote(&mut scene, |_| "nobody")
}

#[test]
fn someone_who_looks_like_the_culprit_has_the_same_hours_to_lie_about() {
    for toml in [OAKHOLLOW, QUARTHAVEN] {
        let definition = parsed(toml);
        for case in 0..6 {
            let fitting = puzzle(toml, &definition, case).fitting();
            let Epilogue { accounts, culprit, .. } = epilogue_of(&definition, case);
            let guilty = accounts.iter().find(|it| it.name == culprit).unwrap();
            let hid_at = guilty.hours.iter().rposition(|it| it.is_crime).unwrap();
            let lookalikes =
                accounts.iter().filter(|it| it.name != culprit && fitting.contains(&it.name));
            let mut alibis = lookalikes.map(|it| &it.hours[hid_at - 1..=hid_at]);
            assert!(
                alibis.any(|hours| hours.iter().any(|it| it.is_secret)
                    && hours.iter().all(|it| it.is_secret || it.doing.is_empty())),
                "case {case}"
            );
        }
    }
}

/// The epilogue has where everyone stood and walked, and the map says what could be seen from there.
#[test]
fn nobody_noticed_what_was_out_of_their_sight_and_innocents_have_secrets_too() {
    for definition in [OAKHOLLOW, QUARTHAVEN].map(parsed) {
        let (mut innocent_secrets, mut nearby) = (0, 0);
        for case in 0..3 {
            let Epilogue { accounts, culprit, .. } = epilogue_of(&definition, case);
            let scene = world_of(&definition, case);
            let prompt_of = |name: &String| (name.clone(), standing_prompt(&scene, name));
            let prompts: BTreeMap<_, _> = accounts.iter().map(|it| prompt_of(&it.name)).collect();
            let sees = |from: Tile, to: &Tile| {
                from.distance(*to).as_tiles() <= 9.0 && definition.map().line_is_clear(from, *to)
            };
            let of = |name: &str| accounts.iter().find(|it| it.name == name).unwrap();
            for account in &accounts {
                for (hour, spent) in account.hours.iter().enumerate() {
                    let here = *spent.walk.last().unwrap();
                    let walk_of = |name: &str| &of(name).hours[hour].walk;
                    innocent_secrets += usize::from(spent.is_secret && account.name != culprit);
                    let told = ["near", "outside"].map(|how| format!("were {how} {}", spent.place));
                    let prompt = &prompts[&account.name];
                    assert!(
                        !spent.is_near || told.iter().any(|it| prompt.contains(it)),
                        "{prompt}"
                    );
                    nearby += usize::from(spent.is_near);
                    assert!(!spent.is_crime || account.name == culprit);
                    assert!(hour == 0 || account.hours[hour - 1].walk.last() == spent.walk.first());
                    for Observation { kind, what, .. } in &spent.noticed {
                        let could = match kind {
                            ObservationKind::Noise => continue,
                            ObservationKind::Stayed => sees(here, walk_of(what).last().unwrap()),
                            ObservationKind::Out => !sees(here, walk_of(what).last().unwrap()),
                            ObservationKind::Passed => {
                                walk_of(what).iter().any(|it| sees(here, it))
                            }
                            ObservationKind::Figure => continue,
                            _ => walk_of(&culprit).iter().any(|it| sees(here, it)),
                        };
                        assert!(
                            could && !spent.doing.is_empty(),
                            "{}: {kind:?} {what}",
                            account.name
                        );
                    }
                }
            }
        }
        assert!(nearby > 0);
        assert!(innocent_secrets >= 6, "{innocent_secrets}");
    }
}

#[test]
fn whoever_was_seen_going_home_knows_that_they_did() {
    let definition = parsed(OAKHOLLOW);
    let mut sightings = 0;
    for case in 0..CASES {
        let scene = world_of(&definition, case);
        let names: Vec<&str> = scene.host.world().people().map(|it| it.name()).collect();
        let prompts: Vec<String> = names.iter().map(|it| standing_prompt(&scene, it)).collect();
        for (name, own) in names.iter().zip(&prompts) {
            for hour in HOURS {
                let sighting = format!("At {hour} you saw {name} go ");
                let says_where = |it: &str| {
                    let when = it.strip_prefix("At ").and_then(|it| it.split_once(" you we"));
                    when.is_some_and(|(when, _)| hours(when).contains(&hour))
                };
                if prompts.iter().any(|it| it.contains(&sighting)) {
                    sightings += 1;
                    assert!(own.split(". ").any(says_where), "case {case}: {sighting}");
                }
            }
        }
    }
    assert!(sightings > CASES);
}
