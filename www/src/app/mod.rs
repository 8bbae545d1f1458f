//! Holds the state and the parts of the page, and routes between them. It decides nothing.

mod parts;
mod watching;

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::Arc;

use gloo_timers::callback::Interval;
use unscripted_core::Definition;

use crate::dom::{self, document};
use crate::handle::Handle;
use crate::state::State;
use crate::{Controls, Game, Renderer, browser};
use parts::Parts;
pub use watching::Watch;

/// Several times a tick, so that ticks fall evenly.
const TIMER_MS: u32 = 20;

type Job = Box<dyn FnOnce(&mut Parts, &mut State)>;

thread_local! {
    static APP: RefCell<Option<App>> = const { RefCell::new(None) };
    static JOBS: RefCell<VecDeque<Job>> = const { RefCell::new(VecDeque::new()) };
}

struct App {
    state: State,
    parts: Parts,
}

impl App {
    /// Runs a job, and then all that follows from it.
    fn run(&mut self, job: Job) {
        let Self { state, parts } = self;
        let today = browser::today();
        state.set_time(dom::now_s(), today);
        job(parts, state);
        loop {
            state.set_time(dom::now_s(), today);
            let effect = state.poll();
            // First, since an effect may scroll to something that the state has just come to show.
            parts.draw(state);
            match effect {
                Some(effect) => parts.route(effect, state),
                None => break,
            }
        }
    }
}

/// Runs a job now or, if the browser fired its event from inside another (as `focus` does), next.
fn submit(job: Job) {
    JOBS.with_borrow_mut(|jobs| jobs.push_back(job));
    with_idle_app(|app| {
        while let Some(job) = JOBS.with_borrow_mut(VecDeque::pop_front) {
            app.run(job);
        }
    });
}

fn with_idle_app(work: impl FnOnce(&mut App)) {
    APP.with(|app| {
        if let Ok(mut app) = app.try_borrow_mut()
            && let Some(app) = app.as_mut()
        {
            work(app);
        }
    });
}

pub fn start(
    game: Game,
    definition: Arc<Definition>,
    renderer: Rc<RefCell<dyn Renderer>>,
    controls: Box<dyn Controls>,
) {
    let mut state = State::new(game, definition, browser::surroundings(game.id));
    let handle = Handle::new(submit);
    let parts = Parts::new(&handle, &mut state, renderer, controls);
    APP.set(Some(App { state, parts }));

    handle.when(&document(), "visibilitychange", |_, state| state.set_hidden(document().hidden()));
    let keep_time = move || handle.run(|_, state| state.keep_time());
    keep_time();
    Interval::new(TIMER_MS, keep_time).forget();
}

/// A frame changes nothing but the scene's smoothing and a playback, so nothing follows from it.
pub fn frame() {
    with_idle_app(|app| app.parts.frame(&mut app.state));
}
