//! The root component: the state, the hooks that follow it, and the layout.

use yew::prelude::*;

use super::board::Board;
use super::contest::ContestTools;
use super::earlier::{EarlierWork, SaveWarning};
use super::file_picker::FilePicker;
use super::focus::{focus, focus_in_place};
use super::header::Header;
use super::hooks::{
    use_comparison, use_diagnosis, use_double_tap_guard, use_import, use_language_choice,
    use_links, use_page_keys, use_page_transfers, use_reading_on, use_saving, use_shelf,
};
use super::keypad::Keypad;
use super::marking::MarkingBar;
use super::notices::Notices;
use super::photo::{Canvas, CornerDialog, Doubts, PhotoPane};
use super::report::{Batch, ComparisonReport, Findings, JudgePicker, Verdict};
use super::texts::{Input, JudgeOutput, Notes, YourOutput};
use super::tools::Tools;
use crate::editor::Editor;
use crate::editor::link::Link;
use crate::editor::view::Headline;
use crate::wording::{Language, phrases};

#[function_component]
pub fn App() -> Html {
    let shelf = use_shelf();
    let editor = use_reducer(|| Editor::new(shelf.borrow().on_screen().clone()));
    let on_action = &editor.dispatcher().to_callback();
    let (work, history) = (editor.work(), editor.history());
    let (grid, marks) = (work.grid(), *work.marks());
    let board = use_node_ref();
    let (is_earlier_open, is_photo_on_board) = (use_state_eq(|| false), use_state_eq(|| false));

    let (language, on_language) = use_language_choice(&shelf);
    let (saved, on_shelf) = use_saving(&shelf, &editor);
    let import = use_import(work, on_action);
    let photo = import.photos.on_screen.clone();
    let diagnosis = use_diagnosis(&editor, on_action);
    let comparison = use_comparison(work, on_action);
    use_reading_on(work, on_action);
    use_links(&shelf, &editor);
    use_page_keys(&board, work.has_text(), on_action);
    use_double_tap_guard();
    use_page_transfers(&import.on_source);

    // For a control that goes away when it is used, so that the keyboard is not left nowhere.
    let on_leave = use_callback(board.clone(), |(), board| focus(board));
    // The same, with an action whose result is on the board.
    let on_board_action =
        &use_callback((board.clone(), on_action.clone()), |action, (board, on_action)| {
            focus(board);
            on_action.emit(action);
        });
    // For the controls next to the board, which stay where they are.
    let on_tool_action =
        &use_callback((board.clone(), on_action.clone()), |action, (board, on_action)| {
            focus_in_place(board);
            on_action.emit(action);
        });
    let on_earlier = use_callback(is_earlier_open.setter(), |is_open, setter| setter.set(is_open));

    html! {
        <ContextProvider<Language> context={language}>
            <Header {on_language}>
                <EarlierWork
                    saved={saved.clone()}
                    is_open={*is_earlier_open}
                    on_toggle={&on_earlier}
                    {on_shelf}
                    on_leave={&on_leave}
                />
            </Header>
            <main>
                <div class="play">
                    <Board
                        node={board}
                        work={work.clone()}
                        cursor={editor.cursor().cell()}
                        is_marking={editor.is_marking()}
                        spotlight={editor.spotlight()}
                        diagnosis={diagnosis.clone()}
                        {on_action}
                    >
                        if let Some(photo) = photo.as_ref().filter(|_| *is_photo_on_board) {
                            <Canvas class="underlay" picture={photo.straightened.clone()} />
                        }
                    </Board>
                    if editor.is_marking() {
                        <MarkingBar clues={marks.clues.filled().len()} on_board_action={on_tool_action} />
                    } else {
                        <Keypad {on_action} />
                    }
                    <Tools
                        link={grid.map(|board| Link { board, marks })}
                        is_marking={editor.is_marking()}
                        can_undo={history.can_undo()}
                        can_redo={history.can_redo()}
                        {on_action}
                        on_board_action={on_tool_action}
                    />
                    <SaveWarning
                        trouble={saved.trouble}
                        can_make_room={!saved.earlier.is_empty()}
                        {on_earlier}
                    />
                </div>
                <div class="report">
                    <FilePicker
                        class="read-photo"
                        label={language.say(&phrases::READ_A_PHOTO)}
                        accept="image/*"
                        on_source={&import.on_source}
                    />
                    if work.document().outcomes().len() > 1 {
                        <Batch work={work.clone()} comparison={comparison.clone()} {on_action} />
                    }
                    <Verdict headline={Headline::of(work, &diagnosis, language)} />
                    <Findings work={work.clone()} {diagnosis} spotlight={editor.spotlight()} {on_action} {on_board_action}>
                        if grid.is_some() && !marks.doubtful.is_empty() {
                            <Doubts work={work.clone()} photo={photo.clone()} {on_action} {on_board_action} />
                        }
                    </Findings>
                    if let Some(photo) = photo {
                        <PhotoPane
                            {photo}
                            cursor={editor.cursor().cell()}
                            has_clues={marks.has_clues()}
                            is_on_board={is_photo_on_board.clone()}
                            on_corners={&import.photos.on_corners}
                            {on_board_action}
                        />
                    }
                    <div class="texts">
                        <Input
                            document={work.document().clone()}
                            excerpt={editor.excerpt().clone()}
                            import={import.clone()}
                            {on_action}
                        />
                        if work.has_text() || !work.your_output.is_empty() {
                            <div class={classes!("outputs", work.judge().is_numbered().then_some("wide"))}>
                                <JudgeOutput
                                    document={work.document().clone()}
                                    judge={work.judge()}
                                    chosen={work.chosen()}
                                    {on_action}
                                />
                                <YourOutput piece={work.piece} output={work.your_output.clone()} {on_action} />
                            </div>
                        }
                    </div>
                    <Notes
                        document={work.document().clone()}
                        judge={work.judge()}
                        stands_alone={work.stands_alone()}
                        is_window={!editor.excerpt().is_all_of(work.document().text())}
                        {on_action}
                    />
                    <ComparisonReport work={work.clone()} {comparison} {on_action} />
                    <JudgePicker picked={work.picked_judge()} document={work.document().clone()} {on_action} />
                </div>
                <ContestTools board={grid} judge={work.judge()} {on_action} />
                <Notices
                    notice={editor.notice().cloned()}
                    reading={import.job}
                    on_corners={import.photos.on_corners_of_unread}
                    on_board_action={on_tool_action}
                    {on_action}
                />
                if let Some(photo) = import.photos.being_cornered {
                    <CornerDialog {photo} on_shot={import.photos.on_shot} on_close={import.photos.on_corners.reform(|()| None)} />
                }
            </main>
        </ContextProvider<Language>>
    }
}
