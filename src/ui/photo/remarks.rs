//! What there is to know about the picture that a grid comes from.

use std::rc::Rc;

use yew::prelude::*;

use crate::ui::hooks::{Photo, use_language};
use crate::wording::phrases;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// `None` after a reload.
    pub photo: Option<Rc<Photo>>,
    pub on_corners: Callback<Option<Rc<Photo>>>,
}

#[function_component]
pub fn PictureRemarks(Props { photo, on_corners }: &Props) -> Html {
    let language = use_language();
    let is_unread = photo.as_ref().is_some_and(|photo| photo.straightened.is_none());
    let set_corners = {
        let photo = photo.clone();
        on_corners.reform(move |_| photo.clone())
    };
    html! {
        <>
            if is_unread {
                <div class="offer">
                    <span>{ language.say(&phrases::CORNERS_OR_TYPE) }</span>
                    <button class="primary" onclick={set_corners}>{ language.say(&phrases::SET_CORNERS) }</button>
                </div>
            }
            if photo.is_none() {
                <p class="advice">{ language.say(&phrases::PICTURE_NOT_SAVED) }</p>
            }
        </>
    }
}
