//! The page's state, and what it does with each message from its host.

use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use gloo_timers::callback::Interval;
use unscripted_core::protocol::{Acquaintance, Case, ClientMessage, HostMessage, Refusal};
use unscripted_core::{Definition, Map, Pace, PersonId};

use crate::dom::{self, document, element};
use crate::friends::Friends;
use crate::hud::Hud;
use crate::input::Controls;
use crate::labels::Labels;
use crate::link::Link;
use crate::mind::{Lending, Setup};
use crate::settings::Settings;
use crate::story::{Relations, Saving, Story};
use crate::talk::Talk;
use crate::words;
use crate::{Game, Renderer, Scene, log};

/// Several times a tick, so that ticks fall evenly.
const TIMER_MS: u32 = 20;
/// More people than any world has, so that a relay cannot fill the tab's memory with them.
const CAST_LIMIT: usize = 4096;

type Job = Box<dyn FnOnce(&mut App)>;

thread_local! {
    static APP: RefCell<Option<App>> = const { RefCell::new(None) };
    static JOBS: RefCell<VecDeque<Job>> = const { RefCell::new(VecDeque::new()) };
}

/// Runs a job now or, if the browser fired its event from inside another (as `focus` does), next.
pub(crate) fn with_app(job: impl FnOnce(&mut App) + 'static) {
    JOBS.with_borrow_mut(|jobs| jobs.push_back(Box::new(job)));
    APP.with(|app| {
        let Ok(mut app) = app.try_borrow_mut() else { return };
        let Some(app) = app.as_mut() else { return };
        while let Some(job) = JOBS.with_borrow_mut(VecDeque::pop_front) {
            job(app);
            app.read_messages();
        }
    });
}

/// Waits for some work, and then goes on with what it gave.
pub(crate) fn after<T: 'static>(
    work: impl Future<Output = T> + 'static,
    then: impl FnOnce(&mut App, T) + 'static,
) {
    wasm_bindgen_futures::spawn_local(async move {
        let done = work.await;
        with_app(|app| then(app, done));
    });
}

pub(crate) struct App {
    pub game: Game,
    pub definition: Arc<Definition>,
    pub renderer: Box<dyn Renderer>,
    pub link: Link,
    pub map: Map,
    pub pace: Pace,
    pub scene: Scene,
    /// Everyone the player has been introduced to.
    pub cast: BTreeMap<PersonId, Acquaintance>,
    pub settings: Settings,
    pub setup: Setup,
    pub lending: Lending,
    pub controls: Controls,
    pub talk: Talk,
    pub labels: Labels,
    pub hud: Hud,
    pub friends: Friends,
    pub story: Story,
    pub saving: Saving,
    pub relations: Relations,
    pub case: Option<Case>,
    /// The name and traits that the player has just chosen, until the world has said who they are.
    pub chosen_self: Option<(String, BTreeMap<String, String>)>,
    /// A world that was thought to know the player did not.
    pub must_introduce: bool,
}

impl App {
    pub fn start(game: Game, definition: Arc<Definition>, mut renderer: Box<dyn Renderer>) {
        let (link, map) = (Link::new(game, definition.clone()), definition.map().clone());
        renderer.on_map(&map);
        let mut scene = Scene::backdrop(link.world());
        scene.calm = dom::media_says("(prefers-reduced-motion: reduce)");
        APP.set(Some(Self {
            game,
            definition,
            renderer,
            link,
            map,
            pace: Pace::Lively,
            scene,
            cast: BTreeMap::new(),
            settings: Settings::load(),
            setup: Setup::default(),
            lending: Lending::new(),
            controls: Controls::default(),
            talk: Talk::default(),
            labels: Labels::default(),
            hud: Hud::default(),
            friends: Friends::default(),
            story: Story::default(),
            saving: Saving::default(),
            relations: Relations::default(),
            case: None,
            chosen_self: None,
            must_introduce: false,
        }));
        dom::on(&document(), "visibilitychange", |app, _: &web_sys::Event| {
            app.send(ClientMessage::Present { here: !document().hidden() });
            if document().hidden() {
                app.drop_calls();
                app.save_now();
            }
        });
        Interval::new(TIMER_MS, || with_app(Self::keep_time)).forget();
        with_app(|app| {
            Self::wire_controls();
            Self::wire_talk();
            Self::wire_dictation();
            Self::wire_hud();
            Self::wire_nearby();
            Self::wire_friends();
            Self::wire_chronicle();
            Self::wire_relations();
            Self::wire_why();
            Self::wire_notebook();
            Self::wire_pins();
            Self::wire_saving();
            app.wire_sound();
            app.keep_choices();
            app.open_setup();
            app.open_whither();
            app.open_join();
            app.open_shelf();
            app.watch_settings();
        });
    }

    /// Before joining, there is nobody for the host to hear.
    pub fn send(&mut self, message: ClientMessage) {
        use ClientMessage::{Accuse, Perform, Say, Strike};
        if matches!(message, Say { .. } | Strike { .. } | Accuse { .. } | Perform { .. }) {
            self.save_soon();
        }
        if self.scene.me.is_some() {
            self.link.send(message);
        }
    }

