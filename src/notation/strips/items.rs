//! Finds the separator of a phrase, and the items between.

use crate::notation::lex::{Glyph, Kind, Token, Value};
use crate::notation::strip::{HALF_A_GRID, Item, ROW_LIKE, Separator, Spacing};

pub type Found = (Separator, Vec<Item>);

fn count(phrase: &[Token], kind: Kind) -> usize {
    phrase.iter().filter(|token| token.kind == kind).count()
}

fn is_delimiter(token: &Token) -> bool {
    matches!(token.kind, Kind::Delimiter(_))
}

/// The phrase as the fields of a table, if one delimiter gives most of them one cell or none.
pub fn delimited(phrase: &[Token], is_list: bool) -> Option<Found> {
    let all =
        Some(phrase.iter().filter(|token| is_delimiter(token)).count()).filter(|&all| all > 0)?;
    // Tabs also indent and bars also frame, so they need more to count. A short row may be trimmed.
    let is_enough = |&(delimiter, uses): &(char, usize)| match delimiter {
        '\t' => uses >= 7 || (uses == all && !is_list),
        '|' => uses >= 7,
        _ => uses >= 3,
    };
    let uses =
        "\t|&;,".chars().map(|delimiter| (delimiter, count(phrase, Kind::Delimiter(delimiter))));
    let (delimiter, uses) = uses.filter(is_enough).max_by_key(|(_, uses)| *uses)?;
    let cells = phrase.iter().filter(|token| token.is_cell_like()).count();
    let filled =
        phrase.split(is_delimiter).filter(|field| field.iter().any(Token::is_cell_like)).count();
    let is_table = cells * 2 <= filled * 3 + usize::from(uses >= 7) * 8;
    (is_table && !are_packed(phrase))
        .then(|| (Separator::Delimiter(delimiter), fields(phrase, delimiter, uses)))
}

fn fields(phrase: &[Token], delimiter: char, uses: usize) -> Vec<Item> {
    let is_own = |token: &Token| token.kind == Kind::Delimiter(delimiter);
    // Another delimiter parts rows, as in `5,3,0;6,0,0`.
    let is_break = |token: &Token| delimiter != '|' && is_delimiter(token) && !is_own(token);
    let phrase = if delimiter == '|' { inside_borders(phrase, uses) } else { phrase };
    let mut items = Vec::with_capacity(uses + 1);
    for piece in phrase.split(is_break).filter(|piece| count(piece, Kind::Space) < piece.len()) {
        let first = items.len();
        let starts = piece.iter().filter(|token| is_own(token)).map(|token| token.span.end);
        for (field, at) in piece.split(is_own).zip([piece[0].span.start].into_iter().chain(starts))
        {
            push_field(field, at, delimiter, &mut items);
        }
        items[first].spacing = Spacing::Break;
    }
    // In a table padded with spaces, `||` is a thick border and not an empty cell.
    if delimiter == '|' && count(phrase, Kind::Space) >= ROW_LIKE {
        items.retain(|item| !item.span.is_empty());
    }
    items
}

/// A table's row without its outer bars, and without the remarks beyond them.
fn inside_borders<'a, 'b>(phrase: &'a [Token<'b>], bars: usize) -> &'a [Token<'b>] {
    let is_bar = |token: &Token| token.kind == Kind::Delimiter('|');
    let [first, last] =
        [phrase.iter().position(is_bar), phrase.iter().rposition(is_bar)].map(|at| at.unwrap_or(0));
    let is_outside = |field: &[Token]| {
        let mut visible =
            field.iter().filter(|token| token.kind != Kind::Space && !is_delimiter(token));
        bars >= 9
            && !matches!((visible.next(), visible.next()), (Some(only), None) if only.is_cell_like())
    };
    let (opens, closes) = (is_outside(&phrase[..first]), is_outside(&phrase[last..]));
    // With nine bars, one such field may be an empty cell in a row of ten.
    if bars == 9 && opens != closes {
        return phrase;
    }
    &phrase[if opens { first + 1 } else { 0 }..if closes { last } else { phrase.len() }]
}

