//! A replay being played back. It is all the state of the page `watch/`, which has no host.

mod highlights;

use std::collections::VecDeque;

use unscripted_core::look::Shape;
use unscripted_core::numbers::{SIGHT, TICKS_PER_SECOND, line_ms};
use unscripted_core::protocol::{DecisionId, Event, Holder, Seen, SeenThing};
use unscripted_core::{PersonId, Tile};
use unscripted_replay::{Deed, Fault, Moment, Reason, Replay, Step};

pub use highlights::Highlight;

use super::cast::Cast;
use super::scene::{Figure, Scene};
use super::story::Line;

const STEP_S: f64 = 1.0 / TICKS_PER_SECOND as f64;
/// Longer than any bubble or effect lasts, so that a jump leaves none behind.
const JUMP_S: f64 = 600.0;
/// After a jump, lines of so many steps before are shown as still being said.
const LINGERING_STEPS: Step = 5 * TICKS_PER_SECOND;
/// And so many deeds are in the log.
const RECAP_DEEDS: usize = 30;
/// A highlight is shown from a little before it.
const LEAD_IN_STEPS: Step = 2 * TICKS_PER_SECOND;

const LETTER_MS: u32 = 50;
/// With more than this still to be read, the world slows down.
const UNREAD_S: f64 = 6.0;
const SLOWED: f64 = 0.35;

#[derive(Clone, Copy)]
pub enum Speed {
    /// As it happened, but slower while more is said than anyone could read.
    Reading,
    Times(f64),
}

/// Something for the page to do once.
pub enum Cue {
    /// The log starts afresh, with these.
    Jumped(Vec<Line>),
    Log(Line),
    /// It happens now, with its effects and its sound.
    Deed(Event),
    /// It happened just before the step that was jumped to.
    Lingering(Event),
}

pub struct Showing {
    pub replay: Replay,
    pub cast: Cast,
    pub highlights: Vec<Highlight>,
    pub scene: Scene,
    pub moment: Moment,
    pub followed: PersonId,
    pub is_playing: bool,
    pub speed: Speed,
    pub is_audible: bool,
    /// The first frame that is still to come.
    next_frame: usize,
    /// Past the moment's step.
    into_step_s: f64,
    /// How long the lines so far would still take to read.
    unread_s: f64,
    /// Of the last line of the log that has one.
    last_cause: Option<DecisionId>,
    /// On the page's clock, at the last picture.
    drawn_at_s: Option<f64>,
    cues: VecDeque<Cue>,
}

/// In the page's language.
pub fn in_words(fault: &Fault) -> String {
    match fault {
        Fault::NotAReplay => t!("unplayable-other"),
        Fault::LaterFormat(format) => t!("unplayable-later", format = *format),
        Fault::TooLarge => t!("unplayable-large"),
        Fault::CutOff => t!("unplayable-cut"),
        Fault::Damaged { line, why } => t!("unplayable-damaged", line = *line, why = why),
    }
}

impl Showing {
    pub fn new(replay: Replay) -> Self {
        let mut cast = Cast::default();
        for met in &replay.cast {
            cast.meet(met.clone());
        }
        let mut showing = Self {
            highlights: highlights::of(&replay, &cast),
            followed: replay.about.player,
            replay,
            cast,
            scene: Scene::default(),
            moment: Moment::default(),
            is_playing: true,
            speed: Speed::Reading,
            is_audible: false,
            next_frame: 0,
            into_step_s: 0.0,
            unread_s: 0.0,
            last_cause: None,
            drawn_at_s: None,
            cues: VecDeque::new(),
        };
        showing.jump_to(0);
        showing
    }

    pub fn poll(&mut self) -> Option<Cue> {
        self.cues.pop_front()
    }

    pub fn is_over(&self) -> bool {
        self.moment.step == self.replay.last_step
    }

    pub fn play_or_pause(&mut self) {
        if self.is_over() {
            self.jump_to(0);
            self.is_playing = true;
        } else {
            self.is_playing = !self.is_playing;
        }
    }

    pub fn follow(&mut self, who: PersonId) {
        self.followed = who;
        self.jump_to(self.moment.step);
    }

    /// Follows whoever did it, if it is out of view.
    pub fn show_highlight(&mut self, index: usize) {
        let Some(&Highlight { step, actor, at, .. }) = self.highlights.get(index) else { return };
        self.jump_to(step.saturating_sub(LEAD_IN_STEPS));
        if let Some(actor) = actor.filter(|_| !self.is_near(at)) {
            self.follow(actor);
        }
    }

    /// The next after the one that is about to happen, or the last before the one that just has.
    pub fn skip_to_highlight(&mut self, is_forward: bool) {
        let now = self.moment.step;
        let mut steps = self.highlights.iter().map(|highlight| highlight.step);
        let found = match is_forward {
            true => steps.position(|step| step > now + LEAD_IN_STEPS),
            false => steps.rposition(|step| step < now),
        };
        match found {
            Some(index) => self.show_highlight(index),
            None => self.jump_to(if is_forward { Step::MAX } else { 0 }),
        }
    }

    /// For a thing that is shown or handed over, since it is a few pixels wide and may have writing on it.
    pub fn caption(&self, event: &Event) -> Option<String> {
        let is_handed = matches!(event.kind.as_str(), "show" | "give" | "trade");
        let line = Line::of_event(event, event.actor, &self.cast, None).filter(|_| is_handed)?;
        Some(line.words.map_or(line.text.clone(), |words| format!("{} “{words}”", line.text)))
    }

    pub fn reason(&self, id: DecisionId) -> Option<&Reason> {
        self.replay.reasons.iter().find(|reason| reason.id == id)
    }

