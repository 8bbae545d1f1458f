//! What each key means.

use super::acts::Act;
use super::screen::Panel;
use super::steering::is_way;

/// What had the keys when one was pressed.
#[derive(Clone, Copy, PartialEq)]
pub enum Focus {
    World,
    EmptyLine,
    /// The same, when it was a click on someone that led there.
    LentLine,
    /// Or a field of the tray.
    WrittenLine,
    /// A menu, a switch or the log, which have their own use for the arrows.
    List,
    /// A button or a link, which has its own use for Enter.
    Button,
    /// A button in the log or the tray, which has both uses.
    ButtonInList,
}

pub struct Press<'a> {
    /// The key's position, as the browser names it.
    pub code: &'a str,
    pub has_shift: bool,
    pub is_repeat: bool,
    pub focus: Focus,
}

#[derive(Debug, PartialEq)]
pub enum Command {
    /// Put away whatever is readied, and give the keys back to the world.
    Cancel,
    Write,
    Walk,
    NextAddressee,
    NextVoice,
    Act(Act),
    Yield,
    Satchel,
    NextThing,
    SearchHere,
    GoToOffer,
    GoToBanner,
    Wait,
    PushToTalk,
    ToggleMute,
    ZoomIn,
    ZoomOut,
    Open(Panel),
    /// The key is the page's, and holding it down does no more.
    Nothing,
    /// The game's own controls may have a use for it.
    Game,
}

/// None if the key is left to the browser.
pub fn command(press: &Press) -> Option<Command> {
    let is_arrow = press.code.starts_with("Arrow");
    let is_digit = press.code.starts_with("Digit") && !press.has_shift;
    let is_on_button = matches!(press.focus, Focus::Button | Focus::ButtonInList);
    let is_for_focus = match press.focus {
        Focus::WrittenLine => true,
        Focus::EmptyLine => !is_arrow,
        Focus::LentLine => !is_arrow && !is_digit,
        Focus::List | Focus::ButtonInList => is_arrow,
        Focus::World | Focus::Button => false,
    };
    Some(match press.code {
        "Escape" => Command::Cancel,
        _ if is_for_focus => return None,
        "Enter" | "NumpadEnter" if !is_on_button => Command::Write,
        // A held key must not go on until its blow is a killing, and nor must a held button.
        "KeyX" | "Enter" | "NumpadEnter" if press.is_repeat => Command::Nothing,
        code if is_way(code) => Command::Walk,
        "KeyT" => Command::NextAddressee,
        "KeyV" => Command::NextVoice,
        "KeyF" => Command::Act(Act::Follow),
        "KeyP" => Command::Act(Act::Protect),
        "KeyY" => Command::Yield,
        // With Shift, so that typing before the box has the focus strikes nobody.
        "KeyX" if press.has_shift => Command::Act(Act::Strike),
        "KeyK" | "KeyM" | "KeyI" | "KeyZ" if press.is_repeat => Command::Nothing,
        "KeyI" => Command::Satchel,
        "KeyG" => Command::NextThing,
        "KeyZ" => Command::SearchHere,
        "KeyO" => Command::GoToOffer,
        "KeyJ" => Command::GoToBanner,
        "KeyU" => Command::Wait,
        "KeyK" => Command::PushToTalk,
        "KeyM" => Command::ToggleMute,
        "Equal" | "NumpadAdd" => Command::ZoomIn,
        "Minus" | "NumpadSubtract" => Command::ZoomOut,
        "KeyL" => Command::Open(Panel::Nearby),
        "KeyR" => Command::Open(Panel::Relations),
        "KeyN" => Command::Open(Panel::Notebook),
        "KeyC" => Command::Open(Panel::Chronicle),
        "KeyH" => Command::Open(Panel::Help),
        _ if press.is_repeat => return None,
        _ => Command::Game,
    })
}
