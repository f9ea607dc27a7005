//! Passing messages and progress, over the page.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::hooks::{JobHandle, Photo, use_language};
use super::progress::Progress;
use crate::editor::Action;
use crate::editor::link::LinkError;
use crate::editor::notice::{Notice, Until};
use crate::editor::refusal::Refusal;
use crate::wording::text::harmless;
use crate::wording::{Language, phrases};

const MOMENT_MILLISECONDS: u32 = 3000;
const WHILE_MILLISECONDS: u32 = 8000;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub notice: Option<Rc<Notice>>,
    pub reading: JobHandle,
    /// Opens the picture that was not read.
    pub on_corners: Callback<Option<Rc<Photo>>>,
    pub on_action: Callback<Action>,
    pub on_board_action: Callback<Action>,
}

#[function_component]
pub fn Notices(Props { notice, reading, on_corners, on_action, on_board_action }: &Props) -> Html {
    let language = use_language();
    let fades_after = notice.as_ref().and_then(|notice| match notice.until() {
        Until::AMomentLater => Some(MOMENT_MILLISECONDS),
        Until::AWhileLater => Some(WHILE_MILLISECONDS),
        Until::NextAction | Until::NextPiece => None,
    });
    // These come between two keys, so on a phone they must keep clear of the keypad.
    let is_while_typing = matches!(
        notice.as_deref(),
        Some(Notice::ClueStays(..) | Notice::NoDigit(..) | Notice::TypedAnew)
    );
    use_effect_with((notice.clone(), on_action.clone()), move |(_, on_action)| {
        let on_action = on_action.clone();
        let timer =
            fades_after.map(|delay| Timeout::new(delay, move || on_action.emit(Action::Dismiss)));
        move || drop(timer)
    });
    html! {
        <div class={classes!("notices", is_while_typing.then_some("while-typing"))} aria-live="polite">
            <Progress label={language.say(&phrases::READING)} job={reading.clone()} />
            if let Some(notice) = notice {
                <div class="notice">
                    <p>{ in_words(notice, language) }</p>
                    if let Notice::Refused(Refusal::Unrecognised(_)) = **notice {
                        <button class="primary" onclick={on_corners.reform(|_| None)}>
                            { language.say(&phrases::SET_CORNERS) }
                        </button>
                    }
                    if let Notice::ClueStays(cell, digit, signs) = **notice {
                        <button onclick={on_board_action.reform(move |_| Action::ChangeClue(cell, digit))}>
                            if let Some(digit) = digit {
                                { language.fill(&phrases::CHANGE_CLUE, &[&signs.of(digit)]) }
                            } else {
                                { language.say(&phrases::EMPTY_CLUE) }
                            }
                        </button>
                    }
                    if fades_after.is_none() {
                        <button class="dismiss" onclick={on_action.reform(|_| Action::Dismiss)}>
                            { language.say(&phrases::DISMISS) }
                        </button>
                    }
                    if let Notice::CopyByHand(text) = &**notice {
                        <pre>{ text }</pre>
                    }
                </div>
            }
        </div>
    }
}

fn in_words(notice: &Notice, language: Language) -> String {
    let phrase = match notice {
        Notice::Copied => &phrases::COPIED,
        Notice::LinkCopied => &phrases::LINK_COPIED,
        Notice::CopyByHand(_) => &phrases::COPY_BY_HAND,
        Notice::TooLongToCopy => &phrases::COPY_FAILED,
        Notice::NoGridToShare => &phrases::NO_GRID_TO_SHARE,
        Notice::BadLink(LinkError::Damaged) => &phrases::LINK_DAMAGED,
        Notice::BadLink(LinkError::Newer) => &phrases::LINK_NEWER,
        Notice::Refused(Refusal::Problem(problem)) => {
            return language.fill(&phrases::REFUSED, &[&language.problem(problem)]);
        }
        Notice::Refused(refusal) => {
            return language.fill(&phrases::NOT_READ, &[&refusal.reason(language)]);
        }
        Notice::NoFileRead { files, name, refusal } => {
            return language.fill(
                &phrases::NO_FILE_READ,
                &[files, &harmless(name), &refusal.reason(language)],
            );
        }
        Notice::TextMissing => &phrases::TEXT_MISSING,
        Notice::KeyTooMany => &phrases::KEY_TOO_MANY,
        Notice::NoDigit(size, signs) => {
            return language.fill(&phrases::NO_SUCH_DIGIT, &[&language.digit_range(*size, *signs)]);
        }
        Notice::NothingToReveal => &phrases::NOTHING_TO_REVEAL,
        Notice::TypedAnew => &phrases::TYPED_ANEW,
        Notice::ClueStays(cell, ..) => {
            return language
                .fill(&phrases::CLUE_STAYS, &[&cell.row_number(), &cell.column_number()]);
        }
        Notice::SetAside => &phrases::SET_ASIDE,
        Notice::SavedApart => &phrases::SAVED_APART,
    };
    language.say(phrase).into()
}
