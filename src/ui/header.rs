//! The title, the key reference and the language switch.

use yew::prelude::*;

use super::app::Command;
use super::view::{View, element, text, when};
use crate::wording::phrases::*;

pub fn view(view: &View) -> Html {
    let keys = view.say(&KEY_LIST).split('\n').filter_map(|line| line.split_once('\t'));
    let keys =
        keys.flat_map(|(keys, meaning)| [text("dt", "", keys), text("dd", "", meaning)]).collect();
    let other = view.app.language.other();
    let warning = view.app.keeper.warning();
    let parts = vec![
        text("h1", "", view.say(&TITLE)),
        html! {
            <div class="saving" aria-live="polite">
                { warning.map_or("", |warning| view.say(warning)) }
            </div>
        },
        earlier_work(view),
        menu(view.say(&KEYS), element("dl", "", keys)),
        html! {
            <span lang={other.tag()}>
                { view.link_button(other.say(&LANGUAGE_NAME), Command::SwitchLanguage) }
            </span>
        },
    ];
    element("header", "", parts)
}

fn earlier_work(view: &View) -> Html {
    let items = view.app.keeper.earlier().enumerate().map(|(index, saved)| {
        let cells = view.fill(&EARLIER_BOARD, &[&saved.filled_cells()]);
        let label = [&cells, " · ", &saved.board[..18], "…"].concat();
        view.link_button(label, Command::OpenEarlier(index))
    });
    let items: Vec<Html> = items.collect();
    when(!items.is_empty(), || menu(view.say(&EARLIER_WORK), element("div", "", items)))
}

fn menu(title: &'static str, content: Html) -> Html {
    html! { <details name="menu">{ text("summary", "", title) }{ content }</details> }
}

pub fn close_menu() {
    if let Ok(Some(menu)) = gloo::utils::document().query_selector("details[open]") {
        let _ = menu.remove_attribute("open");
    }
}
