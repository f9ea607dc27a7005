//! What lies over the cells: the lines of the rules, the cages' sums, and each offending unit's outline.

use yew::prelude::*;

use super::lines::Lines;
use crate::editor::view::shapes::{CAGE_INSET, CELL, corner, outline, view_box};
use crate::sudoku::any::{CellSet, Unit};
use crate::sudoku::{AnyRules, Rules, UnitKind};
use crate::ui::hooks::use_language;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rules: AnyRules,
    pub offending: Vec<Unit>,
    pub chosen: Option<Unit>,
}

#[function_component]
pub fn Outlines(Props { rules, offending, chosen }: &Props) -> Html {
    let cages = offending.iter().filter(|unit| unit.kind() == UnitKind::Cage);
    let wrong = cages.fold(CellSet::EMPTY, |cells, cage| cells | cage.cells());
    html! {
        <svg class="outlines" viewBox={view_box(rules.size())} aria-hidden="true">
            <Lines rules={rules.clone()} />
            <g>
                for &unit in offending {
                    <Outline key={unit.kind() as usize + 8 * unit.number()} {unit} is_chosen={*chosen == Some(unit)} />
                }
            </g>
            <Sums rules={rules.clone()} {wrong} />
        </svg>
    }
}

#[derive(PartialEq, Properties)]
struct OutlineProps {
    unit: Unit,
    is_chosen: bool,
}

#[function_component]
fn Outline(&OutlineProps { unit, is_chosen }: &OutlineProps) -> Html {
    let name = use_language().unit(unit);
    let (class, d) = match unit.kind() {
        UnitKind::Cage => ("offending cage", outline(unit.cells(), CAGE_INSET, CAGE_INSET)),
        _ => ("offending", outline(unit.cells(), 7, 16)),
    };
    // A row and a column have their numbers beside the board, and a cage has its sum.
    let is_named = matches!(unit.kind(), UnitKind::Box | UnitKind::Region | UnitKind::Window);
    let last = unit.cells().iter().last().filter(|_| is_chosen && is_named);
    html! {
        <>
            <path class={classes!(class, is_chosen.then_some("chosen"))} data-unit={name.clone()} {d} />
            if let Some([x, y]) = last.map(corner) {
                <text class="name" x={(x + CELL * 3 / 4).to_string()} y={(y + CELL).to_string()}>{ name }</text>
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct SumsProps {
    rules: AnyRules,
    /// The cells of the offending cages.
    wrong: CellSet,
}

#[function_component]
fn Sums(SumsProps { rules, wrong }: &SumsProps) -> Html {
    let sums = rules.description().cages.iter().filter_map(|cage| {
        let first = CellSet::from_iter(cage.cells.iter().copied()).first()?;
        let (class, [x, y]) = (wrong.contains(first).then_some("wrong"), corner(first));
        cage.sum.map(|sum| html! { <text {class} x={(x + 5).to_string()} y={(y + 27).to_string()}>{ sum }</text> })
    });
    html! { <g class="sums">{ for sums }</g> }
}
