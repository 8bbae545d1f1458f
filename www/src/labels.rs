//! Names, wounds and speech bubbles, in HTML over the canvas.

use std::collections::BTreeMap;

use unscripted_core::PersonId;
use unscripted_core::numbers::{FULL_HEALTH, line_ms};
use unscripted_core::protocol::{Event, Pose};
use web_sys::HtmlElement;

use crate::app::App;
use crate::dom::{self, add, element, mark, style};
use crate::words::{calling, marks, name_of};

/// A bubble stays this long, and longer for each letter.
const READING_S: f64 = 4.0;
const LETTER_MS: u32 = 60;
const MARGIN_PX: f32 = 6.0;
/// The gap between a head and its bubble, which the name takes.
const NAME_PX: f32 = 26.0;
/// A name's own height.
const TAG_PX: f32 = 16.0;

#[derive(Default)]
pub(crate) struct Labels {
    tags: BTreeMap<PersonId, Tag>,
    /// Oldest first.
    bubbles: Vec<Bubble>,
}

struct Tag {
    root: HtmlElement,
    note: HtmlElement,
    /// Of the name.
    width: f32,
}

struct Bubble {
    root: HtmlElement,
    speaker: PersonId,
    size: [f32; 2],
    until_s: f64,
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

impl App {
    /// What changes with each view.
    pub fn refresh_labels(&mut self) {
        for figure in &self.scene.figures {
            let Some(met) = self.cast.get(&figure.id) else { continue };
            let tag = self.labels.tags.entry(figure.id).or_insert_with(|| {
                let root = add(&element("labels"), "div", "tag", "");
                let note = add(&root, "small", "", "");
                let name = add(&root, "b", &marks(&self.game, met).join(" "), &met.name);
                add(&root, "i", "", "");
                Tag { root, note, width: name.offset_width() as f32 }
            });
            let picked = self.scene.picked == Some(figure.id);
            let note = match figure.pose {
                Pose::Dead => t!("pose-dead"),
                Pose::Asleep => t!("pose-asleep"),
                _ if picked && figure.doing.is_empty() => calling(&self.game, met),
                _ if picked => figure.doing.clone(),
                _ => String::new(),
            };
            let speaking = self.labels.bubbles.iter().any(|bubble| bubble.speaker == figure.id);
            dom::write(&tag.note, if speaking { "" } else { &note });
            mark(&tag.root, "me", self.scene.me == Some(figure.id));
            mark(&tag.root, "picked", picked);
            mark(&tag.root, "gone", !figure.in_sight);
            mark(&tag.root, "typing", figure.typing);
            mark(&tag.root, "hurt", (1..FULL_HEALTH).contains(&figure.health));
            style(&tag.root, "--health", &format!("{}%", figure.health * 100 / FULL_HEALTH));
        }
    }

    pub fn label_event(&mut self, event: &Event) {
        let (Some(voice), Some(speaker), Some(_)) = (event.voice, event.actor, event.at) else {
            return;
        };
        let words = event.words.as_deref().unwrap_or("…");
        let root = add(&element("labels"), "div", &format!("bubble {}", name_of(voice)), words);
        mark(&root, "mine", event.actor == self.scene.me);
        dom::set(&root, "data-speaker", &self.name(event.actor));
        let size = [root.offset_width() as f32, root.offset_height() as f32];
        let until_s = dom::now_s() + READING_S + f64::from(line_ms(words, LETTER_MS)) / 1000.0;
        self.labels.bubbles.retain(|bubble| bubble.speaker != speaker);
        self.labels.bubbles.push(Bubble { root, speaker, size, until_s });
    }

