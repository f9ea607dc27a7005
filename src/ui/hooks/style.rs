//! Numbers for the style sheets. The page's policy allows no style attribute.

use web_sys::HtmlElement;
use yew::prelude::*;

/// Sets this custom property of the element.
#[hook]
pub fn use_style_number(node: &NodeRef, property: &'static str, number: usize) {
    use_effect_with((node.clone(), number), move |(node, number)| {
        let style = node.cast::<HtmlElement>().map(|element| element.style());
        _ = style.map(|style| style.set_property(property, &number.to_string()));
    });
}
