//! The relations graph: what the people whom the player has met think of each other.

use std::f32::consts::TAU;

use unscripted_core::PersonId;
use unscripted_core::numbers::{FRIEND_OPINION, LIKED_OPINION, OPINION_LIMIT};
use unscripted_core::protocol::{ClientMessage, RelationsRow};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event};

use crate::app::App;
use crate::dom::{self, add, dialog, element, set};

/// More than a host sends.
const ROWS_LIMIT: usize = 64;
/// In hundredths of the graph's side.
const RADIUS: f32 = 41.0;
const CLEARANCE: f32 = 7.0;
const BEND: f32 = 2.5;

#[derive(Default)]
pub(crate) struct Relations {
    /// The player's is first.
    rows: Vec<RelationsRow>,
    pub(super) chosen: Option<PersonId>,
}

pub(super) fn feeling(opinion: i32) -> &'static str {
    match opinion {
        FRIEND_OPINION.. => "friend",
        LIKED_OPINION.. => "liked",
        _ if opinion > -LIKED_OPINION => "neutral",
        _ if opinion > -FRIEND_OPINION => "disliked",
        _ => "hated",
    }
}

/// Bent to its own right, so that the two ways between a pair do not lie on each other.
fn arrow(graph: &Element, from: [f32; 2], to: [f32; 2], opinion: i32, class: &str) {
    let length = (to[0] - from[0]).hypot(to[1] - from[1]);
    let [dx, dy] = [0, 1].map(|axis| (to[axis] - from[axis]) / length);
    let at = |along: f32, aside: f32| {
        format!("{:.1} {:.1}", from[0] + dx * along - dy * aside, from[1] + dy * along + dx * aside)
    };
    let clear = CLEARANCE.min(length / 3.0);
    let path = dom::add_shape(graph, "path", &format!("{} {class}", feeling(opinion)));
    set(
        &path,
        "d",
        &format!(
            "M{} Q{} {}",
            at(clear, BEND / 3.0),
            at(length / 2.0, BEND),
            at(length - clear, BEND / 3.0)
        ),
    );
    set(
        &path,
        "stroke-width",
        &format!("{:.2}", 0.25 + opinion.abs().min(OPINION_LIMIT) as f32 / 110.0),
    );
}

impl App {
    pub fn wire_relations() {
        dom::when("open-relations", "click", Self::open_relations);
        dom::on(&element("faces"), "click", |app, event: &Event| {
            app.relations.chosen = dom::data(event, "who")
                .and_then(|id| serde_json::from_str(&id).ok())
                .or(app.relations.chosen);
            app.draw_relations();
        });
    }

    pub fn open_relations(&mut self) {
        self.relations.chosen =
            self.scene.picked.filter(|_| self.shows_spoilers()).or(self.scene.me);
        self.send(ClientMessage::Relations);
    }

    pub fn show_relations(&mut self, mut rows: Vec<RelationsRow>) {
        rows.truncate(ROWS_LIMIT);
        rows.sort_by_key(|row| (Some(row.who) != self.scene.me, self.name(Some(row.who))));
        let faces = dom::cleared("faces");
        dom::mark(&faces, "crowded", rows.len() > 16);
        self.relations.rows = rows;
        for met in self.relations.rows.iter().filter_map(|row| self.cast.get(&row.who)) {
            let (face, [x, y]) = (add(&faces, "button", "", ""), self.seat_in_graph(met.id));
            set(&face, "data-who", &serde_json::json!(met.id).to_string());
            dom::style(&face, "inset", &format!("{y:.1}% auto auto {x:.1}%"));
            dom::paint(
                add(&face, "canvas", "face", "").unchecked_ref(),
                &self.renderer.preview(met.look, &met.traits),
            );
            add(&face, "span", "", &met.name);
        }
        self.draw_relations();
        _ = dialog("relations").show_modal();
    }

    fn seat_in_graph(&self, who: PersonId) -> [f32; 2] {
        let rows = &self.relations.rows;
        let turn = rows.iter().position(|row| row.who == who).unwrap_or(0) as f32
            / rows.len() as f32
            * TAU;
        [50.0 - RADIUS * turn.sin(), 49.0 + RADIUS * turn.cos()]
    }

    /// Who thinks what of whom. The player has a row, so as to look like anyone to others, but knows their own mind.
    pub(super) fn opinions(&self) -> impl Iterator<Item = (PersonId, PersonId, i32)> {
        let rows = &self.relations.rows;
        let all = rows.iter().flat_map(|row| {
            row.opinions
                .iter()
                .take(ROWS_LIMIT)
                .map(|&(of, value)| (row.who, of, value.clamp(-OPINION_LIMIT, OPINION_LIMIT)))
        });
        all.filter(|&(who, of, _)| {
            Some(who) != self.scene.me && who != of && rows.iter().any(|row| row.who == of)
        })
    }

    pub(super) fn draw_relations(&self) {
        let Some(chosen) = self.relations.chosen else { return };
        let (graph, faces) = (dom::cleared("ties"), element("faces").children());
        for (who, of, opinion) in self.opinions() {
            let changed = self.change(who, of) != 0;
            if changed || feeling(opinion) != "neutral" {
                let class = format!(
                    "{} {}",
                    if who == chosen || of == chosen { "near" } else { "" },
                    if changed { "changed" } else { "" }
                );
                arrow(&graph, self.seat_in_graph(who), self.seat_in_graph(of), opinion, &class);
            }
        }
        for face in (0..faces.length()).filter_map(|index| faces.item(index)) {
            set(
                &face,
                "aria-pressed",
                &(face.get_attribute("data-who") == Some(serde_json::json!(chosen).to_string()))
                    .to_string(),
            );
        }
        self.show_dossier(chosen);
    }
}