    /// What changes with each frame.
    pub fn place_labels(&mut self) {
        let (scene, renderer) = (&self.scene, &self.renderer);
        let head = |id: PersonId| {
            let figure = scene.figure(Some(id))?;
            renderer.project(figure.at, if figure.pose == Pose::Dead { 0.5 } else { 1.0 })
        };

        self.labels
            .bubbles
            .retain(|bubble| scene.seconds < bubble.until_s && head(bubble.speaker).is_some());
        // Measured before anything moves, or the browser would work the styles out twice.
        let stage = (!self.labels.bubbles.is_empty()).then(|| element("stage"));
        let page = stage.map_or([0; 2], |stage| [stage.client_width(), stage.client_height()]);
        let page = page.map(|pixels| pixels as f32);
        self.labels.tags.retain(|&id, _| head(id).is_some());
        let named = self.labels.tags.iter().filter_map(|(&id, tag)| Some((id, tag, head(id)?)));
        let (others, mine): (Vec<_>, Vec<_>) = named.partition(|&(id, ..)| scene.me != Some(id));
        mine.iter().for_each(|(_, tag, at)| put(&tag.root, *at));
        for &(id, tag, [x, y]) in &others {
            // Two names that would overlap each give way by half.
            let level =
                others.iter().filter(|(other, _, at)| *other != id && (at[1] - y).abs() < TAG_PX);
            let pushes = level.map(|&(other, its, at)| {
                let overlap = ((tag.width + its.width) / 2.0 + 2.0 - (at[0] - x).abs()).max(0.0);
                if (x, id) < (at[0], other) { -overlap / 2.0 } else { overlap / 2.0 }
            });
            put(&tag.root, [x + pushes.sum::<f32>(), y]);
        }
        let mut taken = vec![];
        // The newest sits on its speaker, and older ones make way.
        for bubble in self.labels.bubbles.iter().rev() {
            let (Some([x, y]), [width, height]) = (head(bubble.speaker), bubble.size) else {
                continue;
            };
            // The player's own line goes underfoot rather than over the person it is for.
            let feet = scene
                .figure(scene.me)
                .filter(|me| me.id == bubble.speaker)
                .and_then(|me| renderer.project(me.at, 0.0));
            let under = feet.filter(|_| {
                scene.picked.and_then(head).is_some_and(|other| other[1] < y + MARGIN_PX)
            });
            let resting = [
                x - width / 2.0,
                under.map_or(y - NAME_PX - height, |feet| feet[1] + 2.0 * MARGIN_PX),
            ];
            let [left, top] = free_corner(resting, bubble.size, page, &taken);
            taken.push([left, top, left + width, top + height]);
            put(&bubble.root, [left, top]);
            let points = (left + 8.0..left + width - 8.0).contains(&x)
                && top <= resting[1] + 8.0
                && under.is_none();
            style(&bubble.root, "--tail-x", &format!("{:.0}px", x - left));
            style(
                &bubble.root,
                "--tail-length",
                &format!("{:.0}px", if points { (resting[1] - top).max(0.0) + 7.0 } else { 0.0 }),
            );
        }
        // Lower ones cover the tails of higher ones. By rank, since each change repaints them all.
        for (bubble, [_, top, ..]) in self.labels.bubbles.iter().rev().zip(&taken) {
            let above = taken.iter().filter(|[_, other, ..]| other < top).count();
            style(&bubble.root, "z-index", &(2 + above).to_string());
        }
    }
}

/// The nearest place to `wanted` that is on the page and covers no other bubble, if there is one.
fn free_corner(wanted: [f32; 2], size: [f32; 2], page: [f32; 2], taken: &[[f32; 4]]) -> [f32; 2] {
    let [lefts, tops] = [0, 1].map(|axis| {
        let beside = taken
            .iter()
            .flat_map(|other| [other[axis] - size[axis] - MARGIN_PX, other[axis + 2] + MARGIN_PX]);
        let on_page = |edge: f32| edge.min(page[axis] - size[axis] - MARGIN_PX).max(MARGIN_PX);
        [wanted[axis]].into_iter().chain(beside).map(on_page).collect::<Vec<_>>()
    });
    let is_free = |&[left, top]: &[f32; 2]| {
        taken
            .iter()
            .all(|&[l, t, r, b]| left >= r || left + size[0] <= l || top >= b || top + size[1] <= t)
    };
    // Below its place, a bubble would cover its speaker.
    let cost = |&[left, top]: &[f32; 2]| {
        ((left - wanted[0]).abs() + (wanted[1] - top).max((top - wanted[1]) * 3.0)) as u32
    };
    let corners = lefts.iter().flat_map(|&left| tops.iter().map(move |&top| [left, top]));
    corners.filter(is_free).min_by_key(cost).unwrap_or([lefts[0], tops[0]])
}
