//! The picture of the grid on the board, and the setting of its corners.

use std::rc::Rc;

use yew::prelude::*;

use super::album::{Album, Photo, Shot, WholePhoto};
use super::job::JobHandle;
use crate::editor::import::Read;
use crate::editor::{Action, File, Work};

#[derive(Clone, PartialEq)]
pub struct PhotoHandle {
    /// The one that the chosen file was read from.
    pub on_screen: Option<Rc<Photo>>,
    pub being_cornered: Option<Rc<WholePhoto>>,
    /// Starts setting the corners of this picture, or else of the last one, which was not read.
    pub on_corners: Callback<Option<Rc<Photo>>>,
    pub on_close: Callback<()>,
    /// Reads again the photo with this id.
    pub on_shot: Callback<(u32, Shot)>,
}

#[hook]
pub fn use_photos(
    work: &Work,
    album: &Rc<Album>,
    job: &JobHandle,
    on_action: &Callback<Action>,
) -> PhotoHandle {
    let being_cornered = use_state_eq(|| None);
    let on_corners = use_callback((job.clone(), being_cornered.setter(), on_action.clone()), {
        let album = album.clone();
        move |photo: Option<Rc<Photo>>, (job, setter, on_action)| {
            let (album, setter, on_action) = (album.clone(), setter.clone(), on_action.clone());
            job.start(async move |on_progress| {
                let is_last = |id| album.last().is_some_and(|last| last.id == id);
                if let Some(photo) = photo.filter(|photo| !is_last(photo.id))
                    && let Some(refusal) =
                        album.read(photo.shot.clone(), None, on_progress).await.refusal
                    && !is_last(photo.id)
                {
                    return on_action.emit(refusal.into());
                }
                setter.set(album.last());
            });
        }
    });
    let on_shot = use_callback((job.clone(), on_action.clone()), {
        let album = album.clone();
        move |(picture, shot): (u32, Shot), (job, on_action)| {
            let (album, on_action, name) =
                (album.clone(), on_action.clone(), shot.file.name().into());
            job.start(async move |on_progress| {
                on_action.emit(match album.read(shot, Some(picture), on_progress).await {
                    Read { refusal: Some(refusal), .. } => refusal.into(),
                    Read { file, .. } => Action::Reread { picture, read: File { name, ..file } },
                });
            });
        }
    });
    PhotoHandle {
        on_screen: work.file().picture.and_then(|picture| album.photo(picture.id)),
        being_cornered: (*being_cornered).clone(),
        on_corners,
        on_close: use_callback(being_cornered.setter(), |(), setter| setter.set(None)),
        on_shot,
    }
}
