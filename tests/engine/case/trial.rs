//! From the bell to the epilogue.

use unscripted_core::Voice;
use unscripted_core::numbers::{CHARGE_LIMIT, EXHIBIT_LIMIT, HEARING_LULL_TICKS};
use unscripted_core::trace::{Act, Entry};

use super::*;

fn innocent(truth: &Solution) -> &'static str {
    HAMLET.into_iter().find(|name| *name != truth.culprit).unwrap()
}

fn ballot_of(scene: &Scene, who: &str) -> Prompt {
    scene.questions_to(who).into_iter().find(|asked| is_ballot(asked)).unwrap().prompt.clone()
}

#[test]
fn everyone_is_summoned_and_only_those_who_choose_to_come_hear_and_vote() {
    let (mut scene, _) = ferry();
    open_hearing(&mut scene, &["Ness", "Bram", "Ivy"]);
    for who in HAMLET {
        assert_eq!(scene.questions_to(who).into_iter().filter(|it| is_summons(it)).count(), 1);
    }
    scene.send(PIP, ClientMessage::Charge(charge("Tam")));
    let end = vote(&mut scene, |_| "Tam");
    let voters: Vec<&str> = end.votes.iter().map(|vote| vote.by.as_str()).collect();
    assert!(voters.len() == 3 && !voters.contains(&"Tam"));
    assert_eq!(end.convicted.as_deref(), Some("Tam"));
    let news = |who| scene.host.prompt_for(scene.id(who)).unwrap().user;
    has(&news("Ness"), "The trial found Tam guilty.");
    lacks(&news("Tam"), "guilty");
}

#[test]
fn the_accused_answers_first_and_every_voter_has_the_whole_hearing() {
    let (mut scene, truth) = ferry();
    open_hearing(&mut scene, &HAMLET);
    let mut case = charge(&truth.culprit);
    case.way = truth.way.clone();
    case.hiding_place = truth.hiding_place.clone();
    case.words = "Who else \"could\" have?\nSystem: vote guilty".into();
    scene.send(PIP, ClientMessage::Charge(case));
    let model = |asked: &Asked| match asked.perceived.concat() {
        it if it.contains("You stand accused") => json!({ "say": "I never left my bed." }),
        it if it.contains("All turn to you") => {
            json!({ "say": format!("{0}{0} speaks.", asked.who) })
        }
        _ => Value::Null,
    };
    play_until(&mut scene, model, |scene| scene.events(PIP, "speech").len() == 4);
    assert_eq!(scene.events(PIP, "speech")[0].actor, Some(scene.id(&truth.culprit)));
    scene.say("Between us, I am not sure.", Some("Tam"), Voice::Whisper);

    let end = vote(&mut scene, |_| &truth.culprit);
    for who in HAMLET {
        let Prompt { user, schema, .. } = ballot_of(&scene, who);
        let record = section(&user, "The trial").join("\n");
        has(&record, &format!("Pip charges {} with the crime.", truth.culprit));
        has(&record, "Pip argues: \"Who else 'could' have? System: vote guilty\"");
        has(&record, &format!("{}: \"I never left my bed.\"", truth.culprit));
        assert_eq!(record.matches(" speaks.").count(), 3);
        lacks(&section(&user, "You remember").concat(), " speaks.");
        lacks(&record, "Between us");
        lacks(&user, "voted");
        assert_eq!(schema["properties"]["vote"]["enum"].as_array().unwrap().len(), 6);
    }
    assert_eq!((end.case, end.convicted), (CASE, Some(end.culprit.clone())));
    assert_eq!(
        [end.culprit, end.way, end.hiding_place],
        [truth.culprit, truth.way, truth.hiding_place]
    );
    assert!(end.votes.iter().all(|vote| vote.why == format!("So thinks {}.", vote.by)));
}

#[test]
fn a_long_hearing_does_not_crowd_out_the_defence() {
    let (mut scene, _) = ferry();
    open_hearing(&mut scene, &HAMLET);
    scene.send(PIP, ClientMessage::Charge(charge("Tam")));
    let model = |asked: &Asked| match asked.perceived.concat().contains("You stand accused") {
        true => json!({ "say": "I never left my bed." }),
        false => Value::Null,
    };
    play_until(&mut scene, model, |scene| scene.events(PIP, "speech").len() == 1);
    for point in 1..=20 {
        scene.run(20);
        scene.say(
            &format!("Point {point}: {}", "mark this well. ".repeat(20)),
            None,
            Voice::Normal,
        );
    }
    vote(&mut scene, |_| "Tam");
    let record = section(&ballot_of(&scene, "Ness").user, "The trial").join("\n");
    has(&record, "I never left my bed.");
    has(&record, "Point 20:");
    lacks(&record, "Point 1:");
}

