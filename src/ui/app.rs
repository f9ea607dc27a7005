//! The root component: the state, the hooks that follow it, and the layout.

use std::rc::Rc;

use yew::prelude::*;

use super::board::{Board, Legend};
use super::contest::ContestTools;
use super::earlier::{EarlierWork, SaveWarning};
use super::focus::{focus, focus_in_place};
use super::header::Header;
use super::hooks::{
    SharedShelf, Sliced, use_comparison, use_diagnosis, use_import, use_language_choice,
    use_latest, use_links, use_reading_on, use_saving,
};
use super::judging::{JudgePicker, Outputs, SideBySide};
use super::keypad::Keypad;
use super::marking::MarkingBar;
use super::notices::Notices;
use super::page_events::PageEvents;
use super::photo::{Canvas, CornerDialog, Doubts, PhotoPane, PictureRemarks};
use super::report::{Findings, Verdict, Welcome};
use super::results::Overview;
use super::rules::{DrawingPad, RuleNotesView, Sketch};
use super::texts::{Input, Notes};
use super::tools::Tools;
use crate::editor::link::Link;
use crate::editor::typing::takes_letters;
use crate::editor::view::{Headline, Layout, Looks, RuleNotes};
use crate::editor::{Editor, Mode};
use crate::sudoku::Rules;
use crate::wording::Language;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub shelf: SharedShelf,
}

