//! A replay's buttons, its timeline, and the card that it ends on.

use unscripted_core::PersonId;
use unscripted_core::numbers::TICKS_PER_SECOND;
use unscripted_core::protocol::DecisionId;
use unscripted_endpoint::order::sort_by_key;
use unscripted_replay::Step;
use web_sys::{Event, HtmlDialogElement, HtmlInputElement, HtmlSelectElement, KeyboardEvent};

use crate::browser::sound;
use crate::dom::{self, add, add_option, by_id, element, set, write};
use crate::handle::Handle;
use crate::panels::widgets::Drawn;
use crate::state::showing::{Showing, Speed};
use crate::state::sounds::Sound;
use crate::told::called;
use crate::words::{length, when};

/// For each press of an arrow.
const SKIP_STEPS: Step = 5 * TICKS_PER_SECOND;

pub struct Bar {
    timeline: HtmlInputElement,
    followed: HtmlSelectElement,
    speed: HtmlSelectElement,
    drawn_step: Drawn<Step>,
    drawn_buttons: Drawn<Buttons>,
}

#[derive(Clone, PartialEq)]
struct Buttons {
    is_playing: bool,
    is_over: bool,
    is_audible: bool,
    followed: PersonId,
    reason: Option<DecisionId>,
}

impl Bar {
    pub fn new(handle: &Handle<Self, Showing>, showing: &Showing) -> Self {
        let bar = Self {
            timeline: by_id("timeline"),
            followed: by_id("followed"),
            speed: by_id("speed"),
            drawn_step: Drawn::default(),
            drawn_buttons: Drawn::default(),
        };
        let last_step = showing.replay.last_step;
        bar.timeline.set_max(&last_step.to_string());
        let mut cast: Vec<_> = showing.replay.cast.iter().collect();
        sort_by_key(&mut cast, |met| &met.name);
        for met in cast {
            add_option(&bar.followed, &dom::to_json(met.id), &called(&met.name));
        }
        for (index, highlight) in showing.highlights.iter().enumerate() {
            let class = if highlight.is_violent { "violent" } else { "" };
            let mark = add(&element("highlights"), "button", class, "");
            let label = format!("{} {}", length(highlight.step), highlight.text);
            set(&mark, "title", &label);
            set(&mark, "aria-label", &label);
            set(&mark, "data-highlight", &index.to_string());
            let share = highlight.step * 1000 / last_step.max(1);
            dom::style(&mark, "--thousandths", &share.to_string());
        }
        dom::show(&element("explain"), showing.replay.about.has_secrets);
        bar.listen(handle);
        bar
    }

    fn listen(&self, handle: &Handle<Self, Showing>) {
        for id in ["play", "again"] {
            handle.when(&element(id), "click", |_, showing| showing.play_or_pause());
        }
        for (id, is_forward) in [("earlier", false), ("later", true)] {
            handle.when(&element(id), "click", move |_, showing| {
                showing.skip_to_highlight(is_forward)
            });
        }
        handle.on(&element("highlights"), "click", |_, showing, click: &Event| {
            if let Some(index) = dom::json_data(click, "highlight") {
                showing.show_highlight(index);
            }
        });
        handle.when(&self.timeline, "input", |bar, showing| {
            showing.jump_to(bar.timeline.value().parse().unwrap_or_default());
        });
        handle.when(&self.speed, "change", |bar, showing| {
            let times = |percent: u32| Speed::Times(f64::from(percent) / 100.0);
            showing.speed = bar.speed.value().parse().map_or(Speed::Reading, times);
        });
        handle.when(&self.followed, "change", |bar, showing| {
            if let Ok(who) = serde_json::from_str(&bar.followed.value()) {
                showing.follow(who);
            }
        });
        handle.when(&element("mute-sound"), "click", |_, showing| {
            showing.is_audible = !showing.is_audible;
            sound::play(Sound::Hush);
        });
        handle.when(&element("open-scenes"), "click", |_, showing| {
            showing.is_playing = false;
            _ = by_id::<HtmlDialogElement>("scenes").show_modal();
        });
        handle.on(&dom::window(), "keydown", |_, showing, event: &KeyboardEvent| {
            let is_within = |selector| dom::target_within(event, selector).is_some();
            if is_within("dialog, select") || event.alt_key() || event.meta_key() {
                return;
            }
            match event.code().as_str() {
                "Space" if !is_within("button") => showing.play_or_pause(),
                "ArrowLeft" => showing.jump_to(showing.moment.step.saturating_sub(SKIP_STEPS)),
                "ArrowRight" => showing.jump_to(showing.moment.step + SKIP_STEPS),
                _ => return,
            }
            event.prevent_default();
        });
    }

    pub fn draw(&mut self, showing: &Showing) {
        let step = showing.moment.step;
        if self.drawn_step.update(&step) {
            let time = format!("{} / {}", length(step), length(showing.replay.last_step));
            dom::fill(&self.timeline, &step.to_string());
            set(&self.timeline, "aria-valuetext", &time);
            write(&element("time"), &time);
            write(&element("world-time"), &when(showing.moment.tick));
        }
        let buttons = Buttons {
            is_playing: showing.is_playing,
            is_over: showing.is_over(),
            is_audible: showing.is_audible,
            followed: showing.followed,
            reason: showing.present_reason().map(|reason| reason.id),
        };
        if self.drawn_buttons.update(&buttons) {
            let play = element("play");
            set(
                &play,
                "aria-label",
                &t!(if buttons.is_playing { "watch-pause" } else { "watch-play" }),
            );
            dom::mark(&play, "playing", buttons.is_playing);
            set(&element("mute-sound"), "aria-pressed", &(!buttons.is_audible).to_string());
            dom::choose(&self.followed, &dom::to_json(buttons.followed));
            dom::enable(&element("explain"), buttons.reason.is_some());
            set(&element("explain"), "data-why", &dom::to_json(buttons.reason));
            dom::show(&element("end"), buttons.is_over);
        }
    }
}
