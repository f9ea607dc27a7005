//! A panel that opens over the page. Escape closes it, and so does going elsewhere.

use web_sys::Node;
use yew::prelude::*;

use super::focus::focus;
use super::hooks::{use_escape, use_listener};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: AttrValue,
    pub is_open: bool,
    pub on_toggle: Callback<bool>,
    pub children: Html,
}

#[function_component]
pub fn Menu(Props { title, is_open, on_toggle, children }: &Props) -> Html {
    let (menu, summary, is_open) = (use_node_ref(), use_node_ref(), *is_open);

    let onclick = on_toggle.reform(move |event: MouseEvent| {
        event.prevent_default();
        !is_open
    });
    html! {
        <details ref={&menu} open={is_open}>
            <summary ref={&summary} {onclick}>{ title }</summary>
            if is_open {
                <Panel {menu} {summary} {on_toggle}>{ children.clone() }</Panel>
            }
        </details>
    }
}

#[derive(PartialEq, Properties)]
struct PanelProps {
    menu: NodeRef,
    summary: NodeRef,
    on_toggle: Callback<bool>,
    children: Html,
}

/// It has the listeners, so that a closed menu costs a key nothing.
#[function_component]
fn Panel(PanelProps { menu, summary, on_toggle, children }: &PanelProps) -> Html {
    let close_if_outside = {
        let (menu, on_toggle) = (menu.clone(), on_toggle.clone());
        move |event: &Event| {
            let target = event.target_dyn_into::<Node>();
            if !menu.get().is_some_and(|menu| menu.contains(target.as_ref())) {
                on_toggle.emit(false);
            }
        }
    };
    // Only a mouse's own event says whether it is the second half of a double click.
    use_listener("mousedown", close_if_outside.clone());
    use_listener("pointerdown", {
        let close_if_outside = close_if_outside.clone();
        move |event: &PointerEvent| {
            if event.pointer_type() != "mouse" {
                close_if_outside(event);
            }
        }
    });
    use_listener("focusin", close_if_outside);

    use_escape(on_toggle.reform({
        let summary = summary.clone();
        move |()| {
            focus(&summary);
            false
        }
    }));
    // A button elsewhere on the page may be what opened it.
    use_effect_with(summary.clone(), focus);
    html! { <div class="panel">{ children.clone() }</div> }
}