/// The parts keep one order whatever the layout, so that none loses the focus when that changes.
#[function_component]
pub fn App(Props { shelf }: &Props) -> Html {
    let editor = use_reducer(|| Editor::new(shelf.0.borrow().on_screen().clone()));
    let on_action = &editor.dispatcher().to_callback();
    let (work, history) = (editor.work(), editor.history());
    let (grid, marks, rules) = (work.grid(), work.marks(), work.rules());
    let latest = use_latest(work.clone());
    let link = use_callback(latest, |(), latest| Link::of(&latest.emit(())));
    let board = use_node_ref();
    let (is_earlier_open, is_photo_on_board) = (use_state_eq(|| false), use_state_eq(|| false));

    let (language, on_language) = use_language_choice(shelf);
    let (saved, on_shelf) = use_saving(shelf, &editor);
    let import = use_import(work, on_action);
    let photo = import.photos.on_screen.clone();
    let straightened = photo.as_ref().and_then(|photo| photo.straightened.clone());
    let diagnosis = use_diagnosis(&editor, on_action);
    let comparison = use_comparison(work, on_action);
    use_reading_on(work, on_action);
    use_links(shelf, &editor);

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

    let (cursor, mode, layout) = (editor.cursor().cell(), editor.mode(), Layout::of(work));
    let (is_marking, notes) = (mode == Mode::MarkingClues, RuleNotes::of(&editor, language));
    let looks = Rc::new(Looks::of(work, cursor, editor.spotlight(), &diagnosis));
    let has_table = work.files().have_table();
    let compared = comparison.clone().and_then(Sliced::into_done);
    html! {
        <ContextProvider<Language> context={language}>
            <PageEvents board={&board} has_text={work.has_text()} takes_letters={takes_letters(rules)} on_open={&import.on_open} {on_action} />
            <Header {on_language}>
                <EarlierWork
                    saved={saved.clone()}
                    is_open={*is_earlier_open}
                    on_toggle={&on_earlier}
                    {on_shelf}
                    on_leave={&on_leave}
                />
            </Header>
            <main data-layout={layout.name()} class={classes!(straightened.is_some().then_some("with-photo"), has_table.then_some("with-table"))}>
                <div class="play">
                    <Board
                        node={&board}
                        looks={looks.clone()}
                        {cursor}
                        awaits_figure={editor.cursor().awaits_figure()}
                        is_dimmed={grid.is_none()}
                        has_clues={marks.has_clues()}
                        {mode}
                        {on_action}
                    >
                        if let Some(kind) = mode.drawn() {
                            <Sketch grid={&board} rules={rules.clone()} {kind} {cursor} on_board_action={on_tool_action} />
                        }
                        if let Some(picture) = straightened.clone().filter(|_| *is_photo_on_board) {
                            <Canvas class="underlay" {picture} />
                        }
                    </Board>
                    if is_marking {
                        <MarkingBar clues={marks.clues.filled().len()} on_board_action={on_tool_action} />
                    } else if let Some(kind) = mode.drawn() {
                        <DrawingPad {kind} on_board_action={on_tool_action} />
                    } else {
                        <Keypad size={rules.size()} signs={rules.signs()} {on_action} />
                    }
                    <Tools
                        link={&link}
                        rules={rules.clone()}
                        is_in_step={work.is_in_step()}
                        can_undo={history.can_undo()}
                        can_redo={history.can_redo()}
                        {on_action}
                        on_board_action={on_tool_action}
                        on_draw={on_board_action}
                    />
                    <Legend symbols={looks.symbols()} />
                </div>
                if has_table {
                    <Overview work={work.clone()} comparison={compared.clone()} {on_action} />
                }
                <div class="report-area">
                    <div class="report">
                        <Verdict headline={Headline::of(work, &diagnosis, language)} />
                        <SaveWarning trouble={saved.trouble} can_make_room={!saved.earlier.is_empty()} {on_earlier} />
                        <Findings work={work.clone()} {diagnosis} {is_marking} spotlight={editor.spotlight().cloned()} {on_action} {on_board_action}>
                            if mode.drawn().is_some() || !notes.sentences.is_empty() {
                                <RuleNotesView {notes} drawn={mode.drawn()} {on_board_action} />
                            } else if layout == Layout::Nothing {
                                <Welcome rules={rules.clone()} on_open={&import.on_open} {on_board_action} />
                            }
                            if work.file().picture.is_some() {
                                <PictureRemarks photo={photo.clone()} on_corners={&import.photos.on_corners} />
                            }
                            if grid.is_some() && !marks.doubtful.is_empty() {
                                <Doubts work={work.clone()} straightened={straightened.clone()} {on_action} {on_board_action} />
                            }
                        </Findings>
                        if let Some((photo, straightened)) = photo.zip(straightened) {
                            <PhotoPane
                                {photo}
                                {straightened}
                                size={rules.size()}
                                {cursor}
                                is_on_board={is_photo_on_board.clone()}
                                on_corners={&import.photos.on_corners}
                                {on_board_action}
                            />
                        }
                    </div>
                </div>
                <div class="text">
                    <Input
                        document={work.document().clone()}
                        excerpt={editor.excerpt().clone()}
                        is_blank={layout == Layout::Nothing}
                        has_puzzle={work.has_puzzle()}
                        import={import.clone()}
                        {on_action}
                    />
                    <Notes
                        document={work.document().clone()}
                        judge={work.judge()}
                        stands_alone={work.stands_alone()}
                        is_window={!editor.excerpt().is_all_of(work.document().text())}
                        {on_action}
                    />
                </div>
                // A judge knows nothing of puzzles, and would call an answer to another one solved.
                if !work.files().are_answers() {
                    <div class="judging">
                        <JudgePicker picked={work.picked_judge()} document={work.document().clone()} {on_action} />
                        if work.has_text() || !work.your_output.is_empty() {
                            <Outputs work={work.clone()} {comparison} on_answers={&import.on_answers} {on_leave} {on_action} />
                        }
                    </div>
                }
                <ContestTools {link} size={rules.size()} judge={work.judge()} {on_action} />
                if let Some(comparison) = compared {
                    <SideBySide work={work.clone()} {comparison} />
                }
                <Notices
                    notice={editor.notice().cloned()}
                    reading={import.job}
                    on_corners={import.photos.on_corners}
                    on_board_action={on_tool_action}
                    {on_action}
                />
                if let Some(photo) = import.photos.being_cornered {
                    <CornerDialog {photo} on_shot={import.photos.on_shot} on_close={import.photos.on_close} />
                }
            </main>
        </ContextProvider<Language>>
    }
}
