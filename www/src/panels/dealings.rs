//! Things at the talk bar: the satchel's button, what can be done with the chosen person, and the
//! offers that stand.

use unscripted_core::protocol::Hunger;
use unscripted_core::trace::DeedId;
use web_sys::{Event, HtmlElement};

use super::choices::Buttons;
use super::widgets::{Drawn, Portraits};
use crate::dom::{self, add, document, element};
use crate::handle::Handle;
use crate::state::State;
use crate::state::things::Page;
use crate::state::things::offers::Card;
use crate::state::things::sheet::Choice;
use crate::words::name_of;

pub struct Dealings {
    portraits: Portraits,
    satchel: HtmlElement,
    hunger: HtmlElement,
    row: HtmlElement,
    buttons: Buttons,
    offers: HtmlElement,
    cards: Vec<(Card, HtmlElement)>,
    drawn_marks: Drawn<(bool, bool, Option<Hunger>)>,
    drawn_choices: Drawn<Vec<Choice>>,
}

impl Dealings {
    pub fn new(handle: &Handle<Self>, portraits: Portraits) -> Self {
        let dealings = Self {
            portraits,
            satchel: element("open-satchel"),
            hunger: element("hunger"),
            row: element("dealings"),
            buttons: Buttons::default(),
            offers: element("offers"),
            cards: vec![],
            drawn_marks: Drawn::default(),
            drawn_choices: Drawn::default(),
        };
        handle.on(&dealings.satchel, "click", |_, state, click: &Event| {
            state.toggle_satchel(dom::is_by_keys(click));
        });
        handle.on(&dealings.row, "click", |dealings, state, click: &Event| {
            dealings.buttons.obey(click, state);
        });
        handle.on(&dealings.offers, "click", |_, state, click: &Event| {
            // A double click must not answer the card that takes this one's place.
            if let Some(offer) = dom::json_data::<DeedId>(click, "offer")
                && let Some(accepts) = dom::json_data(click, "accepts")
                && !dom::is_repeat(click)
            {
                state.answer_offer(offer, accepts);
            }
        });
        dealings
    }

    pub fn focus_offer(&self) {
        dom::focus_within(&self.offers, "button");
    }

    pub fn draw(&mut self, state: &State) {
        let hunger = state.scene.things.hunger;
        let is_open = state.tray.page == Some(Page::Satchel);
        if self.drawn_marks.update(&(state.tray.has_things, is_open, hunger)) {
            if let Some(body) = document().body() {
                dom::mark(&body, "has-things", state.tray.has_things);
            }
            dom::set(&self.satchel, "aria-expanded", &is_open.to_string());
            let hunger = hunger.map(name_of);
            self.hunger.set_class_name(hunger.as_deref().unwrap_or_default());
            dom::write(
                &self.hunger,
                &hunger.map(|it| t!(format!("hunger-{it}"))).unwrap_or_default(),
            );
        }
        let choices = state.dealings();
        if self.drawn_choices.update(&choices) {
            self.draw_choices(&choices, &state.cast.called(state.scene.picked));
        }
        self.draw_cards(state);
    }

    fn draw_choices(&mut self, choices: &[Choice], name: &str) {
        dom::show(&self.row, !choices.is_empty());
        dom::set(&self.row, "aria-label", &t!("dealings", name = name));
        self.buttons.clear();
        dom::refill(&self.row, || {
            for choice in choices {
                let button = self.buttons.add(&self.row, choice, &self.portraits);
                dom::set(&button, "popovertarget", "acts");
                if choice.look.is_some() {
                    let holds = t!("dealings-holds", name = name, things = &choice.label);
                    dom::set(&button, "aria-label", &holds);
                    button.set_title(&holds);
                }
            }
        });
    }

    /// A card keeps its element, so that it keeps the focus and is announced once.
    fn draw_cards(&mut self, state: &State) {
        let cards = state.cards();
        self.cards.retain(|(card, root)| {
            let stands = cards.contains(card);
            if !stands {
                root.remove();
            }
            stands
        });
        for card in cards {
            if self.cards.iter().all(|(drawn, _)| *drawn != card) {
                let root = self.add_card(&card);
                self.cards.push((card, root));
            }
        }
        for (card, root) in &self.cards {
            dom::style(root, "--share", &format!("{}%", state.time_left(card.id)));
        }
    }

    fn add_card(&self, card: &Card) -> HtmlElement {
        let class = if card.is_for_me { "plate offer for-me" } else { "plate offer" };
        let root = add(&self.offers, "div", class, "");
        dom::set(&root, "role", "group");
        dom::set(&root, "aria-label", &card.text);
        dom::set(&root, "data-offer", &dom::to_json(card.id));
        add(&add(&root, "p", "", &card.text), "small", "", &card.note);
        if card.is_for_me {
            let hint = add(&root, "small", "key", "");
            add(&hint, "kbd", "", "O");
            add(&hint, "span", "", &t!("offer-key"));
            for (key, class, accepts) in [("accept", "primary", true), ("refuse", "", false)] {
                let button = add(&root, "button", class, &t!(format!("offer-{key}")));
                dom::set(&button, "data-accepts", &accepts.to_string());
            }
        }
        root
    }
}
