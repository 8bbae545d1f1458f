//! Names, wounds, speech bubbles and the thing pointed at, in HTML over the canvas.

use std::collections::BTreeMap;

use unscripted_core::numbers::{FULL_HEALTH, line_ms};
use unscripted_core::protocol::{Event, Pose};
use unscripted_core::{PersonId, Voice};
use unscripted_endpoint::order::sort_by_key;
use web_sys::HtmlElement;

use crate::dom::{self, add, element, mark, style};
use crate::state::State;
use crate::state::cast::{Cast, calling, marks};
use crate::state::layout::{self, Area, Body, Name, Page, Placed, Speech};
use crate::state::story::testified;
use crate::state::things::names;
use crate::told::called;
use crate::words::name_of;
use crate::{Figure, Renderer, Scene, Traits};

/// A bubble stays this long, and longer for each letter.
const READING_S: f64 = 4.0;
const LETTER_MS: u32 = 60;
/// No screen has room for more, and placing them gets dear. The oldest goes.
const BUBBLES_LIMIT: usize = 16;
/// In a person's heights: clear of a thing that lies on a table.
const THING_LIFT: f32 = 0.8;

pub struct Labels {
    layer: HtmlElement,
    tags: BTreeMap<PersonId, Tag>,
    thing: HtmlElement,
    /// Oldest first.
    bubbles: Vec<Bubble>,
    /// What lies over the world, and would hide a label.
    plates: Vec<HtmlElement>,
    /// A player needs no name over their own head. Whoever a replay follows does.
    names_me: bool,
}

/// What a bubble needs to know besides its words.
#[derive(Clone, Copy)]
pub struct Speaking<'a> {
    pub cast: &'a Cast,
    /// Their bubbles have no name in them.
    pub me: Option<PersonId>,
    /// On the scene's clock.
    pub now_s: f64,
}

struct Tag {
    root: HtmlElement,
    note: HtmlElement,
    /// Of the name.
    width: f32,
    note_width: f32,
    /// The note says more than what a bystander is busy with.
    is_note_needed: bool,
}

struct Bubble {
    root: HtmlElement,
    speaker: PersonId,
    size: [f32; 2],
    until_s: f64,
    /// Its line is still being written.
    is_growing: bool,
}

impl Drop for Tag {
    fn drop(&mut self) {
        self.root.remove();
    }
}

impl Drop for Bubble {
    fn drop(&mut self) {
        self.root.remove();
    }
}

fn put(element: &HtmlElement, [x, y]: [f32; 2]) {
    style(element, "translate", &format!("{x:.0}px {y:.0}px"));
}

fn is_hurt(figure: &Figure) -> bool {
    (1..FULL_HEALTH).contains(&figure.health)
}

/// None while it is hidden.
fn area(plate: &HtmlElement) -> Option<Area> {
    let area = plate.get_bounding_client_rect();
    let size = [area.width() as f32, area.height() as f32];
    (size[0] * size[1] > 0.0).then_some(Area { corner: [area.x() as f32, area.y() as f32], size })
}

/// Where someone is on screen, if they are.
fn body(who: PersonId, scene: &Scene, renderer: &dyn Renderer) -> Option<Body> {
    let figure = scene.figure(Some(who))?;
    let lift = match figure.pose {
        Pose::Dead => 0.5,
        _ if figure.is_down() => 0.8,
        _ => 1.0,
    };
    let head = renderer.project(figure.at, lift)?;
    Some(Body { head, feet: renderer.project(figure.at, 0.0).unwrap_or(head) })
}

impl Labels {
    pub fn new() -> Self {
        let (layer, thing) = (element("labels"), element("pointed"));
        Self {
            layer,
            thing,
            tags: BTreeMap::new(),
            bubbles: vec![],
            plates: dom::all("[data-solid]"),
            names_me: false,
        }
    }

    pub fn naming_everyone() -> Self {
        Self { names_me: true, ..Self::new() }
    }

    /// Names the thing that is pointed at, unless the tray does.
    pub fn draw_thing(&self, state: &State) {
        let pointed = state.scene.picked_thing.filter(|&id| Some(id) != state.thing_on_tray());
        let thing = pointed.and_then(|id| state.scene.seen_thing(id));
        dom::show(&self.thing, thing.is_some());
        if let Some(thing) = thing {
            dom::write(&element("pointed-name"), &names::lot(&thing.lot));
            dom::write(&element("pointed-notes"), &names::notes(thing, false));
        }
    }

