//! A mind with no world round it. The test tells it things in sentences, and plays its model.

use serde_json::json;
use unscripted_mind::inner::*;
use unscripted_mind::numbers::{ASK_TRIES, seconds};

const TOM: PersonId = PersonId(1);
const IDLE_AT: Tick = seconds(100);

struct Innkeeper {
    mind: Mind<String>,
    feelings: Feelings<String>,
    now: Tick,
    questions: u32,
}

fn vocabulary() -> Vocabulary {
    let mut vocabulary = Vocabulary::default();
    vocabulary.verbs = vec![Verb::new("wait"), Verb::new("pour")];
    vocabulary.listed =
        vec![("wait".into(), "".into()), ("pour".into(), "a drink for the target".into())];
    vocabulary
}

fn tom() -> Named {
    Named(TOM, "Tom".into())
}

fn said_by_tom(words: &str) -> Percept<String> {
    let speech = Speech {
        speaker: Party::Other(tom()),
        to: Some(Party::Me),
        loudness: Loudness::Normal,
        words: words.into(),
        in_sight: true,
    };
    Percept::new(Fact::Speech(speech), Attention::Pressing(Gravity::Addressed)).about(TOM)
}

fn happened(sentence: &str, attention: Attention) -> Percept<String> {
    Percept::new(Fact::World(sentence.into()), attention)
}

fn line(words: &str) -> Line {
    Line { words: words.into(), to: Some(TOM), loudness: Loudness::Normal }
}

impl Innkeeper {
    fn new(tempo: Tempo) -> Self {
        Self { mind: Mind::new(tempo, IDLE_AT), feelings: Feelings::new(), now: 0, questions: 0 }
    }

    fn situation(&self) -> Situation {
        let mut situation = Situation::default();
        situation.now = self.now;
        situation.vocabulary = vocabulary();
        situation.persona.name = "Bess".into();
        situation.persona.role = "innkeeper".into();
        situation.in_sight =
            vec![Sighting { id: TOM, label: "Tom".into(), details: vec!["at the bar".into()] }];
        situation.choices.actions = vec!["wait".into(), "pour".into()];
        situation.choices.targets = vec!["Tom".into()];
        situation
    }

    fn perceive(&mut self, percept: Percept<String>) {
        self.mind.perceive(percept, self.now);
    }

    /// Lets time pass until she is due, and gives when that was.
    fn wait_until_due(&mut self) -> Tick {
        while self.mind.due(self.now, false).is_none() {
            self.now += 1;
            assert!(self.now < seconds(100_000), "she never came due");
        }
        self.now
    }

    fn ask(&mut self) -> (DecisionId, Asked<String>) {
        self.wait_until_due();
        let occasion = self.mind.due(self.now, false).unwrap().occasion;
        self.questions += 1;
        let id = DecisionId(self.questions);
        let supersedes = self.mind.question().is_some();
        let asking = Asking {
            id,
            occasion,
            present: vec![TOM],
            supersedes,
            next_idle_at: self.now + IDLE_AT,
        };
        let situation = self.situation();
        (id, self.mind.ask(asking, &situation, &self.feelings))
    }

    /// Asks her, and answers with a decision to do nothing.
    fn decide(&mut self) -> (Question<String>, Asked<String>) {
        let (id, asked) = self.ask();
        (self.mind.close(id).unwrap(), asked)
    }
}