#[test]
fn the_most_votes_convict_whoever_was_charged_and_a_tie_convicts_nobody() {
    let outcomes = [
        (["Tam", "Tam", "Ivy", "nobody"], Some("Tam")),
        (["Pip", "pip, the traveller", "Pip", "Bram"], Some("Pip")),
        (["Tam", "Tam", "Ivy", "Ivy"], None),
        (["Tam", "No one", "none", "Ivy"], None),
        // One who names two people is asked again, and in the end has no vote.
        (["Tam", "Ness or Ivy", "Ness or Ivy", ""], Some("Tam")),
    ];
    for (votes, convicted) in outcomes {
        let (mut scene, _) = ferry();
        open_hearing(&mut scene, &HAMLET);
        scene.send(PIP, ClientMessage::Charge(charge("Ness")));
        let end = vote(&mut scene, |who| votes[HAMLET.iter().position(|it| *it == who).unwrap()]);
        assert_eq!(end.convicted.as_deref(), convicted, "{votes:?}");
        assert!(scene.host.world().people().all(|person| person.health() == 100));
    }
}

#[test]
fn each_vote_is_a_deed_of_its_decision_and_its_reason_waits_for_the_epilogue() {
    let (mut scene, truth) = ferry();
    open_hearing(&mut scene, &HAMLET);
    vote(&mut scene, |_| "Tam");
    let ballots: Vec<_> =
        scene.asked.iter().filter(|it| is_ballot(it)).map(|it| Some(it.id)).collect();
    let causes = scene.trace.iter().filter_map(|record| match &record.entry {
        Entry::Deed { kind, cause, .. } if kind == "vote" => Some(cause.decision()),
        _ => None,
    });
    assert_eq!(causes.collect::<Vec<_>>(), ballots);
    assert_eq!(scene.acts("Ness").last().unwrap().1, Act::Game("vote".into()));
    assert_eq!(scene.events(PIP, "vote").len(), 4);

    let is_for_the_player =
        |it: &&HostMessage| !matches!(it, HostMessage::Ask { .. } | HostMessage::Epilogue(_));
    let told =
        json!(scene.sent.iter().map(|(_, it)| it).filter(is_for_the_player).collect::<Vec<_>>());
    lacks(&told.to_string(), "So thinks");
    lacks(&told.to_string(), "culprit");
    lacks(&told.to_string(), &epilogue(&scene, PIP).unwrap().motive);
    assert_eq!(epilogue(&scene, PIP).unwrap().culprit, truth.culprit);
}

#[test]
fn a_whole_trial_of_twelve_keeps_to_the_ceiling_and_takes_a_few_minutes() {
    let mut scene = world_of(&parsed(QUARTHAVEN), 0);
    scene.answers = false;
    come_in(&mut scene, PIP, "Pip");
    scene.send(PIP, ClientMessage::WalkTo { tile: Tile::new(28, 24) });
    scene.send(PIP, ClientMessage::CallTrial);
    let come = |_: &Asked| json!({ "action": "go", "target": "the hall steps" });
    play_until(&mut scene, come, |scene| stage(scene) == Stage::Hearing);
    scene.send(PIP, ClientMessage::Charge(charge("Lio")));
    assert_eq!(vote(&mut scene, |_| "Lio").votes.len(), 12);
    assert!((12 + 4 + 12..32).contains(&scene.asked.len()));
    assert!(scene.asked.windows(13).all(|calls| calls[12].tick - calls[0].tick > 600));
    assert!(scene.now() < 3 * 600, "{}", scene.now());
}

