//! Where names and speech bubbles go, so that they cover neither each other, nor a plate, nor the
//! player. All is in CSS pixels.

use unscripted_core::PersonId;

const MARGIN_PX: f32 = 6.0;
/// The gap between a head and its bubble, which the name takes.
const NAME_GAP_PX: f32 = 26.0;
/// Of a name, and of the note over it.
const ROW_PX: f32 = 18.0;
const HEALTH_BAR_PX: f32 = 6.0;
const BODY_WIDTH_PX: f32 = 30.0;
const NAME_SPACING_PX: f32 = 1.0;
/// Any further from its person, a name would be taken for someone else's.
const NAME_STRAY_PX: f32 = 38.0;
/// With more, a crowd is a wall of text.
const NOTES_LIMIT: usize = 5;
/// A bubble's rounded corner, from which no tail can hang.
const CORNER_PX: f32 = 8.0;
const SHORTEST_TAIL_PX: f32 = 7.0;
/// A longer one is hard to follow past the people that it crosses.
const LONGEST_TAIL_PX: f32 = 90.0;

/// A part of the page that a label takes, or must keep clear of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub corner: [f32; 2],
    pub size: [f32; 2],
}

impl Area {
    /// One that stands on a point.
    fn over([x, y]: [f32; 2], size: [f32; 2]) -> Self {
        Self { corner: [x - size[0] / 2.0, y - size[1]], size }
    }

    /// The point that it stands on.
    pub fn foot(&self) -> [f32; 2] {
        [self.corner[0] + self.size[0] / 2.0, self.corner[1] + self.size[1]]
    }

    pub fn covers(&self, other: &Self) -> bool {
        self.is_within(other, 0.0)
    }

    fn is_within(&self, other: &Self, gap: f32) -> bool {
        (0..2).all(|axis| {
            self.corner[axis] < other.corner[axis] + other.size[axis] + gap
                && other.corner[axis] < self.corner[axis] + self.size[axis] + gap
        })
    }
}

/// Where someone is drawn.
#[derive(Clone, Copy)]
pub struct Body {
    pub head: [f32; 2],
    pub feet: [f32; 2],
}

impl Body {
    pub fn area(self) -> Area {
        Area::over([self.head[0], self.feet[1]], [BODY_WIDTH_PX, self.feet[1] - self.head[1]])
    }

    fn with_name(self) -> Area {
        Self { head: [self.head[0], self.head[1] - ROW_PX], ..self }.area()
    }
}

pub struct Name {
    pub who: PersonId,
    pub body: Body,
    pub width: f32,
    pub has_health_bar: bool,
    /// Of the line over the name; nothing if there is none.
    pub note_width: f32,
    /// The name makes room for its note. Any other note takes only what is left.
    pub is_note_needed: bool,
}

pub struct Speech {
    pub body: Body,
    pub size: [f32; 2],
    /// It goes under the speaker's feet even if there is room overhead.
    pub goes_under: bool,
}

/// Whether a bubble over the one head would cover the other.
pub fn would_cover(head: [f32; 2], other_head: [f32; 2]) -> bool {
    other_head[1] < head[1] + MARGIN_PX
}

pub struct Page {
    pub size: [f32; 2],
    /// What lies over the world.
    pub plates: Vec<Area>,
    pub player: Option<Body>,
}

pub struct Layout {
    pub names: Vec<PlacedName>,
    pub bubbles: Vec<Placed>,
}

pub struct PlacedName {
    /// With its note, if that is shown.
    pub area: Area,
    pub is_shown: bool,
    pub shows_note: bool,
}

pub struct Placed {
    pub area: Area,
    /// From the bubble's left edge.
    pub tail_x: f32,
    pub tail_length: f32,
    /// It covers nothing that was there before it.
    is_clear: bool,
    is_by_its_speaker: bool,
}

