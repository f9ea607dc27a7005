//! Links that carry the JSON of f-puzzles, and those that only name a puzzle.

use percent_encoding::percent_decode_str;

use super::{Match, Written, fpuzzles, lz_string};
use crate::notation::board::Likelihood;
use crate::notation::{Fault, Form};

/// How every packed JSON object starts.
const PACKED: &str = "N4I";

/// What stands before that: on f-puzzles, and on SudokuPad.
const LEADS: [&str; 3] = ["load=", "fpuzzles", "fpuz"];

/// A link to one of these, with more than its name, is meant as a puzzle.
const SITES: [&str; 4] =
    ["f-puzzles.com/", "sudokupad.app/", "crackingthecryptic.com/sudoku/", "/penpa-edit/"];

/// What the forms that are not read start with: SudokuPad's own, and Penpa's.
const OTHER_FORMS: [&str; 5] = ["/scl", "/ctc", "/scf", "=scl", "&p="];

/// In a link of the page that has rules. They may be unfinished, so only the page opens it.
const OWN_LINK: &str = "#v4=";

/// No puzzle packs into less, and no name is as long.
const SHORTEST: usize = 40;

/// Whether a line may be packed JSON without a link around it.
pub fn may_be_bare(line: &[u8]) -> bool {
    line.len() >= SHORTEST && memchr::memmem::find(line, PACKED.as_bytes()).is_some()
}

/// The word `is_alone` if its line has no other.
pub fn find(word: &str, is_alone: bool) -> Option<Match> {
    if word.contains(OWN_LINK) {
        return Some(Match::sure(0..word.len(), Err(Fault::OwnLink)));
    } else if !word.contains('/') && !may_be_bare(word.as_bytes()) && !word.starts_with("fpuz") {
        return None;
    }
    let start = word.find(",http").map_or(0, |comma| comma + 1);
    let link = word[start..].split(',').next()?;
    let span = start..start + link.len();
    let after_lead = |lead: &str| Some(&link[link.find(&[lead, PACKED].concat())? + lead.len()..]);
    let is_bare = link.starts_with(PACKED) && link.len() >= SHORTEST;
    let packed = LEADS.into_iter().find_map(after_lead).or(is_bare.then_some(link));
    if let Some(packed) = packed {
        return Some(Match::sure(span, unpack(packed)));
    }

    // A classic grid in a link is read as any run is.
    let has_cells = link
        .split(|sign| !matches!(sign, '0'..='9' | '.' | '_'))
        .any(|run| run.len() >= SHORTEST / 2);
    let path = SITES
        .iter()
        .find_map(|site| Some(link.split_once(site)?.1))
        .filter(|path| !path.is_empty());
    let (fault, likelihood) = match path {
        _ if has_cells => return None,
        Some(path) if path.contains("load=") => (Fault::Damaged(Form::FPuzzles), Likelihood::Sure),
        Some(path) if path.len() > SHORTEST && OTHER_FORMS.iter().any(|it| link.contains(it)) => {
            (Fault::OtherLink, Likelihood::Likely { is_told: true })
        }
        Some(_) if is_alone => (Fault::OnlyNamed, Likelihood::Likely { is_told: true }),
        Some(_) => (Fault::OnlyNamed, Likelihood::Unlikely),
        // A long link, or one with a fragment as the page makes, may hold its puzzle in some other form.
        None if is_alone
            && link.starts_with("http")
            && link.contains("://")
            && !link.contains('#')
            && link.len() < 4 * SHORTEST =>
        {
            (Fault::OnlyNamed, Likelihood::Unlikely)
        }
        None => return None,
    };
    Some(Match { span, read: Err(fault), likelihood })
}

fn unpack(packed: &str) -> Result<Written, Fault> {
    let end = packed.find(['&', '?', '#']).unwrap_or(packed.len());
    // In a JSON string, a slash may have a backslash before it.
    let base64 = percent_decode_str(&packed[..end]).filter(|&byte| byte != b'\\');
    let json = serde_json::from_str(&lz_string::unpack(base64)?).ok();
    json.as_ref().and_then(fpuzzles::read).unwrap_or(Err(Fault::Damaged(Form::FPuzzles)))
}