#[test]
fn a_line_leads_to_a_prompt_a_decision_and_an_answer() {
    let mut bess = Innkeeper::new(Tempo::HUMAN);
    let mut order = said_by_tom("An ale, please.");
    order.deed = Some(DeedId(7));
    bess.perceive(order);
    assert_eq!(bess.wait_until_due(), seconds(3));

    let (id, asked) = bess.ask();
    assert!(asked.prompt.system.contains("action: wait or pour (a drink for the target).\n"));
    assert_eq!(
        asked.prompt.user,
        "It is 08:03, morning of day 1.\n\nIn sight:\n- Tom: at the bar\n\n\
         Just now:\n- Tom said to you: \"An ale, please.\"\n\nWhat do you do now, Bess?"
    );
    assert_eq!(asked.prompt.schema["properties"]["target"]["enum"], json!(["none", "Tom"]));
    assert_eq!(asked.deeds, [DeedId(7)]);

    let names = Names { speaker: Some("Bess"), people: vec![("Tom", "carter")], places: vec![] };
    let text = "Sure! {action: 'Pouring', target: 'the carter', say: '*nods* Coming up.'}";
    let decision = read_reply(text, &names, &vocabulary()).unwrap();
    assert_eq!(decision.action.as_deref(), Some("pour"));
    assert_eq!(decision.target, "Tom");

    let question = bess.mind.close(id).unwrap();
    assert!(bess.mind.begin_line(line(&decision.say), &question, bess.now));
    assert_eq!(bess.mind.poll_line(Reach::Near, bess.now), Delivery::Waiting);
    assert_eq!(
        bess.mind.poll_line(Reach::Near, bess.now + seconds(2)),
        Delivery::Speak { line: line("Coming up."), decision: id, turn: 1 }
    );
}

#[test]
fn a_verb_that_the_game_does_not_have_is_no_action() {
    let text = r#"{"action": "attack", "say": "Out!"}"#;
    let decision = read_reply(text, &Names::default(), &vocabulary()).unwrap();
    assert_eq!((decision.action, decision.say.as_str()), (None, "Out!"));
}

#[test]
fn what_is_only_noticed_waits_for_the_idle_question_and_a_busy_mind_has_none() {
    let mut bess = Innkeeper::new(Tempo::HUMAN);
    bess.perceive(happened("The fire went out.", Attention::Noticed));
    assert!(bess.mind.due(IDLE_AT, true).is_none());
    assert_eq!(bess.wait_until_due(), IDLE_AT);
    assert_eq!(bess.decide().1.noticed, ["The fire went out."]);
}

#[test]
fn facts_merge_by_their_data_and_not_by_how_they_read() {
    let mut bess = Innkeeper::new(Tempo::HUMAN);
    let mut by_another_tom = said_by_tom("Ale!");
    let Fact::Speech(speech) = &mut by_another_tom.fact else { unreachable!() };
    speech.speaker = Party::Other(Named(PersonId(2), "Tom".into()));
    for percept in [said_by_tom("Ale!"), by_another_tom, said_by_tom("Ale!")] {
        bess.perceive(percept);
    }
    let prompt = bess.decide().1.prompt.user;
    let told = "- Tom said to you: \"Ale!\" (2 times)\n- Tom said to you: \"Ale!\"\n";
    assert!(prompt.contains(told), "{prompt}");
}

#[test]
fn percepts_are_asked_about_again_until_their_tries_are_spent() {
    let mut bess = Innkeeper::new(Tempo::HUMAN);
    bess.perceive(said_by_tom("Ale!"));
    let (id, _) = bess.ask();
    bess.mind.withdraw(id, Withdrawal::Unwanted);
    for _ in 0..ASK_TRIES {
        let (id, asked) = bess.ask();
        assert_eq!(asked.perceived.len(), 1);
        bess.mind.withdraw(id, Withdrawal::Failed);
        assert!(bess.mind.close(id).is_none(), "a late decision was taken");
    }
    let (_, asked) = bess.ask();
    assert_eq!((asked.perceived.len(), asked.noticed.len()), (0, 1));
}

#[test]
fn a_blow_takes_the_place_of_an_open_question_only_at_the_lively_tempo() {
    for (tempo, is_superseded) in [(Tempo::LIVELY, true), (Tempo::HUMAN, false)] {
        let mut bess = Innkeeper::new(tempo);
        bess.perceive(said_by_tom("Ale!"));
        let (first, _) = bess.ask();
        let mut blow = happened("Tom struck you.", Attention::Pressing(Gravity::Harmed));
        blow.salience = Salience::Struck;
        bess.perceive(blow);
        let due = bess.mind.due(bess.now + seconds(20), false);
        assert_eq!(due.map(|due| due.supersedes), is_superseded.then_some(Some(first)));
        if is_superseded {
            assert_eq!(bess.ask().1.perceived, ["Tom said to you: \"Ale!\"", "Tom struck you."]);
        }
    }
}