/// `at` is where the field starts. Words after a cell are a remark.
fn push_field(field: &[Token], at: usize, delimiter: char, items: &mut Vec<Item>) {
    let mut visible = field.iter().filter(|token| !token.is_blank());
    let Some(first) = visible.next() else {
        return items.push(empty_field(field, at, delimiter));
    };
    let are_cells = first.is_cell_like()
        && (visible.clone().all(Token::is_cell_like)
            || visible.clone().all(|token| token.kind == Kind::Word));
    if let Some(last) = visible.clone().next_back().filter(|_| !are_cells) {
        return items.push(Item::new(Value::Invalid, first.span.start..last.span.end));
    }
    items.push(single(first, Spacing::Usual));
    let others = visible.filter(|token| token.is_cell_like());
    items.extend(others.map(|cell| single(cell, Spacing::Break)));
}

/// In a drawn table a digit would take the middle space, which keeps the columns.
fn empty_field(field: &[Token], at: usize, delimiter: char) -> Item {
    match field.last().map_or(&[][..], |padding| padding.glyphs) {
        [] => Item::empty_field(at),
        spaces if delimiter == '|' => {
            Item::new(Value::EmptyField, spaces[spaces.len() / 2].span.clone())
        }
        spaces => Item::empty_field(spaces[(spaces.len() - 1) / 2].span.end),
    }
}

fn single(token: &Token, spacing: Spacing) -> Item {
    let value =
        if let Kind::Single(value) = token.kind { value } else { Value::of_other(token.glyphs) };
    Item { value, span: token.span.clone(), spacing }
}

/// Whether its longer words are several cells each, and not slips or pencil marks among single ones.
fn are_packed(phrase: &[Token]) -> bool {
    let lengths =
        phrase.iter().filter(|word| word.kind == Kind::Packed).map(|word| word.glyphs.len());
    let Some(longest) = lengths.max() else { return false };
    let (words, packed) =
        (phrase.iter().filter(|token| token.is_cell_like()).count(), count(phrase, Kind::Packed));
    match words {
        _ if longest >= HALF_A_GRID => true,
        7..=11 => longest >= 7 && packed * 2 > words,
        _ if phrase.iter().filter(|token| is_delimiter(token)).count() >= words + 3 => longest >= 8,
        _ => longest >= 3 && (packed * 2 >= words || words <= 4),
    }
}

/// The phrase as cells one by one or packed together. Words in it are invalid cells.
pub fn undelimited(phrase: &[Token]) -> Found {
    let is_packed = are_packed(phrase);
    let cells = phrase.iter().filter(|token| token.is_cell_like());
    let total: usize = cells.map(|token| if is_packed { token.glyphs.len() } else { 1 }).sum();
    let between = phrase.iter().skip_while(|token| !token.is_cell_like());
    let usual_space =
        between.filter(|token| token.kind == Kind::Space).map(|space| space.glyphs.len()).min();

    let (mut items, mut spacing) = (Vec::<Item>::with_capacity(total), Spacing::Usual);
    for (at, token) in phrase.iter().enumerate() {
        // `4/5` in a row of nine is one slip, and not two cells.
        let is_glued = matches!(&phrase[..at], [.., cell, sign] if cell.is_cell_like() && sign.kind == Kind::Punctuation);
        let is_one_cell = token.kind != Kind::Packed && token.glyphs.len() != 3;
        match (token.kind, items.last_mut()) {
            (Kind::Space, _) if Some(token.glyphs.len()) <= usual_space => {}
            (Kind::Space | Kind::Delimiter('\t'), _) => spacing = spacing.max(Spacing::Wide),
            (Kind::Delimiter(_), _) => spacing = Spacing::Break,
            // Punctuation takes the place of a cell only where one is missing.
            (Kind::Punctuation, _) if total >= 9 => spacing = Spacing::Break,
            // Among packed cells, `5.0` is three of them.
            (Kind::Packed | Kind::Single(_), _) if is_packed && !is_one_cell => {
                let first = items.len();
                let cell = |glyph: &Glyph| Item::new(Value::of_glyph(glyph), glyph.span.clone());
                items.extend(token.glyphs.iter().map(cell));
                items[first].spacing = Spacing::Break;
            }
            _ if is_packed => items.push(single(token, Spacing::Break)),
            (_, Some(last)) if is_glued && total == 10 => {
                (last.value, last.span.end, spacing) =
                    (Value::Invalid, token.span.end, Spacing::Usual)
            }
            _ => items.push(single(token, std::mem::replace(&mut spacing, Spacing::Usual))),
        }
    }
    (if is_packed { Separator::Packed } else { Separator::Space }, items)
}
