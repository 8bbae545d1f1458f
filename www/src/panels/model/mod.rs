//! The form that chooses a model. It has a panel of its own, before joining and after.
//!
//! Each field writes to the state's `Setup` as it is changed, and the whole form is then drawn from
//! that. Menus and switches do so on `input`: by `change`, a drawing would have put them back.

mod catalogue;
mod limits;
mod openrouter;
mod server;
mod tab;

use futures_util::FutureExt;
use unscripted_endpoint::Endpoint;
use unscripted_endpoint::lender::Answer;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, HtmlInputElement, StorageEvent};

use super::widgets::{Drawn, Modal, draw_status};
use crate::browser::{self, unreachable};
use crate::dom::{self, by_id, element, show, window, write};
use crate::handle::Handle;
use crate::state::model::{Cost, Field, Rehearsal, Route, Status, Test, TestEnd, took};
use crate::state::screen::Panel;
use crate::state::{Effect, Occasion, State, settings};
use crate::words::name_of;
use catalogue::CataloguePanel;
use limits::LimitFields;
use openrouter::OpenRouterFields;
use server::ServerFields;
use tab::TabFields;

struct RouteChoice {
    route: Route,
    button: HtmlInputElement,
    fields: HtmlElement,
}

/// What the chosen world needs of the form.
#[derive(Clone, PartialEq)]
struct Need {
    is_needed: bool,
    is_shared: bool,
    agrees_to_pay: bool,
}

pub struct ModelForm {
    handle: Handle<Self>,
    routes: [RouteChoice; 3],
    openrouter: OpenRouterFields,
    catalogue: CataloguePanel,
    server: ServerFields,
    tab: TabFields,
    limits: LimitFields,
    test_button: HtmlElement,
    test_status: HtmlElement,
    prompt_open: HtmlElement,

    modal: Modal,
    stoppage: HtmlElement,
    account: HtmlElement,
    error: HtmlElement,

    drawn_need: Drawn<Need>,
    drawn_prompt_open: Drawn<bool>,
    drawn_test_status: Drawn<Status>,
}

impl ModelForm {
    pub fn new(handle: &Handle<Self>) -> Self {
        let handle = handle.drawing(Self::draw);
        let form = Self {
            routes: [Route::OpenRouter, Route::Server, Route::Tab].map(|route| RouteChoice {
                route,
                button: by_id(&format!("route-{}", name_of(route))),
                fields: element(&format!("{}-fields", name_of(route))),
            }),
            openrouter: OpenRouterFields::new(&handle.map(|it| &mut it.openrouter)),
            catalogue: CataloguePanel::new(&handle.map(|it| &mut it.catalogue)),
            server: ServerFields::new(&handle.map(|it| &mut it.server)),
            tab: TabFields::new(&handle.map(|it| &mut it.tab)),
            limits: LimitFields::new(&handle.map(|it| &mut it.limits)),
            test_button: element("test-mind"),
            test_status: element("test-result"),
            prompt_open: element("prompt-open"),
            modal: Modal::new(&handle, "mind", Panel::Model),
            stoppage: element("mind-stopped"),
            account: element("account"),
            error: element("mind-error"),
            drawn_need: Drawn::default(),
            drawn_prompt_open: Drawn::default(),
            drawn_test_status: Drawn::default(),
            handle,
        };
        form.listen();
        form.handle.run(|form, state| form.follow_route(state));
        form
    }

    fn listen(&self) {
        let handle = &self.handle;
        for &RouteChoice { route, ref button, ref fields } in &self.routes {
            handle.when(button, "input", move |form, state| {
                state.setup.choose_route(route, &state.settings);
                state.forget_results();
                form.follow_route(state);
            });
            handle.when(fields, "input", |_, state| state.forget_results());
        }
        // The same button starts a test and cancels it.
        handle.when(&self.test_button, "click", |form, state| {
            let was_idle = matches!(state.setup.test, Test::Idle);
            state.forget_results();
            if was_idle {
                form.check(Occasion::Test, state);
            }
        });
        handle.on(&element("mind-form"), "submit", |form, state, event: &Event| {
            event.prevent_default();
            form.check(Occasion::Changing, state);
        });
        handle.on(&window(), "storage", |_, state, event: &StorageEvent| {
            if event.key().as_deref() == Some(settings::ITEM) {
                state.follow_stored_limits();
            }
        });
    }

    fn follow_route(&self, state: &mut State) {
        if state.setup.route == Route::Tab {
            self.tab.follow_choice(state);
        }
    }

    fn draw(&mut self, state: &State) {
        let setup = &state.setup;
        for RouteChoice { route, button, fields } in &self.routes {
            button.set_checked(*route == setup.route);
            show(fields, *route == setup.route);
        }
        self.openrouter.draw(state);
        self.server.draw(&setup.server);
        self.tab.draw(&setup.tab);
        self.limits.draw(state);
        let is_idle = matches!(setup.test, Test::Idle);
        write(&self.test_button, &t!(if is_idle { "test" } else { "test-cancel" }));
        if self.drawn_test_status.update(&setup.test_status) {
            draw_status(&self.test_status, &setup.test_status);
            if setup.test_status != Status::Blank {
                dom::scroll_into_view(&self.test_status);
            }
        }
        write(&self.error, &setup.error);
    }

    /// For what other parts of the page change.
    pub fn draw_from_outside(&mut self, state: &State) {
        let need = Need {
            is_needed: state.whither.needs_a_model(),
            is_shared: state.whither.is_shared(),
            agrees_to_pay: state.agrees_to_pay(),
        };
        if self.drawn_need.update(&need) {
            self.limits.draw(state);
        }
        let is_prompt_open = state.notices.is_prompt_open;
        if self.drawn_prompt_open.update(&is_prompt_open) {
            show(&self.prompt_open, is_prompt_open);
            if is_prompt_open {
                dom::scroll_into_view(&self.prompt_open);
            }
        }
    }

