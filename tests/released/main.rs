//! The two promises: what was written against a release, or stored by one, still works.
//!
//! When one of these tests fails, mend the product. `docs/building.md` says what to add at a release.

mod conversations;
// Its types are spelt out in full on purpose.
#[allow(clippy::type_complexity)]
mod program;
mod saves;
