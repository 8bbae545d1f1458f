//! A world's state, and the questions that can be asked of it. The rules that change it are elsewhere.

mod character;
mod crowd;
mod deal;
mod deed;
mod person;
mod plan;
mod state;

pub(crate) use character::{Begun, Character, Mind, Opinion};
pub(crate) use deal::Deal;
pub(crate) use deed::DoneDeed;
pub use deed::{Deed, Nature};
pub use person::Person;
pub(crate) use person::{Assault, Away, Life, REGULAR_S, SeenFight, Stride};
pub(crate) use plan::{Goal, Plan, Route};
pub use state::World;
