//! The field that shows which grid is chosen, and goes to another.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::ui::hooks::use_language;
use crate::wording::phrases;

/// Past the last grid of any text that the page takes.
const MOST: u32 = 1 << 30;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// `None` while the board shows the puzzle.
    pub chosen: Option<usize>,
    /// `None` while they are being counted.
    pub rows: Option<usize>,
    pub on_choose: Callback<usize>,
}

#[function_component]
pub fn GridNumber(&Props { chosen, rows, ref on_choose }: &Props) -> Html {
    let language = use_language();
    // While the field is empty or at 0 on the way to a number, it shows that and not the grid.
    let unfinished = use_state(|| None::<String>);
    let oninput = {
        let (unfinished, on_choose) = (unfinished.setter(), on_choose.clone());
        move |event: InputEvent| {
            let typed = event.target_unchecked_into::<HtmlInputElement>().value();
            let index = typed
                .parse::<u32>()
                .ok()
                .and_then(|number| (number.min(MOST) as usize).checked_sub(1));
            index.into_iter().for_each(|index| on_choose.emit(index));
            unfinished.set(index.is_none().then_some(typed));
        }
    };
    let onblur = {
        let unfinished = unfinished.setter();
        move |_| unfinished.set(None)
    };
    let select = |event: &Event| event.target_unchecked_into::<HtmlInputElement>().select();
    html! {
        <input
            type="number"
            class={rows.is_none_or(|rows| rows >= 1000).then_some("wide")}
            min="1"
            max={rows.map(|rows| rows.to_string())}
            value={(*unfinished).clone().or(chosen.map(|row| (row + 1).to_string())).unwrap_or_default()}
            aria-label={language.say(&phrases::GRID_NUMBER)}
            onfocus={move |event: FocusEvent| select(&event)}
            onclick={move |event: MouseEvent| select(&event)}
            {oninput}
            {onblur}
        />
    }
}
