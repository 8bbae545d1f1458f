//! What the state does with each message from its host, its relay's connection and its lender.

use unscripted_core::protocol::{
    Acquaintance, Case, ClientMessage, Event, HostMessage, Notes, Refusal, Shared, Silence,
    Testimony,
};
use unscripted_core::trace::Record;
use unscripted_core::{Map, PersonId};
use unscripted_replay::Recorder;

use super::case::Crime;
use super::cast::{Cast, calling};
use super::connection::{News, Parting};
use super::link::Heard;
use super::model::{Output, Terms, Uptake};
use super::mystery::Opening;
use super::notices::Outage;
use super::screen::Panel;
use super::story::{Import, Jottings, Line, gists};
use super::{Effect, LogEntry, State, sounds};
use crate::told::{Text, told};
use crate::words;

impl State {
    /// Takes one thing that is waiting. Gives whether there was one.
    pub(super) fn hear_next(&mut self) -> bool {
        if let Some(news) = self.settings_store.take_news() {
            self.notices.joining.settings_news = news.clone();
            self.narrate(news);
        } else if let Some(output) = self.lending.poll() {
            self.hear_lender(output);
        } else if let Some(heard) = self.link.poll() {
            match heard {
                Heard::Record(record) => self.read_trail(record),
                Heard::Overview(message) => {
                    self.recording.whole.hear(&message);
                    if let HostMessage::Meet(met) = message {
                        self.everyone.meet(met);
                    }
                }
                Heard::Host(message) => self.hear_host(message),
                Heard::Connection(news) => self.hear_connection(news),
            }
        } else if std::mem::take(&mut self.has_new_view) {
            self.follow_views();
        } else {
            return false;
        }
        true
    }

    fn hear_host(&mut self, mut message: HostMessage) {
        if let HostMessage::Event(event) = &mut message
            && !self.passes_mutes(event)
        {
            return;
        }
        self.recording.perceived.hear(&message);
        match message {
            HostMessage::Welcome { you, map, pace, revision, .. } => {
                self.pace = pace;
                self.revision = revision;
                self.arrive(you, map);
            }
            HostMessage::Meet(met) => self.meet(met),
            HostMessage::View(mut view) => {
                self.death = view.death.take();
                self.notices.is_world_stopped = false;
                self.scene.take_view(view, &self.cast, self.now_s);
                self.has_new_view = true;
            }
            HostMessage::Event(event) => self.witness(event),
            HostMessage::Saying { who, voice, words, .. } if !self.mutes(who) => {
                self.ask(Effect::Saying(who, voice, words));
            }
            HostMessage::Unanswered { who, why, .. } => self.tell_of_silence(who, why),
            HostMessage::Relations { rows, .. } => {
                self.relations.take_rows(rows, self.scene.me, &self.cast);
                self.ask(Effect::RelationsCame);
            }
            HostMessage::Things(things) => self.take_things(things),
            HostMessage::Case(case) => self.take_case(case),
            HostMessage::Inquiry(inquiry) => self.take_inquiry(*inquiry),
            HostMessage::Epilogue(epilogue) => self.take_epilogue(*epilogue),
            HostMessage::Stopped => {
                self.notices.is_world_stopped = true;
                // A hidden tab has saved already.
                if !self.screen.is_hidden {
                    self.ask(Effect::Save);
                }
            }
            HostMessage::Refused { why, .. } => self.refused(&why),
            HostMessage::AtCeiling { seconds, .. } => {
                self.toast(t!("limit-ceiling", seconds = seconds));
            }
            HostMessage::Ask { id, prompt, for_others, .. } => {
                self.story.journal.note_prompt(id, &prompt);
                self.recording.whole.note_prompt(id, &prompt);
                if self.screen.is_hidden {
                    self.send(ClientMessage::Reply { id, text: None });
                } else {
                    self.lending.ask(id, prompt, for_others);
                }
            }
            HostMessage::Abandon { id, timed_out, .. } => self.lending.abandon(id, timed_out),
            HostMessage::Verdict { unusable, .. } => self.lending.take_verdict(unusable),
            HostMessage::Shared(shared) => self.take_shared(shared),
            HostMessage::Guests(guests) => {
                self.friends.take_guests(guests);
                self.ask(Effect::FriendsChanged);
            }
            HostMessage::Notes(notes) => self.take_notes(&notes),
            _ => {}
        }
    }

    /// Once for all the views that came together.
    fn follow_views(&mut self) {
        self.settle_talk();
        if self.tray.page.is_some() {
            self.settle_tray();
        }
        self.notices.follow_view(&self.scene, self.now_s);
        self.follow_fate();
        self.ask(Effect::Viewed);
        if let Some(step) = sounds::of_steps(&self.scene).filter(|_| self.is_audible()) {
            self.ask(Effect::Sound(step));
        }
    }