    pub fn name(&self, id: Option<PersonId>) -> String {
        id.and_then(|id| self.cast.get(&id)).map_or_else(|| t!("someone"), |met| met.name.clone())
    }

    fn keep_time(&mut self) {
        if let Some(guess) = self.link.keep_time(dom::now_s()) {
            self.scene.take_guess(guess, dom::now_s());
            self.steer();
        }
        self.watch_relay();
        self.watch_calls();
        self.save_if_due();
    }

    pub fn frame(&mut self) {
        self.scene.advance(dom::now_s());
        self.renderer.frame(&self.scene);
        self.place_labels();
    }

    fn read_messages(&mut self) {
        let mut viewed = false;
        loop {
            self.read_trail();
            let messages = self.link.receive();
            if messages.is_empty() {
                break;
            }
            viewed |= messages.iter().any(|message| matches!(message, HostMessage::View(_)));
            messages.into_iter().for_each(|message| self.take(message));
        }
        if viewed {
            self.refresh_talk();
            self.refresh_labels();
            self.refresh_hud();
            self.sound_steps();
        }
    }

    fn take(&mut self, message: HostMessage) {
        match message {
            HostMessage::Welcome { you, map, pace, .. } => {
                self.pace = pace;
                self.arrive(you, map);
            }
            HostMessage::AtCeiling { seconds, .. } => {
                self.toast(&t!("limit-ceiling", seconds = seconds))
            }
            HostMessage::Meet(met) if self.cast.len() < CAST_LIMIT => {
                if self.scene.me == Some(met.id) {
                    self.meet_self(&met);
                }
                self.cast.insert(met.id, met);
            }
            HostMessage::View(mut view) => {
                self.hud.death = view.death.take();
                self.scene.take_view(view, &self.cast, dom::now_s());
                dom::show("stopped", false);
            }
            HostMessage::Event(event)
                if event.voice.is_some() && event.actor.is_some_and(|who| self.has_muted(who)) => {}
            HostMessage::Event(event) => {
                self.renderer.message(&self.scene, &event);
                self.log_event(&event);
                self.label_event(&event);
                self.sound_event(&event);
                self.line_went_out(&event);
            }
            HostMessage::Relations { rows, .. } => self.show_relations(rows),
            HostMessage::Stopped => {
                dom::show("stopped", true);
                if !document().hidden() {
                    self.save_now();
                }
            }
            HostMessage::Refused { why, .. } => self.refused(&why),
            HostMessage::Ask { id, prompt, for_others, .. } => {
                self.story.journal.note_prompt(id, &prompt);
                self.ask_model(id, prompt, for_others)
            }
            HostMessage::Abandon { id, timed_out, .. } => self.abandon_call(id, timed_out),
            HostMessage::Verdict { unusable, .. } => self.take_verdict(unusable),
            HostMessage::Case(case) => self.take_case(case),
            HostMessage::Shared(shared) => self.take_shared(shared),
            HostMessage::Guests(guests) => self.show_guests(guests),
            HostMessage::Notes(notes) => self.take_notes(notes),
            _ => {}
        }
    }

    fn meet_self(&mut self, me: &Acquaintance) {
        dom::paint(&dom::by_id("portrait"), &self.renderer.preview(me.look, &me.traits));
        let chosen = self.chosen_self.take();
        if chosen.is_some_and(|(name, traits)| name != me.name || traits != me.traits) {
            let calling = words::calling(&self.game, me);
            log::narrate(&t!("log-still-you", name = &me.name, calling = calling));
        }
    }

    fn arrive(&mut self, me: PersonId, map: Map) {
        if map != self.map {
            self.renderer.on_map(&map);
            self.map = map;
        }
        dom::show("hud", true);
        self.show_spoilers();
        // A dropped connection comes back to the same person, unless the world began anew.
        if self.scene.me.replace(me) != Some(me) {
            (self.scene.figures, self.cast, self.case) = Default::default();
            let is_known = !self.link.is_shared() || self.is_known_as(me);
            if is_known && self.recap() {
                log::narrate(&t!("log-welcome-back"));
            } else {
                if !is_known {
                    log::narrate(&t!("log-begun-anew"));
                }
                log::introduce(&words::told(self.definition.opening()));
                log::introduce(&log::first_steps());
            }
        }
        (self.controls.heading, self.talk.typing) = (None, false);
        self.saving.notes = None;
        dom::dialog("join").close();
        dom::show("outage", false);
        self.send(ClientMessage::Present { here: !document().hidden() });
        // A relay first says whether it wants a mind.
        if !self.link.is_shared() {
            self.lend();
        }
    }

    fn refused(&mut self, why: &Refusal) {
        if self.scene.me.is_some() {
            self.toast(&words::refusal(why))
        } else {
            dom::write(&element("join-error"), &words::refusal(why));
            dom::point_at("name");
        }
    }
}
