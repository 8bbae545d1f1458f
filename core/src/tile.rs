//! Positions, directions and distances, in integers so that every platform agrees.

use serde::{Deserialize, Serialize};

/// A square of the map: `x` runs east and `y` south. Written as `[x, y]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "[i16; 2]", into = "[i16; 2]")]
pub struct Tile {
    /// The column, from 0.
    pub x: i32,
    /// The row, from 0.
    pub y: i32,
}

// Reading through `i16` keeps a wild coordinate from overflowing later sums.
impl From<[i16; 2]> for Tile {
    fn from([x, y]: [i16; 2]) -> Self {
        Self::new(x.into(), y.into())
    }
}

impl From<Tile> for [i16; 2] {
    fn from(tile: Tile) -> Self {
        [tile.x, tile.y].map(|n| n.clamp(i16::MIN.into(), i16::MAX.into()) as i16)
    }
}

impl Tile {
    /// The tile at a column and row.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The distance between centres, as the crow flies.
    pub fn distance(self, other: Self) -> Distance {
        let dx = u128::from(self.x.abs_diff(other.x));
        let dy = u128::from(self.y.abs_diff(other.y));
        let squared = u64::try_from((dx * dx + dy * dy) * 10_000).unwrap_or(u64::MAX);
        // Most are short, and the narrower root is far quicker.
        Distance(u32::try_from(squared).map_or_else(|_| squared.isqrt() as u32, u32::isqrt))
    }

    /// The neighbouring tile in a direction.
    pub fn step(self, heading: Heading) -> Self {
        let (dx, dy) = heading.offset();
        Self::new(self.x + dx, self.y + dy)
    }

    /// The nearest of the eight directions toward another tile; none toward itself.
    pub fn heading_to(self, other: Self) -> Option<Heading> {
        Heading::of(other.x - self.x, other.y - self.y)
    }

    /// The square of tiles up to `radius` columns and rows away, row by row.
    pub fn around(self, radius: i32) -> impl Iterator<Item = Self> {
        (-radius..=radius).flat_map(move |dy| {
            (-radius..=radius).map(move |dx| Self::new(self.x + dx, self.y + dy))
        })
    }
}

/// One of eight directions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum Heading {
    North,
    NorthEast,
    East,
    SouthEast,
    South,
    SouthWest,
    West,
    NorthWest,
}

impl Heading {
    pub(crate) const ALL: [Self; 8] = [
        Self::North,
        Self::NorthEast,
        Self::East,
        Self::SouthEast,
        Self::South,
        Self::SouthWest,
        Self::West,
        Self::NorthWest,
    ];

    /// The direction nearest to a vector; none for the zero vector.
    pub fn of(dx: i32, dy: i32) -> Option<Self> {
        // 5/12 is close to tan 22.5°, where one direction gives way to the next.
        let keep = |a: i32, b: i32| {
            if 12 * i64::from(a).abs() > 5 * i64::from(b).abs() { a.signum() } else { 0 }
        };
        let offset = (keep(dx, dy), keep(dy, dx));
        Self::ALL.into_iter().find(|heading| heading.offset() == offset)
    }

    /// The change of column and row in one step.
    pub fn offset(self) -> (i32, i32) {
        [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)][self as usize]
    }

    /// Turned clockwise by eighths of a circle.
    pub fn turned(self, eighths: i32) -> Self {
        Self::ALL[(self as i32 + eighths.rem_euclid(8)) as usize % 8]
    }

    pub(crate) fn name(self) -> &'static str {
        ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"]
            [self as usize]
    }
}

/// A length on the map, kept in hundredths of a tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Distance(pub(crate) u32);

impl Distance {
    /// Whole tiles.
    pub const fn tiles(tiles: u32) -> Self {
        Self(tiles * 100)
    }

    /// Hundredths of a tile.
    pub const fn hundredths(hundredths: u32) -> Self {
        Self(hundredths)
    }

    /// For drawing and for help texts; rules compare distances directly.
    pub fn as_tiles(self) -> f32 {
        self.0 as f32 / 100.0
    }

    pub(crate) fn whole_tiles(self) -> i32 {
        (self.0 / 100) as i32
    }
}

/// Whether a straight line joins two tiles without crossing one that `stops` it. The two ends do
/// not count. It is symmetric: whoever can see can be seen.
pub(crate) fn line_is_clear(a: Tile, b: Tile, stops: impl Fn(Tile) -> bool) -> bool {
    let wide = (b.x - a.x).abs();
    let tall = (b.y - a.y).abs();
    let sx = (b.x - a.x).signum();
    let sy = (b.y - a.y).signum();
    let mut across = 0;
    let mut down = 0;
    let mut at = a;
    while at != b {
        // Which edge of this tile does the line leave by?
        let lead = (1 + 2 * across) * tall - (1 + 2 * down) * wide;
        // Through a corner exactly, only two walls together shut the gap.
        if lead == 0 && stops(Tile::new(at.x + sx, at.y)) && stops(Tile::new(at.x, at.y + sy)) {
            return false;
        }
        if lead <= 0 {
            at.x += sx;
            across += 1;
        }
        if lead >= 0 {
            at.y += sy;
            down += 1;
        }
        if at != b && stops(at) {
            return false;
        }
    }
    true
}
