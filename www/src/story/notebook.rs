//! The mystery: its opening, the notebook, the accusation and the ending.

use unscripted_core::protocol::{Case, ClientMessage, Ending};
use unscripted_core::{Host, Settings};
use web_sys::Event;

use crate::app::App;
use crate::dom::{self, add, dialog, element, menu, write};
use crate::log;
use crate::words::told;

const CAST_LIMIT: usize = 64;
/// More than a definition can have.
const CLUES_LIMIT: usize = 64;

fn offer_accusation() {
    _ = element("accuse")
        .toggle_attribute_with_force("disabled", menu("accused").value().is_empty());
}

fn lead(case: &Case) -> String {
    t!("case-lead", name = &case.lead, place = told(&case.lead_at))
}

fn show_ending(question: &str, ending: &Ending) {
    let right = ending.accused == ending.culprit;
    write(&element("ending-title"), &t!(if right { "ending-right" } else { "ending-wrong" }));
    let page = dom::cleared("ending-page");
    add(&page, "p", "lead", question);
    let key = if right { "ending-found" } else { "ending-missed" };
    add(&page, "p", "verdict", &t!(key, accused = &ending.accused, culprit = &ending.culprit));
    add(&page, "h3", "", &t!("ending-knew"));
    let list = add(&page, "dl", "", "");
    let clues = ending.clues.iter().take(CLUES_LIMIT).map(|(holder, clue)| (holder, clue));
    for (name, knew) in [(&ending.culprit, &ending.secret)].into_iter().chain(clues) {
        add(&list, "dt", "", name);
        add(&list, "dd", "", knew);
    }
    _ = dialog("ending").show_modal();
}

impl App {
    pub fn wire_notebook() {
        dom::when("open-notebook", "click", Self::open_notebook);
        for event in ["pointerdown", "keydown"] {
            dom::on(&dom::window(), event, |_, _: &Event| {
                if !element("opening").hidden() {
                    dom::show("opening", false);
                    dom::scroll_to_end(&element("log"));
                }
            });
        }
        dom::when("accuse", "click", |app| {
            let Ok(who) = serde_json::from_str(&menu("accused").value()) else { return };
            if dom::confirm(&t!("accuse-sure", name = app.name(Some(who)))) {
                dialog("notebook").close();
                app.send(ClientMessage::Accuse { who });
            }
        });
        dom::when("accused", "change", |_| offer_accusation());
        dom::when("open-ending", "click", |app| {
            if let Some(Case { question, ending: Some(ending), .. }) = &app.case {
                show_ending(question, ending);
            }
        });
    }

    pub fn take_case(&mut self, mut case: Case) {
        case.question = told(&case.question);
        match (&self.case, &case.ending) {
            (None, None) if self.story.chronicle.is_empty() => {
                let texts = [
                    ("opening-question", case.question.clone()),
                    ("opening-scene", told(self.definition.opening())),
                    ("opening-lead", lead(&case)),
                    ("opening-steps", log::first_steps()),
                ];
                texts.iter().for_each(|(id, text)| write(&element(id), text));
                dom::show("opening", true);
                log::introduce(&format!("{} {}", case.question, lead(&case)));
            }
            (Some(Case { ending: None, .. }), Some(ending)) => show_ending(&case.question, ending),
            _ => {}
        }
        self.case = Some(case);
        self.save_soon();
    }

    pub fn open_notebook(&mut self) {
        let has_ended = self.case.as_ref().map(|case| case.ending.is_some());
        write(&element("notebook-question"), self.case.as_ref().map_or("", |case| &case.question));
        write(&element("notebook-lead"), &self.case.as_ref().map(lead).unwrap_or_default());
        dom::show("accusing", has_ended == Some(false));
        dom::show("open-ending", has_ended == Some(true));
        let list = dom::cleared("accused");
        dom::add_option(&list, "", &t!("accuse-whom"));
        self.scene.company().iter().for_each(|figure| {
            dom::add_option(&list, &serde_json::json!(figure.id).to_string(), &figure.name)
        });
        offer_accusation();
        self.show_pins();
        self.show_cast();
        _ = dialog("notebook").show_modal();
    }

    /// Clues name people whom the player has yet to meet. A new world says where to look for them,
    /// and nothing of where they are now.
    fn show_cast(&self) {
        let at_dawn = Host::new(self.definition.clone(), (self.game.rules)(), Settings::new(0));
        let (list, map) = (dom::cleared("cast-list"), self.definition.map());
        let mut cast: Vec<_> = at_dawn.world().people().take(CAST_LIMIT).collect();
        cast.sort_by_key(|person| person.name());
        for person in cast {
            add(&list, "dt", "", person.name());
            let place = map.place_at(person.tile()).map(|place| told(&place.name));
            let about = [Some(told(person.role())), place].into_iter().flatten();
            add(&list, "dd", "", &about.collect::<Vec<_>>().join(" · "));
        }
    }
}
