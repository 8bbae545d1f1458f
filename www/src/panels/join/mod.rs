//! The joining screen: a name, a mind and Play. The look and the world each have a panel.

mod mind;
mod venues;
mod you;

use unscripted_core::protocol::Join;
use web_sys::{Event, HtmlDialogElement, HtmlElement};

use super::widgets::{Drawn, Modal, Portraits};
use crate::browser::{address, shelf};
use crate::dom::{self, by_id, element, show, write};
use crate::handle::Handle;
use crate::state::notices::Joining;
use crate::state::screen::Panel;
use crate::state::venue::Venue;
use crate::state::whither::Whither;
use crate::state::{Effect, Occasion, Start, State};
use crate::told::{Text, told};
use mind::MindStep;
use venues::Venues;
use you::You;

pub struct JoinScreen {
    handle: Handle<Self>,
    dialog: HtmlDialogElement,
    you: You,
    mind: MindStep,
    venues: Venues,
    dressing: Modal,
    whither: Modal,
    settings_news: HtmlElement,
    error: HtmlElement,
    progress: HtmlElement,
    enter: HtmlElement,
    drawn_notices: Drawn<Joining>,
    drawn_whither: Drawn<Whither>,
}

/// The page was made for the bundled game, and this may be someone's own.
fn draw_title(state: &State) {
    dom::document().set_title(&format!("{} · {}", state.definition.title(), t!("product")));
}

impl JoinScreen {
    pub fn new(handle: &Handle<Self>, state: &mut State, portraits: Portraits) -> Self {
        let screen = Self {
            handle: handle.clone(),
            dialog: by_id("join"),
            you: You::new(&handle.map(|it| &mut it.you), state, portraits),
            venues: Venues::new(&handle.map(|it| &mut it.venues), state),
            mind: MindStep::new(&handle.map(|it| &mut it.mind)),
            dressing: Modal::new(handle, "dressing", Panel::Dressing),
            whither: Modal::new(handle, "whither", Panel::Whither),
            settings_news: element("settings-news"),
            error: element("join-error"),
            progress: element("connecting"),
            enter: element("enter"),
            drawn_notices: Drawn::default(),
            drawn_whither: Drawn::default(),
        };
        draw_title(state);
        write(&element("join-title"), state.definition.title());
        write(&element("blurb"), &told(Text::Blurb, state.definition.blurb()));
        for (id, panel) in [
            ("manage-worlds", Panel::Worlds),
            ("dress", Panel::Dressing),
            ("open-whither", Panel::Whither),
        ] {
            handle.when(&element(id), "click", move |_, state| state.open(panel));
        }
        handle.on(&element("join-form"), "submit", |screen, state, event: &Event| {
            event.prevent_default();
            screen.submit(state);
        });
        handle.when(&element("join-mindless"), "click", |screen, state| {
            if screen.check_name(state) {
                state.lending.choose_none();
                screen.greet_host(state);
            }
        });
        // Once it has been drawn, so that the focus goes to a field that is in sight. It is not
        // modal, since there is nothing behind it for Escape to return to.
        handle.run(|screen, state| {
            screen.draw(state);
            screen.dialog.show();
        });
        screen
    }

    pub fn close(&self, state: &State) {
        draw_title(state);
        self.dialog.close();
    }

    pub fn open_dressing(&self, state: &mut State) {
        self.dressing.open(state);
    }

    pub fn open_whither(&self, state: &mut State) {
        self.whither.open(state);
    }

    pub fn draw(&mut self, state: &State) {
        if state.has_joined() {
            return;
        }
        self.mind.draw(state);
        let notices = &state.notices.joining;
        if self.drawn_notices.update(notices) {
            write(&self.settings_news, &notices.settings_news);
            write(&self.error, &notices.error);
            if let Some(progress) = &notices.progress {
                write(&self.progress, progress);
            }
            show(&self.progress, notices.progress.is_some());
        }
        let whither = &state.whither;
        if self.drawn_whither.update(whither) {
            self.venues.draw(state);
            self.you.draw(whither);
            show(&element("without-mind"), whither.needs_a_model());
            let goes_on = whither.chosen_world().is_some() || whither.is_returning();
            write(&self.enter, &t!(if goes_on { "join-continue" } else { "join-play" }));
        }
    }

    pub fn point_at_name(&self) {
        self.you.point_at_name();
    }

    /// Gives whether the player has a name, here or in the world that they go back to.
    fn check_name(&mut self, state: &mut State) -> bool {
        let has_name = state.whither.is_returning() || self.you.has_name();
        if !has_name {
            state.notices.joining.error = t!("join-no-name");
            state.ask(Effect::NameRefused);
        }
        has_name
    }

    pub fn submit(&mut self, state: &mut State) {
        if !self.check_name(state) {
            return;
        }
        if state.whither.needs_a_model() {
            state.ask(Effect::CheckModel(Occasion::Joining));
        } else {
            self.greet_host(state);
        }
    }

    pub fn greet_host(&mut self, state: &mut State) {
        if state.has_joined() {
            return;
        }
        if let Some(link) = state.whither.other_page() {
            return address::open(&link);
        }
        let mut join = self.you.greeting(&state.game);
        join.pace = self.venues.pace();
        join.case = state.chosen_case();
        join.language = (!state.screen.is_in_english).then(|| t!("language-in-english"));
        state.introduce(&join);
        if state.whither.is_shared() {
            self.join_shared(join, state);
        } else {
            self.join_alone(join, state);
        }
        state.store_settings();
    }

    fn join_alone(&self, join: Join, state: &mut State) {
        let Some(id) = state.whither.chosen_world().map(|world| world.id.clone()) else {
            return state.play_alone(Start::New, join);
        };
        self.handle.after(shelf::read_to_play(id.clone()), |_, state, save| match save {
            _ if state.has_joined() => {}
            Ok(save) => state.play_alone(Start::Shelf { id, save }, join),
            Err(fault) => state.notices.joining.error = fault.in_words(),
        });
    }

    fn join_shared(&mut self, mut join: Join, state: &mut State) {
        let mut venue = match state.whither.venue(state.secret) {
            Ok(venue) => venue,
            Err(why) if state.whither.asks_for_a_relay() && state.whither.relay().url.is_none() => {
                self.whither.open(state);
                return self.venues.point_at_relay(&why);
            }
            Err(why) => {
                state.notices.joining.error = why;
                return;
            }
        };
        if state.whither.is_relay_typed() {
            state.settings.relay = venue.relay.clone();
        }
        let id = venue.id(state.game.id);
        if let Some(visited) = state.whither.find(&id) {
            let player = &visited.about.player;
            if state.whither.is_returning() {
                join.name = player.clone();
            }
            let own_token = venue.own_token(state.game.id, &*state.storage, state.secret);
            let is_someone_else = venue.me.as_ref().is_some_and(|me| *me != own_token);
            if is_someone_else {
                let (question, stay) =
                    (t!("visit-become", name = player), t!("visit-stay", name = player));
                let becomes = state.agrees(question, t!("visit-become-yes"), stay);
                return self.handle.after(becomes, |screen, _, becomes| {
                    venue.me = venue.me.filter(|_| becomes);
                    screen.visit(id, venue, join);
                });
            }
        }
        self.visit(id, venue, join);
    }

    fn visit(&self, id: String, venue: Venue, join: Join) {
        self.handle.after(shelf::read(id), |_, state, notes| {
            if !state.has_joined() {
                state.play_shared(venue, notes.ok(), join);
            }
        });
    }
}