    /// If calls have stopped, it says why and starts at the field that cures that.
    pub fn open(&mut self, state: &mut State) {
        let trouble = state.lending.notice.stoppage().map(|stoppage| stoppage.trouble.clone());
        let why = trouble.as_ref().filter(|_| state.lending.endpoint().is_some());
        write(&self.stoppage, why.map_or("", |trouble| &trouble.text));
        write(
            &self.account,
            &if state.has_joined() { state.lending.account() } else { String::new() },
        );
        state.setup.error.clear();
        self.draw(state);
        self.modal.open(state);
        if let Some(field) = trouble.and_then(|trouble| state.setup.field_for(trouble.cure)) {
            self.control(field).unchecked_ref::<HtmlInputElement>().select();
            dom::point_at(self.control(field));
        } else if let Some(choice) = self.routes.iter().find(|it| it.route == state.setup.route) {
            dom::focus(&choice.button);
        }
    }

    pub fn take_consent(&self) {
        self.limits.take_consent();
    }

    pub fn sign_in(&mut self, state: &mut State) {
        if state.setup.route != Route::OpenRouter {
            state.setup.choose_route(Route::OpenRouter, &state.settings);
        }
        state.forget_results();
        self.openrouter.sign_in(state, false);
    }

    pub fn find_server(&self, state: &mut State) {
        state.forget_results();
        state.setup.search = Status::Note(t!("find-looking"));
        self.server.find();
    }

    pub fn open_catalogue(&self, state: &mut State) {
        self.catalogue.open(state);
    }

    fn control(&self, field: Field) -> &HtmlElement {
        match field {
            Field::OpenRouterKey => &self.openrouter.key,
            Field::OpenRouterModels => &self.openrouter.models,
            Field::ServerUrl => &self.server.url,
            Field::ServerKey => &self.server.key,
            Field::ServerModel => &self.server.model,
            Field::PriceIn => &self.server.price_in,
            Field::PriceOut => &self.server.price_out,
            Field::TabFile => &self.tab.file,
            Field::TabUrl => &self.tab.url,
            Field::TabLoad => &self.tab.load,
            Field::UnpricedCalls => &self.limits.unpriced_calls,
            Field::Cap => &self.limits.usd,
            Field::ForOthers => &self.limits.for_others_usd,
            Field::Ceiling => &self.limits.ceiling,
            Field::Agree => &self.limits.agree,
            Field::Test => &self.test_button,
        }
    }

    /// Goes on once the form names a model that may well work, or else says what is wrong with it.
    pub fn check(&mut self, occasion: Occasion, state: &mut State) {
        state.cancel_test();
        if occasion == Occasion::Joining && state.must_sign_in() {
            return self.openrouter.sign_in(state, true);
        }
        if occasion == Occasion::Test {
            state.setup.test = Test::Checking;
        }
        let checking = match state.setup.route {
            Route::OpenRouter => self.openrouter.check().boxed_local(),
            Route::Server => self.server.check().boxed_local(),
            Route::Tab => {
                self.tab.load_if_at_hand(state);
                std::future::ready(Ok(())).boxed_local()
            }
        };
        self.draw(state);
        let turn = state.setup.turn;
        self.handle.after(checking, move |form, state, checked| {
            if state.setup.turn == turn {
                let finished = state.finish_check(occasion, checked, &browser::soon());
                form.go_on(occasion, finished, state);
            }
        });
    }

    fn go_on(&self, occasion: Occasion, checked: Result<(), Field>, state: &mut State) {
        match (checked, occasion) {
            (Err(field), _) => {
                if occasion == Occasion::Joining && field != Field::Agree {
                    self.modal.open(state);
                }
                // As a job of its own, so that the complaint has taken its room first.
                self.handle.run(move |form, _| dom::point_at(form.control(field)));
            }
            (Ok(()), Occasion::Joining) => state.ask(Effect::GreetHost),
            (Ok(()), Occasion::Changing) => {
                self.modal.close(state);
                state.lending.notice.clear_passing();
            }
            (Ok(()), Occasion::Test) => {}
        }
    }

    pub fn end_test(&mut self, end: TestEnd, state: &mut State) {
        match (std::mem::take(&mut state.setup.test), end) {
            (Test::Calling(rehearsal), TestEnd::Answered(answer, asked)) => {
                self.judge_test(*rehearsal, *answer, asked, state);
            }
            (Test::Calling(_), TestEnd::Declined(Some(trouble))) => {
                let text = format!("{} {}", trouble.text, trouble.detail);
                state.setup.test_status = Status::Error(text);
            }
            _ => {}
        }
        self.draw(state);
    }

    fn judge_test(&self, of: Rehearsal, answer: Answer, asked: Endpoint, state: &mut State) {
        let reply = match answer.outcome.text {
            Ok(reply) => reply,
            Err(failure) => {
                let turn = state.setup.turn;
                let why = unreachable::explain(failure, asked, state.setup.server.preset.clone());
                return self.handle.after(why, move |_, state, why| {
                    if state.setup.turn == turn {
                        state.setup.test_status = Status::Error(why);
                    }
                });
            }
        };
        if state.settings.keep_dialect(asked.name(), asked.dialect()) {
            state.store_settings();
        }
        let took = took(answer.seconds, Cost::of(&answer.spending));
        let warning =
            if asked.dialect().has_schema() { String::new() } else { t!("test-no-schema") };
        state.setup.test_status =
            of.play(reply).map(|did| format!("{did} {took} {warning}")).into();
    }
}
