//! Asking a model's server for a decision, without IO. Callers only move the bytes.
//!
//! An [`Endpoint`] is a server with its key and models. A [`Lender`] puts each [`Prompt`] to it:
//! it keeps the cap on money, asks for less when the server refuses a field, and rests when the
//! server fails. This crate reads no clock, file or socket, and knows nothing of minds or worlds.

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
