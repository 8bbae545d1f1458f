//! Taking a reply: its intent, its line and what the character keeps in mind.

use serde_json::{Map, Value};
use unscripted_endpoint::FailureKind;
use unscripted_endpoint::lender::Answer;

use super::Cast;
use super::arguments::Arg;
use super::asking::Open;
use super::character::Head;
use super::events::{Event, Intent, TroubleKind};
use super::game::Game;
use super::prompt::with_args;
use super::situation::Offer;
use crate::day::Step;
use crate::fact::{Fact, Named};
use crate::gate::{Question, Withdrawal};
use crate::ids::DecisionId;
use crate::mind::Sequel;
use crate::numbers::{LINE_CHARS, Tick, seconds};
use crate::percept::{Attention, Percept};
use crate::reply::{Decision, Names, Object, WrittenStep, argument, read_with_object};
use crate::situation::{Verb, Vocabulary};
use crate::text::{clip, means_nobody, quote};

/// An idle question that got no reply is asked again after this long.
const IDLE_AGAIN_TICKS: Tick = seconds(30);
const WRITTEN_ACTION_CHARS: usize = 60;

/// What a reply's action comes to.
enum Chosen {
    Nothing,
    Action(String, Map<String, Value>),
    /// With a sentence for the character.
    Refused(String, Sequel),
}

pub(super) fn find<'a>(people: &'a [Named], name: &str) -> Option<&'a Named> {
    people.iter().find(|Named(_, known)| known == name)
}

fn is_away(cause: FailureKind) -> bool {
    use FailureKind::{Overloaded, RateLimited, Reserved, Unreachable};
    matches!(cause, Unreachable | RateLimited | Reserved | Overloaded)
}

fn chosen(decision: &Decision, object: &Object, offer: &Offer) -> Chosen {
    let Some(action) = &decision.action else {
        if means_nobody(&decision.written_action) {
            return Chosen::Nothing;
        }
        let written = quote(&clip(&decision.written_action, WRITTEN_ACTION_CHARS));
        return Chosen::Refused(format!("There is no action {written}."), Sequel::Nothing);
    };
    let Some(args) = offer.get(action) else {
        return Chosen::Refused(format!("You could not {action} just then."), Sequel::Decision);
    };
    let mut values = Map::new();
    for (name, arg) in args {
        let Some(value) = argument(object, name).and_then(|written| arg.read(written)) else {
            let why = format!("You could not {action}: its `{name}` must be {}.", arg.in_words());
            return Chosen::Refused(why, Sequel::Decision);
        };
        values.insert(name.clone(), value);
    }
    Chosen::Action(action.clone(), values)
}

impl Cast {
    /// The names that the reply to a question can use.
    pub(super) fn names<'a>(&'a self, open: &'a Open) -> Names<'a> {
        let role = |id| self.members.get(id).map_or("", |other| other.character.role.as_str());
        Names {
            speaker: Some(self.people.name(open.who)),
            people: open.known.iter().map(|Named(id, name)| (name.as_str(), role(id))).collect(),
            places: self.game.places.iter().map(|place| (place.as_str(), &[][..])).collect(),
        }
    }

    pub(super) fn take_answer(&mut self, id: DecisionId, answer: Answer) {
        let Some(open) = self.questions.get(&id) else { return };
        let text = match &answer.outcome.text {
            Ok(text) => text,
            // What a character heard is not used up by a mistyped key, or a server that is away.
            Err(failure) if self.calls.is_stopped() || is_away(failure.cause) => {
                return self.give_up(id, Withdrawal::Unwanted);
            }
            Err(_) => return self.give_up(id, Withdrawal::Failed),
        };
        let verbs = self.game.actions.keys().map(Verb::new).collect();
        let vocabulary = Vocabulary { verbs, ..Vocabulary::default() };
        let read = read_with_object(text, &self.names(open), &vocabulary);
        let name = self.people.name(open.who).to_owned();
        if let Some(why) = self.whys.get_mut(&id) {
            why.take_answer(&answer, read.as_ref().map_or("", |(decision, _)| &decision.thought));
        }
        match read {
            Ok((decision, object)) => self.take_decision(id, &decision, &object),
            Err(unusable) => {
                let message = format!("{name} did nothing: {unusable}");
                self.trouble(TroubleKind::Unusable, name, id, message);
                // The model has had its turn at an idle question, and would only be paid again.
                if let Some(open) = self.questions.get_mut(&id) {
                    open.is_idle = false;
                    open.asks_for_a_day = false;
                }
                self.give_up(id, Withdrawal::Failed);
            }
        }
    }

