//! The tray: a thing's menu, the satchel, what a search has found, a text, or an offer being made.

use unscripted_core::numbers::PRICE_CHARS;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, HtmlInputElement, KeyboardEvent};

use super::choices::Buttons;
use super::widgets::{Drawn, Portraits};
use crate::dom::{self, add, by_id, element, show, write};
use crate::handle::Handle;
use crate::state::things::offers::{Asking, Draft, WANTED_LIMIT};
use crate::state::things::sheet::Sheet;
use crate::state::things::{Deal, Page};
use crate::state::{Effect, State};

const ASKINGS: [(&str, Asking); 3] = [
    ("asking-things", Asking::Things),
    ("asking-words", Asking::Words),
    ("asking-nothing", Asking::Nothing),
];

pub struct TrayPanel {
    root: HtmlElement,
    portraits: Portraits,
    buttons: Buttons,
    count: HtmlInputElement,
    wanted: HtmlInputElement,
    wanted_count: HtmlInputElement,
    words: HtmlInputElement,
    drawn: Drawn<Option<Sheet>>,
    drawn_draft: Drawn<Draft>,
    /// The page was about a person, so the talk goes on when it closes.
    is_in_talk: bool,
}

/// None while the field is being emptied to be written anew.
fn number_in(field: &HtmlInputElement) -> Option<u32> {
    field.value().parse().ok()
}

fn show_number(field: &HtmlInputElement, number: u32) {
    if !field.value().is_empty() || !dom::has_focus(field) {
        dom::fill(field, &number.to_string());
    }
}

impl TrayPanel {
    pub fn new(handle: &Handle<Self>, portraits: Portraits) -> Self {
        let tray = Self {
            root: element("tray"),
            portraits,
            buttons: Buttons::default(),
            count: by_id("count"),
            wanted: by_id("wanted"),
            wanted_count: by_id("wanted-count"),
            words: by_id("wanted-words"),
            drawn: Drawn::default(),
            drawn_draft: Drawn::default(),
            is_in_talk: false,
        };
        for field in [&tray.wanted, &tray.words] {
            dom::set(field, "maxlength", &PRICE_CHARS.to_string());
        }
        dom::set(&tray.wanted_count, "max", &WANTED_LIMIT.to_string());
        handle.when(&element("tray-close"), "click", |_, state| state.close_tray());
        handle.on(&tray.root, "click", Self::click);
        handle.on(&tray.root, "keydown", Self::move_focus);
        handle.when(&tray.root, "input", Self::read_fields);
        handle.on(&tray.root, "submit", |tray, state, event: &Event| {
            event.prevent_default();
            state.make_offer();
            // Enter in a heap's count leads on to what is done with it.
            dom::focus_within(&tray.root, "#tray-choices button");
        });
        tray
    }

    fn click(&mut self, state: &mut State, click: &Event) {
        if let Some(step) = dom::json_data::<i32>(click, "step") {
            let count = number_in(&self.count).unwrap_or(1).saturating_add_signed(step);
            self.count.set_value(&count.to_string());
            self.read_fields(state);
        } else if let Some(Deal::Select(_) | Deal::Want(_)) = self.buttons.obey(click, state)
            && dom::is_by_keys(click)
        {
            self.draw(state);
            let is_want = dom::target_within(click, "[aria-pressed]").is_none();
            let next = if is_want { "#make-offer" } else { "#tray-choices button" };
            dom::focus_within(&self.root, next);
        }
    }

    fn read_fields(&mut self, state: &mut State) {
        let is_checked = |(id, _): &(&str, Asking)| by_id::<HtmlInputElement>(id).checked();
        state.tray.draft = Draft {
            asking: ASKINGS.into_iter().find(is_checked).map(|(_, it)| it).unwrap_or_default(),
            wanted: self.wanted.value(),
            wanted_count: number_in(&self.wanted_count).unwrap_or(1).clamp(1, WANTED_LIMIT),
            words: self.words.value(),
            error: String::new(),
        };
        state.tray.count = number_in(&self.count).or(Some(1));
        // A number out of range must be put right, even if the state is as it was.
        (self.drawn, self.drawn_draft) = Default::default();
        self.draw(state);
    }

    /// The arrows go from button to button, as in any menu.
    fn move_focus(&mut self, _: &mut State, key: &KeyboardEvent) {
        let step = match key.code().as_str() {
            "ArrowDown" | "ArrowRight" => 1,
            "ArrowUp" | "ArrowLeft" => -1,
            _ => return,
        };
        if dom::target_within(key, "button").is_some() {
            key.prevent_default();
            dom::move_focus(&self.root, "[data-deal]", step);
        }
    }

