//! "Why?": the decision behind an act, for a player alone who has switched spoilers on.

use unscripted_core::protocol::DecisionId;
use web_sys::{Element, Event};

use super::journal::DECISIONS_LIMIT;
use super::when;
use crate::app::App;
use crate::dom::{self, add, dialog, document, element, field};

const SWITCHES: [&str; 2] = ["chronicle-spoilers", "relations-spoilers"];

/// Makes the whole of an element lead to a decision, with a button for the keyboard.
pub fn offer(element: &Element, cause: Option<DecisionId>) {
    if let Some(id) = cause {
        dom::set(element, "data-why", &serde_json::json!(id).to_string());
        add(element, "button", "why spoiler", &t!("why"));
    }
}

impl App {
    pub fn wire_why() {
        for switch in SWITCHES {
            dom::on(&element(switch), "change", |app, event: &Event| {
                app.settings.spoilers = event.target().is_some_and(|switch| {
                    wasm_bindgen::JsCast::unchecked_into::<web_sys::HtmlInputElement>(switch)
                        .checked()
                });
                app.settings.store();
                app.show_spoilers();
                app.show_chronicle();
                app.draw_relations();
            });
        }
        dom::on(&document(), "click", |app, event: &Event| {
            if let Some(id) = dom::data(event, "why").and_then(|id| serde_json::from_str(&id).ok())
                && app.shows_spoilers()
                && dom::data(event, "pin").is_none()
            {
                app.explain(id);
            }
        });
    }

    pub fn shows_spoilers(&self) -> bool {
        self.settings.spoilers && !self.link.is_shared()
    }

    pub fn show_spoilers(&self) {
        SWITCHES.into_iter().for_each(|switch| field(switch).set_checked(self.settings.spoilers));
        if let Some(body) = document().body() {
            dom::mark(&body, "spoilers", self.shows_spoilers());
            dom::mark(&body, "shared", self.link.is_shared());
        }
        dom::scroll_to_end(&element("log"));
    }

    fn explain(&self, id: DecisionId) {
        let (journal, page) = (&self.story.journal, dom::cleared("why-page"));
        _ = dialog("why").show_modal();
        let Some(kept) = journal.find(id) else {
            return dom::write(&page, &t!("why-forgotten", most = DECISIONS_LIMIT));
        };
        add(
            &page,
            "p",
            "lead",
            &t!("why-who", who = self.name(Some(kept.who)), when = when(kept.tick)),
        );
        let steps = add(&page, "dl", "", "");
        let (thought, chose) = ([kept.thought.clone()], [kept.action.clone()]);
        let said =
            [if kept.say.is_empty() { String::new() } else { format!("“{}”", kept.say) }];
        let [perceived, noticed, recalled] = &kept.knew;
        let parts = [
            ("perceived", &perceived[..]),
            ("noticed", noticed),
            ("recalled", recalled),
            ("thought", &thought),
            ("chose", &chose),
            ("said", &said),
        ];
        for (part, lines) in parts {
            add(&steps, "dt", "", &t!(format!("why-{part}")));
            let list = add(&steps, "dd", part, "");
            lines
                .iter()
                .filter(|line| !line.is_empty())
                .for_each(|line| _ = add(&list, "p", "", line));
            if list.child_element_count() == 0 {
                add(
                    &list,
                    "small",
                    "",
                    &t!(if part == "perceived" { "why-idle" } else { "why-nothing" }),
                );
            }
        }
        add(
            &page,
            "small",
            "",
            &format!(
                "{} {}",
                t!("why-model", model = &kept.model),
                crate::mind::took(kept.seconds, kept.cost())
            ),
        );
        let prompt = format!("{}\n\n{}", journal.standing_prompt(kept.who), kept.moment);
        for (part, text) in [("why-prompt", &prompt), ("why-reply", &kept.reply)] {
            let details = add(&page, "details", "", "");
            add(&details, "summary", "", &t!(part));
            add(&details, "pre", "", text);
        }
    }
}
