//! Who and what is near, as a list: the way round the world without seeing or pointing at it.

use unscripted_core::Tile;
use unscripted_core::numbers::FULL_HEALTH;
use unscripted_core::protocol::{ClientMessage, Pose};
use unscripted_endpoint::order::sort_by_key;
use web_sys::{Element, Event, HtmlElement};

use super::widgets::{Modal, Portraits};
use crate::Figure;
use crate::dom::{self, add, element};
use crate::handle::Handle;
use crate::state::cast::calling;
use crate::state::screen::Panel;
use crate::state::things::{Deal, Page, names};
use crate::state::{Effect, State};
use crate::told::{Text, told};
use crate::words::{listed, name_of};

pub struct NearbyPanel {
    modal: Modal,
    people: HtmlElement,
    nobody: HtmlElement,
    things: HtmlElement,
    places: HtmlElement,
    portraits: Portraits,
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
        state.cast.get(figure.id).map(|met| calling(state.game.traits, met)),
        figure.condition(),
        (figure.health < FULL_HEALTH).then(|| t!("nearby-health", health = figure.health)),
        Some(figure.doing.clone()).filter(|doing| !doing.is_empty()),
    ];
    listed(&notes.iter().flatten().map(String::as_str).collect::<Vec<_>>())
}

impl NearbyPanel {
    pub fn new(handle: &Handle<Self>, portraits: Portraits) -> Self {
        let panel = Self {
            modal: Modal::new(handle, "nearby", Panel::Nearby),
            people: element("nearby-people"),
            nobody: element("nearby-nobody"),
            things: element("nearby-things"),
            places: element("nearby-places"),
            portraits,
        };
        handle.on(&panel.people, "click", |panel, state, click: &Event| {
            if let Some(who) = dom::json_data(click, "who") {
                panel.modal.close(state);
                state.tray.is_by_keys = dom::is_by_keys(click);
                state.walk_up_to(who);
            }
        });
        handle.on(&panel.things, "click", |panel, state, click: &Event| {
            if let Some(thing) = dom::json_data(click, "thing") {
                panel.modal.close(state);
                state.deal(Deal::Open(Page::Thing(thing)), dom::is_by_keys(click));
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
        let mut company = state.scene.company();
        // The dead can be searched.
        let is_body =
            |it: &&Figure| it.in_sight && it.pose == Pose::Dead && Some(it.id) != state.scene.me;
        company
            .extend(state.scene.figures.iter().filter(is_body).filter(|_| state.tray.has_things));
        dom::show(&self.nobody, company.is_empty());
        dom::clear(&self.people);
        for figure in company {
            let button = add_row(&self.people, &figure.called(), here, figure.tile);
            dom::set(&button, "data-who", &dom::to_json(figure.id));
            add(&button, "small", "", &about(figure, state));
        }
        dom::clear(&self.things);
        for (thing, tile) in state.scene.things_about() {
            let button = add_row(&self.things, &names::lot(&thing.lot), here, tile);
            dom::set(&button, "data-thing", &dom::to_json(thing.id));
            add(&button, "small", "", &names::notes(thing, false));
            self.portraits.add_icon(&button, thing.look);
        }
        let scene = state.crime.inquiry.as_ref().map(|inquiry| &inquiry.scene);
        let mut places: Vec<_> = state.map.places().iter().enumerate().collect();
        sort_by_key(&mut places, |(_, place)| {
            (scene != Some(&place.name), place.at.distance(here))
        });
        dom::clear(&self.places);
        for (index, place) in places {
            let button = add_row(&self.places, &told(Text::Place, &place.name), here, place.at);
            if scene == Some(&place.name) {
                add(&button, "small", "", &t!("nearby-scene"));
            }
            dom::set(&button, "data-place", &dom::to_json(index));
        }
        self.modal.open(state);
    }
}
