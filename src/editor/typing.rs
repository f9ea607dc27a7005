//! Which digit a figure or a letter stands for on a board.
//!
//! Where numbers can have two figures, a first one waits for the next key, however long that takes.
//! So `1` `2` is always 12, and a space parts a 1 from a 2.

use super::keys::Key;
use crate::sudoku::{Alphabet, AnyRules, Classic, Digit, Rules};
use crate::wording::{Phrase, phrases};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typed {
    /// A digit, or an empty cell.
    Whole(Option<Digit>),
    /// This digit, unless a second figure follows this first one.
    Start(Option<Digit>, u8),
    NoDigit,
}

pub fn takes_letters(rules: &AnyRules) -> bool {
    rules.size() > Classic.size()
}

/// On a board in figures, such as 1 to G, every key is a whole digit.
pub fn takes_two_figures(rules: &AnyRules) -> bool {
    takes_letters(rules)
        && !matches!(rules.signs().alphabet, Alphabet::Figures | Alphabet::FiguresFromZero)
}

pub fn how_to_type(rules: &AnyRules) -> &'static Phrase {
    match (takes_letters(rules), takes_two_figures(rules)) {
        (false, _) => &phrases::HOW_TO_TYPE,
        (true, true) => &phrases::HOW_TO_TYPE_NUMBERS,
        (true, false) => &phrases::HOW_TO_TYPE_FIGURES,
    }
}

/// `None` for a key that enters nothing.
pub fn typed(key: Key, rules: &AnyRules) -> Option<Typed> {
    let (signs, size) = (rules.signs(), rules.size());
    let whole =
        |number| signs.digit(number, size).map_or(Typed::NoDigit, |it| Typed::Whole(Some(it)));
    Some(match key {
        Key::Enter(digit) => Typed::Whole(digit),
        Key::Space if !takes_two_figures(rules) => Typed::Whole(None),
        Key::Figure(0) if !signs.counts_from_zero() => Typed::Whole(None),
        Key::Figure(first @ 1..) if joined(first, 0, rules).is_some() => {
            Typed::Start(signs.digit(first.into(), size), first)
        }
        Key::Figure(figure) => whole(figure.into()),
        Key::Letter(index) if signs.alphabet == Alphabet::Letters => whole(usize::from(index) + 1),
        Key::Letter(index) => whole(usize::from(index) + 10),
        _ => return None,
    })
}

/// The digit that these two figures make, if they make one.
pub fn joined(first: u8, second: u8, rules: &AnyRules) -> Option<Digit> {
    let digit = rules.signs().digit(usize::from(10 * first + second), rules.size());
    digit.filter(|_| takes_two_figures(rules))
}
