//! The root component: it holds the state and routes every message.

use std::cell::RefCell;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::keeper::Keeper;
use super::memo::memo;
use super::message::{Command, Message};
use super::notices::Notice;
use super::solver::Solver;
use super::text_boxes::TextBoxes;
use super::transfer::{self, Destination, Transfer};
use super::view::View;
use super::widgets::element;
use super::{batch, board, controls, events, header, input, notices, output, verdict};
use crate::document::{Document, Loader};
use crate::previous::browser::files::{self, Refusal};
use crate::previous::browser::{clipboard, location};
use crate::previous::editor::examples::Example;
use crate::previous::editor::link::{self, LinkError};
use crate::previous::editor::{Action, Editor, Work, results};
use crate::sudoku::Solutions;
use crate::wording::phrases::*;
use crate::wording::{Language, Phrase};

pub struct App {
    pub editor: Editor,
    pub solver: Solver,
    pub transfer: Transfer,
    pub keeper: RefCell<Keeper>,
    pub spotlight: Option<usize>,
    pub notice: Option<Notice>,
    pub text_boxes: TextBoxes,
    /// `None` follows the browser.
    picked_language: Option<Language>,
    pub language: Language,
    pub send: Callback<Message>,
    notice_timer: Option<Timeout>,
    _listeners: Vec<EventListener>,
}

impl Component for App {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let send = context.link().callback(|message| message);
        // Yew may put off a message to a later task, which a closing page does not have.
        let link = context.link().clone();
        let save_at_once = Callback::from(move |()| {
            if let Some(app) = link.get_component() {
                app.save();
            }
        });
        let (keeper, editor, picked_language) = Keeper::open();
        let mut app = Self {
            notice: keeper.has_set_aside().then_some(Notice::Warning(&SET_ASIDE)),
            editor,
            solver: Solver::default(),
            transfer: Transfer::default(),
            keeper: RefCell::new(keeper),
            spotlight: None,
            text_boxes: TextBoxes::default(),
            picked_language,
            language: picked_language.unwrap_or_else(location::preferred_language),
            notice_timer: None,
            _listeners: events::listen(&send, save_at_once),
            send,
        };
        location::declare_language(app.language);
        app.follow_link();
        app.solver.follow(app.editor.work(), &app.send);
        app
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Run(command) => self.run(command),
            Message::Edit(Action::MoveTo(cell)) if cell == self.editor.cursor() => return false,
            Message::Edit(action) => self.edit(action),
            Message::TypeOnBoard(key) => {
                self.edit(Action::Press(key));
                board::focus();
            }
            Message::InputEdited => self.take_input(),
            Message::YourOutputEdited => {
                let text = self.text_boxes.take_your_output();
                self.edit(Action::SetYourOutput(text));
            }
            Message::Open(blob) => self.transfer.read(blob, &self.send),
            Message::OpenYourOutput(blob) => transfer::read_your_output(blob, &self.send),
            Message::Progress(percent) => self.transfer.show_progress(percent),
            Message::Opened(result) => self.finish_reading(result),
            Message::ContinueExport => self.continue_export(),
            Message::ContinueSearch => return self.solver.advance(&self.send),
            Message::Spotlight(index) => self.spotlight = index,
            Message::FollowLink => self.follow_link(),
            Message::Save => return self.save(),
            Message::Notify(notice) => self.notify(notice),
        }
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let view = &View::of(self);
        let report = vec![
            verdict::sentence(view),
            verdict::findings(view),
            batch::view(view),
            element("div", "texts", vec![input::view(view), output::view(view)]),
            input::notes(view),
            output::comparison(view),
            output::judge(view),
            memo(view, (), input::examples),
        ];
        let play = element("div", "play", vec![board::view(view), controls::view(view)]);
        let main =
            element("main", "", vec![play, element("div", "report", report), notices::view(view)]);
        Html::from_iter([header::view(view), main])
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        self.text_boxes.show(self.editor.work());
    }
}

impl App {
    fn edit(&mut self, action: Action) {
        let board = *self.editor.work().board();
        self.editor.apply(action);
        if board != *self.editor.work().board() {
            self.spotlight = None;
        }
        self.solver.follow(self.editor.work(), &self.send);
        self.keeper.get_mut().save_soon(&self.send);
    }

