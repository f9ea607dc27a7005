//! The page: Yew function components, and hooks for what they do besides drawing.
//!
//! `app` holds the one state. Props go down, and `on_action` callbacks come up.

mod app;
mod board;
mod contest;
mod earlier;
mod file_picker;
mod focus;
mod header;
mod hooks;
mod judging;
mod keypad;
mod marking;
mod menu;
mod notices;
mod page_events;
mod photo;
mod progress;
mod reducer;
mod report;
mod results;
mod rules;
mod select;
mod texts;
mod tools;

/// Mounts the page.
pub fn run() {
    let Some(root) = gloo::utils::document().get_element_by_id("app") else { return };
    wasm_bindgen_futures::spawn_local(async {
        let props = app::Props { shelf: hooks::SharedShelf::open().await };
        yew::Renderer::<app::App>::with_root_and_props(root, props).render();
    });
}