/// Names and speeches each come in the order of their claim to room.
pub fn lay_out(page: &Page, names: &[Name], speeches: &[Speech]) -> Layout {
    let mut to_show = page.plates.clone();
    to_show.extend(page.player.map(Body::area));
    let mut placed = place_names(page, names, &to_show);

    // Speech makes way for every name, if it can still be told whose it is.
    let mut with_speakers = to_show.clone();
    with_speakers.extend(speeches.iter().map(|speech| speech.body.with_name()));
    let mut with_names = with_speakers.clone();
    with_names.extend(placed.iter().filter(|name| name.is_shown).map(|name| name.area));
    let mut bubbles = place_bubbles(speeches, page.size, with_names);
    let names_stay = bubbles.iter().all(|bubble| bubble.is_clear && bubble.is_by_its_speaker);
    if !names_stay {
        for taken in [with_speakers, to_show.clone(), vec![]] {
            bubbles = place_bubbles(speeches, page.size, taken);
            if bubbles.iter().all(|bubble| bubble.is_clear) {
                break;
            }
        }
    }
    to_show.extend(bubbles.iter().map(|bubble| bubble.area));
    if !names_stay {
        placed = place_names(page, names, &to_show);
    }
    add_notes(names, &mut placed, &to_show);
    Layout { names: placed, bubbles }
}

/// Two names that would overlap each give way by half, so that neither jumps as they pass.
fn give_way(name: &Name, all: &[Name]) -> [f32; 2] {
    let [x, y] = name.body.head;
    let mut push = 0.0;
    for other in all {
        let [other_x, other_y] = other.body.head;
        if other.who != name.who && (other_y - y).abs() < ROW_PX {
            let room = (name.width + other.width) / 2.0 + 2.0 * NAME_SPACING_PX;
            let overlap = (room - (other_x - x).abs()).max(0.0);
            let is_left = (x, name.who) < (other_x, other.who);
            push += if is_left { -overlap / 2.0 } else { overlap / 2.0 };
        }
    }
    [x + push.clamp(-NAME_STRAY_PX, NAME_STRAY_PX), y]
}

fn place_names(page: &Page, names: &[Name], to_show: &[Area]) -> Vec<PlacedName> {
    let mut taken = to_show.to_vec();
    let mut placed = vec![];
    for name in names {
        let shows_note = name.is_note_needed && name.note_width > 0.0;
        let mut size = [name.width, ROW_PX + if name.has_health_bar { HEALTH_BAR_PX } else { 0.0 }];
        if shows_note {
            size = [size[0].max(name.note_width), size[1] + ROW_PX];
        }
        let overhead = Area::over(give_way(name, names), size);
        let [x, y] = name.body.feet;
        let underfoot = Area::over([x, y + NAME_SPACING_PX + size[1]], size);
        // Over the head of someone just in front of the player, a name would be taken for the player's.
        let is_in_front = page.player.is_some_and(|player| {
            let is_in_line = (x - player.feet[0]).abs() < BODY_WIDTH_PX / 2.0;
            is_in_line && y > player.feet[1] && player.area().covers(&overhead)
        });
        let wanted = if is_in_front { [underfoot, overhead] } else { [overhead, underfoot] };
        let free = wanted.into_iter().find_map(|it| room_for_name(it, page.size, &taken));
        taken.extend(free);
        placed.push(PlacedName {
            area: free.unwrap_or(overhead),
            is_shown: free.is_some(),
            shows_note,
        });
    }
    placed
}

fn room_for_name(wanted: Area, page: [f32; 2], taken: &[Area]) -> Option<Area> {
    let is_near = |other: &&Area| other.is_within(&wanted, NAME_STRAY_PX + MARGIN_PX);
    let near: Vec<Area> = taken.iter().filter(is_near).copied().collect();
    let has_not_strayed = |area: &Area| {
        (0..2).all(|axis| (area.corner[axis] - wanted.corner[axis]).abs() <= NAME_STRAY_PX)
    };
    free_area(wanted, NAME_SPACING_PX, page, &near).filter(has_not_strayed)
}

