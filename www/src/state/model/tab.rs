//! The form's part for a model inside the tab: which one, and how far it has been loaded.

use unscripted_endpoint::Endpoint;

use super::{Fault, Field, Status};
use crate::state::settings::Settings;

/// The menu's choices after the suggested models.
pub const OWN_FILE: &str = "file";
pub const OWN_URL: &str = "url";

pub struct Suggested {
    pub name: &'static str,
    pub size_mb: u32,
    /// The publisher's own file, on Hugging Face.
    path: &'static str,
}

/// Small, openly licensed, and made to follow instructions without reasoning first.
pub static MODELS: [Suggested; 3] = [
    Suggested {
        name: "Qwen2.5 0.5B",
        size_mb: 491,
        path: "Qwen/Qwen2.5-0.5B-Instruct-GGUF/resolve/main/qwen2.5-0.5b-instruct-q4_k_m.gguf",
    },
    Suggested {
        name: "Qwen2.5 1.5B",
        size_mb: 1117,
        path: "Qwen/Qwen2.5-1.5B-Instruct-GGUF/resolve/main/qwen2.5-1.5b-instruct-q4_k_m.gguf",
    },
    Suggested {
        name: "SmolLM2 360M",
        size_mb: 386,
        path: "HuggingFaceTB/SmolLM2-360M-Instruct-GGUF/resolve/main/smollm2-360m-instruct-q8_0.gguf",
    },
];

pub fn embedded(name: &str) -> Endpoint {
    Endpoint::embedded(name).slow(true)
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Progress {
    #[default]
    Idle,
    /// `step` is as `tab-model.js` names it.
    Busy {
        step: String,
        percent: u32,
    },
    Ready,
    Failed(String),
}

impl Progress {
    pub fn in_words(&self) -> String {
        match self {
            Self::Idle => t!("tab-not-loaded"),
            Self::Busy { step, percent } => t!(format!("tab-{step}"), percent = *percent),
            Self::Ready => t!("tab-ready"),
            Self::Failed(why) => why.clone(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    Url(String),
    /// The player's own. Each that they choose has the next number, whatever its name.
    File(u32),
}

pub struct Chosen {
    pub source: Source,
    pub name: String,
}

#[derive(Default)]
pub struct TabModel {
    /// A suggested model's name, [`OWN_FILE`] or [`OWN_URL`].
    pub choice: String,
    pub url: String,
    file_name: Option<String>,
    files_chosen: u32,
    /// Whether the chosen model needs no download.
    pub is_at_hand: bool,
    /// Why the last press of the button loaded nothing.
    complaint: Option<String>,
    /// What the progress is about.
    loaded: Option<Source>,
    progress: Progress,
    /// Counts loads, so that one that was given up is not heard from again.
    turn: u32,
}

impl TabModel {
    pub fn new(settings: &Settings) -> Self {
        let choice = settings.choices.get("tab-model").map_or(MODELS[0].name, String::as_str);
        Self { choice: choice.into(), url: settings.tab_url.clone(), ..Self::default() }
    }

    pub fn choose_file(&mut self, name: Option<String>) {
        self.file_name = name;
        self.files_chosen += 1;
    }

    /// The choice has changed. Gives the address to look for among the models that the browser keeps.
    pub fn follow_choice(&mut self) -> Option<String> {
        self.complaint = None;
        self.is_at_hand = self.choice == OWN_FILE;
        self.chosen_url()
    }

    fn suggested(&self) -> Option<&'static Suggested> {
        MODELS.iter().find(|model| model.name == self.choice)
    }

    pub fn chosen(&self) -> Result<Chosen, Fault> {
        if let Some(Suggested { name, path, .. }) = self.suggested() {
            let source = Source::Url(format!("https://huggingface.co/{path}"));
            return Ok(Chosen { source, name: (*name).into() });
        }
        if self.choice == OWN_FILE {
            let name = self.file_name.clone();
            let name = name.ok_or_else(|| Fault::new(Field::TabFile, t!("tab-no-file")))?;
            return Ok(Chosen { source: Source::File(self.files_chosen), name });
        }
        // What people copy from Hugging Face is the file's page, or a link with a query.
        let url = self.url.trim().replace("/blob/", "/resolve/").replace("?download=true", "");
        let name = url.rsplit('/').next().unwrap_or_default().to_owned();
        if !url.starts_with("http") || !name.contains(".gguf") {
            return Err(Fault::new(Field::TabUrl, t!("tab-bad-url")));
        }
        Ok(Chosen { source: Source::Url(url), name })
    }

    pub fn chosen_url(&self) -> Option<String> {
        match self.chosen().ok()?.source {
            Source::Url(url) => Some(url),
            Source::File(_) => None,
        }
    }

    /// Of whichever model was last loaded.
    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn chosen_progress(&self) -> &Progress {
        if self.is_chosen_loaded() { &self.progress } else { &Progress::Idle }
    }

    fn is_chosen_loaded(&self) -> bool {
        self.chosen().is_ok_and(|chosen| Some(chosen.source) == self.loaded)
    }

    pub fn has_begun(&self) -> bool {
        matches!(self.chosen_progress(), Progress::Busy { .. } | Progress::Ready)
    }

    /// Only a download needs the player's say-so.
    pub fn can_load_unasked(&self) -> bool {
        self.is_at_hand && self.chosen().is_ok() && !self.has_begun()
    }

    /// A player may join while it is still on its way.
    pub fn endpoint(&self) -> Result<Endpoint, Fault> {
        let chosen = self.chosen()?;
        if !self.has_begun() {
            return Err(Fault::new(Field::TabLoad, t!("tab-not-loaded")));
        }
        Ok(embedded(&chosen.name))
    }

    /// Gives what to load, and the turn to report it under.
    pub fn start_loading(&mut self) -> Option<(Chosen, u32)> {
        let chosen = self.chosen();
        self.complaint = chosen.as_ref().err().map(|fault| fault.text.clone());
        let chosen = chosen.ok()?;
        self.turn += 1;
        self.loaded = Some(chosen.source.clone());
        self.progress = Progress::Busy { step: "starting".into(), percent: 0 };
        Some((chosen, self.turn))
    }

    pub fn reach(&mut self, turn: u32, progress: Progress) {
        if turn == self.turn {
            self.progress = progress;
        }
    }

    /// The chosen model is being removed.
    pub fn give_up_chosen(&mut self) {
        if self.is_chosen_loaded() {
            self.turn += 1;
            self.progress = Progress::Idle;
        }
    }

    pub fn load_label(&self) -> String {
        match self.suggested() {
            _ if self.is_at_hand => t!("tab-start"),
            Some(model) => t!("tab-download-size", size = model.size_mb),
            None => t!("tab-download"),
        }
    }

    /// A download can be cancelled, and a kept model removed unless it is starting.
    pub fn can_remove(&self) -> bool {
        let has_something = match self.chosen_progress() {
            Progress::Busy { step, .. } => step == "downloading",
            _ => self.is_at_hand,
        };
        has_something && self.chosen_url().is_some()
    }

    pub fn status(&self) -> Status {
        match (&self.complaint, self.chosen_progress()) {
            (Some(why), _) | (None, Progress::Failed(why)) => Status::Error(why.clone()),
            (None, Progress::Idle) => Status::Blank,
            (None, progress) => Status::Note(progress.in_words()),
        }
    }
}
