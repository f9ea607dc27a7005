//! Draws a part of the page again only when what it shows has changed.
//!
//! This is one component with its properties boxed, so that all the parts share one copy of
//! Yew's component code: a component type for each would add kilobytes to the download.

use std::any::Any;
use std::rc::Rc;

use yew::prelude::*;

use super::widgets::Ui;

/// `draw` is no closure, so it cannot depend on anything but `ui` and `shown`.
pub fn memo<T: PartialEq + 'static>(ui: &Ui, shown: T, draw: fn(&Ui, &T) -> Html) -> Html {
    boxed(ui, Rc::new((shown, draw)))
}

fn boxed(ui: &Ui, part: Rc<dyn Part>) -> Html {
    html! { <Memo ui={ui.clone()} {part} /> }
}

trait Part: Any {
    fn draw(&self, ui: &Ui) -> Html;
    fn shows_the_same(&self, other: &dyn Any) -> bool;
}

impl<T: PartialEq + 'static> Part for (T, fn(&Ui, &T) -> Html) {
    fn draw(&self, ui: &Ui) -> Html {
        self.1(ui, &self.0)
    }

    fn shows_the_same(&self, other: &dyn Any) -> bool {
        other.downcast_ref::<Self>().is_some_and(|other| self.0 == other.0)
    }
}

#[derive(Properties)]
struct Props {
    ui: Ui,
    part: Rc<dyn Part>,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        self.ui == other.ui && self.part.shows_the_same(&*other.part)
    }
}

struct Memo;

impl Component for Memo {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self
    }

    fn view(&self, context: &Context<Self>) -> Html {
        context.props().part.draw(&context.props().ui)
    }
}
