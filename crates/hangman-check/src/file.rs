//! Reads text files, and creates temporary ones.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::error::{Error, Result};

const MAX_FILE_MIB: usize = 4;

/// A file's decoded content. Each file is read once, because it may be a pipe.
#[derive(Clone)]
pub struct TextFile {
    pub path: PathBuf,
    /// Has LF line endings, no byte-order mark, and U+FFFD for each invalid byte sequence.
    pub text: String,
}

impl TextFile {
    pub fn read(path: &Path) -> Result<Self> {
        let bytes = hangman_lists::read_file(path, MAX_FILE_MIB).map_err(Error::from_file(path))?;
        let text = String::from_utf8_lossy_owned(bytes);
        Ok(Self {
            path: path.to_owned(),
            text: text.replace("\r\n", "\n").replace('\r', "\n"),
        })
    }

    /// Returns false for a pipe, which cannot be read again.
    pub fn has_byte_order_mark(&self) -> bool {
        let mut prefix = [0; 3];
        self.path.is_file()
            && File::open(&self.path).is_ok_and(|mut file| file.read_exact(&mut prefix).is_ok())
            && encoding_rs::Encoding::for_bom(&prefix).is_some()
    }
}

pub fn write_file(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    fs::write(path, content).map_err(Error::from_io(&format!("write {}", path.display())))
}

/// Creates a temporary directory in `parent` that other users cannot read.
pub fn create_private_directory(parent: &Path) -> Result<TempDir> {
    #[cfg_attr(not(unix), expect(unused_mut))]
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    let directory = builder.tempdir_in(parent);
    directory.map_err(Error::from_io("create a temporary directory"))
}
