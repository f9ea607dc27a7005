//! Moving the keyboard's focus.

use web_sys::HtmlElement;
use yew::NodeRef;

/// Does nothing if the element is not on the page.
pub fn focus(node: &NodeRef) {
    if let Some(element) = node.cast::<HtmlElement>() {
        let _ = element.focus();
    }
}
