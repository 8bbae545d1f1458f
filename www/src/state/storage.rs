//! Small texts that outlast a visit, and that all of the site's tabs share.

pub trait Storage {
    fn get(&self, item: &str) -> Option<String>;

    /// Gives whether it was kept: a browser may be full, or forbid it.
    fn set(&self, item: &str, text: &str) -> bool;

    fn remove(&self, item: &str);

    /// The names of all that is stored.
    fn items(&self) -> Vec<String>;
}
