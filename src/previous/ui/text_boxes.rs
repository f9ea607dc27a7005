//! Keeps the text fields in step with the work.
//!
//! They are written by hand, and only when they differ: Yew would reread a controlled value at
//! every render, and writing to a field while an input method composes in it corrupts the text.

use std::rc::Rc;

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{HtmlInputElement, HtmlTextAreaElement};

use crate::notation::Span;
use crate::previous::editor::Work;
use crate::previous::editor::window::{self, EDITABLE_BYTES};

pub const INPUT_ID: &str = "input";
pub const YOUR_OUTPUT_ID: &str = "your-output";
pub const GRID_NUMBER_ID: &str = "grid-number";

/// What the fields hold now.
#[derive(Default)]
pub struct TextBoxes {
    /// The revision of the text, and the part of it.
    input: Option<(usize, Span)>,
    your_output: Rc<str>,
    /// The grid that the input box is scrolled to, and where that starts.
    scrolled_to: (usize, usize),
    wanted_selection: Option<Span>,
}

fn field<T: JsCast>(id: &str) -> Option<T> {
    Some(document().get_element_by_id(id)?.unchecked_into())
}

fn value(id: &str) -> String {
    field(id).map(|field: HtmlTextAreaElement| field.value()).unwrap_or_default()
}

fn chosen_place(work: &Work) -> (usize, usize) {
    (work.chosen(), work.entry().map_or(0, |entry| entry.span.start))
}

impl TextBoxes {
    pub fn input_value(&self) -> String {
        value(INPUT_ID)
    }

    /// Notes that the text came from the box, which therefore shows it unless it is too long.
    pub fn accept_input(&mut self, work: &Work) {
        self.input = window::is_editable(work).then(|| (work.revision(), window::shown_span(work)));
        self.scrolled_to = chosen_place(work);
    }

    pub fn reject_input(&mut self) {
        self.input = None;
    }

    pub fn take_your_output(&mut self) -> Rc<str> {
        let text: Rc<str> = value(YOUR_OUTPUT_ID).into();
        if text.len() <= EDITABLE_BYTES {
            self.your_output = text.clone();
        }
        text
    }

    /// Selects these bytes of the text at the next render.
    pub fn select(&mut self, span: Option<Span>) {
        self.wanted_selection = span;
    }

    pub fn show(&mut self, work: &Work) {
        if let Some(input) = field(INPUT_ID) {
            self.show_input(&input, work);
        }
        if !Rc::ptr_eq(&self.your_output, &work.your_output)
            && let Some(field) = field::<HtmlTextAreaElement>(YOUR_OUTPUT_ID)
        {
            self.your_output = work.your_output.clone();
            field.set_value(if self.your_output.len() > EDITABLE_BYTES {
                ""
            } else {
                &self.your_output
            });
        }
        if let Some(number) = field::<HtmlInputElement>(GRID_NUMBER_ID) {
            let (shown, chosen) = (number.value(), (work.chosen() + 1).to_string());
            let is_being_typed = shown.is_empty() && number.matches(":focus").unwrap_or(false);
            if shown != chosen && !is_being_typed {
                number.set_value(&chosen);
            }
        }
    }

    fn show_input(&mut self, input: &HtmlTextAreaElement, work: &Work) {
        let shown = (work.revision(), window::shown_span(work));
        if self.input.as_ref() != Some(&shown) {
            input.set_value(&window::as_shown(&work.document().text().slice(shown.1.clone())));
            self.input = Some(shown);
        }
        let selection = self.wanted_selection.take();
        if let Some(span) = &selection {
            let [start, end] =
                [span.start, span.end].map(|at| window::position_in_box(work, at).0 as u32);
            let _ = input.set_selection_range(start, end);
            let _ = input.focus();
        }
        let place = chosen_place(work);
        if std::mem::replace(&mut self.scrolled_to, place) != place || selection.is_some() {
            let line =
                window::position_in_box(work, selection.map_or(place.1, |span| span.start)).1;
            let lines = window::position_in_box(work, usize::MAX).1 + 1;
            // One line of what comes before stays in sight: the count, or the frame's top. The
            // box's padding is half a line at each end.
            let half_lines = if line > 1 { 2 * line - 1 } else { 0 };
            input.set_scroll_top(
                (half_lines * input.scroll_height() as usize / (2 * lines + 2)) as i32,
            );
        }
    }
}
