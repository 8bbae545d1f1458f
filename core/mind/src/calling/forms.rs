//! What languages do to a name when they use it, and the words that are easily taken for one.

/// The end of a name, with each end that it takes when its bearer is called: Ukrainian, then Greek.
const VOCATIVES: &[(&str, &[&str])] = &[
    ("а", &["о"]),
    ("я", &["є", "ю", "е"]),
    ("о", &["е", "у"]),
    ("й", &["ю"]),
    ("ь", &["ю"]),
    ("г", &["же"]),
    ("", &["е", "у", "ю"]),
    ("ος", &["ε", "ο"]),
    ("ς", &[""]),
];
/// Korean joins these to a name to call its bearer,
const KOREAN_CALLS: &[&str] = &["야", "아", "씨", "님"];
/// and these to speak of them.
const KOREAN_PARTICLES: &[&str] =
    &["가", "이", "는", "은", "를", "을", "도", "와", "과", "에게", "한테", "씨가", "씨는"];
pub(super) const JAPANESE_TITLES: &[&str] =
    &["さん", "ちゃん", "くん", "さま", "せんせい", "君", "様", "殿", "先生"];
pub(super) const JAPANESE_PARTICLES: &[&str] = &["は", "が", "を", "に", "の", "と", "も", "へ"];
/// A name with only these beside it is a call.
pub(super) const GREETINGS: &[&str] = &[
    "hi",
    "hey",
    "hello",
    "oi",
    "oh",
    "ah",
    "thanks",
    "sorry",
    "please",
    "bye",
    "goodbye",
    "dear",
    "morning",
    "evening",
    "hola",
    "oye",
    "gracias",
    "adios",
    "привіт",
    "агов",
    "дякую",
    "пане",
    "пані",
];
pub(super) const ANDS: &[&str] = &["and", "y", "і", "й", "та", "と"];
/// Names, and parts of names, that a sentence may well use as plain words.
pub(super) const EVERYDAY: &[&str] = &[
    "will",
    "may",
    "can",
    "mark",
    "bill",
    "rob",
    "sue",
    "pat",
    "chase",
    "drew",
    "hope",
    "grace",
    "faith",
    "joy",
    "mercy",
    "rose",
    "ash",
    "dawn",
    "art",
    "guy",
    "frank",
    "rich",
    "wade",
    "don",
    "young",
    "old",
    "little",
    "big",
    "good",
    "mad",
    "red",
    "black",
    "white",
    "long",
    "the",
    "of",
    "van",
    "von",
    "de",
    "del",
    "la",
    "el",
    "mira",
    "sol",
    "luz",
    "paz",
    "віра",
    "надія",
    "любов",
];

/// How a word stands to a name.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    Plain,
    /// It can only be calling someone.
    Calling,
}

/// None if the word is not that name.
pub(super) fn form(word: &str, name: &str) -> Option<Form> {
    if word == name {
        return Some(Form::Plain);
    }
    let is_vocative = |&(end, calls): &(&str, &[&str])| {
        let call = name.strip_suffix(end).and_then(|stem| word.strip_prefix(stem));
        call.is_some_and(|call| calls.contains(&call))
    };
    let added = word.strip_prefix(name).unwrap_or_default();
    if KOREAN_CALLS.contains(&added)
        || (name.chars().count() > 2 && VOCATIVES.iter().any(is_vocative))
    {
        Some(Form::Calling)
    } else {
        KOREAN_PARTICLES.contains(&added).then_some(Form::Plain)
    }
}
