//! One stable sort for the whole engine. The standard library's is compiled anew for each kind of
//! item and key, which adds about a kilobyte to the download each time.

use std::cmp::Ordering;

/// As [`slice::sort_by_key`].
pub fn sort_by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    sort_by(items, |one, other| key(one).cmp(&key(other)));
}

/// As [`slice::sort_by`].
pub fn sort_by<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    let swaps = swaps(items.len(), &|one, other| compare(&items[one], &items[other]));
    for (position, from) in swaps.into_iter().enumerate() {
        items.swap(position, from);
    }
}

/// [`Iterator::collect`] for a `BTreeMap` or a `BTreeSet`, whose own sorts the items first.
pub trait Gather: Iterator + Sized {
    /// It inserts the items one by one, so of two with the same key the later stands.
    fn gather<C: Default + Extend<Self::Item>>(self) -> C {
        let mut gathered = C::default();
        gathered.extend(self);
        gathered
    }
}

impl<I: Iterator> Gather for I {}

/// For each position in turn, where the item that belongs there will be by then.
fn swaps(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut from: Vec<usize> = (0..length).collect();
    from.sort_by(|&one, &other| compare(one, other));
    for position in 0..length {
        // An earlier swap has moved it on.
        while from[position] < position {
            from[position] = from[from[position]];
        }
    }
    from
}
