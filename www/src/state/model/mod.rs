//! The player's model: choosing it, lending it and paying for it.

mod form;
mod glance;
mod lenders;
mod lending;
mod limits;
mod meter;
pub mod openrouter;
mod rehearsal;
mod server;
mod setup;
pub mod tab;
mod trouble;
mod writing;

pub use super::settings::Route;
pub use form::{Fault, Field, Status};
pub use glance::Glance;
pub use lenders::{Purpose, is_ledger_item};
pub use lending::{CallOrder, Lending, Output, Terms, TestEnd};
pub use limits::{Limits, TypedLimits};
pub use meter::{Cost, Reading, took};
pub use rehearsal::{Rehearsal, Test};
pub use server::{Listing, OwnServer, home_servers};
pub use setup::Setup;
pub use tab::{Progress, embedded};
pub use trouble::{Cure, Trouble, in_full};
pub use writing::Uptake;
