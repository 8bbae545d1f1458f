//! The player's model: choosing it, calling it and paying for it.

mod call;
mod catalogue;
mod desk;
mod ledgers;
mod lending;
mod limits;
mod meter;
mod openrouter;
mod price;
mod server;
mod setup;
mod tab;
mod trial;
mod trouble;
mod unreachable;

pub(crate) use lending::Lending;
pub(crate) use meter::{Cost, took};
pub(crate) use setup::{Route, Setup};
