//! The pictures that have been read, for as long as the page is open. They are saved nowhere.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::rc::Rc;

use web_sys::ImageBitmap;

use crate::browser::picture::{self, Answers};
use crate::editor::import::Read;
use crate::editor::refusal::Refusal;
use crate::editor::{File, Picture};
use crate::notation::PictureFormat;
use crate::picture::Corners;
use crate::picture::message::Answer;

/// Each takes some 3 MB.
const KEPT_PHOTOS: usize = 100;

/// A picture to read.
#[derive(Clone, PartialEq)]
pub struct Shot {
    pub file: web_sys::File,
    pub format: PictureFormat,
    pub corners: Option<Corners>,
}

/// One grid of a picture that the reader has seen, or a picture without any.
#[derive(PartialEq)]
pub struct Photo {
    pub id: u32,
    /// With the corners at which the grid was found.
    pub shot: Shot,
    /// `None` if it was not read.
    pub straightened: Option<ImageBitmap>,
}

/// All of a picture, to set a grid's corners on.
#[derive(PartialEq)]
pub struct WholePhoto {
    /// Of the photo that a new reading is to replace.
    pub id: u32,
    pub shot: Shot,
    pub whole: Rc<Pixels>,
}

/// They take some 20 MB, so only those of the last picture are held.
#[derive(PartialEq)]
pub struct Pixels(pub ImageBitmap);

impl Drop for Pixels {
    fn drop(&mut self) {
        self.0.close();
    }
}

#[derive(Default)]
pub struct Album {
    /// Latest first.
    photos: RefCell<VecDeque<Rc<Photo>>>,
    last: RefCell<Option<Rc<WholePhoto>>>,
}

impl Album {
    pub fn photo(&self, id: u32) -> Option<Rc<Photo>> {
        self.photos.borrow().iter().find(|photo| photo.id == id).cloned()
    }

    pub fn last(&self) -> Option<Rc<WholePhoto>> {
        self.last.borrow().clone()
    }

    /// Unless it is of the last picture, that is decoded again.
    pub async fn whole(
        &self,
        &Photo { id, ref shot, .. }: &Photo,
        on_progress: &dyn Fn(usize),
    ) -> Result<WholePhoto, Refusal> {
        let whole = match self.last().filter(|last| last.shot.file == shot.file) {
            Some(last) => last.whole.clone(),
            None => Pixels(shot.read(on_progress).await?.whole).into(),
        };
        Ok(WholePhoto { id, shot: shot.clone(), whole })
    }

    /// One for each grid, and never none. `earlier` is the photo whose corners were set. If those
    /// give no grid, it stays the one to replace.
    pub async fn read(
        &self,
        shot: Shot,
        earlier: Option<u32>,
        on_progress: &dyn Fn(usize),
    ) -> Vec<Read> {
        let Answers { grids, whole } = match shot.read(on_progress).await {
            Ok(answers) => answers,
            Err(refusal) => return vec![refusal.into()],
        };
        let (mut whole, mut all) = (Some(Pixels(whole)), Vec::new());
        for (answer, straightened) in grids {
            let own = shot.id_of(&answer);
            let id = earlier.filter(|_| answer.read.is_err()).unwrap_or(own);
            let shot = Shot { corners: answer.corners, ..shot.clone() };
            if let Some(whole) = whole.take() {
                let (shot, whole) = (shot.clone(), whole.into());
                self.last.replace(Some(WholePhoto { id, shot, whole }.into()));
            }
            let mut photos = self.photos.borrow_mut();
            photos.truncate(KEPT_PHOTOS - 1);
            photos.push_front(Photo { id: own, shot, straightened }.into());
            all.push(match answer.read {
                Ok(reading) => File::of_reading(&reading, id).into(),
                Err(reason) => {
                    let mut read = Read::from(Refusal::Unrecognised(reason));
                    read.file.picture = Some(Picture { id });
                    read
                }
            });
        }
        all
    }
}

impl Shot {
    async fn read(&self, on_progress: &dyn Fn(usize)) -> Result<Answers, Refusal> {
        picture::read(&self.file, self.format, self.corners, on_progress).await
    }

    /// The same grid of the same file gets the same id again, so that opening it twice makes no
    /// second piece.
    fn id_of(&self, Answer { corners, read }: &Answer) -> u32 {
        let corners = corners.map(|corners| corners.map(|corner| corner.map(f32::to_bits)));
        let values = read.as_ref().ok().map(|reading| reading.grid.values());
        let traits = (self.file.name(), self.file.size() as u64, corners, values);
        BuildHasherDefault::<DefaultHasher>::new().hash_one(traits) as u32
    }
}
