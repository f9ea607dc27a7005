//! A text area that passes on its edits, and never takes more than it can lay out.

use web_sys::HtmlElement;
use yew::prelude::*;

use crate::browser::source::Source;
use crate::browser::text_area::TextArea;
use crate::browser::transfer;
use crate::editor::excerpt::{BOX_BYTES, BoxEdit, Mark};
use crate::editor::{Action, shown};
use crate::notation::Span;
use crate::ui::hooks::use_listener;

/// Files, or a text that is too long for the box.
pub struct Bulk {
    pub sources: Vec<Source>,
    /// The part of the value that it was pasted over. `None` if it is to replace everything.
    pub over: Option<Span>,
}

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub id: AttrValue,
    pub value: AttrValue,
    pub placeholder: AttrValue,
    #[prop_or_default]
    pub mark: Option<Mark>,
    /// The value is only a part of a long text.
    #[prop_or_default]
    pub is_window: bool,
    pub on_edit: Callback<BoxEdit>,
    pub on_bulk: Callback<Bulk>,
    pub on_action: Callback<Action>,
}

#[function_component]
pub fn TextBox(props: &Props) -> Html {
    let (field, ruler) = (use_node_ref(), use_node_ref());
    // With a window emptied, the rest of its text is still there to paste into.
    let is_window = props.is_window;
    let is_all_selected = move |field: &TextArea| {
        field.is_all_selected() && !(is_window && field.value().trim().is_empty())
    };

    // Not a controlled `value`: Yew would reread it at every render, and lose the caret.
    use_effect_with((props.value.clone(), props.mark.clone()), {
        let field = field.clone();
        move |(value, _)| field.cast().map(TextArea).iter().for_each(|field| field.show(value))
    });
    use_effect_with(props.mark.clone(), {
        let (field, ruler) = (field.clone(), ruler.clone());
        move |mark| {
            if let (Some(mark), Some(field), Some(ruler)) =
                (mark, field.cast().map(TextArea), ruler.cast::<HtmlElement>())
            {
                if mark.is_selected {
                    field.select(mark.span.clone());
                }
                field.scroll_to(mark.span.start, &ruler);
            }
        }
    });

    let was_all_selected = use_mut_ref(|| false);
    use_listener("beforeinput", {
        let (field, was_all_selected, on_action) =
            (field.clone(), was_all_selected.clone(), props.on_action.clone());
        move |event: &InputEvent| {
            if event.target_dyn_into() != field.get() {
                return;
            }
            was_all_selected.replace(is_all_selected(&TextArea(event.target_unchecked_into())));
            // The browser's own history knows nothing of edits on the board.
            let action = match event.input_type().as_str() {
                "historyUndo" => Action::Undo,
                "historyRedo" => Action::Redo,
                _ => return,
            };
            event.prevent_default();
            on_action.emit(action);
        }
    });
    let oninput = props.on_edit.reform(move |event: InputEvent| {
        let value = TextArea(event.target_unchecked_into()).value();
        BoxEdit { value, was_all_selected: was_all_selected.take() }
    });
    let onpaste = {
        let (on_edit, on_bulk) = (props.on_edit.clone(), props.on_bulk.clone());
        move |event: Event| {
            let Some(sources) = transfer::take_paste(&event) else { return };
            let field = TextArea(event.target_unchecked_into());
            let was_all_selected = is_all_selected(&field);
            if let Some(text) = small_text(&sources) {
                field.replace_selection(&shown::text(text.as_bytes()));
                on_edit.emit(BoxEdit { value: field.value(), was_all_selected });
            } else {
                let is_partial = !was_all_selected && matches!(sources[..], [Source::Text(_)]);
                on_bulk.emit(Bulk { sources, over: is_partial.then(|| field.selection()) });
            }
        }
    };
    let ondrop = {
        let on_bulk = props.on_bulk.clone();
        move |event: DragEvent| {
            if let Some(sources) =
                transfer::dropped(&event).filter(|sources| small_text(sources).is_none())
            {
                event.prevent_default();
                on_bulk.emit(Bulk { sources, over: None });
            }
        }
    };
    html! {
        <>
            <textarea
                ref={field}
                id={&props.id}
                placeholder={&props.placeholder}
                wrap="off"
                spellcheck="false"
                autocapitalize="off"
                autocomplete="off"
                {oninput}
                {onpaste}
                {ondrop}
            />
            <span ref={ruler} class="ruler" />
        </>
    }
}

fn small_text(sources: &[Source]) -> Option<String> {
    match sources {
        [Source::Text(text)] if text.length() as usize <= BOX_BYTES => Some(text.into()),
        _ => None,
    }
}