fn add_notes(names: &[Name], placed: &mut [PlacedName], to_show: &[Area]) {
    for (index, name) in names.iter().enumerate() {
        let notes = placed.iter().filter(|it| it.shows_note).count();
        let PlacedName { area, is_shown, shows_note } = placed[index];
        // Over a name that is underfoot, a note would hide its person.
        let is_overhead = is_shown && area.corner[1] < name.body.head[1];
        if !is_overhead || shows_note || name.note_width == 0.0 || notes >= NOTES_LIMIT {
            continue;
        }
        let whole =
            Area::over(area.foot(), [name.width.max(name.note_width), area.size[1] + ROW_PX]);
        let others = placed.iter().enumerate().filter(|&(at, it)| at != index && it.is_shown);
        if others.map(|(_, it)| &it.area).chain(to_show).all(|other| !other.covers(&whole)) {
            placed[index] = PlacedName { area: whole, is_shown, shows_note: true };
        }
    }
}

/// The first sits on its speaker, and later ones make way.
fn place_bubbles(speeches: &[Speech], page: [f32; 2], mut taken: Vec<Area>) -> Vec<Placed> {
    let mut placed = vec![];
    for &Speech { body: Body { head: [x, y], feet }, size, goes_under } in speeches {
        let resting = Area::over([x, y - NAME_GAP_PX], size);
        let under = Area::over([x, feet[1] + 2.0 * MARGIN_PX + size[1]], size);
        let free = free_area(if goes_under { under } else { resting }, MARGIN_PX, page, &taken);
        let corner = [0, 1].map(|axis| on_page(resting.corner[axis], size[axis], page[axis]));
        let area = free.unwrap_or(Area { corner, size });
        let [left, top] = area.corner;
        let has_tail = (left + CORNER_PX..left + size[0] - CORNER_PX).contains(&x)
            && top <= resting.corner[1] + CORNER_PX
            && !goes_under;
        let tail_length =
            if has_tail { (resting.corner[1] - top).max(0.0) + SHORTEST_TAIL_PX } else { 0.0 };
        taken.push(area);
        let is_by_its_speaker = match goes_under {
            true => area.covers(&under),
            false => has_tail && tail_length <= LONGEST_TAIL_PX,
        };
        let is_clear = free.is_some();
        placed.push(Placed { area, tail_x: x - left, tail_length, is_clear, is_by_its_speaker });
    }
    placed
}

fn on_page(edge: f32, length: f32, page: f32) -> f32 {
    edge.min(page - length - MARGIN_PX).max(MARGIN_PX)
}

/// The nearest place to `wanted` that is on the page and covers nothing that is taken, if there is
/// one. It keeps a `gap` from what it makes way for.
fn free_area(wanted: Area, gap: f32, page: [f32; 2], taken: &[Area]) -> Option<Area> {
    let Area { corner, size } = wanted;
    let edges_along = |axis: usize| {
        let mut edges = vec![corner[axis]];
        for other in taken {
            edges.push(other.corner[axis] - size[axis] - gap);
            edges.push(other.corner[axis] + other.size[axis] + gap);
        }
        edges.into_iter().map(|edge| on_page(edge, size[axis], page[axis])).collect::<Vec<_>>()
    };
    let tops = edges_along(1);
    let mut best = None;
    let mut least_cost = f32::INFINITY;
    for left in edges_along(0) {
        for &top in &tops {
            // Below its place, a label would cover its own person.
            let cost = (left - corner[0]).abs() + (corner[1] - top).max((top - corner[1]) * 3.0);
            let area = Area { corner: [left, top], size };
            if cost < least_cost && taken.iter().all(|other| !other.covers(&area)) {
                best = Some(area);
                least_cost = cost;
            }
        }
    }
    best
}
