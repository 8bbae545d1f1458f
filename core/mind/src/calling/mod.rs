//! Finding people's names in a line, as people use them. Where it is unsure, it finds none.

mod forms;
mod words;

use std::cmp::Reverse;

use unscripted_endpoint::order::sort_by_key;

use self::forms::{ANDS, EVERYDAY, Form, GREETINGS, JAPANESE_PARTICLES, JAPANESE_TITLES, form};
use self::words::{Script, Word, words};

/// One way to call someone.
struct Alias {
    /// Their position among the names.
    who: usize,
    words: Vec<Word>,
    /// It is one word of a longer name, such as "Captain".
    is_part: bool,
}

/// An alias in a line.
struct Found<'a> {
    alias: &'a Alias,
    start: usize,
    /// Past any title.
    end: usize,
    form: Form,
}

/// How sure it is that a word is meant as a name.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Sureness {
    /// It is in lower case, in the midst of other words.
    Doubtful,
    Named,
    /// It stands apart, or has a calling form.
    Called,
}

struct Mention {
    who: usize,
    start: usize,
    end: usize,
    sureness: Sureness,
}

/// The longest first. A part of a name counts only if it could be nobody else's.
fn aliases(names: &[&str]) -> Vec<Alias> {
    let mut aliases = vec![];
    for (who, name) in names.iter().enumerate() {
        aliases.push(Alias { who, words: words(name), is_part: false });
        let parts: Vec<&str> = name.split([' ', '・']).collect();
        if parts.len() > 1 {
            aliases.extend(parts.iter().map(|part| Alias {
                who,
                words: words(part),
                is_part: true,
            }));
        }
    }
    aliases.retain(|alias| !alias.words.is_empty());
    sort_by_key(&mut aliases, |alias| Reverse(alias.words.len()));
    aliases
}

/// How many signs at the start of `rest` make one of some Japanese endings.
fn ending(rest: &[Word], endings: &[&str]) -> Option<usize> {
    let joined: String =
        rest.iter().take(4).take_while(|it| it.is_joined).map(|it| it.text.as_str()).collect();
    endings.iter().find(|it| joined.starts_with(**it)).map(|it| it.chars().count())
}

fn find_at<'a>(line: &[Word], start: usize, alias: &'a Alias) -> Option<Found<'a>> {
    let end = start + alias.words.len();
    let here = line.get(start..end)?;
    let mut found = Found { alias, start, end, form: Form::Plain };
    for (word, name) in here.iter().zip(&alias.words) {
        found.form = form(&word.text, &name.text).filter(|_| word.clause == here[0].clause)?;
    }
    if let Some(title) = ending(&line[end..], JAPANESE_TITLES) {
        found.end += title;
        return Some(found);
    }
    // With no spaces to go by, a short name may be only the start or the end of another word.
    let script = here[0].script;
    let is_short = script == Script::Hiragana || (script == Script::Unspaced && here.len() == 1);
    let runs_in = start > 0 && here[0].is_joined && line[start - 1].script == script;
    let runs_on = line.get(end).is_some_and(|next| next.is_joined && next.script == script)
        && ending(&line[end..], JAPANESE_PARTICLES).is_none();
    (!is_short || !(runs_in || runs_on)).then_some(found)
}

/// From left to right, each the longest that fits there.
fn find_all<'a>(line: &[Word], aliases: &'a [Alias]) -> Vec<Found<'a>> {
    let mut all = vec![];
    let mut at = 0;
    while at < line.len() {
        let rank =
            |it: &Found| (Reverse(it.alias.words.len()), it.alias.is_part, it.form != Form::Plain);
        let mut here: Vec<Found> = aliases.iter().filter_map(|it| find_at(line, at, it)).collect();
        sort_by_key(&mut here, rank);
        let mut here = here.into_iter();
        let Some(best) = here.next() else {
            at += 1;
            continue;
        };
        at = best.end;
        if here.all(|other| rank(&other) != rank(&best) || other.alias.who == best.alias.who) {
            all.push(best);
        }
    }
    all
}

fn sureness(line: &[Word], found: &Found, all: &[Found]) -> Option<Sureness> {
    let first = &line[found.start];
    let is_filler = |(at, word): (usize, &Word)| {
        word.clause != first.clause
            || all.iter().any(|it| (it.start..it.end).contains(&at))
            || GREETINGS.contains(&word.text.as_str())
            || ANDS.contains(&word.text.as_str())
    };
    let is_everyday = found.alias.words.len() == 1 && EVERYDAY.contains(&first.text.as_str());
    if found.form == Form::Calling || line.iter().enumerate().all(is_filler) {
        Some(Sureness::Called)
    } else if is_everyday && (first.is_unmarked || first.starts_sentence) {
        None
    } else if !first.is_unmarked || found.alias.words.len() > 1 {
        Some(Sureness::Named)
    } else {
        (!found.alias.is_part).then_some(Sureness::Doubtful)
    }
}

fn mentions(line: &[Word], names: &[&str]) -> Vec<Mention> {
    let aliases = aliases(names);
    let all = find_all(line, &aliases);
    let mention = |found: &Found| {
        let sureness = sureness(line, found, &all)?;
        Some(Mention { who: found.alias.who, start: found.start, end: found.end, sureness })
    };
    all.iter().filter_map(mention).collect()
}

/// The first of some mentions, and those that are listed straight after it.
fn listed(line: &[Word], mentions: &[Mention]) -> Vec<usize> {
    let follows = |earlier: &Mention, later: &Mention| {
        line[earlier.end..later.start].iter().all(|word| ANDS.contains(&word.text.as_str()))
    };
    mentions.chunk_by(follows).next().unwrap_or_default().iter().map(|it| it.who).collect()
}

/// Whom a line with no addressee is for, as positions among `names`: those whom it calls, or else
/// those with whom it begins, or else the one person whom it names.
pub fn called(line: &str, names: &[&str]) -> Vec<usize> {
    let line = words(line);
    let mut mentions = mentions(&line, names);
    if mentions.iter().any(|it| it.sureness == Sureness::Called) {
        mentions.retain(|it| it.sureness == Sureness::Called);
        return listed(&line, &mentions);
    }
    if mentions.first().is_some_and(|first| first.start == 0) {
        return listed(&line, &mentions);
    }
    mentions.retain(|it| it.sureness == Sureness::Named || it.end == line.len());
    match mentions.split_first() {
        Some((first, others)) if others.iter().all(|it| it.who == first.who) => vec![first.who],
        _ => vec![],
    }
}

/// Everyone whom a text names, in its order, as positions among `names`.
pub(crate) fn named(text: &str, names: &[&str]) -> Vec<usize> {
    mentions(&words(text), names).iter().map(|it| it.who).collect()
}
