//! The table "Results". It is one tab stop, and the arrows choose a row.

use std::rc::Rc;

use yew::prelude::*;

use super::rows::Rows;
use crate::contest::compare::Comparison;
use crate::editor::view::{Listed, Table};
use crate::ui::focus::focus_in_place;
use crate::ui::hooks::{use_language, use_row_window};
use crate::wording::phrases;

/// So many rows are found and drawn together.
const BLOCK_ROWS: usize = 10;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub table: Table,
    pub listed: Rc<Listed>,
    pub chosen: Option<usize>,
    pub comparison: Option<Rc<Comparison>>,
    pub on_choose: Callback<usize>,
}

#[function_component]
pub fn ResultTable(
    &Props { ref table, ref listed, chosen, ref comparison, ref on_choose }: &Props,
) -> Html {
    let language = use_language();
    let (scroller, node) = (use_node_ref(), use_node_ref());
    let followed = chosen.map(|row| listed.before(row).min(listed.len().saturating_sub(1)));
    let (window, onscroll) = use_row_window(&scroller, listed.len(), BLOCK_ROWS, followed);

    let on_pick = use_callback((node.clone(), on_choose.clone()), |row, (node, on_choose)| {
        focus_in_place(node);
        on_choose.emit(row);
    });
    let onkeydown = {
        let (listed, on_choose) = (listed.clone(), on_choose.clone());
        move |event: KeyboardEvent| {
            let rows = match event.key().as_str() {
                "ArrowUp" => -1,
                "ArrowDown" => 1,
                "PageUp" => -(BLOCK_ROWS as isize),
                "PageDown" => BLOCK_ROWS as isize,
                "Home" => isize::MIN,
                "End" => isize::MAX,
                _ => return,
            };
            event.prevent_default();
            listed.moved(chosen, rows).inspect(|&row| on_choose.emit(row));
        }
    };
    let block = |start: usize| {
        let rows: Vec<usize> =
            (start..start + BLOCK_ROWS).filter_map(|at| listed.get(at)).collect();
        let chosen = chosen.filter(|row| rows.contains(row));
        html! {
            <Rows key={start} table={table.clone()} {start} {rows} {chosen} comparison={comparison.clone()} on_pick={&on_pick} />
        }
    };
    let columns = [
        &phrases::GRID_COLUMN,
        &phrases::NAME_COLUMN,
        &phrases::VERDICT_COLUMN,
        &phrases::REASON_COLUMN,
    ];
    html! {
        <div ref={scroller} class="scroller" {onscroll}>
            <div>
                <table
                    ref={node}
                    class={(table.files().rows() >= 10_000).then_some("long")}
                    tabindex="0"
                    aria-label={language.say(&phrases::RESULTS)}
                    aria-rowcount={(listed.len() + 1).to_string()}
                    data-repeats=""
                    {onkeydown}
                >
                    <thead>
                        <tr aria-rowindex="1">
                            for column in columns {
                                <th scope="col">{ language.say(column) }</th>
                            }
                        </tr>
                    </thead>
                    <>{ for window.step_by(BLOCK_ROWS).map(block) }</>
                </table>
            </div>
        </div>
    }
}
