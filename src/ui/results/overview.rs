//! Holds the filter, which the totals set and the table follows.

use std::rc::Rc;

use yew::prelude::*;

use super::cautions::Cautions;
use super::csv::SaveCsv;
use super::steps::Steps;
use super::table::ResultTable;
use super::totals::TotalsLine;
use crate::contest::compare::Comparison;
use crate::editor::view::{Filter, cautions};
use crate::editor::{Action, Work};
use crate::ui::hooks::{use_language, use_table};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub work: Rc<Work>,
    pub comparison: Option<Rc<Comparison>>,
    pub on_action: Callback<Action>,
}

#[function_component]
pub fn Overview(Props { work, comparison, on_action }: &Props) -> Html {
    let language = use_language();
    let (table, totals) = use_table(work);
    let words = totals.as_ref().map(|totals| table.in_words(totals, language));
    let chosen = work.row().filter(|_| !work.stands_alone());

    // A filter ends with its piece, and with its last row.
    let picked = use_state(|| None);
    let is_gone = |filter| table.is_final() && words.iter().flatten().all(|it| it.filter != filter);
    let filter = picked.filter(|&(piece, filter)| piece == work.piece && !is_gone(filter));
    use_effect_with(filter.is_none() && picked.is_some(), {
        let picked = picked.setter();
        move |&has_ended| _ = has_ended.then(|| picked.set(None))
    });
    let filter = filter.map(|(_, filter)| filter);
    let listed = use_memo((table.clone(), filter), |(table, filter)| table.listed(*filter));

    let on_choose =
        use_callback((work.files().clone(), on_action.clone()), |row, (files, on_action)| {
            on_action.emit(Action::GoTo(files.position(row)));
        });
    let on_filter = {
        let (table, piece, picked, on_choose) =
            (table.clone(), work.piece, picked.setter(), on_choose.clone());
        move |filter: Option<Filter>| {
            picked.set(filter.map(|filter| (piece, filter)));
            filter
                .and_then(|_| table.listed(filter).after(chosen))
                .inspect(|&row| on_choose.emit(row));
        }
    };
    let has_rejected = totals.as_ref().is_some_and(|totals| table.has_rejected(totals));
    // It is about the one text that "Your output" is compared with.
    let comparison = comparison.clone().filter(|_| !work.files().are_several());
    html! {
        <>
            <TotalsLine totals={words} is_final={table.is_final()} {filter} {on_filter} />
            <div class="results">
                <Cautions cautions={cautions(work.files(), language)} {on_action} />
                <ResultTable table={table.clone()} {listed} {chosen} {comparison} on_choose={&on_choose} />
                <SaveCsv table={table.clone()} />
            </div>
            <Steps work={work.clone()} {table} {has_rejected} {on_choose} {on_action} />
        </>
    }
}
