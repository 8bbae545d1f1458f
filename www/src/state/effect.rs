//! What the state asks of the browser and the panels.

use unscripted_core::protocol::Event;
use unscripted_core::{PersonId, Voice};

use super::Occasion;
use super::connection::SocketOrder;
use super::model::{CallOrder, TestEnd};
use super::screen::Panel;
use super::sounds::Sound;
use super::story::Line;

/// Something that happens once. What lasts is a field of the state, which a panel draws.
pub enum Effect {
    Socket(SocketOrder),
    Call(CallOrder),
    Sound(Sound),
    /// Put the world on the shelf now.
    Save,
    /// Take the world with this id off the shelf.
    Unshelve(String),
    /// Put this in the address bar, so that a reload comes back to the same world.
    ShowAddress(String),
    /// Load this address, or else the same one again.
    Leave(Option<String>),

    /// The tab's clock has passed a tick.
    Ticked,
    /// The host has welcomed the player, for the first time or after a lost connection.
    Arrived,
    MapChanged,
    /// The host has said who the player is.
    MetSelf,
    /// The scene has changed.
    Viewed,
    Witnessed(Event),
    /// The words so far of a line that is still being written.
    Saying(PersonId, Voice, String),
    Log(LogEntry),
    TalkChanged,
    /// What the player perceives of things has changed, or what the tray shows.
    ThingsChanged,
    /// The tray has turned to another page.
    TrayOpened,
    /// A crime's case stands otherwise than it did.
    InquiryChanged,
    /// A shared world's links or guests have changed.
    FriendsChanged,
    RelationsCame,
    SpoilersChanged,
    PinsChanged,
    NameRefused,

    Open(Panel),
    /// What the player began from it has been done, or has taken its place.
    CloseNotebook,
    FocusLine,
    BlurLine,
    /// Give the keys to the offer that waits for an answer.
    FocusOffer,
    FocusBanner,
    PressToTalk,
    ReleaseToTalk,

    /// Check the model's form, and lend the model if nothing is wrong with it.
    CheckModel(Occasion),
    SignIn,
    FindServer,
    /// The joining screen may go on.
    GreetHost,
    TestEnded(TestEnd),
    /// Send the joining screen's form as it stands.
    Enter,
}

pub enum LogEntry {
    Line(Line),
    /// The game's own words.
    Narration(String),
    /// The same, but out of sight for as long as the opening's card says it too.
    Opening(String),
    /// Why the player has had no answer.
    Silence(String),
    /// Empty the log.
    Clear,
}
