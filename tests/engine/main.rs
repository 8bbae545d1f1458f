//! The rules, tested through the host's protocol on a virtual clock. Nothing here sleeps, and
//! every "model" is the test itself.

mod body;
mod cap;
mod causes;
mod ceiling;
mod crowds;
mod definitions;
mod desk;
mod distances;
mod endpoint;
mod gate;
mod harm;
mod languages;
mod law;
mod lender;
mod lively;
mod memory;
mod mystery;
mod opinions;
mod players;
mod prompts;
mod protect;
mod replies;
mod saves;
mod scene;
mod senses;
mod sharing;
mod spells;
mod tidy;
mod walls;
