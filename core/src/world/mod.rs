//! A world's state, and the questions that can be asked of it. The rules that change it are elsewhere.

mod character;
mod crowd;
mod deal;
mod deed;
mod offer;
mod perceiving;
mod person;
mod plan;
mod showing;
mod state;
mod store;
mod thing;
mod trial;

pub(crate) use character::{Begun, Character, Mind, Opinion};
pub(crate) use deal::Deal;
pub use deed::{Deed, Nature};
pub(crate) use deed::{DoneDeed, Handled};
pub(crate) use offer::{Proposal, StandingOffer};
pub use person::Person;
pub(crate) use person::{Assault, Away, Life, REGULAR_S, SeenFight, Stride};
pub(crate) use plan::{Goal, Plan, Route, Site, Stage, Task};
pub use state::World;
pub use thing::Thing;
pub(crate) use thing::{Kept, Title};
pub(crate) use trial::{Ballot, Heard, Remark, Trial, Turn};
