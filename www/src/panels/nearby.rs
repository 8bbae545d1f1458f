//! Who and what is near, as a list: the way round the world without seeing or pointing at it.

use unscripted_core::Tile;
use unscripted_core::numbers::FULL_HEALTH;
use unscripted_core::protocol::ClientMessage;
use web_sys::{Element, Event, HtmlElement};

use super::widgets::Modal;
use crate::Figure;
use crate::dom::{self, add, element};
use crate::handle::Handle;
use crate::state::cast::calling;
use crate::state::screen::Panel;
use crate::state::{Effect, State};
use crate::told::{Text, told};
use crate::words::{listed, name_of};

pub struct NearbyPanel {
    modal: Modal,
    people: HtmlElement,
    nobody: HtmlElement,
    places: HtmlElement,
}

fn add_row(list: &Element, name: &str, from: Tile, to: Tile) -> HtmlElement {
    let button = add(list, "button", "", "");
    add(&button, "b", "", name);
    let paces = from.distance(to).as_tiles().round();
    let way = match from.heading_to(to) {
        Some(heading) if paces > 1.0 => {
            t!("nearby-paces", paces = paces, heading = t!(format!("heading-{}", name_of(heading))))
        }
        _ => t!("nearby-beside"),
    };
    add(&button, "span", "", &way);
    button
}

fn about(figure: &Figure, state: &State) -> String {
    let notes = [
        state.cast.get(figure.id).map(|met| calling(&state.game, met)),
        figure.condition(),
        (figure.health < FULL_HEALTH).then(|| t!("nearby-health", health = figure.health)),
        Some(figure.doing.clone()).filter(|doing| !doing.is_empty()),
    ];
    listed(&notes.iter().flatten().map(String::as_str).collect::<Vec<_>>())
}

impl NearbyPanel {
    pub fn new(handle: &Handle<Self>) -> Self {
        let panel = Self {
            modal: Modal::new(handle, "nearby", Panel::Nearby),
            people: element("nearby-people"),
            nobody: element("nearby-nobody"),
            places: element("nearby-places"),
        };
        handle.on(&panel.people, "click", |panel, state, click: &Event| {
            if let Some(who) = dom::json_data(click, "who") {
                panel.modal.close(state);
                state.walk_up_to(who);
            }
        });
        handle.on(&panel.places, "click", |panel, state, click: &Event| {
            let index = dom::json_data::<usize>(click, "place");
            if let Some(tile) = index.and_then(|index| Some(state.map.places().get(index)?.at)) {
                panel.modal.close(state);
                // The dialog gives the keys back to the line, and a walker wants them.
                state.ask(Effect::BlurLine);
                state.send(ClientMessage::WalkTo { tile });
            }
        });
        panel
    }

    pub fn open(&self, state: &mut State) {
        let Some(here) = state.scene.my_figure().map(|me| me.tile) else { return };
        let company = state.scene.company();
        dom::show(&self.nobody, company.is_empty());
        dom::clear(&self.people);
        for figure in company {
            let button = add_row(&self.people, &figure.name, here, figure.tile);
            dom::set(&button, "data-who", &dom::to_json(figure.id));
            add(&button, "small", "", &about(figure, state));
        }
        let mut places: Vec<_> = state.map.places().iter().enumerate().collect();
        places.sort_by_key(|(_, place)| place.at.distance(here));
        dom::clear(&self.places);
        for (index, place) in places {
            let button = add_row(&self.places, &told(Text::Place, &place.name), here, place.at);
            dom::set(&button, "data-place", &dom::to_json(index));
        }
        self.modal.open(state);
    }
}
