//! One piece in the list of earlier work.

use std::rc::Rc;

use yew::prelude::*;

use super::thumbnail::Thumbnail;
use crate::browser::time;
use crate::editor::saved::Earlier;
use crate::editor::spoilers::Spoilers;
use crate::editor::view::Headline;
use crate::editor::{Origin, Work};
use crate::ui::hooks::{use_language, use_read_document, use_results, use_verdict};
use crate::ui::report::TotalsLine;
use crate::wording::{Language, phrases};

/// So much of "Your output" is quoted.
const QUOTED_CHARACTERS: usize = 60;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub earlier: Earlier,
    pub on_open: Callback<Earlier>,
    pub on_delete: Callback<Earlier>,
}

#[function_component]
pub fn Item(Props { earlier, on_open, on_delete }: &Props) -> Html {
    let language = use_language();
    let unread: Rc<_> = use_memo(earlier.piece.clone(), |piece| piece.document());
    let document = use_read_document(&unread).unwrap_or(unread);
    let work = use_memo(document, |document| earlier.piece.work_with(document.clone()));
    let diagnosis = use_verdict(&work, Spoilers::default());
    let Headline { tone, sentence } = Headline::of(&work, &diagnosis, language);
    let (_, totals) = use_results(&work);
    let caveat = match work.origin {
        _ if !earlier.is_saved => Some(&phrases::PIECE_UNSAVED),
        Origin::WithoutText => Some(&phrases::PIECE_WITHOUT_TEXT),
        Origin::WithoutOutput => Some(&phrases::PIECE_WITHOUT_OUTPUT),
        Origin::User | Origin::Example => None,
    };
    let emit = |callback: &Callback<Earlier>| {
        let earlier = earlier.clone();
        callback.reform(move |_| earlier.clone())
    };
    html! {
        <li>
            <button class="piece" onclick={emit(on_open)}>
                <Thumbnail board={*work.board()} is_dimmed={work.grid().is_none()} />
                <span class="about">
                    <span class={classes!("outcome", tone.class())}>{ sentence }</span>
                    if let Some(totals) = totals.filter(|_| work.document().outcomes().len() > 1) {
                        <TotalsLine {totals} judge={work.judge()} />
                    }
                    <span>{ contents(&work, language) }</span>
                    if !work.your_output.is_empty() {
                        <span class="quote">{ quote(&work.your_output, language) }</span>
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

fn contents(work: &Work, language: Language) -> String {
    let (document, filled) = (work.document(), work.board().filled().len());
    let (grids, clues) = (document.outcomes().len(), work.marks().clues.filled().len());
    let parts = [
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