#[test]
fn a_note_comes_back_when_its_subject_is_raised() {
    let mut bess = Innkeeper::new(Tempo::LIVELY);
    bess.mind.hurry(0);
    let (question, _) = bess.decide();
    bess.mind.take_note("The spare key is under the barrel.", &question, &[tom()], 0);
    bess.now = seconds(3600);
    bess.perceive(said_by_tom("Fine weather."));
    assert_eq!(bess.decide().1.recalled, [""; 0]);
    bess.perceive(said_by_tom("Are those barrels full?"));
    assert_eq!(
        bess.decide().1.recalled,
        ["day 1, 08:00 You noted: \"The spare key is under the barrel.\""]
    );
}

#[test]
fn a_repeated_line_is_held_back_and_she_is_told_so() {
    let mut bess = Innkeeper::new(Tempo::LIVELY);
    let words = "Pay for the last one first.";
    let (question, _) = bess.decide();
    assert!(bess.mind.begin_line(line(words), &question, bess.now));
    assert!(matches!(bess.mind.poll_line(Reach::Near, bess.now), Delivery::Speak { .. }));
    let (question, _) = bess.decide();
    assert!(!bess.mind.begin_line(line(words), &question, bess.now));
    assert_eq!(bess.mind.poll_line(Reach::Near, bess.now), Delivery::Nothing);
    assert!(bess.decide().1.prompt.user.contains("you were repeating yourself"));
}

#[test]
fn feelings_and_a_grievance_stand_beside_the_person() {
    let mut bess = Innkeeper::new(Tempo::HUMAN);
    let mut opinion = Opinion::new(-20, Some("He owes you.".into()));
    assert_eq!(opinion.shift(-200), -80);
    opinion.fade();
    opinion.hold_against(Fact::World("Tom broke a stool.".into()), 0);
    bess.feelings.insert(TOM, opinion);
    let prompt = bess.decide().1.prompt.user;
    let told = "- Tom: at the bar; hated (-99). He owes you. Remember, 08:00 Tom broke a stool.\n";
    assert!(prompt.contains(told), "{prompt}");
}

#[test]
fn a_saved_mind_asks_what_the_unsaved_one_would_and_an_impossible_one_is_caught() {
    let mut bess = Innkeeper::new(Tempo::HUMAN);
    bess.mind.hurry(0);
    let (question, _) = bess.decide();
    bess.now = 50;
    bess.perceive(said_by_tom("Where is the key?"));
    bess.perceive(happened("A cart went by.", Attention::Glimpsed(None)));
    bess.mind.take_note("Tom must not have the key.", &question, &[tom()], bess.now);
    let text = serde_json::to_string(&bess.mind.save()).unwrap();
    let loaded = Mind::<String>::restore(serde_json::from_str(&text).unwrap(), Tempo::HUMAN);

    let prompt = loaded.preview(&bess.situation(), &bess.feelings).prompt;
    assert_eq!(prompt, bess.mind.preview(&bess.situation(), &bess.feelings).prompt);
    assert!(["the key?", "A cart", "must not"].iter().all(|part| prompt.user.contains(part)));
    assert_eq!(loaded.check(50), Ok(()));
    assert_eq!(loaded.check(49), Err("remembers the future"));
}

#[test]
fn the_blows_of_a_brawl_do_not_crowd_out_words_or_a_failure_of_her_own() {
    let mut bess = Innkeeper::new(Tempo::LIVELY);
    bess.perceive(said_by_tom("Help me!"));
    bess.mind.learn_outcome("You could not pour.".into(), Sequel::Decision, 0);
    for n in 0..9 {
        bess.perceive(happened(&format!("Blow {n} fell."), Attention::Pressing(Gravity::Fight)));
    }
    let perceived = bess.decide().1.perceived.concat();
    assert!(["Help me!", "could not pour", "Blow 8"].iter().all(|it| perceived.contains(it)));
}

#[test]
fn an_outcome_that_has_waited_is_told_with_its_time() {
    let mut bess = Innkeeper::new(Tempo::HUMAN);
    bess.mind.learn_outcome("You lit the fire.".into(), Sequel::Nothing, 0);
    assert!(bess.decide().1.prompt.user.contains("Just now:\n- 08:00 You lit the fire."));
}
