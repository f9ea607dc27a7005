//! The headline.

use std::rc::Rc;

use yew::prelude::*;

use super::summary::Summary;
use crate::editor::Work;
use crate::sudoku::Solutions;
use crate::ui::hooks::{Sliced, use_language};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub work: Rc<Work>,
    pub solutions: Sliced<Solutions>,
}

#[function_component]
pub fn Verdict(Props { work, solutions }: &Props) -> Html {
    let Summary { tone, sentence } = Summary::of(work, solutions, use_language());
    html! { <p role="status" class={classes!("verdict", tone)}><span>{ sentence }</span></p> }
}
