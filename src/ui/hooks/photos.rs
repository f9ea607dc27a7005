//! Reads pictures, and holds the last few while the page is open. They are saved nowhere.

use std::rc::Rc;

use web_sys::{Blob, ImageBitmap};
use yew::prelude::*;

use super::job::JobHandle;
use crate::browser::picture::{self, Answer, Failure};
use crate::editor::import::Refusal;
use crate::editor::{Action, PieceId, Work};
use crate::notation::PictureFormat;
use crate::picture::Corners;

/// Each takes some 20 MB.
const KEPT_PHOTOS: usize = 4;

/// A picture to read.
#[derive(Clone, PartialEq)]
pub struct Shot {
    pub file: Blob,
    pub format: PictureFormat,
    pub corners: Option<Corners>,
}

/// A picture that the reader has seen.
#[derive(PartialEq)]
pub struct Photo {
    pub shot: Shot,
    pub whole: ImageBitmap,
    pub straightened: ImageBitmap,
    pub other_boards: usize,
    /// `None` if it was not read.
    piece: Option<PieceId>,
}

#[derive(Clone, PartialEq)]
pub struct PhotoHandle {
    /// The one that the work was read from.
    pub on_screen: Option<Rc<Photo>>,
    pub being_cornered: Option<Rc<Photo>>,
    pub on_shot: Callback<Shot>,
    /// Starts or ends setting a picture's corners.
    pub on_corners: Callback<Option<Rc<Photo>>>,
    pub on_corners_of_unread: Callback<()>,
}

#[hook]
pub fn use_photos(work: &Work, job: &JobHandle, on_action: &Callback<Action>) -> PhotoHandle {
    // Latest first. Each change comes with an action, which draws the page again.
    let photos = use_mut_ref(Vec::<Rc<Photo>>::new);
    let being_cornered = use_state_eq(|| None);

    let needs = (job.clone(), work.picked_judge(), on_action.clone());
    let on_shot = use_callback(needs, {
        let photos = photos.clone();
        move |shot: Shot, (job, judge, on_action)| {
            let (photos, judge, on_action) = (photos.clone(), *judge, on_action.clone());
            job.start(async move |on_progress| {
                let action = match picture::read(&shot.file, shot.corners, on_progress).await {
                    Err(Failure::Undecoded) => Refusal::Undecoded(shot.format).into(),
                    Err(Failure::NoReader) => Refusal::NoReader.into(),
                    Ok(Answer { read, whole, straightened }) => {
                        let work = read.map(|reading| Work::of_reading(&reading, judge));
                        let piece = work.as_ref().ok().map(|work| work.piece);
                        let other_boards = read.map_or(0, |reading| reading.other_boards);
                        keep(
                            Photo { shot, whole, straightened, other_boards, piece },
                            &mut photos.borrow_mut(),
                        );
                        work.map_or_else(
                            |reason| Refusal::Unread(reason).into(),
                            |work| Action::Open(work.into()),
                        )
                    }
                };
                on_action.emit(action);
            });
        }
    });
    let on_corners = use_callback(being_cornered.setter(), |photo, setter| setter.set(photo));

    let photo_of = |piece| photos.borrow().iter().find(|photo| photo.piece == piece).cloned();
    let (on_screen, unread) = (photo_of(Some(work.piece)), photo_of(None));
    PhotoHandle {
        on_screen,
        being_cornered: (*being_cornered).clone(),
        on_shot,
        on_corners_of_unread: on_corners.reform(move |()| unread.clone()),
        on_corners,
    }
}

/// Pictures that were not read push out only each other.
fn keep(photo: Photo, photos: &mut Vec<Rc<Photo>>) {
    photos.retain(|photo| photo.piece.is_some());
    photos.truncate(KEPT_PHOTOS);
    photos.insert(0, photo.into());
}
