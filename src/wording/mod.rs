//! Everything that is said to users, in each language. The command speaks English.

mod findings;
mod mistakes;
#[cfg_attr(command, allow(unused))]
pub mod phrases;
mod problems;
mod rules;
pub mod table;
pub mod text;
mod verdicts;

use std::fmt::{Display, Write};

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    Chinese,
}

/// A text in every language, so a missing translation does not compile.
///
/// `{0}` is the first argument. `{0 row|rows}` is `row` if that argument is 1, and else `rows`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phrase {
    english: &'static str,
    chinese: &'static str,
}

/// A text that has been put in words in every language, to be saved and shown in any.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Translated {
    english: String,
    chinese: String,
}

#[cfg_attr(command, allow(unused))]
impl Translated {
    pub fn new(say: impl Fn(Language) -> String) -> Self {
        Self { english: say(Language::English), chinese: say(Language::Chinese) }
    }

    pub fn get(&self, language: Language) -> &str {
        match language {
            Language::English => &self.english,
            Language::Chinese => &self.chinese,
        }
    }
}

impl Language {
    /// For a language tag such as `zh-CN`.
    #[cfg_attr(command, allow(unused))]
    pub fn of_tag(tag: &str) -> Option<Self> {
        match tag.get(..2) {
            Some("en") => Some(Self::English),
            Some("zh") => Some(Self::Chinese),
            _ => None,
        }
    }

    #[cfg_attr(command, allow(unused))]
    pub fn tag(self) -> &'static str {
        self.say(&phrases::LANGUAGE_TAG)
    }

    #[cfg_attr(command, allow(unused))]
    pub fn other(self) -> Self {
        match self {
            Self::English => Self::Chinese,
            Self::Chinese => Self::English,
        }
    }

    pub fn say(self, phrase: &Phrase) -> &'static str {
        match self {
            Self::English => phrase.english,
            Self::Chinese => phrase.chinese,
        }
    }

    pub fn fill(self, phrase: &Phrase, arguments: &[&dyn Display]) -> String {
        let mut rest = self.say(phrase);
        let mut text = String::with_capacity(rest.len() + 32);
        while let Some(open) = rest.bytes().position(|byte| byte == b'{') {
            let close = rest.bytes().position(|byte| byte == b'}').unwrap_or(rest.len() - 1);
            text.push_str(&rest[..open]);
            let start = text.len();
            let _ = write!(text, "{}", arguments[usize::from(rest.as_bytes()[open + 1] - b'0')]);
            if let Some((one, several)) = rest[open + 2..close].split_once('|') {
                let form = if &text[start..] == "1" { &one[1..] } else { several };
                text.truncate(start);
                text.push_str(form);
            }
            rest = &rest[close + 1..];
        }
        text + rest
    }

    /// "a, b and c".
    pub fn list(self, items: &[String]) -> String {
        self.list_with(&phrases::AND, items)
    }

    fn list_with(self, conjunction: &Phrase, items: &[String]) -> String {
        let mut text = String::new();
        for (index, item) in items.iter().enumerate() {
            if index > 0 {
                let is_last = index + 1 == items.len();
                text.push_str(self.say(if is_last { conjunction } else { &phrases::COMMA }));
            }
            text.push_str(item);
        }
        text
    }
}

/// A count with its thousands parted by commas, as both languages write it.
pub struct Thousands(pub usize);

impl Display for Thousands {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self.0 {
            0..1000 => self.0.fmt(formatter),
            count => write!(formatter, "{},{:03}", Self(count / 1000), count % 1000),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn translations_use_the_same_arguments() {
        let arguments = |text: &str| {
            let mut found: Vec<_> = text
                .split('{')
                .skip(1)
                .map(str::as_bytes)
                .filter(|slot| slot[1] == b'}')
                .map(|slot| slot[0])
                .collect();
            found.sort();
            found.dedup();
            found
        };
        for phrase in phrases::ALL {
            assert_eq!(arguments(phrase.english), arguments(phrase.chinese), "{phrase:?}");
        }
    }

    #[test]
    fn fills_arguments_and_plurals() {
        let phrase = Phrase { english: "{0} {0 row|rows} of {1}", chinese: "" };
        assert_eq!(Language::English.fill(&phrase, &[&1, &"{0}"]), "1 row of {0}");
        assert_eq!(
            Language::English.fill(&phrase, &[&Thousands(1_002_030), &9]),
            "1,002,030 rows of 9"
        );
    }
}
