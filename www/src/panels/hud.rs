//! The top of the screen: health, the clock, the place, the meter, and the buttons that open panels.

use unscripted_core::numbers::FULL_HEALTH;
use unscripted_core::{Clock, Tile};
use web_sys::{Event, HtmlElement};

use super::widgets::{Drawn, Portraits};
use crate::dom::{self, element, write};
use crate::handle::Handle;
use crate::state::State;
use crate::state::model::Reading;
use crate::state::screen::Panel;
use crate::told::{Text, told};
use crate::words::when;

const OPENERS: [(&str, Panel); 9] = [
    ("open-mind", Panel::Model),
    ("open-nearby", Panel::Nearby),
    ("open-notebook", Panel::Notebook),
    ("open-friends", Panel::Friends),
    ("open-relations", Panel::Relations),
    ("open-chronicle", Panel::Chronicle),
    ("open-replay", Panel::Replay),
    ("open-worlds", Panel::Worlds),
    ("open-help", Panel::Help),
];

pub struct Hud {
    root: HtmlElement,
    portraits: Portraits,
    portrait: HtmlElement,
    name: HtmlElement,
    health: HtmlElement,
    clock: HtmlElement,
    place: HtmlElement,
    meter: HtmlElement,
    meter_button: HtmlElement,
    friends_button: HtmlElement,
    mute_button: HtmlElement,
    drawn_whereabouts: Drawn<(Clock, Tile)>,
    drawn_reading: Drawn<Reading>,
    drawn_buttons: Drawn<Buttons>,
}

#[derive(Clone, PartialEq)]
struct Buttons {
    has_meter: bool,
    has_friends: bool,
    is_muted: bool,
}

impl Hud {
    pub fn new(handle: &Handle<Self>, portraits: Portraits) -> Self {
        let hud = Self {
            root: element("hud"),
            portraits,
            portrait: element("portrait"),
            name: element("my-name"),
            health: element("health"),
            clock: element("clock"),
            place: element("place"),
            meter: element("meter"),
            meter_button: element("open-mind"),
            friends_button: element("open-friends"),
            mute_button: element("mute-sound"),
            drawn_whereabouts: Drawn::default(),
            drawn_reading: Drawn::default(),
            drawn_buttons: Drawn::default(),
        };
        for (id, panel) in OPENERS {
            handle.when(&element(id), "click", move |_, state| state.open(panel));
        }
        handle.when(&element("open-more"), "click", |_, state| {
            state.close_tray();
            write(&element("world-name"), &state.world_name());
            write(&element("world-whose"), &state.whose_world());
        });
        handle.when(&hud.mute_button, "click", |_, state| state.toggle_mute());
        // A clicked button or voice must not keep the keys, or Enter would strike again.
        handle.on(&hud.root, "mousedown", |_, _, event: &Event| {
            if dom::target_within(event, "button, #voices").is_some() {
                event.prevent_default();
            }
        });
        hud
    }

    pub fn show(&self, state: &State) {
        write(&element("world-title"), state.definition.title());
        dom::show(&self.root, true);
    }

    pub fn draw_portrait(&self, state: &State) {
        if let Some(me) = state.scene.me.and_then(|me| state.cast.get(me)) {
            dom::clear(&self.portrait);
            self.portraits.add_face(&self.portrait, me);
        }
    }

    pub fn draw_view(&mut self, state: &State) {
        let Some(me) = state.scene.my_figure() else { return };
        if self.drawn_whereabouts.update(&(Clock::at(state.scene.tick), me.tile)) {
            write(&self.name, &state.my_name());
            write(&self.clock, &when(state.scene.tick));
            let place = state.map.place_at(me.tile).map(|place| told(Text::Place, &place.name));
            write(&self.place, &place.unwrap_or_else(|| t!("no-place")));
        }
        dom::gauge(&self.health, me.health, FULL_HEALTH);
    }

    pub fn draw(&mut self, state: &State) {
        let reading = &state.lending.reading;
        if self.drawn_reading.update(reading) {
            write(&self.meter, &reading.text);
            dom::mark(&self.meter_button, "stopped", reading.is_stopped);
            dom::mark(&self.meter_button, "thinking", reading.is_calling);
        }
        let buttons = Buttons {
            has_meter: state.lending.is_wanted(),
            has_friends: state.friends.links.is_some(),
            is_muted: state.settings.muted,
        };
        if self.drawn_buttons.update(&buttons) {
            dom::show(&self.meter_button, buttons.has_meter);
            dom::show(&self.friends_button, buttons.has_friends);
            dom::set(&self.mute_button, "aria-pressed", &buttons.is_muted.to_string());
        }
    }
}
