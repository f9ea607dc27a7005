//! A shortcut past the lexer for the commonest lines. It doubles the speed on a bank of puzzles
//! with too many slips for a template.

use crate::notation::Span;
use crate::notation::lex::Value;
use crate::notation::strip::{Item, Separator, Spacing, Strip};

/// The strip of a line that is only a packed row, a packed run, or a row with single spaces.
pub fn strip(text: &[u8], span: Span) -> Option<Strip> {
    let line = &text[span.clone()];
    let (step, separator) = match line.len() {
        9 | 81 => (1, Separator::Packed),
        17 if line[1..].iter().step_by(2).all(|byte| *byte == b' ') => (2, Separator::Space),
        _ => return None,
    };
    // Dots among zeros may be decimal points.
    let mark = if line.contains(&b'.') { b'.' } else { b'0' };
    if !line.iter().step_by(step).all(|byte| *byte == mark || matches!(byte, b'1'..=b'9')) {
        return None;
    }
    let item = |at: usize| {
        let value = if text[at] == b'.' { Value::Mark('.') } else { Value::Digit(text[at] - b'0') };
        Item::new(value, at..at + 1)
    };
    let items = span.clone().step_by(step).map(item).collect();
    let mut strip = Strip { items, line_start: span.start, span, ..Strip::default() };
    (strip.is_alone, strip.ends_line) = (true, true);
    strip.skeleton.separator = separator;
    strip.items[0].spacing = if step == 1 { Spacing::Break } else { Spacing::Usual };
    Some(strip)
}

#[cfg(all(test, command))]
mod tests {
    use proptest::prelude::*;

    use crate::notation::lex;
    use crate::notation::strips::Strips;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn it_gives_what_the_lexer_does(line in "[0-9]{9}|[3-9.]{9}|[1-9.]{81}|([0-9] ){8}[0-9]|([1-9.] ){8}[1-9.]") {
            let mut strips = Strips::default();
            strips.add_line(&lex::glyphs(line.as_bytes(), 0), 0, false);
            strips.end_chain();
            let simple = super::strip(line.as_bytes(), 0..line.len());
            prop_assert_eq!(format!("{:?}", simple.as_slice()), format!("{:?}", strips.found));
        }
    }
}
