//! The title, the key reference and the language switch.

use yew::prelude::*;

use super::memo::memo;
use super::message::Command;
use super::view::View;
use super::widgets::{Ui, announced, element, text, when};
use crate::wording::Phrase;
use crate::wording::phrases::*;

pub fn view(view: &View) -> Html {
    let keeper = view.app.keeper.borrow();
    let earlier = keeper.earlier().map(|saved| {
        let cells = view.fill(&EARLIER_BOARD, &[&saved.filled_cells()]);
        [&cells, " · ", &saved.board[..18], "…"].concat()
    });
    memo(view, (keeper.warning(), earlier.collect()), header)
}

fn header(ui: &Ui, (warning, earlier): &(Option<&'static Phrase>, Vec<String>)) -> Html {
    let keys = ui.say(&KEY_LIST).split('\n').filter_map(|line| line.split_once('\t'));
    let keys =
        keys.flat_map(|(keys, meaning)| [text("dt", "", keys), text("dd", "", meaning)]).collect();
    let other = ui.language.other();
    let parts = vec![
        text("h1", "", ui.say(&TITLE)),
        announced("saving", warning.map_or("", |warning| ui.say(warning)).into()),
        when(!earlier.is_empty(), || earlier_work(ui, earlier)),
        menu(ui.say(&KEYS), element("dl", "", keys)),
        html! {
            <span lang={other.tag()}>
                { ui.link_button(other.say(&LANGUAGE_NAME), Command::SwitchLanguage) }
            </span>
        },
    ];
    element("header", "", parts)
}

fn earlier_work(ui: &Ui, labels: &[String]) -> Html {
    let open = |(index, label): (usize, &String)| {
        ui.link_button(label.clone(), Command::OpenEarlier(index))
    };
    menu(ui.say(&EARLIER_WORK), element("div", "", labels.iter().enumerate().map(open).collect()))
}

fn menu(title: &'static str, content: Html) -> Html {
    html! { <details name="menu">{ text("summary", "", title) }{ content }</details> }
}

pub fn close_menu() {
    if let Ok(Some(menu)) = gloo::utils::document().query_selector("details[open]") {
        let _ = menu.remove_attribute("open");
    }
}
