//! Downloads the table as the command's `--csv` has it.

use js_sys::Array;
use yew::prelude::*;

use crate::browser::download;
use crate::browser::task::Pacer;
use crate::editor::view::Table;
use crate::ui::hooks::{use_job, use_language};
use crate::ui::progress::Progress;
use crate::wording::phrases;
use crate::wording::table::HEADER;

const ROWS_AT_ONCE: usize = 500;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub table: Table,
}

#[function_component]
pub fn SaveCsv(Props { table }: &Props) -> Html {
    let (language, job) = (use_language(), use_job());
    let onclick = table.is_final().then(|| {
        let (job, table) = (job.clone(), table.clone());
        Callback::from(move |_| {
            let table = table.clone();
            job.start(async move |on_progress| {
                drop(download::save("results.csv", &parts(&table, on_progress).await))
            });
        })
    });
    html! {
        <>
            <button class="link csv" aria-disabled={onclick.is_none().then_some("true")} {onclick}>
                { language.say(&phrases::SAVE_CSV) }
            </button>
            <div class="notices">
                <Progress label={language.say(&phrases::WRITING)} {job} />
            </div>
        </>
    }
}

/// The browser holds them.
async fn parts(table: &Table, on_progress: &dyn Fn(usize)) -> Array {
    let (parts, rows, mut pacer) =
        (Array::of1(&HEADER.into()), table.files().rows(), Pacer::start());
    for start in (0..rows).step_by(ROWS_AT_ONCE) {
        let mut part = String::new();
        table.write_csv(start..start + ROWS_AT_ONCE, &mut part);
        parts.push(&part.into());
        if pacer.pace().await {
            on_progress(start / rows.div_ceil(100));
        }
    }
    parts
}