    /// What changes with each view.
    pub fn draw(&mut self, scene: &Scene, cast: &Cast, traits: Traits) {
        for figure in &scene.figures {
            let Some(met) = cast.get(figure.id) else { continue };
            let tag = self.tags.entry(figure.id).or_insert_with(|| {
                let root = add(&self.layer, "div", "tag", "");
                let note = add(&root, "small", "", "");
                let name = add(&root, "b", &marks(traits, met).join(" "), &called(&met.name));
                add(&root, "i", "", "");
                let width = name.offset_width() as f32;
                Tag { root, note, width, note_width: 0.0, is_note_needed: false }
            });
            let is_picked = scene.picked == Some(figure.id);
            let bubble = self.bubbles.iter().find(|bubble| bubble.speaker == figure.id);
            let condition = figure.condition();
            tag.is_note_needed = condition.is_some() || (is_picked && !figure.doing.is_empty());
            let note = match condition {
                _ if bubble.is_some() => String::new(),
                Some(condition) => condition,
                None if is_picked && figure.doing.is_empty() => calling(traits, met),
                None => figure.doing.clone(),
            };
            let is_aside = !tag.is_note_needed;
            let has_changed = tag.note.text_content().as_ref() != Some(&note)
                || tag.note.class_list().contains("aside") != is_aside;
            // Measuring costs a layout.
            if has_changed {
                mark(&tag.note, "aside", is_aside);
                dom::write(&tag.note, &note);
                tag.note_width = tag.note.offset_width() as f32;
            }
            mark(&tag.root, "me", scene.me == Some(figure.id));
            mark(&tag.root, "picked", is_picked);
            mark(&tag.root, "gone", !figure.in_sight);
            let tiles =
                scene.my_figure().map_or(0.0, |me| me.tile.distance(figure.tile).as_tiles());
            mark(&tag.root, "unhearing", scene.earshot.is_some_and(|earshot| tiles > earshot));
            mark(&tag.root, "typing", figure.typing && !bubble.is_some_and(|it| it.is_growing));
            mark(&tag.root, "hurt", is_hurt(figure));
            style(&tag.root, "--health", &format!("{}%", figure.health * 100 / FULL_HEALTH));
        }
    }

    /// For speech, a charge or a vote, if its speaker is in sight.
    pub fn add_bubble(&mut self, event: &Event, speaking: Speaking) {
        let testimony = testified::bubble(event);
        let voice = event.voice.or(testimony.as_ref().map(|_| Voice::Normal));
        let (Some(voice), Some(speaker), Some(_)) = (voice, event.actor, event.at) else { return };
        let words = testimony.as_deref().or(event.words.as_deref()).unwrap_or("…");
        self.fill_bubble(speaker, &name_of(voice), words, false, speaking);
    }

    /// For the words so far. If no more come, it goes as any other does.
    pub fn grow_bubble(
        &mut self,
        speaker: PersonId,
        voice: Voice,
        words: &str,
        speaking: Speaking,
    ) {
        self.fill_bubble(
            speaker,
            &name_of(voice),
            &format!("{}…", words.trim_end()),
            true,
            speaking,
        );
    }

    /// For a deed that the picture alone does not explain. It takes the place of the actor's speech.
    pub fn add_caption(&mut self, actor: PersonId, text: &str, speaking: Speaking) {
        self.fill_bubble(actor, "caption", text, false, speaking);
    }

    fn fill_bubble(
        &mut self,
        speaker: PersonId,
        class: &str,
        words: &str,
        is_growing: bool,
        Speaking { cast, me, now_s }: Speaking,
    ) {
        // A growing bubble keeps its element and its turn, or it would blink and jump at every word.
        self.bubbles.retain(|bubble| bubble.speaker != speaker || bubble.is_growing);
        let index = self.bubbles.iter().position(|bubble| bubble.speaker == speaker);
        let index = index.unwrap_or_else(|| {
            self.bubbles.drain(..(self.bubbles.len() + 1).saturating_sub(BUBBLES_LIMIT));
            let root = add(&self.layer, "div", "", "");
            dom::set(&root, "data-speaker", &cast.called(Some(speaker)));
            self.bubbles.push(Bubble { root, speaker, size: [0.0; 2], until_s: 0.0, is_growing });
            self.bubbles.len() - 1
        });
        let bubble = &mut self.bubbles[index];
        let root = &bubble.root;
        root.set_class_name(&format!("bubble {class}"));
        mark(root, "mine", me == Some(speaker));
        mark(root, "growing", is_growing);
        dom::write(root, words);
        bubble.size = [root.offset_width() as f32, root.offset_height() as f32];
        bubble.until_s = now_s + READING_S + f64::from(line_ms(words, LETTER_MS)) / 1000.0;
        bubble.is_growing = is_growing;
    }

