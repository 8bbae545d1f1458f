//! Taking letters apart from their accents, and putting them together again, as Unicode defines it.

pub(crate) use self::forms::{composed, decomposed, is_combining_mark};

/// JavaScript has the tables already, and they would add some 40 KB to a download.
#[cfg(all(feature = "js", target_arch = "wasm32"))]
mod forms {
    use js_sys::{JsString, RegExp};

    thread_local! {
        static MARK: RegExp = RegExp::new(r"\p{M}", "u");
    }

    pub fn is_combining_mark(sign: char) -> bool {
        !sign.is_ascii() && MARK.with(|mark| mark.test(&sign.to_string()))
    }

    fn normalized(text: &str, form: &str) -> String {
        if text.is_ascii() { text.into() } else { JsString::from(text).normalize(form).into() }
    }

    pub fn decomposed(text: &str) -> String {
        normalized(text, "NFD")
    }

    pub fn composed(text: &str) -> String {
        normalized(text, "NFC")
    }
}

#[cfg(not(all(feature = "js", target_arch = "wasm32")))]
mod forms {
    use unicode_normalization::UnicodeNormalization;
    pub use unicode_normalization::char::is_combining_mark;

    pub fn decomposed(text: &str) -> String {
        text.nfd().collect()
    }

    pub fn composed(text: &str) -> String {
        text.nfc().collect()
    }
}
