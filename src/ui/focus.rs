//! Moving the keyboard's focus.

use web_sys::{FocusOptions, HtmlElement};
use yew::NodeRef;

/// Does nothing if the element is not on the page.
pub fn focus(node: &NodeRef) {
    if let Some(element) = node.cast::<HtmlElement>() {
        let _ = element.focus();
    }
}

/// The same, where scrolling to the element would move the page under a finger.
pub fn focus_in_place(node: &NodeRef) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    if let Some(element) = node.cast::<HtmlElement>() {
        let _ = element.focus_with_options(&options);
    }
}
