//! The page's address as it was opened. Its fragment, which no server is sent, says which world
//! the page is for.

use super::venue::PUBLIC;

#[derive(Clone, Default, PartialEq)]
pub struct Address {
    /// Without the fragment.
    pub page: String,
    pub origin: String,
    /// The relay that served the page, if one did.
    pub own_relay: Option<String>,
    /// That relay calls a model of its own for the characters.
    pub own_relay_has_model: bool,

    /// A shared world, with `relay`, `game` and `invite` as needed.
    pub world: Option<String>,
    pub relay: Option<String>,
    /// One of the relay's own games, in place of this page's.
    pub game: Option<String>,
    pub invite: Option<String>,
    /// A player's token, which makes it a personal link.
    pub me: Option<String>,
    /// A world on the shelf.
    pub saved: Option<String>,
    /// The same, with its own definition. If it is empty, a file has just been brought.
    pub own: Option<String>,
    /// Begin afresh.
    pub is_new: bool,
    /// The title page has asked for the saved world to go on, with no further click.
    pub plays_at_once: bool,
    /// The same, with this case.
    pub case: Option<String>,

    /// The character whom the workshop is trying out, in a frame. No link can ask for that.
    pub audition: Option<String>,
    /// The fragment that leads back to the world being played alone, once there is one.
    pub alone: Option<String>,
}

impl Address {
    pub fn parse(url: &str) -> Self {
        let (page, fragment) = url.split_once('#').unwrap_or((url, ""));
        let field = |wanted: &str| {
            let mut fields = form_urlencoded::parse(fragment.trim_start_matches('#').as_bytes());
            fields.find(|(name, _)| name == wanted).map(|(_, value)| value.into_owned())
        };
        Self {
            page: page.into(),
            world: field("world"),
            relay: field("relay"),
            game: field("game"),
            invite: field("invite"),
            me: field("me"),
            saved: field("saved"),
            own: field("own"),
            plays_at_once: field("play").is_some(),
            is_new: field("new").is_some(),
            case: field("case"),
            ..Self::default()
        }
    }

    /// Whether it leads to a private world.
    pub fn is_invitation(&self) -> bool {
        self.world.as_ref().is_some_and(|world| world != PUBLIC)
    }

    /// The world on the shelf that it names.
    pub fn shelved(&self) -> Option<&String> {
        self.saved.as_ref().or(self.own.as_ref())
    }
}

pub fn is_loopback(url: &str) -> bool {
    ["//127.", "//localhost", "//[::1]"].iter().any(|here| url.contains(here))
}