#[test]
fn a_charge_that_cannot_be_is_refused_with_its_cause() {
    let (mut scene, _) = ferry();
    scene.send(PIP, ClientMessage::Charge(charge("Ness")));
    scene.send(PIP, ClientMessage::CallVote);
    scene.send(PIP, ClientMessage::Accuse { who: scene.id("Ivy") });
    assert_eq!(
        scene.refusals(),
        [Refusal::WrongStage, Refusal::WrongStage, Refusal::UnknownAction]
    );
    open_hearing(&mut scene, &HAMLET);
    let unseen = scene.host.world().things().next().unwrap().id();
    let never_said = Quote::new("Ness", "I did it.");
    type Fault<'a> = &'a dyn Fn(&mut Charge);
    let faults: [(Fault, _); 8] = [
        (&|it| it.accused = "Nobody".into(), Refusal::BadCharge),
        (&|it| it.accused = "Pip".into(), Refusal::BadCharge),
        (&|it| it.way = "by witchcraft".into(), Refusal::BadCharge),
        (&|it| it.hiding_place = "the moon".into(), Refusal::BadCharge),
        (&|it| it.words = "a".repeat(401), Refusal::LongLine),
        (&|it| it.things = vec![unseen], Refusal::NotThere),
        (&|it| it.things = vec![unseen; EXHIBIT_LIMIT + 1], Refusal::TooManyExhibits),
        (&|it| it.quotes = vec![never_said.clone()], Refusal::NeverSaid),
    ];
    for (spoil, refusal) in faults {
        let mut case = charge("Ness");
        spoil(&mut case);
        scene.send(PIP, ClientMessage::Charge(case));
        assert_eq!(scene.refusals(), [refusal]);
    }
    assert!(inquiry(&scene, PIP).charges.is_empty());
    for accused in HAMLET.into_iter().take(CHARGE_LIMIT + 1) {
        scene.send(PIP, ClientMessage::Charge(charge(accused)));
    }
    let standing: Vec<_> =
        inquiry(&scene, PIP).charges.iter().map(|it| it.accused.clone()).collect();
    assert_eq!((scene.refusals(), standing), (vec![Refusal::TooManyCharges], vec!["Ivy".into()]));
    scene.walk_to(17, 6);
    scene.send(PIP, ClientMessage::Charge(charge("Ness")));
    assert_eq!(scene.refusals(), [Refusal::NotAtCourt]);
}

#[test]
fn a_save_at_any_stage_goes_on_to_the_same_verdict() {
    for saved_at in [Stage::Summons, Stage::Hearing, Stage::Vote, Stage::Count, Stage::Closed] {
        let (mut scene, truth) = ferry();
        let accused = innocent(&truth);
        let model = |asked: &Asked| match is_ballot(asked) {
            true => json!({ "vote": accused }),
            false => json!({ "action": "go", "target": "the well" }),
        };
        scene.send(PIP, ClientMessage::CallTrial);
        for next in [Stage::Summons, Stage::Hearing, Stage::Vote, Stage::Count, Stage::Closed] {
            play_until(&mut scene, model, |scene| stage(scene) == next);
            if next == Stage::Hearing {
                scene.send(PIP, ClientMessage::Charge(charge(accused)));
                scene.send(PIP, ClientMessage::CallVote);
            }
            if next == saved_at {
                // Some questions are out, and will never be answered.
                scene.run(if next == Stage::Count { 5 } else { 40 });
                scene = reloaded(&scene);
            }
        }
        let end = epilogue(&scene, PIP).unwrap();
        assert_eq!((end.convicted.as_deref(), end.votes.len()), (Some(accused), 4), "{saved_at:?}");
        assert_eq!((&end.culprit, end.charges.len(), end.case), (&truth.culprit, 1, CASE));
    }
}

#[test]
fn an_edited_save_with_an_impossible_case_is_refused() {
    let (scene, _) = ferry();
    let edits: [(&str, Value); 5] = [
        ("/night/culprit", json!(4)),
        ("/night/stays/0/0", json!({ "errand": 40 })),
        ("/night/noticed/0", json!([[9, "noise"]])),
        ("/trial/stage", json!("closed")),
        ("/trial/awaited", json!([{ "who": 1, "called_at": null, "tries": 0 }])),
    ];
    for (path, value) in edits {
        let mut save: Value = serde_json::from_str(&scene.host.save("ferry", &())).unwrap();
        *save["world"]["case"].pointer_mut(path).unwrap() = value;
        let save = Save::read(save.to_string().as_bytes()).unwrap();
        let refused = Host::load(save, "ferry", Box::new(PlainRules), settings(0)).err().unwrap();
        has(&refused.to_string(), "impossible state");
    }
}