    fn is_audible(&self) -> bool {
        !self.settings.muted && !self.screen.is_hidden
    }

    fn arrive(&mut self, me: PersonId, map: Map) {
        if map != self.map {
            self.map = map;
            self.recording.perceived = Recorder::default();
            self.ask(Effect::MapChanged);
        }
        self.arrived_s = self.now_s;
        self.ask(Effect::Arrived);
        // A dropped connection comes back to the same person, unless the world began anew.
        if self.scene.me != Some(me) {
            self.begin_as(me);
        }
        self.forget_things();
        self.whither.settle();
        self.steering.forget_heading();
        self.talk.forget_typing();
        self.story.interrupt_import();
        self.notices.outage = None;
        self.send(ClientMessage::Present { here: !self.screen.is_hidden });
        self.lending.set_uptake(match self.link.is_shared() {
            false => Uptake::AtOnce,
            true if self.host_is_revised() => Uptake::Rationed,
            true => Uptake::Never,
        });
        // A relay first says whether it wants a model.
        if !self.link.is_shared() {
            self.lending.lend_on(Terms::Alone);
        }
    }

    fn begin_as(&mut self, me: PersonId) {
        self.scene.me = Some(me);
        self.scene.figures.clear();
        self.cast = Cast::default();
        self.recording.perceived = Recorder::default();
        self.case = None;
        // A playback is left to end with its panel.
        let playback = self.crime.playback.take();
        self.crime = Crime::default();
        self.crime.playback = playback;
        let is_known = !self.link.is_shared() || self.story.recognise(me);
        if is_known && !self.story.chronicle.is_empty() {
            self.recap();
            self.narrate(t!("log-welcome-back"));
            return;
        }
        if !is_known {
            // They were about another night.
            self.story.jottings = Jottings::default();
            self.narrate(t!("log-begun-anew"));
        }
        let opening = told(Text::Opening, self.definition.opening());
        if !opening.is_empty() {
            self.ask(Effect::Log(LogEntry::Opening(opening)));
        }
    }

    fn recap(&mut self) {
        let lines = self.story.chronicle.recap().cloned();
        self.effects.extend(lines.map(|line| Effect::Log(LogEntry::Line(line))));
    }

    fn meet(&mut self, met: Acquaintance) {
        if self.scene.me == Some(met.id) {
            self.ask(Effect::MetSelf);
            if self.introduction.take().is_some_and(|chosen| !chosen.fits(&met)) {
                let calling = calling(self.game.traits, &met);
                self.narrate(t!("log-still-you", name = &met.name, calling = calling));
            }
        }
        self.cast.meet(met);
    }

    fn refused(&mut self, why: &Refusal) {
        if self.has_joined() {
            self.toast(words::refusal(why));
            if *why == Refusal::Locked {
                self.meet_locked_door();
            }
        } else {
            self.notices.joining.error = words::refusal(why);
            self.ask(Effect::NameRefused);
        }
    }

    fn mutes(&self, speaker: PersonId) -> bool {
        self.cast.get(speaker).is_some_and(|met| self.story.mutes(&met.name))
    }

    fn tell_of_silence(&mut self, who: PersonId, why: Silence) {
        let notice = &mut self.lending.notice;
        // The notice has the exact reason and its cure, so the log does not say it again.
        let key = if why == Silence::NoModel && notice.stoppage().is_some() {
            notice.recall_stoppage();
            "silence-stopped".into()
        } else {
            format!("silence-{}", words::name_of(why))
        };
        self.ask(Effect::Log(LogEntry::Silence(t!(key, name = self.cast.called(Some(who))))));
    }

    /// Takes a muted player's words out of an event. Gives whether anything is left of it.
    pub(super) fn passes_mutes(&self, event: &mut Event) -> bool {
        if event.actor.is_some_and(|who| self.mutes(who)) {
            match event.testimony.as_deref_mut() {
                // The player must still know who is accused.
                Some(Testimony::Charge(charge)) => charge.words.clear(),
                _ => return event.voice.is_none(),
            }
        }
        true
    }

    fn witness(&mut self, event: Event) {
        let me = self.scene.me;
        let cause = self.story.journal.cause_of(&event);
        if let Some(line) = Line::of_event(&event, me, &self.cast, cause) {
            self.record(line);
        }
        if self.is_audible()
            && let Some(sound) =
                sounds::of_event(&event, &self.scene, me, &self.cast, &self.tray.known)
        {
            self.ask(Effect::Sound(sound));
        }
        if event.voice.is_some() && event.actor == me && event.testimony.is_none() {
            self.talk.line_went_out();
            self.ask(Effect::TalkChanged);
            // The player has spoken to someone, and must learn why no answer will come.
            if event.target.is_some() && !self.link.is_shared() {
                self.lending.notice.recall_stoppage();
            }
        }
        self.witness_handling(&event);
        self.ask(Effect::Witnessed(event));
    }

