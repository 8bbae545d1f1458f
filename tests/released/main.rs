//! The two promises: what was written against a release, or stored by one, still works.
//!
//! When one of these tests fails, mend the product. `docs/building.md` says what to add at a release.

mod conversations;
mod program;
mod saves;
