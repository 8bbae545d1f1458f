//! Things as they lie: alone or in a heap, shut or open, locked or forced, bare or half buried.

use unscripted_core::look::Shape;
use unscripted_web::words::name_of;

use super::sheet::drawing;
use super::{Ink, Sheet, WOOD, hash, props};

const FILE: &str = include_str!("things.txt");
/// A larger heap looks like one of this many.
pub const HEAP_LIMIT: u32 = 3;
const ICON_PX: i32 = 16;
/// Of the dashes round what is hidden. No light dims it.
const DASHES: Ink = Sheet::FIRE | 0xe6dcff;

/// What shows of a lock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    Padlock,
    OpenPadlock,
    /// A padlock on a bar as wide as a door.
    Bar,
    Splinters,
}

/// How a thing that was hidden, and has been found, is covered. Dashes go round either.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cover {
    Earth,
    Shadow,
}

/// All that decides the picture of one thing or heap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Lying {
    pub shape: Shape,
    /// From 1 to [`HEAP_LIMIT`].
    pub copies: u32,
    pub is_open: bool,
    pub mark: Option<Mark>,
    pub cover: Option<Cover>,
}

impl Lying {
    pub fn plain(shape: Shape, copies: u32) -> Self {
        Self { shape, copies: copies.clamp(1, HEAP_LIMIT), is_open: false, mark: None, cover: None }
    }

    /// As it is best known, where no count is given.
    pub fn typical(shape: Shape) -> Self {
        Self::plain(shape, if shape == Shape::Coins { HEAP_LIMIT } else { 1 })
    }
}

fn drawn(name: &str) -> Sheet {
    props::inked(drawing(FILE, name))
}

pub fn mark(mark: Mark) -> Sheet {
    match mark {
        Mark::Padlock => drawn("padlock"),
        Mark::OpenPadlock => drawn("padlock open"),
        Mark::Splinters => drawn("splinters"),
        Mark::Bar => {
            let bar = drawn("bar");
            let mut sheet = Sheet::new(bar.width, 10);
            sheet.paste(0, 0, &bar);
            sheet.paste(6, 2, &drawn("padlock"));
            sheet
        }
    }
}

pub fn paint(lying: Lying) -> Sheet {
    let name = name_of(lying.shape);
    let open = drawing(FILE, &format!("{name} open"));
    let mut one = if lying.is_open && !open.is_empty() { props::inked(open) } else { drawn(&name) };
    if let Some(mark) = lying.mark.map(mark) {
        // A padlock that hangs open has been moved off the hasp.
        let aside = if lying.mark == Some(Mark::OpenPadlock) { 1 } else { 2 };
        one.paste((one.width - mark.width) / aside, one.height - mark.height, &mark);
    }
    let stacked = drawing(FILE, &format!("{name} {}", lying.copies));
    let mut sheet =
        if stacked.is_empty() { heap(&one, lying.copies) } else { props::inked(stacked) };
    let Sheet { width, height, .. } = sheet;
    match lying.cover {
        Some(Cover::Earth) => {
            let mut buried = Sheet::new(width + 4, height.max(7));
            sheet.shade([0, 0, width, height], 0.15);
            buried.paste(2, 0, &sheet);
            buried.paste(0, buried.height - 6, &mound(width + 4));
            dashed(&buried)
        }
        Some(Cover::Shadow) => {
            sheet.shade([0, 0, width, height], 0.3);
            dashed(&sheet)
        }
        None => sheet,
    }
}

fn dashed(inner: &Sheet) -> Sheet {
    let [width, height] = [inner.width + 2, inner.height + 2];
    let mut sheet = Sheet::new(width, height);
    sheet.fill([0, 0, width, height], |x, y| {
        let [from_side, from_end] = [x.min(width - 1 - x), y.min(height - 1 - y)];
        (from_side.min(from_end) == 0 && from_side.max(from_end) % 4 < 2).then_some(DASHES)
    });
    sheet.paste(1, 1, inner);
    sheet
}

pub fn flames(is_mirrored: bool) -> Sheet {
    let flames = drawn("flames");
    let Sheet { width, height, .. } = flames;
    let mut sheet = Sheet::new(width, height);
    sheet.fill([0, 0, width, height], |x, y| {
        let ink = flames.get(if is_mirrored { width - 1 - x } else { x }, y);
        ink.filter(|ink| ink & Sheet::FIRE != 0)
    });
    sheet
}

fn heap(one: &Sheet, copies: u32) -> Sheet {
    // From the back to the front, each from the top left.
    let places: &[[i32; 2]] = match copies {
        ..=1 => &[[0, 0]],
        2 => &[[4, 0], [0, 2]],
        _ => &[[3, 0], [6, 3], [0, 4]],
    };
    let most = |axis: usize| places.iter().map(|place| place[axis]).max().unwrap_or(0);
    let mut sheet = Sheet::new(one.width + most(0), one.height + most(1));
    for &[x, y] in places {
        sheet.paste(x, y, one);
    }
    sheet
}

fn mound(width: i32) -> Sheet {
    let mut sheet = Sheet::new(width, 6);
    sheet.fill([1, 1, width - 2, 4], |x, y| {
        let top = (2 - x.min(width - 3 - x)).max(i32::from(hash(x, 0, 80) > 0.6));
        (y >= top).then(|| WOOD[1 + usize::from(y == top || hash(x, y, 81) > 0.75)])
    });
    sheet.outlined()
}

/// In the middle of a square.
pub fn icon(shape: Shape) -> Sheet {
    let thing = paint(Lying::typical(shape));
    let [left, top] = [thing.width, thing.height].map(|size| (ICON_PX - size) / 2);
    let mut sheet = Sheet::new(ICON_PX, ICON_PX);
    sheet.paste(left, top, &thing);
    sheet
}