    /// What changes with each frame.
    pub fn place(&mut self, scene: &Scene, renderer: &dyn Renderer, surface: &HtmlElement) {
        let body = |who| body(who, scene, renderer);
        self.bubbles.retain(|it| scene.seconds < it.until_s && body(it.speaker).is_some());
        self.tags.retain(|&who, _| body(who).is_some());
        // Measured before anything moves, or the browser would work the styles out twice.
        let page = Page {
            size: [surface.client_width() as f32, surface.client_height() as f32],
            plates: self.plates.iter().filter_map(area).collect(),
            player: scene.me.and_then(body),
        };
        let names = self.names(scene, renderer);
        let layout = layout::lay_out(&page, &names, &self.speeches(scene, renderer));

        for (name, placed) in names.iter().zip(&layout.names) {
            let tag = &self.tags[&name.who];
            put(&tag.root, placed.area.foot());
            mark(&tag.root, "crowded", !placed.is_shown);
            mark(&tag.note, "crowded", !placed.shows_note);
        }
        if let Some(mine) = scene.me.filter(|_| !self.names_me).and_then(|me| self.tags.get(&me))
            && let Some(player) = page.player
        {
            put(&mine.root, player.head);
        }
        self.put_bubbles(&layout.bubbles);
        if let Some(tile) = scene.picked_thing.and_then(|id| scene.tile_of_thing(id))
            && let Some(point) = renderer.project([tile.x as f32, tile.y as f32], THING_LIFT)
        {
            put(&self.thing, point);
        }
    }

    /// Those with a note that is needed, then whoever is picked, and then the nearest to the player.
    fn names(&self, scene: &Scene, renderer: &dyn Renderer) -> Vec<Name> {
        let name = |(&who, tag): (&PersonId, &Tag)| {
            Some(Name {
                who,
                body: body(who, scene, renderer)?,
                width: tag.width,
                has_health_bar: is_hurt(scene.figure(Some(who))?),
                note_width: tag.note_width,
                is_note_needed: tag.is_note_needed,
            })
        };
        let named = self.tags.iter().filter(|&(&who, _)| self.names_me || scene.me != Some(who));
        let mut names: Vec<Name> = named.filter_map(name).collect();
        let distance = |who| Some(scene.figure(Some(who))?.tile.distance(scene.my_figure()?.tile));
        sort_by_key(&mut names, |name| {
            (!name.is_note_needed, scene.picked != Some(name.who), distance(name.who))
        });
        names
    }

    /// The newest first.
    fn speeches(&self, scene: &Scene, renderer: &dyn Renderer) -> Vec<Speech> {
        let addressee = scene.picked.and_then(|who| body(who, scene, renderer));
        let speech = |bubble: &Bubble| {
            let body = body(bubble.speaker, scene, renderer)?;
            // The player's own line goes underfoot rather than over the person it is for.
            let goes_under = scene.me == Some(bubble.speaker)
                && addressee.is_some_and(|other| layout::would_cover(body.head, other.head));
            Some(Speech { body, size: bubble.size, goes_under })
        };
        self.bubbles.iter().rev().filter_map(speech).collect()
    }

    fn put_bubbles(&self, places: &[Placed]) {
        for (bubble, place) in self.bubbles.iter().rev().zip(places) {
            let top = place.area.corner[1];
            put(&bubble.root, place.area.corner);
            style(&bubble.root, "--tail-x", &format!("{:.0}px", place.tail_x));
            style(&bubble.root, "--tail-length", &format!("{:.0}px", place.tail_length));
            // Lower ones cover the tails of higher ones. By rank, since each change repaints them all.
            let above = places.iter().filter(|other| other.area.corner[1] < top).count();
            style(&bubble.root, "z-index", &(2 + above).to_string());
        }
    }
}