    fn take_decision(&mut self, id: DecisionId, decision: &Decision, object: &Object) {
        let Some(open) = self.questions.remove(&id) else { return };
        let Some(member) = self.members.get_mut(&open.who) else { return };
        let Some(question) = member.head.mind.close(id) else { return };
        if question.is_at_night() {
            member.head.settle(decision);
            return member.head.mind.write_diary(&decision.lasting, &open.known, self.now);
        }
        member.head.keep_in_mind(decision, &question, &open.known, self.now);
        for step in decision.day.iter().filter(|_| !self.game.places.is_empty()) {
            // Its own story can name someone whom it has yet to see.
            let unseen = || self.people.find(&step.meet).map(|other| self.people.named(other));
            let meet = find(&open.known, &step.meet).cloned().or_else(unseen);
            member.head.plan(step, id, &self.game, meet, self.now);
        }
        member.head.ask_for_a_day_soon(self.now);
        let who = member.character.name.clone();
        let mind = &mut member.head.mind;
        match chosen(decision, object, &open.offer) {
            Chosen::Nothing => {}
            Chosen::Action(action, mut args) => {
                let in_words =
                    |value: &Value| value.as_str().map_or_else(|| value.to_string(), quote);
                let values = args.iter().map(|(name, value)| (name.clone(), in_words(value)));
                let fact = Fact::World(format!("You chose {}.", with_args(&action, values)));
                mind.perceive(Percept::new(fact, Attention::Own), self.now);
                self.name_as_the_game_does(&action, &mut args, &open.present);
                self.events.push_back(Event::Intent(Intent { who, action, args, decision: id.0 }));
            }
            Chosen::Refused(why, sequel) => {
                let message = format!("{who} was told: {why}");
                mind.learn_outcome(why, sequel, self.now);
                self.trouble(TroubleKind::Refused, who, id, message);
            }
        }
        self.begin_line(&open, decision, &question);
    }

    /// A model chose each person by the name that it was shown.
    fn name_as_the_game_does(
        &self,
        action: &str,
        args: &mut Map<String, Value>,
        present: &[Named],
    ) {
        for (name, value) in args {
            if self.game.actions[action].args[name] == Arg::Person
                && let Some(Named(id, _)) = value.as_str().and_then(|shown| find(present, shown))
            {
                *value = self.people.name(*id).into();
            }
        }
    }

    /// No whole reply will come. Words that the game was given stand, and are the whole decision.
    pub(super) fn give_up(&mut self, id: DecisionId, why: Withdrawal) {
        self.calls.abandon(id);
        let Some(open) = self.questions.remove(&id) else { return };
        let Open { who, shown, is_idle, asks_for_a_day, .. } = open;
        let Some(member) = self.members.get_mut(&who) else { return };
        if asks_for_a_day {
            member.head.mind.day.asked_at = None;
        }
        member.head.ask_for_a_day_soon(self.now);
        let mind = &mut member.head.mind;
        if let Some(mut line) = shown
            && let Some(question) = mind.close(id)
        {
            line.words = clip(&format!("{}…", line.words), LINE_CHARS);
            mind.finish_line(line, &question, self.now);
            return self.deliver_line(who);
        }
        mind.withdraw(id, why);
        if is_idle {
            member.head.ask_soon(self.now);
        }
    }

    pub(super) fn give_up_all(&mut self) {
        while let Some(&id) = self.questions.first() {
            self.give_up(id, Withdrawal::Unwanted);
        }
    }
}

impl Head {
    fn ask_soon(&mut self, now: Tick) {
        self.mind.idle_until(self.mind.gate.idle_at.min(now + IDLE_AGAIN_TICKS));
    }

    /// One who answers a player is not asked for its day then, and must not go without.
    fn ask_for_a_day_soon(&mut self, now: Tick) {
        if self.mind.is_yet_to_be_asked_for_a_day(now) {
            self.ask_soon(now);
        }
    }

    fn settle(&mut self, decision: &Decision) {
        for &number in &decision.settled {
            self.mind.settle_promise(number);
        }
    }

    fn keep_in_mind(
        &mut self,
        decision: &Decision,
        question: &Question<String>,
        known: &[Named],
        now: Tick,
    ) {
        self.settle(decision);
        if !decision.promise.is_empty() {
            self.mind.open_promise(Fact::Promised(decision.promise.clone()), now);
        }
        if !decision.remember.is_empty() {
            self.mind.take_note(&decision.remember, question, known, now);
        }
        for (name, &change) in &decision.opinion_changes {
            if let Some(Named(other, _)) = find(known, name) {
                self.shift_opinion(*other, change);
            }
        }
    }

    /// A step that cannot be is left out, and the character is told why.
    fn plan(
        &mut self,
        written: &WrittenStep,
        decision: DecisionId,
        game: &Game,
        meet: Option<Named>,
        now: Tick,
    ) {
        let WrittenStep { at, place, doing, .. } = written.clone();
        let mind = &mut self.mind;
        let problem = match at.and_then(|hour| hour.tick_by(mind.tempo.calendar, now)) {
            None => "it named no hour to come".into(),
            Some(at) if place.is_empty() => return mind.cancel_step(at),
            Some(at) if game.places.contains(&place) => {
                return mind.add_step(Step { at, place, doing, meet, decision });
            }
            Some(_) => format!("there is no place {}", quote(&place)),
        };
        mind.learn_outcome(
            format!("A step was left out of your day: {problem}."),
            Sequel::Nothing,
            now,
        );
    }
}
