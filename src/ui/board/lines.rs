//! What a board's rules draw on it, for the board and for its thumbnail.

use yew::prelude::*;

use crate::editor::view::shapes::Shapes;
use crate::sudoku::AnyRules;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rules: AnyRules,
}

#[function_component]
pub fn Lines(Props { rules }: &Props) -> Html {
    let Shapes { borders, diagonals, windows, cages } = Shapes::of(rules);
    let paths =
        [("windows", windows), ("diagonals", diagonals), ("cages", cages), ("borders", borders)];
    html! {
        <g class="lines">
            for (class, d) in paths.into_iter().filter(|(_, d)| !d.is_empty()) {
                <path {class} {d} />
            }
        </g>
    }
}
