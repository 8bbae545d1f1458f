//! What to do about a file that is not TOML. The parser names its own rule, and seldom the slip.

/// Part of the parser's message, and the slip that most often leads to it.
const CURES: [(&str, &str); 9] = [
    ("unquoted key", "put a name with an accent or a space in straight quotes: \"Zoë\" = 30"),
    ("missing assignment", "put a name with a space in straight quotes: \"Old Tom\" = 30"),
    ("must be quoted", "put text in straight quotes, \"like this\", and not curly ones"),
    (
        "multi-line",
        "the ''' or \"\"\" that opens a long text above, such as the map, is never closed",
    ),
    ("missing comma", "a comma, or the closing ] or }, is missing before this"),
    ("unclosed", "close it on this line or below"),
    (
        "duplicate key",
        "a field is given twice; each person needs a [[characters]] line of their own",
    ),
    ("key with no value", "text of several lines goes between \"\"\" and \"\"\""),
    ("basic string", "close the quotes; text of several lines goes between \"\"\" and \"\"\""),
];

pub(super) fn with_cure(message: &str) -> String {
    let cure = CURES.iter().find(|(symptom, _)| message.contains(symptom));
    cure.map_or(message.into(), |(_, cure)| format!("{cure} (TOML: {message})"))
}
