//! The joining screen's fields for where to play.

use unscripted_core::Pace;
use web_sys::{HtmlElement, HtmlInputElement, HtmlSelectElement};

use crate::browser::address;
use crate::dom::{self, add_option, by_id, element, show};
use crate::handle::Handle;
use crate::panels::widgets::Drawn;
use crate::state::State;
use crate::state::case::number::Which;
use crate::state::shelf::Shelved;
use crate::state::whither::{Choice, Kind, TypedRelay};
use crate::words::{name_of, when};

pub struct Venues {
    world_row: HtmlElement,
    world: HtmlSelectElement,
    kinds: [(Kind, HtmlInputElement); 5],
    known_choice: HtmlElement,
    about: HtmlElement,
    /// On the joining screen itself.
    summary: HtmlElement,
    pace_row: HtmlElement,
    pace: HtmlSelectElement,
    case_row: HtmlElement,
    case: HtmlSelectElement,
    /// Those in that menu, in order. There are none if the game has no crime.
    cases: Vec<Which>,
    relay_row: HtmlElement,
    relay: HtmlInputElement,
    relay_has_model: HtmlElement,
    drawn_worlds: Drawn<Vec<Shelved>>,
    drawn_usual_pace: Drawn<Pace>,
}

fn type_relay(text: String, state: &mut State) {
    let url = address::relay_url(&text, state.game.id);
    state.whither.type_relay(TypedRelay { text, url });
}

impl Venues {
    pub fn new(handle: &Handle<Self>, state: &mut State) -> Self {
        let mut venues = Self {
            world_row: element("world-row"),
            world: by_id("world"),
            kinds: Kind::ALL.map(|kind| (kind, by_id(&format!("venue-{}", name_of(kind))))),
            known_choice: element("known-choice"),
            about: element("venue-about"),
            summary: element("venue-summary"),
            pace_row: element("pace-row"),
            pace: by_id("pace"),
            case_row: element("case-row"),
            case: by_id("case"),
            cases: vec![],
            relay_row: element("relay-row"),
            relay: by_id("relay"),
            relay_has_model: element("relay-thinks"),
            drawn_worlds: Drawn::default(),
            drawn_usual_pace: Drawn::default(),
        };
        let address = &state.address;
        // A file dropped here is on no relay, and of a relay's own game this page has only the outside.
        show(&element("venues"), address.own.is_none());
        show(&element("alone-choice"), address.game.is_none());
        show(&element("invited-choice"), address.is_invitation());
        let relay = address.relay.as_ref().or(address.own_relay.as_ref());
        type_relay(relay.unwrap_or(&state.settings.relay).clone(), state);
        if state.address.world.is_some()
            && let Err(why) = state.whither.existing_venue()
        {
            state.notices.joining.error = why;
        }

        for &(kind, ref button) in &venues.kinds {
            handle.when(button, "change", move |_, state| state.whither.choose_kind(kind));
        }
        handle.when(&venues.relay, "input", |venues, state| {
            dom::clear(&element("relay-error"));
            type_relay(venues.relay.value(), state);
        });
        handle.when(&venues.world, "change", |venues, state| {
            state.whither.choose(Choice::World(venues.world.value()));
            if let Some(link) = state.whither.other_page() {
                address::open(&link);
            }
        });
        if state.has_cases() {
            venues.list_cases(state);
        }
        handle.when(&venues.case, "change", |venues, state| {
            let chosen = venues.cases.get(venues.case.selected_index() as usize);
            state.whither.case = chosen.copied().unwrap_or(Which::Any);
        });
        venues
    }

    fn list_cases(&mut self, state: &State) {
        self.cases = vec![Which::Any, Which::Daily];
        self.cases.extend(Some(state.whither.case).filter(|it| matches!(it, Which::Linked(_))));
        for &which in &self.cases {
            let (key, number) = match which {
                Which::Any => ("case-any", 0),
                Which::Daily => ("case-daily", state.date),
                Which::Linked(number) => ("case-linked", number),
            };
            let option = dom::add(&self.case, "option", "", &t!(key, number = number.to_string()));
            if which == state.whither.case {
                dom::set(&option, "selected", "");
            }
        }
    }

    pub fn pace(&self) -> Pace {
        if self.pace.value() == name_of(Pace::Human) { Pace::Human } else { Pace::Lively }
    }

    pub fn point_at_relay(&self, why: &str) {
        dom::write(&element("relay-error"), why);
        dom::point_at(&self.relay);
    }

    pub fn draw(&mut self, state: &State) {
        let whither = &state.whither;
        if self.drawn_worlds.update(&whither.worlds().to_vec()) {
            dom::clear(&self.world);
            for Shelved { id, name, about } in whither.worlds() {
                add_option(&self.world, id, &format!("{name} · {}", when(about.tick)));
            }
            add_option(&self.world, "", &t!("world-new"));
            show(&self.world_row, !whither.worlds().is_empty());
        }
        dom::choose(&self.world, whither.chosen_world().map_or("", |world| &world.id));

        let kind = whither.kind();
        for (each, button) in &self.kinds {
            button.set_checked(*each == kind);
        }
        show(&self.known_choice, kind == Kind::Known);
        let about = if whither.has_personal_link() { "personal".into() } else { name_of(kind) };
        let about = t!(format!("venue-{about}-about"));
        dom::write(&self.about, &about);
        dom::write(&self.summary, &about);

        let news = element("case-news");
        dom::write(&news, &state.news_of_case());
        dom::mark(&news, "error", Which::of(&state.address).is_none());
        show(&self.case_row, whither.makes_a_world() && !self.cases.is_empty());
        show(&self.pace_row, whither.makes_a_world());
        if self.drawn_usual_pace.update(&whither.usual_pace()) {
            dom::choose(&self.pace, &name_of(whither.usual_pace()));
        }
        show(&self.relay_row, whither.asks_for_a_relay());
        dom::fill(&self.relay, &whither.relay().text);
        show(&self.relay_has_model, !whither.needs_a_model());
    }
}
