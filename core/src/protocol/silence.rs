//! What a player is told when their line gets no answer.

use serde::{Deserialize, Serialize};

/// Why someone who was spoken to has not answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Silence {
    /// The line did not reach them.
    Unheard,
    /// They heard it, and say nothing back.
    Chosen,
    /// They and the player are no longer within earshot.
    Parted,
    /// The model gave nothing usable, and will not be asked about this line again.
    Failed,
    /// No model is lent. An answer may still come.
    NoModel,
    /// The model is taken up with others. An answer may still come.
    Busy,
    /// A call gave nothing usable, and another will be made.
    Retrying,
}
