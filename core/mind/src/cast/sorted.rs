//! A map as a sorted list. It is quicker to walk than a tree, and far less code.

use std::ops::Index;

pub(super) struct Sorted<Key, T>(Vec<(Key, T)>);

impl<Key, T> Default for Sorted<Key, T> {
    fn default() -> Self {
        Self(vec![])
    }
}

impl<Key: Ord, T> Sorted<Key, T> {
    fn position(&self, key: &Key) -> Result<usize, usize> {
        self.0.binary_search_by(|(other, _)| other.cmp(key))
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn get(&self, key: &Key) -> Option<&T> {
        Some(&self.0[self.position(key).ok()?].1)
    }

    pub fn get_mut(&mut self, key: &Key) -> Option<&mut T> {
        let position = self.position(key).ok()?;
        Some(&mut self.0[position].1)
    }

    pub fn insert(&mut self, key: Key, value: T) {
        match self.position(&key) {
            Ok(position) => self.0[position].1 = value,
            Err(position) => self.0.insert(position, (key, value)),
        }
    }

    pub fn remove(&mut self, key: &Key) -> Option<T> {
        Some(self.0.remove(self.position(key).ok()?).1)
    }

    pub fn first(&self) -> Option<&Key> {
        self.0.first().map(|(key, _)| key)
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (&Key, &T)> {
        self.0.iter().map(|(key, value)| (key, value))
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = (&Key, &mut T)> {
        self.0.iter_mut().map(|(key, value)| (&*key, value))
    }
}

impl<Key: Ord, T> Index<&Key> for Sorted<Key, T> {
    type Output = T;

    fn index(&self, key: &Key) -> &T {
        self.get(key).expect("it was found before")
    }
}
