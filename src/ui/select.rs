//! A list to pick from, with its label.

use web_sys::HtmlSelectElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: &'static str,
    pub label: &'static str,
    pub options: Vec<String>,
    /// An index among the options.
    pub picked: usize,
    pub on_pick: Callback<usize>,
}

#[function_component]
pub fn Select(&Props { id, label, ref options, picked, ref on_pick }: &Props) -> Html {
    // Once the user has picked an option, the list ignores the options' `selected` attribute.
    let list = use_node_ref();
    use_effect_with((list.clone(), picked, options.len()), |(list, picked, _)| {
        _ = list.cast::<HtmlSelectElement>().map(|list| list.set_selected_index(*picked as i32));
    });
    let onchange = on_pick.reform(|event: Event| {
        event.target_unchecked_into::<HtmlSelectElement>().selected_index().max(0) as usize
    });
    html! {
        <>
            <label for={id}>{ label }</label>
            <select {id} ref={list} {onchange}>
                for option in options {
                    <option>{ option }</option>
                }
            </select>
        </>
    }
}
