//! The pictures that have been read, for as long as the page is open. They are saved nowhere.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::rc::Rc;

use web_sys::ImageBitmap;

use crate::browser::picture::{self, Answer, Failure};
use crate::editor::import::Read;
use crate::editor::refusal::Refusal;
use crate::editor::{File, Picture};
use crate::notation::PictureFormat;
use crate::picture::Corners;

/// Each takes some 3 MB.
const KEPT_PHOTOS: usize = 100;

/// A picture to read.
#[derive(Clone, PartialEq)]
pub struct Shot {
    pub file: web_sys::File,
    pub format: PictureFormat,
    pub corners: Option<Corners>,
}

/// A picture that the reader has seen.
#[derive(PartialEq)]
pub struct Photo {
    pub id: u32,
    pub shot: Shot,
    /// `None` if it was not read.
    pub straightened: Option<ImageBitmap>,
}

/// All of one, to set its corners on. It takes some 20 MB, so only the last is held.
#[derive(PartialEq)]
pub struct WholePhoto {
    /// Of the photo that a new reading is to replace.
    pub id: u32,
    pub shot: Shot,
    pub whole: ImageBitmap,
}

impl Drop for WholePhoto {
    fn drop(&mut self) {
        self.whole.close();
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

    /// `earlier` is the photo whose corners were set. If those give no grid, it stays the one to replace.
    pub async fn read(
        &self,
        shot: Shot,
        earlier: Option<u32>,
        on_progress: &dyn Fn(usize),
    ) -> Read {
        let Answer { read, whole, straightened } =
            match picture::read(&shot.file, shot.corners, on_progress).await {
                Ok(answer) => answer,
                Err(Failure::Undecoded) => return Refusal::Undecoded(shot.format).into(),
                Err(Failure::NoReader) => return Refusal::NoPictureReader.into(),
            };
        // The same file gets the same id again, so that opening it twice makes no second piece.
        let corners = shot.corners.map(|corners| corners.map(|corner| corner.map(f32::to_bits)));
        let traits = (
            shot.file.name(),
            shot.file.size() as u64,
            corners,
            read.ok().map(|it| *it.grid.values()),
        );
        let own = BuildHasherDefault::<DefaultHasher>::new().hash_one(traits) as u32;
        let id = earlier.filter(|_| read.is_err()).unwrap_or(own);
        self.last.replace(Some(WholePhoto { id, shot: shot.clone(), whole }.into()));

        if read.is_err() {
            straightened.close();
        }
        let mut photos = self.photos.borrow_mut();
        photos.truncate(KEPT_PHOTOS - 1);
        photos.push_front(
            Photo { id: own, shot, straightened: read.is_ok().then_some(straightened) }.into(),
        );
        match read {
            Ok(reading) => File::of_reading(&reading, id).into(),
            Err(reason) => {
                let mut read = Read::from(Refusal::Unread(reason));
                read.file.picture = Some(Picture { id, other_boards: 0 });
                read
            }
        }
    }
}
