//! One piece in the list of earlier work.

use std::rc::Rc;

use yew::prelude::*;

use super::thumbnail::Thumbnail;
use crate::browser::time;
use crate::editor::saved::{Earlier, LargeTexts};
use crate::editor::spoilers::Spoilers;
use crate::editor::view::Headline;
use crate::editor::{Origin, Work};
use crate::ui::hooks::{use_language, use_read_work, use_table, use_verdict};
use crate::wording::text::harmless;
use crate::wording::{Language, phrases};

/// So much of "Your output" is quoted.
const QUOTED_CHARACTERS: usize = 60;

/// More would not fit on a line.
const LISTED_NAMES: usize = 12;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub earlier: Earlier,
    pub on_open: Callback<Earlier>,
    pub on_delete: Callback<Earlier>,
}

#[function_component]
pub fn Item(Props { earlier, on_open, on_delete }: &Props) -> Html {
    let language = use_language();
    let piece = &earlier.piece;
    // A large text is fetched only when its piece is opened.
    let work =
        use_memo(piece.clone(), |piece| piece.unread_work(&mut LargeTexts::default()).map(Rc::new));
    let read = use_read_work(Option::clone(&work));
    let caveat = match work.as_deref().map(|work| work.origin) {
        _ if !earlier.is_saved => Some(&phrases::PIECE_UNSAVED),
        Some(Origin::WithoutText) => Some(&phrases::PIECE_WITHOUT_TEXT),
        Some(Origin::WithoutOutput) => Some(&phrases::PIECE_WITHOUT_OUTPUT),
        Some(Origin::User | Origin::Example) | None => None,
    };
    let names: Vec<String> = piece.file_names().take(LISTED_NAMES).map(harmless).collect();
    let emit = |callback: &Callback<Earlier>| {
        let earlier = earlier.clone();
        callback.reform(move |_| earlier.clone())
    };
    html! {
        <li>
            <button class="piece" onclick={emit(on_open)}>
                <Thumbnail board={piece.board()} is_dimmed={read.as_ref().is_some_and(|work| work.grid().is_none())} />
                <span class="about">
                    if let Some(work) = read.or(Option::clone(&work)) {
                        <Summary {work} />
                    } else {
                        <span class="outcome open">{ language.fill(&phrases::LARGE_PIECE, &[&piece.bytes().div_ceil(1 << 20)]) }</span>
                    }
                    if !names.is_empty() {
                        <span class="quote">{ names.join(language.say(&phrases::COMMA)) }</span>
                    }
                    <time class="muted">{ time::in_words(earlier.key.time(), language) }</time>
                    if let Some(caveat) = caveat {
                        <span class="caveat">{ language.say(caveat) }</span>
                    }
                </span>
            </button>
            <button class="link delete" onclick={emit(on_delete)}>{ language.say(&phrases::DELETE) }</button>
        </li>
    }
}

#[derive(PartialEq, Properties)]
struct SummaryProps {
    work: Rc<Work>,
}

#[function_component]
fn Summary(SummaryProps { work }: &SummaryProps) -> Html {
    let language = use_language();
    let diagnosis = use_verdict(work, Spoilers::default());
    let Headline { tone, sentence, .. } = Headline::of(work, &diagnosis, language);
    let (table, totals) = use_table(work);
    html! {
        <>
            <span class={classes!("outcome", tone.class())}>{ sentence }</span>
            if let Some(totals) = totals.filter(|_| work.files().have_table()) {
                <span class="counts">
                    for total in table.in_words(&totals, language) {
                        <span class={total.tone.class()}>{ total.words }</span>
                    }
                </span>
            }
            <span class="contents">{ contents(work, language) }</span>
            if !work.your_output.is_empty() {
                <span class="quote">{ quote(&work.your_output, language) }</span>
            }
        </>
    }
}

fn contents(work: &Work, language: Language) -> String {
    if work.files().are_several() {
        let phrase =
            if work.files().are_answers() { &phrases::ANSWER_COUNT } else { &phrases::FILE_COUNT };
        return language.fill(phrase, &[&work.files().rows(), &work.files().list().len()]);
    }
    let (document, filled) = (work.document(), work.board().filled().len());
    let (grids, clues) = (document.outcomes().len(), work.marks().clues.filled().len());
    let parts = [
        work.grid().and_then(|board| language.rules(board.rules())),
        document.first_notation().map(|first| language.found(first, grids)),
        (grids < 2 && work.grid().is_some())
            .then(|| language.fill(&phrases::FILLED_CELLS, &[&filled])),
        (grids < 2 && clues > 0).then(|| language.fill(&phrases::CLUE_COUNT, &[&clues])),
        work.picked_judge().filter(|_| work.has_text()).map(|judge| judge.title(language).into()),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

fn quote(output: &str, language: Language) -> String {
    let start: String = output.chars().take(QUOTED_CHARACTERS).collect();
    language.fill(&phrases::WITH_OUTPUT, &[&start])
}
