//! One of the cast as the file has it, with where each part was written.

use std::collections::BTreeMap;
use std::ops::Range;

use toml::Spanned;

use crate::look::Look;

pub(super) struct Character {
    pub span: Range<usize>,
    pub name: Spanned<String>,
    pub role: Option<Spanned<String>>,
    pub home: Option<Spanned<String>>,
    pub work: Option<Spanned<String>>,
    pub start: Option<Spanned<String>>,
    pub look: Look,
    pub traits: BTreeMap<String, String>,
    pub opinions: Vec<(Spanned<String>, i32)>,
    /// About, voice, wants and secret.
    pub texts: [String; 4],
}
