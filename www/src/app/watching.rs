//! The page `watch/`: a replay's state and its one part.

use std::cell::RefCell;

use unscripted_replay::Replay;

use crate::handle::Handle;
use crate::panels::Theatre;
use crate::state::showing::{self, Showing};
use crate::{Renderer, Traits, browser, dom};

thread_local! {
    static PAGE: RefCell<Option<(Theatre, Showing)>> = const { RefCell::new(None) };
}

/// A replay that has been read, and waits for a renderer.
pub struct Watch(Showing);

impl Watch {
    /// The error says why it cannot be played, in the page's language.
    pub fn open(text: &str) -> Result<Self, String> {
        let replay = Replay::read(text).map_err(|fault| showing::in_words(&fault))?;
        Ok(Self(Showing::new(replay)))
    }

    /// Begins to play. `traits` are those that the renderer's game shows beside a name.
    pub fn start(self, renderer: impl Renderer + 'static, traits: Traits) {
        let Self(mut showing) = self;
        showing.scene.calm = browser::wants_calm();
        let handle = Handle::new(|job| with_page(job));
        let theatre = Theatre::new(&handle, &showing, Box::new(renderer), traits);
        PAGE.set(Some((theatre, showing)));
    }

    /// Draws the present moment.
    pub fn frame() {
        with_page(|theatre, showing| {
            showing.advance(dom::now_s());
            // First, so that a new bubble is placed before it is seen.
            theatre.draw(showing);
            theatre.frame(showing);
        });
    }
}

/// Nothing that the page listens for is fired from inside a job.
fn with_page(job: impl FnOnce(&mut Theatre, &mut Showing)) {
    PAGE.with_borrow_mut(|page| {
        if let Some((theatre, showing)) = page {
            job(theatre, showing);
            theatre.draw(showing);
        }
    });
}
