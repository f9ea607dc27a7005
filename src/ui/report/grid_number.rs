//! The field that shows which grid is chosen, and goes to another.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::ui::hooks::use_language;
use crate::wording::phrases;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub chosen: usize,
    pub grids: usize,
    pub is_wide: bool,
    pub on_choose: Callback<usize>,
}

#[function_component]
pub fn GridNumber(&Props { chosen, grids, is_wide, ref on_choose }: &Props) -> Html {
    let language = use_language();
    // While the field is empty or at 0 on the way to a number, it shows that and not the grid.
    let unfinished = use_state(|| None::<String>);
    let oninput = {
        let (unfinished, on_choose) = (unfinished.setter(), on_choose.clone());
        move |event: InputEvent| {
            let typed = event.target_unchecked_into::<HtmlInputElement>().value();
            let index = typed.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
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
            class={is_wide.then_some("wide")}
            min="1"
            max={grids.to_string()}
            value={unfinished.as_ref().cloned().unwrap_or_else(|| (chosen + 1).to_string())}
            aria-label={language.say(&phrases::GRID_NUMBER)}
            onfocus={move |event: FocusEvent| select(&event)}
            onclick={move |event: MouseEvent| select(&event)}
            {oninput}
            {onblur}
        />
    }
}
