//! The picture of the grid on the board, and the setting of its corners.

use std::rc::Rc;

use yew::prelude::*;

use super::album::{Album, Photo, Shot, WholePhoto};
use super::job::JobHandle;
use crate::editor::import::Read;
use crate::editor::{Action, Work};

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
                let Some(photo) = photo else { return setter.set(album.last()) };
                match album.whole(&photo, on_progress).await {
                    Ok(whole) => setter.set(Some(whole.into())),
                    Err(refusal) => on_action.emit(refusal.into()),
                }
            });
        }
    });
    let on_shot = use_callback((job.clone(), on_action.clone()), {
        let album = album.clone();
        move |(picture, shot): (u32, Shot), (job, on_action)| {
            let (album, on_action, name) = (album.clone(), on_action.clone(), shot.file.name());
            job.start(async move |on_progress| {
                for read in Read::named(album.read(shot, Some(picture), on_progress).await, &name) {
                    on_action.emit(match read {
                        Read { refusal: Some(refusal), .. } => refusal.into(),
                        Read { file, .. } => Action::Reread { picture, read: file },
                    });
                }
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