    fn record(&mut self, line: Line) {
        self.learn_from_line(&line);
        if !line.is_trivia() {
            self.ask(Effect::Log(LogEntry::Line(line.clone())));
        }
        self.story.chronicle.push(line);
    }

    fn read_trail(&mut self, mut record: Record) {
        if !self.screen.is_in_english {
            gists::reword(&mut record, &self.everyone);
        }
        self.recording.whole.note(&record);
        let tick = record.tick;
        let who = Some(record.who);
        if let Some(walk) = self.story.journal.take(record)
            && self.scene.figure(who).is_some_and(|figure| figure.in_sight)
        {
            self.record(Line::of_walk(tick, self.cast.name(who), walk));
        }
    }

    fn take_case(&mut self, mut case: Case) {
        case.question = told(Text::Question, &case.question);
        match (&self.case, &case.ending) {
            (None, None) if self.story.chronicle.is_empty() && self.address.audition.is_none() => {
                self.notices.opening = Some(Opening::new(&case, &self.definition));
            }
            (Some(Case { ending: None, .. }), Some(_)) => self.open(Panel::Ending),
            _ => {}
        }
        self.case = Some(case);
        self.save_soon();
    }

    fn take_shared(&mut self, shared: Shared) {
        let Some(relay) = &mut self.link.relay else { return };
        let was_maker = self.friends.is_maker;
        if shared.invite.is_some() {
            relay.venue.invite = shared.invite.clone();
        }
        relay.venue.keep_brought_token(self.game.id, &*self.storage);
        self.friends.take_shared(&shared, &relay.venue, relay.token(), &self.address);
        let link = relay.venue.link(&self.address);
        self.ask(Effect::ShowAddress(link));
        self.ask(Effect::FriendsChanged);
        if self.friends.is_maker && !was_maker {
            self.narrate(t!("log-invite"));
        }
        if shared.has_notes && self.story.begin_import() {
            self.send(ClientMessage::Notes { from: 0 });
        }
        self.lending.lend_on(Terms::Shared(shared.minds));
    }

    fn take_notes(&mut self, notes: &Notes) {
        match self.story.take_notes(notes) {
            Import::Unasked => {}
            Import::GoesOn { from } => self.send(ClientMessage::Notes { from }),
            Import::Unreadable => self.save_soon(),
            Import::Done => {
                self.notices.opening = None;
                self.ask(Effect::Log(LogEntry::Clear));
                self.recap();
                self.save_soon();
            }
        }
    }

    fn hear_connection(&mut self, news: News) {
        match news {
            News::Order(order) => self.ask(Effect::Socket(order)),
            News::Dropped(why) => self.suffer(Outage::Retrying(why)),
            News::Ended(parting, why) => {
                match parting {
                    // The notes of the tab that took over must not be written over.
                    Parting::Replaced => self.saving.end(),
                    Parting::Deleted if self.friends.is_maker => {
                        let id = self.saving.world().map(str::to_owned);
                        self.effects.extend(id.map(Effect::Unshelve));
                        self.saving.end();
                    }
                    Parting::NameRefused => self.whither.ask_for_name(),
                    Parting::Deleted | Parting::Other => {}
                }
                if self.has_joined() {
                    self.suffer(Outage::ForGood(why));
                } else {
                    self.link.relay = None;
                    self.saving.end();
                    self.notices.joining.progress = None;
                    self.notices.joining.error = why;
                }
            }
        }
    }

    fn suffer(&mut self, outage: Outage) {
        self.lending.drop_calls();
        self.scene.halt();
        self.let_go_of_things();
        self.notices.outage = Some(outage);
    }

    fn hear_lender(&mut self, output: Output) {
        match output {
            Output::Send(message) => {
                if let ClientMessage::Writing { id, text } = &message {
                    self.story.journal.note_writing(*id, text);
                }
                self.send(message);
            }
            Output::Call(order) => self.ask(Effect::Call(order)),
            Output::Answered { id, answer, asked } => {
                self.story.journal.note_reply(id, &answer, &asked);
                self.recording.note_reply(id, &answer, &asked);
            }
            Output::Learnt { model, dialect } => {
                if self.settings.keep_dialect(model, dialect) {
                    self.store_settings();
                }
            }
            Output::Toast(text) => self.toast(text),
            Output::Narrate(text) => self.narrate(text),
            Output::TestEnded(end) => self.ask(Effect::TestEnded(end)),
        }
    }
}
