//! The page that plays a replay: the picture, its log, and what can be asked of it.

mod bar;
mod reason;

use unscripted_core::protocol;
use web_sys::{Event, HtmlElement, PointerEvent, WheelEvent};

use super::labels::{Labels, Speaking};
use super::lines::clicked_why;
use super::log::Log;
use super::stage::{point, zoom_of};
use crate::browser::sound;
use crate::dom::{self, element, write};
use crate::handle::Handle;
use crate::state::pointers::{Motion, Pointers};
use crate::state::showing::{Cue, Showing};
use crate::state::sounds;
use crate::state::things::names::Known;
use crate::words::listed;
use crate::{Pick, Renderer, Traits};
use bar::Bar;

/// Nearer than in play, since nobody needs to see where they are going.
const ZOOM: f32 = 1.3;

pub struct Theatre {
    surface: HtmlElement,
    renderer: Box<dyn Renderer>,
    traits: Traits,
    labels: Labels,
    log: Log,
    bar: Bar,
    pointers: Pointers,
}

impl Theatre {
    pub fn new(
        handle: &Handle<Self, Showing>,
        showing: &Showing,
        mut renderer: Box<dyn Renderer>,
        traits: Traits,
    ) -> Self {
        let about = &showing.replay.about;
        renderer.on_map(&about.map.under_shared_roofs());
        renderer.zoom(ZOOM);
        let player = showing.cast.called(Some(about.player));
        write(&element("own-title"), &t!("watch-title", player = &player, game = &about.title));
        let models: Vec<&str> = about.models.iter().map(String::as_str).collect();
        let made = match models.is_empty() {
            true => t!("watch-made-unknown"),
            false => t!("watch-made", models = listed(&models)),
        };
        let holds = if about.has_secrets { "watch-whole" } else { "watch-perceived" };
        for line in dom::all(".own-made") {
            write(&line, &format!("{made} {}", t!(holds, player = &player)));
        }
        dom::show(&element("loading"), false);

        let theatre = Self {
            surface: element("stage"),
            renderer,
            traits,
            labels: Labels::naming_everyone(),
            log: Log::for_a_replay(),
            bar: Bar::new(&handle.map(|it| &mut it.bar), showing),
            pointers: Pointers::default(),
        };
        theatre.listen(handle);
        theatre
    }

    fn listen(&self, handle: &Handle<Self, Showing>) {
        handle.on(&self.surface, "pointerdown", |theatre, _, event: &PointerEvent| {
            _ = theatre.surface.set_pointer_capture(event.pointer_id());
            theatre.pointers.press(event.pointer_id(), point(event));
        });
        handle.on(&self.surface, "pointermove", |theatre, showing, event: &PointerEvent| {
            match theatre.pointers.move_to(event.pointer_id(), point(event)) {
                Motion::Hover => {
                    let over = theatre.renderer.pick(&showing.scene, point(event));
                    dom::mark(&theatre.surface, "over", matches!(over, Some(Pick::Person(_))));
                }
                Motion::Tremor => {}
                Motion::Drag(by) => theatre.renderer.drag(by),
                Motion::Pinch(factor) => theatre.renderer.zoom(factor),
            }
        });
        handle.on(&self.surface, "pointerup", |theatre, showing, event: &PointerEvent| {
            if theatre.pointers.release(event.pointer_id())
                && let Some(Pick::Person(who)) = theatre.renderer.pick(&showing.scene, point(event))
            {
                showing.follow(who);
            }
        });
        handle.when(&self.surface, "pointercancel", |theatre, _| theatre.pointers.cancel());
        handle.on(&self.surface, "wheel", |theatre, _, event: &WheelEvent| {
            event.prevent_default();
            theatre.renderer.zoom(zoom_of(event));
        });
        handle.on(&dom::document(), "click", |_, showing, click: &Event| {
            if let Some(kept) = clicked_why(click).and_then(|id| showing.reason(id)) {
                reason::open(kept, &showing.cast);
                showing.is_playing = false;
            }
        });
    }

    /// For what any job may have changed.
    pub fn draw(&mut self, showing: &mut Showing) {
        while let Some(cue) = showing.poll() {
            let Showing { scene, cast, .. } = &*showing;
            match cue {
                Cue::Jumped(recap) => {
                    self.log.replace(&recap);
                    sound::play(sounds::Sound::Hush);
                }
                Cue::Log(line) => self.log.add_to_replay(&line),
                Cue::Lingering(event) => self.label(&event, showing),
                Cue::Deed(event) => {
                    self.renderer.message(scene, &event);
                    self.label(&event, showing);
                    if showing.is_audible
                        && let Some(heard) =
                            sounds::of_event(&event, scene, None, cast, &Known::default())
                    {
                        sound::play(heard);
                    }
                }
            }
        }
        self.bar.draw(showing);
    }

    fn label(&mut self, event: &protocol::Event, showing: &Showing) {
        let speaking = Speaking { cast: &showing.cast, me: None, now_s: showing.scene.seconds };
        match event.actor.zip(showing.caption(event)) {
            Some((actor, caption)) => self.labels.add_caption(actor, &caption, speaking),
            None => self.labels.add_bubble(event, speaking),
        }
    }

    pub fn frame(&mut self, showing: &Showing) {
        let Showing { scene, cast, .. } = showing;
        self.renderer.frame(scene);
        self.labels.draw(scene, cast, self.traits);
        self.labels.place(scene, &*self.renderer, &self.surface);
    }
}
