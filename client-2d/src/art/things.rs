//! Things as they lie: alone or in a heap, shut or open, locked or forced, bare or half buried.

use unscripted_core::look::Shape;
use unscripted_web::words::name_of;

use super::sheet::drawing;
use super::{Sheet, WOOD, hash, props};

const FILE: &str = include_str!("things.txt");
/// A larger heap looks like one of this many.
pub const HEAP_LIMIT: u32 = 3;
const ICON_PX: i32 = 16;
/// An icon is enlarged here, so that it stays crisp however the page scales it.
const ICON_SCALE: i32 = 4;

/// What shows of a lock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    Padlock,
    OpenPadlock,
    /// A padlock on a bar as wide as a door.
    Bar,
    Splinters,
}

/// How a thing that was hidden, and has been found, is told from one in plain view.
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
        one.paste((one.width - mark.width) / 2, one.height - mark.height, &mark);
    }
    let mut sheet = heap(&one, lying.copies);
    let Sheet { width, height, .. } = sheet;
    match lying.cover {
        Some(Cover::Earth) => {
            let mut buried = Sheet::new(width + 4, height.max(7));
            sheet.shade([0, 0, width, height], 0.15);
            buried.paste(2, 0, &sheet);
            buried.paste(0, buried.height - 6, &mound(width + 4));
            return buried;
        }
        Some(Cover::Shadow) => sheet.shade([0, 0, width, height], 0.45),
        None => {}
    }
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
    let side = ICON_PX * ICON_SCALE;
    let mut sheet = Sheet::new(side, side);
    sheet.fill([0, 0, side, side], |x, y| thing.get(x / ICON_SCALE - left, y / ICON_SCALE - top));
    sheet
}
