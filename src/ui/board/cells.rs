//! A row of the board, and its cells. Each is drawn again only when its look changes.

use yew::prelude::*;

use crate::editor::view::{Look, Mark, Writer};
use crate::sudoku::any::Cell;
use crate::sudoku::{AnyRules, Rules, UnitKind};
use crate::ui::hooks::use_language;

#[derive(PartialEq, Properties)]
pub struct RowProps {
    pub looks: Vec<Look>,
    pub rules: AnyRules,
    pub on_pick: Callback<Cell>,
    pub on_tap: Option<Callback<Cell>>,
}

#[function_component]
pub fn Row(RowProps { looks, rules, on_pick, on_tap }: &RowProps) -> Html {
    html! {
        <div role="row">
            for &look in looks {
                <GridCell {look} rules={rules.clone()} {on_pick} on_tap={on_tap.clone()} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct CellProps {
    look: Look,
    rules: AnyRules,
    on_pick: Callback<Cell>,
    on_tap: Option<Callback<Cell>>,
}

#[function_component]
fn GridCell(CellProps { look, rules, on_pick, on_tap }: &CellProps) -> Html {
    let language = use_language();
    let cell = look.cell;
    let tint = [None, Some("in-1"), Some("in-2"), Some("in-3")][look.tint.min(3)];
    let in_window =
        rules.description().windows && rules.units_of(cell).any(|it| it.kind() == UnitKind::Window);
    let mark = look.mark.map(|mark| match mark {
        Mark::Repeated => "repeated",
        Mark::Chosen => "chosen",
        Mark::Mistake => "mistake",
        Mark::Witness => "witness",
        Mark::Stuck => "stuck",
    });
    html! {
        <div
            role="gridcell"
            id={cell_id(cell)}
            class={classes!(in_window.then_some("in-window"), tint, mark, (look.writer == Writer::Page).then_some("supplied"), look.is_doubtful.then_some("doubtful"))}
            tabindex="-1"
            data-cursor={look.has_cursor.then_some("")}
            aria-label={look.name(rules, language)}
            aria-description={look.description(language)}
            aria-readonly={(look.writer == Writer::Puzzle).then_some("true")}
            aria-invalid={look.is_in_violation().then_some("true")}
            onfocusin={on_pick.reform(move |_| cell)}
            onclick={on_tap.as_ref().map(|on_tap| on_tap.reform(move |_| cell))}
        >
            { look.digit.map(|digit| rules.signs().of(digit)).unwrap_or_default() }
        </div>
    }
}

/// For `aria-activedescendant`, which can only point at an id.
pub fn cell_id(cell: Cell) -> String {
    format!("r{}c{}", cell.row_number(), cell.column_number())
}
