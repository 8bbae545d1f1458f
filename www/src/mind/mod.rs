//! The player's model: choosing it, calling it and paying for it.

mod call;
mod catalogue;
mod lender;
mod meter;
mod openrouter;
mod purse;
mod server;
mod setup;
mod tab;
mod trial;

pub(crate) use lender::Lender;
pub(crate) use meter::took;
pub(crate) use setup::{Route, Setup};
