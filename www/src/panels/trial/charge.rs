//! "Make your case": who, how, where, the argument and the evidence.

use unscripted_core::numbers::{EXHIBIT_LIMIT, LINE_CHARS};
use unscripted_core::protocol::{ClientMessage, Inquiry};
use web_sys::Event;

use crate::dom::{self, add, add_option, element, write};
use crate::handle::Handle;
use crate::panels::jotting::{self, add_box, add_places, bind};
use crate::panels::widgets::Modal;
use crate::state::screen::Panel;
use crate::state::story::Slot;
use crate::state::things::names;
use crate::state::{Effect, State};
use crate::told::{Text, called, told};

pub struct ChargePanel {
    modal: Modal,
}

impl ChargePanel {
    pub fn new(handle: &Handle<Self>) -> Self {
        let form = element("charge-form");
        dom::set(&element("charge-words"), "maxlength", &LINE_CHARS.to_string());
        handle.on(&form, "input", |panel, state, event: &Event| {
            jotting::keep(event, state);
            panel.draw(state);
        });
        handle.on(&form, "submit", |panel, state, event: &Event| {
            event.prevent_default();
            if state.hindrance_to_charge().is_none() {
                panel.modal.close(state);
                state.ask(Effect::CloseNotebook);
                state.send(ClientMessage::Charge(state.charge()));
            }
        });
        Self { modal: Modal::new(handle, "charge", Panel::Charge) }
    }

    pub fn open(&self, state: &mut State) {
        let Some(inquiry) = &state.crime.inquiry else { return };
        fill_fields(inquiry, state);
        fill_evidence(inquiry, state);
        self.modal.open(state);
        self.draw(state);
    }

    /// What changes with the draft, and with a shared world that goes on behind it.
    pub fn draw(&self, state: &State) {
        if !state.screen.is_open(Panel::Charge) {
            return;
        }
        let charge = state.charge();
        let count = charge.things.len() + charge.quotes.len();
        write(
            &element("charge-count"),
            &t!("charge-evidence", count = count, most = EXHIBIT_LIMIT),
        );
        let hindrance = state.hindrance_to_charge();
        dom::enable(&element("make-charge"), hindrance.is_none());
        let is_timed = state.link.is_shared() && state.crime.is_before_court();
        let time_left = state.banner().filter(|_| is_timed).map(|banner| banner.detail);
        let status: Vec<String> = hindrance.into_iter().chain(time_left).collect();
        write(&element("charge-status"), &status.join(" "));
    }
}

fn fill_fields(inquiry: &Inquiry, state: &State) {
    let [who, how, hidden] = ["charge-who", "charge-how", "charge-where"].map(element);
    for (menu, blank) in
        [(&who, "charge-choose"), (&how, "charge-unsaid"), (&hidden, "charge-unsaid")]
    {
        dom::clear(menu);
        add_option(menu, "", &t!(blank));
    }
    for name in state.accusable() {
        add_option(&who, name, &called(name));
    }
    for way in &inquiry.ways {
        add_option(&how, way, &told(Text::Way, way));
    }
    add_places(&hidden, state);
    bind(&who, Slot::Accused, state);
    bind(&how, Slot::Way, state);
    bind(&hidden, Slot::HidingPlace, state);
    bind(&element("charge-words"), Slot::Argument, state);
}

fn fill_evidence(inquiry: &Inquiry, state: &State) {
    let list = element("charge-evidence");
    dom::clear(&list);
    for evidence in &inquiry.evidence {
        let exhibit = &evidence.exhibit;
        let label = add_box(&list, Slot::Thing(evidence.id), &names::lot(&exhibit.lot), state);
        if let Some(site) = &exhibit.site {
            add(&label, "small", "", &names::site(site));
        }
    }
    for (line, quote) in state.quotable() {
        let text = t!("quotation", name = called(&quote.speaker), words = quote.words);
        add_box(&list, Slot::Quote(line), &text, state);
    }
}
