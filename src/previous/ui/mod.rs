//! The page. `app` holds the state; each other module draws one part of it, or handles its events.

mod app;
mod batch;
mod board;
mod controls;
mod events;
mod header;
mod input;
mod keeper;
mod memo;
mod message;
mod notices;
mod output;
mod solver;
mod text_boxes;
mod transfer;
mod verdict;
mod view;
mod widgets;

pub fn run() {
    if let Some(root) = gloo::utils::document().get_element_by_id("app") {
        yew::Renderer::<app::App>::with_root(root).render();
    }
}
