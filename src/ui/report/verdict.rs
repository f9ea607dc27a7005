//! The headline.

use yew::prelude::*;

use crate::editor::view::Headline;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub headline: Headline,
}

#[function_component]
pub fn Verdict(Props { headline: Headline { tone, sentence, rules } }: &Props) -> Html {
    html! {
        <p role="status" class={classes!("verdict", tone.class())}>
            <span>
                { sentence }
                if let Some(rules) = rules {
                    { " " }<small>{ rules }</small>
                }
            </span>
        </p>
    }
}
