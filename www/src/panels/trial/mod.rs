//! The panels of a crime's trial, and of what follows it.

mod banner;
mod charge;
mod epilogue;
mod night;

pub use banner::BannerPanel;
pub use charge::ChargePanel;
pub use epilogue::EpiloguePanel;
pub use night::NightPanel;
