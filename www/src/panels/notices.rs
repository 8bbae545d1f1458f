//! The notices that lie over the world, and the card that a mystery opens with.

use web_sys::{Event, HtmlElement};

use super::widgets::Drawn;
use crate::browser::shelf;
use crate::dom::{self, element, show, write};
use crate::handle::Handle;
use crate::state::model::{Cure, Trouble};
use crate::state::notices::{Notices, Outage};
use crate::state::screen::Panel;
use crate::state::{Effect, State};

/// A notice that is a text on a plate, shown or hidden as one.
struct Plate {
    root: HtmlElement,
    text: HtmlElement,
}

impl Plate {
    fn new(id: &str) -> Self {
        Self { root: element(id), text: element(&format!("{id}-text")) }
    }

    fn draw(&self, text: Option<&str>) {
        if let Some(text) = text {
            write(&self.text, text);
        }
        show(&self.root, text.is_some());
    }
}

pub struct NoticeBoard {
    outage: Plate,
    rejoin: HtmlElement,
    trouble: Plate,
    trouble_detail: HtmlElement,
    retry: HtmlElement,
    cure: HtmlElement,
    unsaved: Plate,
    export: HtmlElement,
    prompt_open: HtmlElement,
    stopped: HtmlElement,
    down: Plate,
    dead: Plate,
    dead_cause: HtmlElement,
    dead_why: HtmlElement,
    toast: HtmlElement,
    opening: HtmlElement,
    opening_question: HtmlElement,
    opening_scene: HtmlElement,
    opening_lead: HtmlElement,
    drawn: Drawn<Notices>,
    drawn_trouble: Drawn<Option<Trouble>>,
    drawn_unsaved: Drawn<Option<String>>,
}

impl NoticeBoard {
    pub fn new(handle: &Handle<Self>) -> Self {
        let board = Self {
            outage: Plate::new("outage"),
            rejoin: element("rejoin"),
            trouble: Plate::new("trouble"),
            trouble_detail: element("trouble-detail"),
            retry: element("retry"),
            cure: element("change-mind"),
            unsaved: Plate::new("unsaved"),
            export: element("export-unsaved"),
            prompt_open: element("prompt-open-notice"),
            stopped: element("stopped"),
            down: Plate::new("down"),
            dead: Plate::new("dead"),
            dead_cause: element("dead-cause"),
            dead_why: element("dead-why"),
            toast: element("toast"),
            opening: element("opening"),
            opening_question: element("opening-question"),
            opening_scene: element("opening-scene"),
            opening_lead: element("opening-lead"),
            drawn: Drawn::default(),
            drawn_trouble: Drawn::default(),
            drawn_unsaved: Drawn::default(),
        };
        handle.when(&board.rejoin, "click", |_, state| state.ask(Effect::Leave(None)));
        handle.when(&board.retry, "click", |_, state| state.lending.try_again());
        handle.when(&board.cure, "click", |_, state| state.open(Panel::Model));
        handle.when(&element("dismiss"), "click", |_, state| state.lending.notice.dismiss());
        handle.when(&board.export, "click", |_, state| {
            shelf::export_present(&state.first_name(), state);
        });
        handle.when(&element("dismiss-unsaved"), "click", |_, state| {
            state.saving.dismiss_warning();
        });
        // The second click of a double click on Play may fall on this button.
        handle.on(&element("begin"), "click", |_, state, click: &Event| {
            if !dom::is_repeat(click) {
                state.notices.opening = None;
            }
        });
        board
    }

    pub fn draw(&mut self, state: &State) {
        if self.drawn.update(&state.notices) {
            self.draw_notices(&state.notices);
        }
        let trouble = state.lending.notice.shown();
        if self.drawn_trouble.update(trouble) {
            self.draw_trouble(trouble.as_ref());
        }
        let unsaved = state.saving.warning();
        if self.drawn_unsaved.update(&unsaved.map(String::from)) {
            show(&self.export, !state.link.is_shared());
            self.unsaved.draw(unsaved);
        }
    }

    fn draw_notices(&self, notices: &Notices) {
        show(&self.rejoin, matches!(notices.outage, Some(Outage::ForGood(_))));
        self.outage.draw(notices.outage.as_ref().map(|outage| match outage {
            Outage::Retrying(why) | Outage::ForGood(why) => why.as_str(),
        }));
        show(&self.prompt_open, notices.is_prompt_open);
        show(&self.stopped, notices.is_world_stopped);
        self.down.draw(notices.down_s.map(|left| t!("down", seconds = left)).as_deref());
        if let Some(fate) = &notices.fate {
            write(&self.dead_cause, &fate.cause);
            write(&self.dead_why, &fate.why.join("\n"));
        }
        let dead = notices.fate.as_ref().map(|fate| match fate.seconds_left {
            Some(seconds) => t!("dead", seconds = seconds),
            None => t!("dead-for-good"),
        });
        self.dead.draw(dead.as_deref());
        write(&self.toast, &notices.toast);
        if let Some(opening) = &notices.opening {
            write(&self.opening_question, &opening.question);
            write(&self.opening_scene, &opening.scene);
            write(&self.opening_lead, &opening.lead);
        }
        show(&self.opening, notices.opening.is_some());
    }

    fn draw_trouble(&self, trouble: Option<&Trouble>) {
        if let Some(Trouble { detail, cure, .. }) = trouble {
            write(&self.trouble_detail, detail);
            show(&self.retry, matches!(cure, Cure::ChooseOrRetry | Cure::NewKey));
            let label = match cure {
                Cure::RaiseCap => "trouble-raise",
                Cure::GivePrice => "trouble-price",
                Cure::NewKey => "trouble-key",
                Cure::Nothing | Cure::Choose | Cure::ChooseOrRetry => "trouble-change",
            };
            dom::write(&self.cure, &t!(label));
            show(&self.cure, *cure != Cure::Nothing);
        }
        self.trouble.draw(trouble.map(|trouble| trouble.text.as_str()));
    }
}