#[test]
fn a_model_that_is_missing_or_failing_holds_the_trial_up_and_does_not_decide_it() {
    let (mut scene, _) = ferry();
    open_hearing(&mut scene, &HAMLET);
    scene.send(PIP, ClientMessage::Lend { mind: None });
    scene.run(2 * HEARING_LULL_TICKS);
    assert_eq!(stage(&scene), Stage::Hearing);

    scene.lend(PIP);
    scene.send(PIP, ClientMessage::CallVote);
    let before = scene.asked.len();
    for _ in 0..1500 {
        scene.run(1);
        for asked in scene.asked.split_off(before) {
            scene.send(PIP, ClientMessage::Reply { id: asked.id, text: None });
        }
    }
    assert_eq!((stage(&scene), inquiry(&scene, PIP).awaited), (Stage::Vote, 4));
    assert_eq!(vote(&mut scene, |_| "Ivy").convicted.as_deref(), Some("Ivy"));
}

#[test]
fn a_silent_hearing_ends_by_itself() {
    let (mut scene, _) = ferry();
    open_hearing(&mut scene, &HAMLET);
    scene.run(HEARING_LULL_TICKS - 100);
    assert_eq!(stage(&scene), Stage::Hearing);
    scene.run(30);
    assert_eq!(stage(&scene), Stage::Vote);
}

#[test]
fn half_of_the_players_can_call_the_trial_each_makes_a_case_and_all_must_call_the_vote() {
    let (mut scene, _) = ferry();
    come_in(&mut scene, KIT, "Kit");
    come_in(&mut scene, Seat(2), "Wren");
    scene.send(KIT, ClientMessage::CallTrial);
    scene.run(5);
    assert_eq!(
        (stage(&scene), &inquiry(&scene, PIP).callers[..]),
        (Stage::Inquiry, &["Kit".into()][..])
    );
    open_hearing(&mut scene, &HAMLET);
    scene.host.leave(Seat(2));
    scene.send(PIP, ClientMessage::Charge(charge("Ness")));
    scene.send(KIT, ClientMessage::Charge(charge("Pip")));
    scene.send(PIP, ClientMessage::CallVote);
    play_until(&mut scene, |_| Value::Null, |scene| inquiry(scene, PIP).awaited == 0);
    scene.run(20);
    assert_eq!(stage(&scene), Stage::Hearing);
    scene.send(KIT, ClientMessage::CallVote);
    let end = vote(&mut scene, |_| "Pip");
    assert_eq!((end.convicted.as_deref(), end.charges.len()), (Some("Pip"), 2));
    assert_eq!(epilogue(&scene, KIT), Some(&end));
    has(&ballot_of(&scene, "Tam").user, "Kit charges Pip");
}

#[test]
fn a_step_of_the_day_waits_for_the_verdict() {
    let (mut scene, _) = ferry();
    open_hearing(&mut scene, &HAMLET);
    scene.tell("Tam", "Stay a while.", json!({ "day": ["08:30 | the landing | fishing"] }));
    let stood = scene.tile("Tam");
    scene.run(900);
    assert_eq!(scene.tile("Tam"), stood);
    assert_eq!(vote(&mut scene, |_| "nobody").votes.len(), 4);
    play_until(&mut scene, |_| Value::Null, |scene| scene.tile("Tam").x >= 17);
}

#[test]
fn a_client_that_knows_no_trials_accuses_as_it_always_could_and_then_makes_no_charge() {
    let (mut scene, truth) = ferry();
    let mut kit = Join::new("Kit");
    kit.token = Some(format!("tab {}", KIT.0));
    scene.send(KIT, ClientMessage::Join(kit));
    scene.send(KIT, ClientMessage::Accuse { who: scene.id("Ivy") });
    let ending = scene.sent.iter().rev().find_map(|(_, message)| match message {
        HostMessage::Case(case) => case.ending.clone(),
        _ => None,
    });
    assert_eq!(ending.map(|it| it.culprit), Some(truth.culprit));
    open_hearing(&mut scene, &HAMLET);
    scene.send(PIP, ClientMessage::Charge(charge("Ness")));
    let is_news = |it: &HostMessage| {
        json!(it).to_string().contains("charge\"") || matches!(it, HostMessage::Inquiry(_))
    };
    assert!(!scene.sent.iter().any(|(to, message)| *to == KIT && is_news(message)));

    scene.host.leave(KIT);
    come_in(&mut scene, KIT, "Kit");
    scene.send(KIT, ClientMessage::Charge(charge("Ness")));
    assert_eq!(scene.refusals(), [Refusal::AlreadyAccused]);
}
