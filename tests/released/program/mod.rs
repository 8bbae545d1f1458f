//! A program written against the release of commit b389b85.
//!
//! NEVER EDIT THIS FOLDER TO MAKE A CHANGE PASS. It stands for programs that other people have
//! written, which we cannot edit either. Only two things may differ from the release: the wording
//! of a prompt, and a game rule that was changed on purpose. Mark each such place `CHANGED:`, with
//! the reason.
//!
//! `rules` is Quarthaven's source as released, and `spells` and `scene` are its tests. `items` names
//! every other public item, and `calls` uses those that no spell test reaches.

mod calls;
mod items;
mod scene;
mod spells;