    fn run(&mut self, command: Command) {
        let work = self.editor.work();
        match command {
            Command::Press(key) => self.edit(Action::Press(key)),
            Command::Undo => self.edit(Action::Undo),
            Command::Redo => self.edit(Action::Redo),
            Command::Clear => self.edit(Action::Clear),
            Command::Complete => self.complete(),
            Command::Share => {
                self.copy(location::page_address() + &link::fragment(work.board()), &LINK_COPIED)
            }
            Command::CopyAs(format) => self.copy(format.write(&[*work.board()]), &COPIED),
            Command::Load(example) => self.load(example),
            Command::OpenEarlier(index) => {
                let earlier = self.keeper.get_mut().earlier().nth(index).map(|saved| saved.work());
                if let Some(earlier) = earlier {
                    self.start_afresh(earlier);
                }
            }
            Command::Choose(index) => self.edit(Action::Choose(index)),
            Command::NextRejected => {
                let next = results::next_rejected(work, self.editor.judge());
                self.edit(Action::Choose(next.unwrap_or(work.chosen())));
            }
            Command::ShowProblem(grid) => self.show_problem(grid),
            Command::Export(destination) => {
                self.transfer.export(destination, &self.editor);
                self.continue_export();
            }
            Command::DownloadText => {
                let text = js_sys::Uint8Array::from(&work.document().text().to_vec()[..]);
                let _ = files::download("input.txt", &js_sys::Array::of1(&text));
            }
            Command::Cancel => self.transfer = Transfer::default(),
            Command::SwitchLanguage => {
                self.language = self.language.other();
                self.picked_language = Some(self.language);
                location::declare_language(self.language);
                self.keeper.get_mut().save_soon(&self.send);
            }
            Command::Dismiss => self.notice = None,
        }
    }

    fn complete(&mut self) {
        if let Some(Solutions::One(grid) | Solutions::Many(grid)) = self.solver.solutions() {
            self.edit(Action::Fill(grid));
            // The button is gone now, and the keyboard should not be left nowhere.
            board::focus();
        }
    }

    fn load(&mut self, example: Example) {
        self.finish_reading(files::read_at_once(&example.text()));
        if example == Example::CociTricky {
            self.notify(Notice::Warning(&ONE_FRAME_A_RUN));
        }
    }

    fn take_input(&mut self) {
        // What the user types now matters more than a file that is still being read.
        self.transfer = Transfer::default();
        match Loader::read(self.text_boxes.input_value().as_bytes()) {
            Ok(document) => {
                self.edit(Action::EditText(Box::new(document)));
                self.text_boxes.accept_input(self.editor.work());
            }
            Err(problem) => {
                self.text_boxes.reject_input();
                self.notify(Notice::Refused(problem));
            }
        }
    }

    fn finish_reading(&mut self, result: Result<Box<Document>, Refusal>) {
        (self.transfer, self.notice) = (Transfer::default(), None);
        match result {
            Ok(document) => self.edit(Action::Import(document)),
            Err(Refusal::TooLarge) => self.notify(Notice::TooLarge),
            Err(Refusal::Unreadable) => self.notify(Notice::Warning(&UNREADABLE_FILE)),
            Err(Refusal::Problem(problem)) => self.notify(Notice::Refused(problem)),
            Err(Refusal::Cancelled) => {}
        }
    }

    fn continue_export(&mut self) {
        match self.transfer.continue_export(&self.editor, &self.send) {
            Some((Destination::Clipboard, parts)) => self.copy(parts.join("").into(), &COPIED),
            Some((Destination::File, parts)) => drop(files::download("output.txt", &parts)),
            None => {}
        }
    }

    fn show_problem(&mut self, grid: Option<usize>) {
        self.edit(Action::Choose(grid.unwrap_or(0)));
        let work = self.editor.work();
        let problem = grid.map_or(work.document().problem(), |_| work.problem());
        self.text_boxes.select(problem.map(|problem| problem.place.span.clone()));
    }

    fn follow_link(&mut self) {
        match location::take_fragment().map(|fragment| link::open(&fragment)) {
            Some(Ok(grid)) => self.start_afresh(Work::of_board(grid)),
            Some(Err(LinkError::Damaged)) => self.notify(Notice::Warning(&LINK_DAMAGED)),
            Some(Err(LinkError::Newer)) => self.notify(Notice::Warning(&LINK_NEWER)),
            None => {}
        }
    }

    /// Undo does not outlive a reload, so the work that this replaces stays saved as well.
    fn start_afresh(&mut self, work: Work) {
        self.keeper.get_mut().shelve(&self.editor, self.picked_language);
        self.edit(Action::Open(Box::new(work)));
        self.save();
    }

    /// True if there was something to save.
    fn save(&self) -> bool {
        self.keeper.borrow_mut().save(&self.editor, self.picked_language)
    }

    fn copy(&self, text: String, done: &'static Phrase) {
        let send = self.send.clone();
        wasm_bindgen_futures::spawn_local(async move {
            let is_copied = clipboard::copy(&text).await;
            send.emit(Message::Notify(if is_copied {
                Notice::Done(done)
            } else {
                Notice::CopyByHand(text)
            }));
        });
    }

    fn notify(&mut self, notice: Notice) {
        let fades = matches!(notice, Notice::Done(_));
        self.notice_timer =
            fades.then(|| events::later(3000, &self.send, Message::Run(Command::Dismiss)));
        self.notice = Some(notice);
    }
}
