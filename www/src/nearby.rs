//! Who and what is near, as a list: the way round the world without seeing or pointing at it.

use unscripted_core::Tile;
use unscripted_core::numbers::FULL_HEALTH;
use unscripted_core::protocol::{ClientMessage, Pose};
use web_sys::{Element, Event, HtmlElement};

use crate::app::App;
use crate::dom::{self, add, dialog, element};
use crate::words::{calling, listed, name_of, told};

fn row(list: &Element, name: &str, from: Tile, to: Tile) -> HtmlElement {
    let button = add(list, "button", "", "");
    add(&button, "b", "", name);
    let paces = from.distance(to).as_tiles().round();
    let whither =
        from.heading_to(to).filter(|_| paces > 1.0).map_or(t!("nearby-beside"), |heading| {
            t!("nearby-paces", paces = paces, heading = t!(format!("heading-{}", name_of(heading))))
        });
    add(&button, "span", "", &whither);
    button
}

impl App {
    pub fn wire_nearby() {
        dom::when("open-nearby", "click", Self::open_nearby);
        dom::on(&element("nearby"), "click", |app, event: &Event| {
            if let Some(who) = dom::data(event, "who").and_then(|id| serde_json::from_str(&id).ok())
            {
                dialog("nearby").close();
                app.walk_up_to(who);
            }
            let place = dom::data(event, "place")
                .and_then(|at| app.map.places().get(at.parse::<usize>().ok()?));
            if let Some(tile) = place.map(|place| place.at) {
                dialog("nearby").close();
                // The dialog gives the keys back to the line, and a walker wants them.
                _ = element("line").blur();
                app.send(ClientMessage::WalkTo { tile });
            }
        });
    }

    pub fn open_nearby(&mut self) {
        let Some(me) = self.scene.figure(self.scene.me) else { return };
        let (people, company) = (dom::cleared("nearby-people"), self.scene.company());
        dom::show("nearby-nobody", company.is_empty());
        for figure in company {
            let button = row(&people, &figure.name, me.tile, figure.tile);
            dom::set(&button, "data-who", &serde_json::json!(figure.id).to_string());
            let notes = [
                self.cast.get(&figure.id).map(|met| calling(&self.game, met)),
                (figure.pose == Pose::Asleep).then(|| t!("pose-asleep")),
                (figure.health < FULL_HEALTH).then(|| t!("nearby-health", health = figure.health)),
                Some(figure.doing.clone()).filter(|doing| !doing.is_empty()),
            ];
            add(
                &button,
                "small",
                "",
                &listed(&notes.iter().flatten().map(String::as_str).collect::<Vec<_>>()),
            );
        }
        let list = dom::cleared("nearby-places");
        let mut places: Vec<_> = self.map.places().iter().enumerate().collect();
        places.sort_by_key(|(_, place)| place.at.distance(me.tile));
        for (index, place) in places {
            let button = row(&list, &told(&place.name), me.tile, place.at);
            dom::set(&button, "data-place", &index.to_string());
        }
        _ = dialog("nearby").show_modal();
    }
}
