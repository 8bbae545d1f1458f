//! The night's playback: its caption and buttons, and the names over those who walk in it.

use unscripted_core::protocol::HourSpent;
use web_sys::{Event, HtmlElement, HtmlSelectElement};

use crate::dom::{self, add, add_option, by_id, element, write};
use crate::handle::Handle;
use crate::panels::widgets::{Drawn, Modal, Portraits};
use crate::state::State;
use crate::state::case::outcome;
use crate::state::case::playback::Playback;
use crate::state::layout::{self, Body, Name, Page};
use crate::state::screen::Panel;
use crate::told::called;

pub struct NightPanel {
    modal: Modal,
    portraits: Portraits,
    followed: HtmlSelectElement,
    hours: Vec<HtmlElement>,
    tags: Vec<Tag>,
    /// The hour, who is followed, and whether it plays.
    drawn: Drawn<(usize, usize, bool)>,
}

struct Tag {
    name: String,
    root: HtmlElement,
    note: HtmlElement,
    width: f32,
}

pub(super) fn class_of(spent: &HourSpent) -> &'static str {
    match (spent.is_crime, spent.is_secret) {
        (true, _) => "crime",
        (false, true) => "secret",
        (false, false) => "",
    }
}

impl NightPanel {
    pub fn new(handle: &Handle<Self>, portraits: Portraits) -> Self {
        let followed: HtmlSelectElement = by_id("night-followed");
        handle.when(&followed, "change", |panel, state| {
            if let Some(playback) = &mut state.crime.playback {
                playback.follow(&panel.followed.value());
            }
        });
        handle.on(&element("night"), "click", |_, state, click: &Event| {
            let Some(playback) = &mut state.crime.playback else { return };
            if let Some(hour) = dom::json_data(click, "hour") {
                playback.go_to(hour);
            } else if dom::target_within(click, "#night-play").is_some() {
                playback.play_or_pause();
            }
        });
        let modal = Modal::new(handle, "night", Panel::Night);
        Self { modal, portraits, followed, hours: vec![], tags: vec![], drawn: Drawn::default() }
    }

    pub fn open(&mut self, state: &mut State) {
        // First, since a name cannot be measured until it shows.
        self.modal.open(state);
        let Some(playback) = &state.crime.playback else { return };
        let (row, layer) = (element("night-hours"), element("night-names"));
        for list in [&row, &layer, &self.followed] {
            dom::clear(list);
        }
        self.hours.clear();
        for (index, &hour) in playback.hours.iter().enumerate() {
            self.hours.push(add(&row, "button", "", &outcome::hour(hour)));
            dom::set(&self.hours[index], "data-hour", &index.to_string());
        }
        self.tags.clear();
        for name in playback.names() {
            add_option(&self.followed, name, &called(name));
            let root = add(&layer, "div", "tag", "");
            let note = add(&root, "small", "", "");
            let width = add(&root, "b", "", &called(name)).offset_width() as f32;
            self.tags.push(Tag { name: name.clone(), root, note, width });
        }
        self.drawn = Drawn::default();
    }

    pub fn draw(&mut self, state: &State) {
        let Some(playback) = &state.crime.playback else { return };
        let &Playback { hour, followed, is_playing, .. } = playback;
        if !self.drawn.update(&(hour, followed, is_playing)) {
            return;
        }
        let (spent, name) = (playback.spent(), playback.names().nth(followed));
        dom::choose(&self.followed, name.map_or("", String::as_str));
        write(&element("night-hour"), &outcome::hour(playback.hours[hour]));
        write(&element("night-doing"), &outcome::whereabouts(spent));
        element("night-doing").set_class_name(class_of(spent));
        write(&element("night-noticed"), &outcome::noticed(spent));
        write(&element("night-play"), &t!(if is_playing { "night-pause" } else { "night-play" }));
        for (index, button) in self.hours.iter().enumerate() {
            dom::set(button, "aria-pressed", &(index == hour).to_string());
        }
    }

    /// What changes with each frame.
    pub fn place_names(&self, playback: &Playback) {
        let mut tags = vec![];
        let mut names = vec![];
        for (index, tag) in self.tags.iter().enumerate() {
            let figure = playback.scene.figures.iter().find(|figure| figure.name == tag.name);
            let is_followed = index == playback.followed;
            dom::mark(&tag.root, "gone", figure.is_none());
            dom::mark(&tag.root, "picked", is_followed);
            write(&tag.note, &if is_followed { playback.note() } else { String::new() });
            if let Some(figure) = figure
                && let Some(head) = self.portraits.head(figure.at)
            {
                let place = if is_followed { 0 } else { names.len() };
                tags.insert(place, tag);
                names.insert(
                    place,
                    Name {
                        who: figure.id,
                        body: Body { head, feet: head },
                        width: tag.width,
                        has_health_bar: false,
                        note_width: tag.note.offset_width() as f32,
                        is_note_needed: true,
                    },
                );
            }
        }
        let layer = element("night-names");
        let size = [layer.client_width() as f32, layer.client_height() as f32];
        let layout = layout::lay_out(&Page { size, plates: vec![], player: None }, &names, &[]);
        for (tag, placed) in tags.iter().zip(&layout.names) {
            let [x, y] = placed.area.foot();
            dom::style(&tag.root, "translate", &format!("{x:.0}px {y:.0}px"));
            dom::mark(&tag.root, "crowded", !placed.is_shown);
        }
    }
}
