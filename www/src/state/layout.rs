//! Where names and speech bubbles go, so that they do not cover each other. All is in CSS pixels.

use unscripted_core::PersonId;

const MARGIN_PX: f32 = 6.0;
/// The gap between a head and its bubble, which the name takes.
const NAME_GAP_PX: f32 = 26.0;
const NAME_HEIGHT_PX: f32 = 16.0;
const BODY_WIDTH_PX: f32 = 44.0;
const NAME_SPACING_PX: f32 = 2.0;
/// With more, a crowd is a wall of text.
const NOTES_LIMIT: usize = 5;
/// A bubble's rounded corner, from which no tail can hang.
const CORNER_PX: f32 = 8.0;
const SHORTEST_TAIL_PX: f32 = 7.0;

pub struct Name {
    pub who: PersonId,
    pub head: [f32; 2],
    pub width: f32,
}

/// Two names that would overlap each give way by half.
pub fn place_name(name: &Name, all: &[Name]) -> [f32; 2] {
    let [x, y] = name.head;
    let mut push = 0.0;
    for other in all {
        let [other_x, other_y] = other.head;
        if other.who != name.who && (other_y - y).abs() < NAME_HEIGHT_PX {
            let room = (name.width + other.width) / 2.0 + NAME_SPACING_PX;
            let overlap = (room - (other_x - x).abs()).max(0.0);
            let is_left = (x, name.who) < (other_x, other.who);
            push += if is_left { -overlap / 2.0 } else { overlap / 2.0 };
        }
    }
    [x + push, y]
}

/// The line over a name.
pub struct Note {
    pub who: PersonId,
    pub width: f32,
    /// It is shown whatever it covers.
    pub is_needed: bool,
}

/// Whose notes there is room for. `names` are where they have been placed, and `notes` come in the
/// order of their claim.
pub fn notes_with_room(notes: &[Note], names: &[Name]) -> Vec<PersonId> {
    let mut shown: Vec<Name> = vec![];
    for note in notes {
        let Some(&Name { who, head: [x, y], .. }) = names.iter().find(|it| it.who == note.who)
        else {
            continue;
        };
        let head = [x, y - NAME_HEIGHT_PX];
        let covers = |other: &Name| {
            other.who != who
                && (other.head[0] - x).abs() < (other.width + note.width) / 2.0 + NAME_SPACING_PX
                && (other.head[1] - head[1]).abs() < NAME_HEIGHT_PX - NAME_SPACING_PX
        };
        let has_room = shown.len() < NOTES_LIMIT && !names.iter().chain(&shown).any(covers);
        if note.is_needed || has_room {
            shown.push(Name { who, head, width: note.width });
        }
    }
    shown.iter().map(|note| note.who).collect()
}

pub struct Speech {
    pub head: [f32; 2],
    pub feet: [f32; 2],
    pub size: [f32; 2],
    /// It goes under the speaker's feet even if there is room overhead.
    pub goes_under: bool,
}

/// Whether a bubble over the one head would cover the other.
pub fn would_cover(head: [f32; 2], other_head: [f32; 2]) -> bool {
    other_head[1] < head[1] + MARGIN_PX
}

/// A part of the page that a bubble takes, or must keep clear of.
#[derive(Clone, Copy)]
pub struct Area {
    pub corner: [f32; 2],
    pub size: [f32; 2],
}

/// What someone takes up, with their name.
pub fn body([x, head]: [f32; 2], feet: [f32; 2]) -> Area {
    let top = head - NAME_HEIGHT_PX;
    Area { corner: [x - BODY_WIDTH_PX / 2.0, top], size: [BODY_WIDTH_PX, feet[1] - top] }
}

pub struct Placed {
    pub corner: [f32; 2],
    /// From the bubble's left edge.
    pub tail_x: f32,
    pub tail_length: f32,
    /// It covers nothing that was there before it.
    is_clear: bool,
}

/// The first sits on its speaker, and later ones make way. All keep clear of what is `to_show`,
/// for as long as that leaves each a place of its own.
pub fn place_bubbles(speeches: &[Speech], page: [f32; 2], to_show: Vec<Area>) -> Vec<Placed> {
    let placed = place_among(speeches, page, to_show);
    if placed.iter().all(|it| it.is_clear) { placed } else { place_among(speeches, page, vec![]) }
}

fn place_among(speeches: &[Speech], page: [f32; 2], mut taken: Vec<Area>) -> Vec<Placed> {
    let mut placed = vec![];
    for &Speech { head: [x, y], feet, size, goes_under } in speeches {
        let [width, height] = size;
        let resting_top = y - NAME_GAP_PX - height;
        let wanted_top = if goes_under { feet[1] + 2.0 * MARGIN_PX } else { resting_top };
        let free = free_corner([x - width / 2.0, wanted_top], size, page, &taken);
        let corner = free.unwrap_or([
            on_page(x - width / 2.0, width, page[0]),
            on_page(resting_top, height, page[1]),
        ]);
        let [left, top] = corner;
        let has_tail = (left + CORNER_PX..left + width - CORNER_PX).contains(&x)
            && top <= resting_top + CORNER_PX
            && !goes_under;
        let tail_length =
            if has_tail { (resting_top - top).max(0.0) + SHORTEST_TAIL_PX } else { 0.0 };
        taken.push(Area { corner, size });
        placed.push(Placed { corner, tail_x: x - left, tail_length, is_clear: free.is_some() });
    }
    placed
}

fn on_page(edge: f32, length: f32, page: f32) -> f32 {
    edge.min(page - length - MARGIN_PX).max(MARGIN_PX)
}

/// The nearest place to `wanted` that is on the page and covers nothing that is taken, if there is one.
fn free_corner(
    wanted: [f32; 2],
    size: [f32; 2],
    page: [f32; 2],
    taken: &[Area],
) -> Option<[f32; 2]> {
    let edges_along = |axis: usize| {
        let mut edges = vec![wanted[axis]];
        for other in taken {
            edges.push(other.corner[axis] - size[axis] - MARGIN_PX);
            edges.push(other.corner[axis] + other.size[axis] + MARGIN_PX);
        }
        edges.into_iter().map(|edge| on_page(edge, size[axis], page[axis])).collect::<Vec<_>>()
    };
    let lefts = edges_along(0);
    let tops = edges_along(1);
    let is_free = |corner: &[f32; 2]| {
        taken.iter().all(|other| {
            (0..2).any(|axis| {
                corner[axis] >= other.corner[axis] + other.size[axis]
                    || corner[axis] + size[axis] <= other.corner[axis]
            })
        })
    };
    // Below its place, a bubble would cover its speaker.
    let cost = |&[left, top]: &[f32; 2]| {
        ((left - wanted[0]).abs() + (wanted[1] - top).max((top - wanted[1]) * 3.0)) as u32
    };
    let corners = lefts.iter().flat_map(|&left| tops.iter().map(move |&top| [left, top]));
    corners.filter(is_free).min_by_key(cost)
}
