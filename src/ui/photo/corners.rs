//! Lets the user show where the grid is, by dragging its four corners.

use std::rc::Rc;

use web_sys::{Element, HtmlDialogElement};
use yew::prelude::*;

use super::canvas::Canvas;
use crate::picture::Corners;
use crate::ui::hooks::{Shot, WholePhoto, use_language};
use crate::wording::phrases;

/// In whole pixels of the picture.
type Place = [i32; 2];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub photo: Rc<WholePhoto>,
    pub on_shot: Callback<(u32, Shot)>,
    pub on_close: Callback<()>,
}

#[function_component]
pub fn CornerDialog(Props { photo, on_shot, on_close }: &Props) -> Html {
    let language = use_language();
    let dialog = use_node_ref();
    use_effect_with(dialog.clone(), |dialog| {
        drop(dialog.cast().map(|it: HtmlDialogElement| it.show_modal()))
    });
    // Closing it, and not just removing it, gives the focus back.
    let close = Callback::from({
        let dialog = dialog.clone();
        move |_| dialog.cast().iter().for_each(HtmlDialogElement::close)
    });

    let size = [photo.whole.0.width(), photo.whole.0.height()].map(|pixels| pixels as i32);
    let longer = size[0].max(size[1]);
    let corners = use_state_eq(|| first_corners(photo.shot.corners, size));
    // From the pointer to the middle of the ring that it holds, so that the ring does not jump.
    let grip = use_mut_ref(Place::default);
    let ring = |index: usize| {
        let [x, y] = corners[index];
        let on_move = Callback::from({
            let corners = corners.clone();
            move |[x, y]: Place| {
                let mut moved = *corners;
                moved[index] = [x.max(0).min(size[0]), y.max(0).min(size[1])];
                corners.set(moved);
            }
        });
        let grab = {
            let grip = grip.clone();
            move |event: PointerEvent| {
                _ = event
                    .target_unchecked_into::<Element>()
                    .set_pointer_capture(event.pointer_id());
                let [across, down] = pointed_at(&event, size[0]).unwrap_or([x, y]);
                grip.replace([x - across, y - down]);
            }
        };
        let grip = grip.clone();
        let drag = move |event: &PointerEvent| {
            let ([across, down], [x, y]) = (pointed_at(event, size[0])?, *grip.borrow());
            Some([across + x, down + y])
        };
        html! {
            <circle
                cx={x.to_string()}
                cy={y.to_string()}
                r={(longer / 24).to_string()}
                role="button"
                tabindex="0"
                aria-label={language.fill(&phrases::CORNER, &[&(index + 1)])}
                onpointerdown={grab}
                onpointermove={moving(&on_move, drag)}
                onkeydown={moving(&on_move, move |event| nudged(event, [x, y], longer))}
            />
        }
    };
    let read = {
        let (id, shot, corners, close) = (photo.id, photo.shot.clone(), *corners, close.clone());
        on_shot.reform(move |click| {
            close.emit(click);
            let corners = Some(corners.map(|place| place.map(|at| at as f32)));
            (id, Shot { corners, ..shot.clone() })
        })
    };
    html! {
        <dialog
            ref={dialog}
            aria-label={language.say(&phrases::SET_CORNERS)}
            onclose={on_close.reform(|_| ())}
        >
            <p>{ language.say(&phrases::CORNERS_HINT) }</p>
            <div class="frame">
                <Canvas picture={photo.whole.0.clone()} />
                <svg viewBox={format!("0 0 {} {}", size[0], size[1])}>
                    <polygon points={corners.iter().map(|[x, y]| format!("{x},{y} ")).collect::<String>()} />
                    for index in 0..4 {
                        { ring(index) }
                    }
                </svg>
            </div>
            <button onclick={close}>{ language.say(&phrases::CANCEL) }</button>
            <button class="primary" onclick={read}>{ language.say(&phrases::READ) }</button>
        </dialog>
    }
}

fn moving<E>(
    on_move: &Callback<Place>,
    target: impl Fn(&E) -> Option<Place> + 'static,
) -> Callback<E> {
    let on_move = on_move.clone();
    Callback::from(move |event| target(&event).into_iter().for_each(|place| on_move.emit(place)))
}

/// Where the grid was found or the user last put them, or else a square in the middle.
fn first_corners(last: Option<Corners>, [width, height]: Place) -> [Place; 4] {
    let half = width.min(height) * 2 / 5;
    let square = [[-half, -half], [half, -half], [half, half], [-half, half]];
    last.map_or(square.map(|[x, y]| [width / 2 + x, height / 2 + y]), |last| {
        last.map(|place| place.map(|at| at as i32))
    })
}

/// `None` unless the pointer holds a ring.
fn pointed_at(event: &PointerEvent, width: i32) -> Option<Place> {
    let ring = event
        .target_dyn_into::<Element>()
        .filter(|it| it.has_pointer_capture(event.pointer_id()))?;
    let frame = ring.parent_element()?.get_bounding_client_rect();
    let in_picture = |place: i32, start: f64| {
        ((f64::from(place) - start) * f64::from(width) / frame.width()) as i32
    };
    Some([in_picture(event.client_x(), frame.left()), in_picture(event.client_y(), frame.top())])
}

fn nudged(event: &KeyboardEvent, [x, y]: Place, longer_side: i32) -> Option<Place> {
    let step = 1 + longer_side / if event.shift_key() { 20 } else { 200 };
    let place = match event.key().as_str() {
        "ArrowLeft" => [x - step, y],
        "ArrowRight" => [x + step, y],
        "ArrowUp" => [x, y - step],
        "ArrowDown" => [x, y + step],
        _ => return None,
    };
    event.prevent_default();
    Some(place)
}
