//! The board as one control.
//!
//! It keeps the focus and names the cursor as its active descendant: moving the focus from cell
//! to cell would make each keystroke cost half as much again. `use_page_keys` takes its keys.

use std::rc::Rc;

use yew::prelude::*;

use super::announcer::Announcer;
use super::cells::{Row, cell_id};
use super::numbers::Numbers;
use super::outlines::Outlines;
use super::zoom::Zoom;
use crate::editor::view::Looks;
use crate::editor::{Action, Mode};
use crate::sudoku::any::Cell;
use crate::sudoku::{Classic, Rules, UnitKind};
use crate::ui::focus::focus_in_place;
use crate::ui::hooks::{use_language, use_style_number};
use crate::wording::phrases;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub node: NodeRef,
    pub looks: Rc<Looks>,
    pub cursor: Cell,
    pub awaits_figure: bool,
    pub is_dimmed: bool,
    pub has_clues: bool,
    pub mode: Mode,
    pub on_action: Callback<Action>,
    /// What lies under the cells, or over them.
    pub children: Html,
}

#[function_component]
pub fn Board(props: &Props) -> Html {
    let Props {
        node,
        looks,
        cursor,
        awaits_figure,
        is_dimmed,
        has_clues,
        mode,
        on_action,
        children,
    } = props;
    let (language, is_marking) = (use_language(), *mode == Mode::MarkingClues);
    let on_pick = use_callback((node.clone(), on_action.clone()), |cell, (node, on_action)| {
        focus_in_place(node);
        on_action.emit(Action::MoveTo(cell));
    });
    let on_tap =
        use_callback(on_action.clone(), |cell, on_action| on_action.emit(Action::ToggleClue(cell)));
    let (rules, size, viewport) = (&looks.rules, looks.rules.size(), use_node_ref());
    let is_tapping = use_state_eq(|| false);
    use_style_number(&viewport, "--size", size);
    let classes = classes!(
        "board",
        is_dimmed.then_some("stale"),
        (*has_clues || is_marking).then_some("with-clues"),
        (!rules.description().cages.is_empty()).then_some("with-cages"),
        awaits_figure.then_some("awaits-figure"),
        mode.drawn().map(|_| "drawing"),
    );
    let numbers = |kind| {
        let of_kind = looks.offending.iter().filter(|unit| unit.kind() == kind);
        html! { <Numbers {kind} {size} offending={of_kind.map(|unit| unit.number()).collect::<Vec<_>>()} /> }
    };
    html! {
        <div class={classes}>
            if size > Classic.size() {
                <Zoom viewport={&viewport} {size} cursor={*cursor} pointed={looks.chosen.and_then(|it| it.cells().first())} />
            }
            <div class="viewport" ref={viewport}>
                <div class="sheet">
                    { children.clone() }
                    <div
                        ref={node}
                        role="grid"
                        tabindex="0"
                        aria-label={language.say(&phrases::BOARD)}
                        aria-activedescendant={cell_id(*cursor)}
                    >
                        for row in looks.cells.chunks(size) {
                            <Row looks={row.to_vec()} rules={rules.clone()} on_pick={&on_pick} on_tap={is_marking.then(|| on_tap.clone())} />
                        }
                    </div>
                    <Outlines rules={rules.clone()} offending={looks.offending.clone()} chosen={looks.chosen} />
                    { numbers(UnitKind::Column) }
                    { numbers(UnitKind::Row) }
                </div>
            </div>
            <Announcer cursor={is_tapping.then(|| (looks.at(*cursor), rules.clone()))} on_tapping={is_tapping.setter()} />
        </div>
    }
}
