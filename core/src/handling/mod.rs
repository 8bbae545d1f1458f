//! What people do with things, once they are within reach. The body does the walking.

mod checking;
mod keeping;
mod locks;
mod moving;
mod needs;
mod offers;
mod searching;
mod stock;
mod task;
mod telling;
mod using;

pub(crate) use checking::{check, check_price, find, tile_to_put_on};
pub(crate) use keeping::miss_things;
pub(crate) use needs::{feel_hunger, recipes_of, work};
pub(crate) use offers::{accept, answerable, lapse_offers, payment, refuse};
pub(crate) use searching::stop_looking;
pub(crate) use stock::{equip, leave_behind, set_out};
pub(crate) use task::{Progress, is_done_at_once, reach, work_at};
pub(crate) use telling::Doer;
