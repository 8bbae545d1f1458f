//! The banner over the world, while time passes or the trial sits.

use web_sys::{Event, HtmlElement};

use crate::dom::{self, add, document, element, show, write};
use crate::handle::Handle;
use crate::panels::widgets::Drawn;
use crate::state::State;
use crate::state::case::banner::Step;
use crate::state::screen::Panel;

pub struct BannerPanel {
    root: HtmlElement,
    title: HtmlElement,
    detail: HtmlElement,
    buttons: HtmlElement,
    steps: Vec<(Step, String)>,
    drawn_has_crime: Drawn<bool>,
}

impl BannerPanel {
    pub fn new(handle: &Handle<Self>) -> Self {
        let buttons = element("banner-steps");
        handle.on(&buttons, "click", |panel, state, click: &Event| {
            // The second of a double click would fall on the button that takes this one's place.
            let index = dom::json_data::<usize>(click, "choice").filter(|_| !dom::is_repeat(click));
            match index.and_then(|index| panel.steps.get(index)).map(|(step, _)| step) {
                Some(Step::StopWaiting) => state.stop_waiting(),
                Some(Step::CallTrial) => state.call_trial(),
                Some(Step::WalkToCourt) => state.walk_to_court(),
                Some(Step::Charge) => state.open(Panel::Charge),
                Some(Step::CallVote) => state.call_vote(),
                None => {}
            }
        });
        Self {
            root: element("banner"),
            title: element("banner-title"),
            detail: element("banner-detail"),
            buttons,
            steps: vec![],
            drawn_has_crime: Drawn::default(),
        }
    }

    pub fn focus(&self) {
        dom::focus_within(&self.buttons, "button");
    }

    pub fn draw(&mut self, state: &State) {
        let has_crime = state.crime.inquiry.is_some();
        if self.drawn_has_crime.update(&has_crime)
            && let Some(body) = document().body()
        {
            dom::mark(&body, "has-crime", has_crime);
        }
        let banner = state.banner();
        show(&self.root, banner.is_some());
        let Some(banner) = banner else { return };
        write(&self.title, &banner.title);
        write(&self.detail, &banner.detail);
        if self.steps != banner.steps {
            self.steps = banner.steps;
            // The focus is not handed on, or the next press of Enter would take another step.
            dom::clear(&self.buttons);
            for (index, (_, label)) in self.steps.iter().enumerate() {
                let button =
                    add(&self.buttons, "button", if index == 0 { "primary" } else { "" }, label);
                dom::set(&button, "data-choice", &index.to_string());
            }
        }
    }
}
