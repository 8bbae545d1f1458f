//! Where a body can stand, and how it gets there.

mod route;
mod spot;
mod step;

pub(crate) use route::Walker;
pub(crate) use spot::{end_of_walk, free_spot, standing_room};
pub(crate) use step::{begin_stride, can_step, door_in_the_way, route_ahead};
