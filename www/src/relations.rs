//! The relations panel: what the people whom the player has met think of each other.

use unscripted_core::numbers::{FRIEND_OPINION, OPINION_LIMIT};
use unscripted_core::protocol::{ClientMessage, RelationsRow};
use wasm_bindgen::JsCast;

use crate::app::App;
use crate::dom::{self, add, dialog, set};

/// More than a host sends.
const ROWS_LIMIT: usize = 64;

fn feeling(opinion: i32) -> &'static str {
    match opinion {
        FRIEND_OPINION.. => "friend",
        15.. => "liked",
        -14.. => "neutral",
        _ if opinion > -FRIEND_OPINION => "disliked",
        _ => "hated",
    }
}

impl App {
    pub fn open_relations(&mut self) {
        self.send(ClientMessage::Relations);
    }

    pub fn show_relations(&mut self, mut rows: Vec<RelationsRow>) {
        rows.truncate(ROWS_LIMIT);
        tiny_sort::stable::sort_by_key(&mut rows, |row| {
            (Some(row.who) != self.scene.me, self.name(Some(row.who)))
        });
        let table = dom::cleared("relations-table");
        let heads = add(&add(&table, "thead", "", ""), "tr", "", "");
        add(&heads, "td", "", &t!("relations-corner"));
        for row in &rows {
            let head = add(&heads, "th", "", "");
            set(&head, "scope", "col");
            add(&head, "span", "", &self.name(Some(row.who)));
        }
        let body = add(&table, "tbody", "", "");
        // The player has a row, so as to look like anyone to others, but knows their own mind.
        for row in rows.iter().filter(|row| Some(row.who) != self.scene.me) {
            let (line, name) = (add(&body, "tr", "", ""), self.name(Some(row.who)));
            let head = add(&line, "th", "", "");
            set(&head, "scope", "row");
            if let Some(met) = self.cast.get(&row.who) {
                dom::paint(
                    add(&head, "canvas", "face", "").unchecked_ref(),
                    &self.renderer.preview(met.look, &met.traits),
                );
                add(&add(&head, "span", "", &name), "small", "", &met.role);
            }
            for of in rows.iter().map(|column| column.who) {
                let Some(&(_, opinion)) = row.opinions.iter().find(|(other, _)| *other == of)
                else {
                    add(&line, "td", "self", "");
                    continue;
                };
                let cell = add(&line, "td", feeling(opinion), &format!("{opinion:+}"));
                dom::style(
                    &cell,
                    "--strength",
                    &format!("{}%", opinion.abs() * 100 / OPINION_LIMIT),
                );
                cell.set_title(&t!(
                    "relations-cell",
                    who = &name,
                    of = self.name(Some(of)),
                    feeling = feeling(opinion)
                ));
            }
        }
        _ = dialog("relations").show_modal();
    }
}
