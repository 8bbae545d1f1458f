//! A small picture, and the ways to draw on it.

/// `0xRRGGBB`. The top byte is its transparency, which also carries [`Sheet::GLASS`] and [`Sheet::FIRE`].
pub type Ink = u32;

const CLEAR: Ink = Sheet::CLEAR;
const OUTLINE: Ink = 0x2a1a22;

pub fn mix(from: Ink, to: Ink, amount: f32) -> Ink {
    let channel = |shift: u32| {
        let [a, b] = [from, to].map(|ink| (ink >> shift & 0xff) as f32);
        ((a + (b - a) * amount) as u32) << shift
    };
    from & CLEAR | channel(16) | channel(8) | channel(0)
}

#[derive(Clone)]
pub struct Sheet {
    pub width: i32,
    pub height: i32,
    pixels: Vec<Ink>,
}

impl Sheet {
    pub const CLEAR: Ink = 0xff00_0000;
    /// Marks glass that the shader lights from within at night.
    pub const GLASS: Ink = 0x0100_0000;
    /// Marks fire, which the shader never darkens.
    pub const FIRE: Ink = 0x0200_0000;

    pub fn new(width: i32, height: i32) -> Self {
        Self { width, height, pixels: vec![CLEAR; (width * height) as usize] }
    }

    fn index(&self, x: i32, y: i32) -> Option<usize> {
        ((0..self.width).contains(&x) && (0..self.height).contains(&y))
            .then(|| (y * self.width + x) as usize)
    }

    pub fn get(&self, x: i32, y: i32) -> Option<Ink> {
        self.index(x, y).map(|index| self.pixels[index]).filter(|&ink| ink != CLEAR)
    }

    pub fn dot(&mut self, x: i32, y: i32, ink: Ink) {
        if let Some(index) = self.index(x, y) {
            self.pixels[index] = ink;
        }
    }

    /// Asks for each pixel of an area, by its place within the area.
    pub fn fill(
        &mut self,
        [left, top, width, height]: [i32; 4],
        ink: impl Fn(i32, i32) -> Option<Ink>,
    ) {
        for y in 0..height {
            for x in 0..width {
                if let Some(ink) = ink(x, y) {
                    self.dot(left + x, top + y, ink);
                }
            }
        }
    }

    pub fn rect(&mut self, area: [i32; 4], ink: Ink) {
        self.fill(area, |_, _| Some(ink));
    }

    /// Darkens what is already drawn in an area.
    pub fn shade(&mut self, [left, top, width, height]: [i32; 4], amount: f32) {
        for y in top..top + height {
            for x in left..left + width {
                if let Some(ink) = self.get(x, y) {
                    self.dot(x, y, super::shaded(ink, amount));
                }
            }
        }
    }

    /// The ellipse that fills an area. `ink` is given each pixel's place in it, from −1 to 1.
    pub fn blob(&mut self, area: [i32; 4], ink: impl Fn(f32, f32) -> Ink) {
        self.fill(area, |x, y| {
            let [u, v] = [(x, area[2]), (y, area[3])]
                .map(|(at, size)| (at * 2 + 1) as f32 / size as f32 - 1.0);
            (u * u + v * v <= 1.0).then(|| ink(u, v))
        });
    }

    /// Rows of letters, split at white space. A letter without an ink is left clear.
    pub fn stamp(&mut self, left: i32, top: i32, rows: &str, ink: impl Fn(char) -> Option<Ink>) {
        for (y, row) in (top..).zip(rows.split_whitespace()) {
            for (x, letter) in (left..).zip(row.chars()) {
                if let Some(ink) = ink(letter) {
                    self.dot(x, y, ink);
                }
            }
        }
    }

    pub fn paste(&mut self, left: i32, top: i32, other: &Self) {
        let [x, y] = [left.max(0), top.max(0)];
        let width = (left + other.width).min(self.width) - x;
        let height = (top + other.height).min(self.height) - y;
        self.fill([x, y, width, height], |u, v| other.get(x + u - left, y + v - top));
    }

    /// With a dark edge, tinted by what it borders. The drawing must leave a pixel free for it.
    pub fn outlined(&self) -> Self {
        let mut outlined = self.clone();
        outlined.fill([0, 0, self.width, self.height], |x, y| {
            let beside = [(x, y - 1), (x - 1, y), (x + 1, y), (x, y + 1)]
                .into_iter()
                .find_map(|(x, y)| self.get(x, y));
            beside.filter(|_| self.get(x, y).is_none()).map(|ink| mix(ink & !CLEAR, OUTLINE, 0.78))
        });
        outlined
    }

    pub fn rgba(&self) -> Vec<u8> {
        self.pixels.iter().flat_map(|ink| (ink ^ CLEAR).rotate_left(8).to_be_bytes()).collect()
    }
}

/// One drawing from a file of them, each of which follows a line `= name`.
pub fn drawing(file: &'static str, name: &str) -> &'static str {
    let mut drawings = file.split("= ").filter_map(|entry| entry.split_once('\n'));
    drawings.find(|(title, _)| title.trim() == name).map_or("", |(_, rows)| rows)
}
