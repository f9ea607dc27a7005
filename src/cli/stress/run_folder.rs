//! `--files`: a temporary folder for the program to run in, so that no run sees another's files.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};

use tempfile::TempDir;

/// The plain names of the program's two files.
#[derive(Clone, Copy)]
pub struct Files<'a> {
    pub input: &'a Path,
    pub output: &'a Path,
}

pub struct RunFolder<'a> {
    folder: TempDir,
    files: Files<'a>,
}

impl<'a> RunFolder<'a> {
    /// It links to all that is in the current folder, so that `java Main` finds its class.
    pub fn new(files: Files<'a>) -> io::Result<Self> {
        let folder = tempfile::Builder::new().prefix("sudoku-check-").tempdir()?;
        #[cfg(unix)]
        for entry in fs::read_dir(std::env::current_dir()?)?.flatten() {
            std::os::unix::fs::symlink(entry.path(), folder.path().join(entry.file_name()))?;
        }
        Ok(Self { folder, files })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// Deletes what the last run left, and writes the input of the next.
    pub fn prepare(&self, input: &str) -> io::Result<()> {
        for entry in fs::read_dir(self.path())? {
            let entry = entry?;
            match entry.file_type()? {
                kind if kind.is_symlink() => {}
                kind if kind.is_dir() => fs::remove_dir_all(entry.path())?,
                _ => fs::remove_file(entry.path())?,
            }
        }
        // Through a link, the user's own files of these names would be overwritten.
        let input_path = self.path().join(self.files.input);
        let _ = [&input_path, &self.output()].map(fs::remove_file);
        File::create_new(input_path)?.write_all(input.as_bytes())
    }

    pub fn output(&self) -> PathBuf {
        self.path().join(self.files.output)
    }

    /// A path that no link leads to, such as `../solution.py`, is made absolute.
    pub fn argument(&self, word: &OsStr) -> io::Result<OsString> {
        let (path, from_here) = (Path::new(word), self.path().join(word));
        let is_linked = from_here.exists() && !path.iter().any(|part| part == "..");
        if path.exists() && !is_linked && from_here != self.output() {
            Ok(path::absolute(path)?.into())
        } else {
            Ok(word.into())
        }
    }
}
