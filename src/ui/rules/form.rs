//! The size, the boxes and the switches, and the ways to drawing.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::editor::drawing::AreaKind;
use crate::editor::typing::takes_letters;
use crate::editor::{Action, RuleChange};
use crate::sudoku::{Alphabet, AnyRules, BoxShape, Rules, SIZES, Signs};
use crate::ui::hooks::use_language;
use crate::ui::select::Select;
use crate::wording::{Language, Phrase, phrases};

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub rules: AnyRules,
    /// The board spells its digits as its text does.
    pub is_in_step: bool,
    pub on_action: Callback<Action>,
    /// Gives the board the focus, which closes the menu.
    pub on_board_action: Callback<Action>,
}

#[function_component]
pub fn Form(Props { rules, is_in_step, on_action, on_board_action }: &Props) -> Html {
    let (language, stated) = (use_language(), rules.description());
    let switch = |label: &Phrase, checked: bool, disabled: bool, change: fn(bool) -> RuleChange| {
        let onchange = on_action.reform(move |event: Event| {
            Action::ChangeRules(change(event.target_unchecked_into::<HtmlInputElement>().checked()))
        });
        html! { <label><input type="checkbox" {checked} {disabled} {onchange} />{ language.say(label) }</label> }
    };
    let draw = |label: &Phrase, kind| {
        let onclick = on_board_action.reform(move |_| Action::Draw(Some(kind)));
        html! { <button {onclick}>{ language.say(label) }</button> }
    };
    html! {
        <>
            <div class="lists">
                <Select
                    id="size"
                    label={language.say(&phrases::SIZE)}
                    options={SIZES.map(|size| language.fill(&phrases::SQUARE, &[&size])).collect::<Vec<_>>()}
                    picked={rules.size() - SIZES.start()}
                    on_pick={on_action.reform(|index| Action::Resize(SIZES.start() + index))}
                />
                { boxes(rules, language, on_action) }
                if takes_letters(rules) && !is_in_step {
                    { alphabets(rules, language, on_action) }
                }
            </div>
            <div class="switches">
                { switch(&phrases::HAS_DIAGONALS, stated.diagonals.contains(&true), false, RuleChange::Diagonals) }
                { switch(&phrases::HAS_WINDOWS, stated.windows, stated.window_cells().is_none(), RuleChange::Windows) }
            </div>
            <div class="draws">
                { draw(&phrases::DRAW_REGIONS, AreaKind::Region) }
                { draw(&phrases::DRAW_CAGES, AreaKind::Cage) }
                if !stated.cages.is_empty() {
                    <button class="link" onclick={on_board_action.reform(|_| Action::ChangeRules(RuleChange::RemoveCages))}>
                        { language.say(&phrases::REMOVE_CAGES) }
                    </button>
                }
            </div>
        </>
    }
}

/// Each shape, and then a jigsaw.
fn boxes(rules: &AnyRules, language: Language, on_action: &Callback<Action>) -> Html {
    let shapes: Vec<BoxShape> = BoxShape::all(rules.size()).collect();
    let names =
        shapes.iter().map(|it| language.fill(&phrases::BOX_SIDES, &[&it.rows, &it.columns]));
    let options: Vec<String> =
        names.chain([language.say(&phrases::JIGSAW_REGIONS).into()]).collect();
    let picked =
        shapes.iter().position(|&it| Some(it) == rules.box_shape()).unwrap_or(shapes.len());
    let on_pick = on_action.reform(move |index: usize| match shapes.get(index) {
        Some(&shape) => Action::ChangeRules(RuleChange::Boxes(shape)),
        None => Action::Draw(Some(AreaKind::Region)),
    });
    html! { <Select id="boxes" label={language.say(&phrases::BOX_SHAPE)} {options} {picked} {on_pick} /> }
}

fn alphabets(rules: &AnyRules, language: Language, on_action: &Callback<Action>) -> Html {
    let all: Vec<Alphabet> =
        Alphabet::ALL.into_iter().filter(|it| it.most_digits() >= rules.size()).collect();
    let name =
        |&alphabet| language.digit_range(rules.size(), Signs { alphabet, is_lower_case: false });
    let options: Vec<String> = all.iter().map(name).collect();
    let picked = all.iter().position(|&it| it == rules.signs().alphabet).unwrap_or(0);
    let on_pick =
        on_action.reform(move |index: usize| Action::ChangeRules(RuleChange::Alphabet(all[index])));
    html! { <Select id="alphabet" label={language.say(&phrases::ALPHABET)} {options} {picked} {on_pick} /> }
}