    /// Puts a page that has just opened in its place, and gives it the keys if they opened it.
    pub fn settle_in(&mut self, state: &mut State) {
        self.draw(state);
        self.root.set_scroll_top(0);
        self.is_in_talk = matches!(state.tray.page, Some(Page::For(..) | Page::Quotes(_)));
        let tile = state.thing_on_tray().and_then(|id| state.scene.tile_of_thing(id));
        let point = tile.and_then(|tile| self.portraits.project(tile));
        dom::mark(&self.root, "anchored", point.is_some());
        if let Some([x, y]) = point {
            let side = element("side");
            let down = (y - side.offset_top() as f32) / side.offset_height().max(1) as f32;
            dom::style(&self.root, "--x", &format!("{:.0}px", x - side.offset_left() as f32));
            dom::style(&self.root, "--y", &format!("{:.0}%", down.clamp(0.0, 1.0) * 100.0));
        }
        if state.tray.is_by_keys {
            self.focus(&["[aria-pressed=true]", "[data-deal]", "#tray-writing:not(:empty)"]);
        } else if state.screen.is_touched {
            // The soft keyboard would leave no room. The line stays as it was written.
            state.ask(Effect::BlurLine);
        }
    }

    fn focus(&self, best_first: &[&str]) {
        if !best_first.iter().any(|selector| dom::focus_within(&self.root, selector)) {
            dom::focus(&element("tray-close"));
        }
    }

    pub fn draw(&mut self, state: &mut State) {
        let sheet = state.sheet();
        if self.drawn_draft.update(&state.tray.draft) {
            self.draw_draft(&state.tray.draft);
        }
        if !self.drawn.update(&sheet) {
            return;
        }
        let had_focus = dom::has_focus(&self.root);
        show(&self.root, sheet.is_some());
        match sheet {
            Some(sheet) => {
                self.draw_sheet(&sheet);
                // Never onto a deed, which the next press of Enter would do.
                if had_focus && !dom::has_focus(&self.root) {
                    self.focus(&["[aria-pressed=true]"]);
                }
            }
            None if !had_focus => {}
            None if (self.is_in_talk || !state.talk.line.is_empty())
                && !state.screen.is_touched =>
            {
                state.ask(Effect::FocusLine);
            }
            None => {
                dom::document().active_element().iter().for_each(|it| dom::blur(it.unchecked_ref()))
            }
        }
    }

    fn draw_draft(&self, draft: &Draft) {
        for (id, asking) in ASKINGS {
            by_id::<HtmlInputElement>(id).set_checked(asking == draft.asking);
        }
        show(&element("wanted-things"), draft.asking == Asking::Things);
        show(&self.words, draft.asking == Asking::Words);
        dom::fill(&self.wanted, &draft.wanted);
        show_number(&self.wanted_count, draft.wanted_count);
        dom::fill(&self.words, &draft.words);
        write(&element("offer-error"), &draft.error);
    }

    fn draw_sheet(&mut self, sheet: &Sheet) {
        let icon = element("tray-icon");
        dom::clear(&icon);
        if let Some(look) = sheet.look {
            self.portraits.add_icon(&icon, look);
        }
        let subject = sheet.subject.as_ref();
        for (id, text) in [
            ("tray-title", sheet.title.as_str()),
            ("tray-notes", subject.map_or("", |it| &it.notes)),
            ("tray-about", subject.map_or("", |it| &it.about)),
            ("tray-writing", &sheet.writing),
            ("tray-hint", &sheet.hint),
            ("make-offer", sheet.form.as_ref().map_or("", |form| &form.summary)),
        ] {
            write(&element(id), text);
        }
        let count = subject.and_then(|subject| subject.count);
        show(&element("tray-count"), count.is_some());
        if let Some((count, most)) = count {
            dom::set(&self.count, "max", &most.to_string());
            show_number(&self.count, count);
        }
        show(&element("asking"), sheet.form.is_some());

        self.buttons.clear();
        self.draw_groups(sheet);
        let suggestions = sheet.form.as_ref().map_or(&[][..], |form| &form.suggestions);
        for (id, choices) in [
            ("suggestions", suggestions),
            ("tray-choices", &sheet.choices),
            ("tray-more", &sheet.more),
        ] {
            let row = element(id);
            dom::refill(&row, || {
                for choice in choices {
                    self.buttons.add(&row, choice, &self.portraits);
                }
            });
        }
    }

    fn draw_groups(&mut self, sheet: &Sheet) {
        let selection = sheet.subject.as_ref().map(|subject| &subject.selection);
        let groups = element("tray-groups");
        dom::refill(&groups, || {
            for group in &sheet.groups {
                add(&groups, "h3", "", &group.heading);
                let row: Element = add(&groups, "div", "slots", "").into();
                dom::set(&row, "role", "group");
                dom::set(&row, "aria-label", &group.heading);
                if group.things.is_empty() {
                    add(&row, "small", "", &t!("tray-nothing"));
                }
                for thing in &group.things {
                    let slot = self.buttons.add(&row, thing, &self.portraits);
                    let is_selected = Some(&thing.deal) == selection;
                    dom::set(&slot, "aria-pressed", &is_selected.to_string());
                    if is_selected {
                        dom::set(&slot, "aria-describedby", "tray-notes tray-about");
                    }
                }
            }
        });
    }
}
