//! What the player sees and touches. Each panel owns its elements, turns their events into changes
//! of the state, and draws from that state. No panel knows another.

mod choices;
mod chronicle;
mod dealings;
mod dictation;
mod dossier;
mod ending;
mod friends;
mod help;
mod hud;
mod join;
mod labels;
mod lines;
mod log;
mod model;
mod nearby;
mod notebook;
mod notices;
mod relations;
mod stage;
mod talk_bar;
mod tray;
mod why;
mod widgets;
mod worlds;

pub use chronicle::ChroniclePanel;
pub use dealings::Dealings;
pub use dictation::Dictation;
pub use ending::EndingPanel;
pub use friends::FriendsPanel;
pub use help::HelpPanel;
pub use hud::Hud;
pub use join::JoinScreen;
pub use log::Log;
pub use model::ModelForm;
pub use nearby::NearbyPanel;
pub use notebook::NotebookPanel;
pub use notices::NoticeBoard;
pub use relations::RelationsPanel;
pub use stage::Stage;
pub use talk_bar::TalkBar;
pub use tray::TrayPanel;
pub use why::WhyPanel;
pub use widgets::{Portraits, keep_menus};
pub use worlds::WorldsPanel;
