//! Totals, a verdict for each grid, and the ways to move among them.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::message::{Command, Message};
use super::text_boxes::GRID_NUMBER_ID;
use super::view::View;
use super::widgets::{Button, element, text};
use crate::previous::editor::results;
use crate::wording::Thousands;
use crate::wording::phrases::*;

/// Only this many verdicts are drawn at a time, unless twice as many would be all.
const SHOWN_VERDICTS: usize = 10;

pub fn view(view: &View) -> Html {
    let (chosen, grids) = (view.work.chosen(), view.work.document().states().len());
    if grids < 2 {
        return Html::default();
    }
    let results = view.app.editor.results();
    let step = |arrow: &'static str, name, to: usize| {
        Button::new(arrow, Command::Choose(to))
            .named(view.say(name))
            .class("step")
            .enabled(to < grids)
            .view(view)
    };
    let next_rejected = Button::new(view.say(&NEXT_REJECTED), Command::NextRejected);
    let totals = results.totals_by_word(view.judge).into_iter().map(|(state, count)| {
        text(
            "span",
            view.tone(state),
            [&Thousands(count).to_string(), " ", view.judge.word(state)].concat(),
        )
    });
    let go_to = view.on(|event: InputEvent| {
        let number = event.target_unchecked_into::<HtmlInputElement>().value_as_number();
        Some(Message::Run(Command::Choose((number as usize).checked_sub(1)?)))
    });
    let verdicts =
        results::page(view.work, if grids <= 2 * SHOWN_VERDICTS { grids } else { SHOWN_VERDICTS })
            .map(|grid| verdict(view, grid));
    let number = html! {
        <input
            type="number"
            id={GRID_NUMBER_ID}
            class={if grids >= 1000 { "wide" } else { "" }}
            min="1"
            max={grids.to_string()}
            aria-label={view.say(&GRID_NUMBER)}
            oninput={go_to}
        />
    };
    let steps = vec![
        step("‹", &PREVIOUS_GRID, chosen.wrapping_sub(1)),
        number,
        text("span", "muted", view.fill(&OF_GRIDS, &[&Thousands(grids)])),
        step("›", &NEXT_GRID, chosen + 1),
        next_rejected.enabled(results.rejected(view.judge) > 0).view(view),
        element("p", "totals", totals.collect()),
    ];
    element(
        "div",
        "batch",
        vec![element("div", "steps", steps), element("div", "verdicts", verdicts.collect())],
    )
}

fn verdict(view: &View, grid: usize) -> Html {
    let state = view.work.document().states()[grid];
    let (number, word) = (Thousands(grid + 1), view.judge.word(state));
    let mut name = view.fill(&GRID_VERDICT, &[&number, &word]);
    let mut button =
        Button::new(format!("#{number} {word}"), Command::Choose(grid)).class(view.tone(state));
    if view
        .app
        .editor
        .results()
        .comparison
        .as_ref()
        .is_some_and(|all| all.difference_at(grid).is_some())
    {
        (name, button) = (view.fill(&GRID_DIFFERS, &[&name]), button.class("differs"));
    }
    button.named(name).current(grid == view.work.chosen() && !view.work.stands_alone()).view(view)
}
