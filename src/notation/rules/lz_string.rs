//! Unpacks the Base64 form of lz-string. The `lz-str` crate has no limit on what it unpacks, and
//! a link of 100 KB can stand for a gigabyte.

use crate::notation::{Fault, Form, Span};

/// In UTF-16 units. A 16 x 16 killer with pencil marks has about 30,000.
pub const UNPACKED_LIMIT: usize = 1 << 20;

/// The codes below this stand for a unit of 8 bits, one of 16 bits, and the end.
const FIRST_PHRASE: usize = 3;

pub fn unpack(base64: impl Iterator<Item = u8>) -> Result<String, Fault> {
    const DAMAGED: Fault = Fault::Damaged(Form::FPuzzles);
    let mut bits = base64
        .map_while(sextet)
        .flat_map(|six| (0..6).rev().map(move |at| usize::from(six) >> at & 1));
    let mut read = |count: u32| {
        (0..count).map(|at| Some(bits.next()? << at)).sum::<Option<usize>>().ok_or(DAMAGED)
    };

    // Each phrase is where it stands in the text.
    let (mut text, mut phrases, mut last) = (Vec::<u16>::new(), Vec::<Span>::new(), None::<Span>);
    while text.len() <= UNPACKED_LIMIT {
        let start = text.len();
        // The last phrase and the first unit of this one make a new one, which this may be.
        let pending = last.map(|last| last.start..last.end + 1);
        match read((FIRST_PHRASE + phrases.len()).ilog2() + 1)? {
            code @ (0 | 1) => {
                text.push(read(8 << code)? as u16);
                phrases.push(start..start + 1);
            }
            2 => return Ok(String::from_utf16_lossy(&text)),
            code => {
                let phrase =
                    phrases.iter().chain(&pending).nth(code - FIRST_PHRASE).ok_or(DAMAGED)?;
                phrase.clone().for_each(|at| text.push(text[at]));
            }
        }
        phrases.extend(pending);
        last = Some(start..text.len());
    }
    Err(Fault::LinkTooLarge)
}

/// A link may have a space for the plus, and a dash for the slash.
fn sextet(sign: u8) -> Option<u8> {
    Some(match sign {
        b'A'..=b'Z' => sign - b'A',
        b'a'..=b'z' => sign - b'a' + 26,
        b'0'..=b'9' => sign - b'0' + 52,
        b'+' | b' ' => 62,
        b'/' | b'-' => 63,
        _ => return None,
    })
}

#[cfg(all(test, command))]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn it_unpacks_what_the_library_packs(text in "[ab{}é数😀]{0,400}") {
            prop_assert_eq!(unpack(lz_str::compress_to_base64(&text).bytes()), Ok(text));
        }
    }

    #[test]
    fn it_stops_at_its_limit() {
        let packed = lz_str::compress_to_base64(&"a".repeat(UNPACKED_LIMIT + 1));
        assert_eq!(unpack(packed.bytes()), Err(Fault::LinkTooLarge));
    }
}
