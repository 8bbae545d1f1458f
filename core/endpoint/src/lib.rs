#![doc = include_str!("../README.md")]

mod address;
mod catalogue;
mod complaint;
mod dialect;
mod endpoint;
mod failure;
mod maker;
mod price;
mod prompt;
mod stream;

pub mod lender;
/// Shared with the engine's other crates, and no part of the stable surface.
#[doc(hidden)]
pub mod order;
/// The same goes for this.
#[doc(hidden)]
pub mod text;

pub use catalogue::{Catalogue, Listed};
pub use dialect::Dialect;
pub use endpoint::{Endpoint, Request, SetupError};
pub use failure::{Failure, FailureKind};
pub use lender::Lender;
pub use maker::{Maker, OPENROUTER_URL};
pub use price::{Price, Tariff};
pub use prompt::{Capacity, Prompt};
pub use stream::{Outcome, ReplyReader, Usage};