    /// For what whoever is followed is doing now or, if no decision lies behind that, for the latest act.
    pub fn present_reason(&self) -> Option<&Reason> {
        self.reason(self.moment.decision_of(self.followed).or(self.last_cause)?)
    }

    /// It goes over every frame from the first, which is quick enough to need no index.
    pub fn jump_to(&mut self, step: Step) {
        let step = step.min(self.replay.last_step);
        self.moment = Moment::default();
        self.next_frame = 0;
        self.into_step_s = 0.0;
        let deeds = self.play_until(step);

        self.scene.seconds += JUMP_S;
        self.scene.figures.clear();
        self.set_the_scene();
        self.scene.figures = self.scene.figures.iter().map(Figure::settled).collect();
        self.cues.clear();
        let mut recap = vec![];
        for &(frame, deed) in &deeds[deeds.len().saturating_sub(RECAP_DEEDS)..] {
            let frame = &self.replay.frames[frame];
            let deed = &frame.deeds[deed];
            recap.extend(self.line_of(deed));
            if frame.step + LINGERING_STEPS >= step {
                self.cues.push_back(Cue::Lingering(deed.event.clone()));
            }
        }
        self.unread_s = 0.0;
        self.last_cause = recap.iter().rev().find_map(|line: &Line| line.cause);
        self.cues.push_front(Cue::Jumped(recap));
    }

    /// Moves on for the next picture.
    pub fn advance(&mut self, now_s: f64) {
        let drawn_at_s = self.drawn_at_s.replace(now_s).unwrap_or(now_s);
        let elapsed_s = (now_s - drawn_at_s).clamp(0.0, 1.0);
        self.unread_s = (self.unread_s - elapsed_s).max(0.0);
        let played_s = match self.speed {
            _ if !self.is_playing => 0.0,
            Speed::Times(times) => elapsed_s * times,
            Speed::Reading if self.unread_s > UNREAD_S => elapsed_s * SLOWED,
            Speed::Reading => elapsed_s,
        };
        self.into_step_s += played_s;
        let steps = (self.into_step_s / STEP_S) as Step;
        if steps > 0 {
            self.into_step_s -= f64::from(steps) * STEP_S;
            for (frame, deed) in
                self.play_until(self.replay.last_step.min(self.moment.step + steps))
            {
                let deed = &self.replay.frames[frame].deeds[deed];
                if let Some(line) = self.line_of(deed) {
                    let words = line.words.as_deref().unwrap_or_default();
                    self.unread_s += f64::from(line_ms(words, LETTER_MS)) / 1000.0;
                    self.last_cause = line.cause.or(self.last_cause);
                    self.cues.push_back(Cue::Log(line));
                }
                self.cues.push_back(Cue::Deed(deed.event.clone()));
            }
            self.set_the_scene();
        }
        self.is_playing &= !self.is_over();
        self.scene.advance(self.scene.seconds + played_s);
        // The camera and the roofs move in a pause too.
        self.scene.elapsed_s = elapsed_s as f32;
    }

    /// Gives the deeds on the way that were in view, each by its frame and its place in that.
    fn play_until(&mut self, step: Step) -> Vec<(usize, usize)> {
        let mut in_view = vec![];
        while let Some(frame) = self.replay.frames.get(self.next_frame).filter(|it| it.step <= step)
        {
            self.moment.apply(frame);
            for (index, Deed { event, .. }) in frame.deeds.iter().enumerate() {
                let is_theirs = [event.actor, event.target].contains(&Some(self.followed));
                if is_theirs || self.is_near(event.at) {
                    in_view.push((self.next_frame, index));
                }
            }
            self.next_frame += 1;
        }
        self.moment.idle_until(step);
        in_view
    }

    fn line_of(&self, deed: &Deed) -> Option<Line> {
        let cause = deed.cause.filter(|&id| self.reason(id).is_some());
        let line = Line::of_event(&deed.event, Some(self.replay.about.player), &self.cast, cause);
        line.filter(|line| !line.is_trivia())
    }

    /// Whoever is followed, or the player while the replay does not show them.
    fn viewpoint(&self) -> Option<&Seen> {
        let Self { moment, followed, replay, .. } = self;
        moment.person(*followed).or(moment.person(replay.about.player)).or(moment.people.first())
    }

    /// A renderer lifts only the roof over the viewpoint. What one player perceived is all in view.
    fn is_uncovered(&self, tile: Tile) -> bool {
        let roof_over = |tile| self.replay.about.map.building_at(tile);
        !self.replay.about.has_secrets
            || roof_over(tile).is_none()
            || roof_over(tile) == self.viewpoint().and_then(|it| roof_over(it.tile))
    }

    fn is_near(&self, at: Option<Tile>) -> bool {
        match (at, self.viewpoint()) {
            (Some(at), Some(viewpoint)) if self.replay.about.has_secrets => {
                viewpoint.tile.distance(at) <= SIGHT && self.is_uncovered(at)
            }
            _ => true,
        }
    }

    fn set_the_scene(&mut self) {
        let Moment { tick, people, things, game, .. } = &self.moment;
        let people = people.iter().filter(|seen| self.is_uncovered(seen.tile)).cloned().collect();
        let shows = |thing: &&SeenThing| match thing.holder {
            Holder::Tile(tile) => thing.look == Shape::Door || self.is_uncovered(tile),
            _ => true,
        };
        self.scene.things.seen = things.iter().filter(shows).cloned().collect();
        self.scene.me = self.viewpoint().map(|seen| seen.id);
        self.scene.game = game.clone();
        self.scene.take_people(people, *tick, &self.cast, self.scene.seconds);
    }
}
