//! Stage 1: reads a path as text, or returns an error that names the file's format.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8};
use hangman_core::with_plain_line_ends;
use memchr::{memchr, memchr_iter, memmem, memrchr};

use crate::error::Error;
use crate::limits::{MAX_FILE_MIB, MAX_LINE_COUNT, MAX_ROW_BYTES};
use crate::syntax::split_first_line;

const SAVE_AS_CSV: &str = "open it and choose Save As, CSV UTF-8";
const SAVE_AS_TEXT: &str = "open it and choose Save As, Plain Text, in UTF-8";
const RETYPE_AS_TEXT: &str = "put one phrase on each line of a text file";

/// Reads a file or a pipe. A byte-order mark is removed, and UTF-16 that has one is converted to
/// UTF-8. Any other bytes are returned unchanged.
///
/// # Errors
///
/// If `path` cannot be read, or has more than `max_mib` MiB.
pub fn read_file(path: &Path, max_mib: usize) -> io::Result<Vec<u8>> {
    let max_bytes = (max_mib as u64) << 20;
    let file = File::open(path)?;
    let mut bytes = Vec::with_capacity(file.metadata()?.len().min(max_bytes) as usize);
    // A pipe has no size, and may have no end, so the limit applies to the bytes that are read.
    if file.take(max_bytes + 1).read_to_end(&mut bytes)? as u64 > max_bytes {
        let message = format!("the file exceeds the limit of {max_mib} MiB");
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, message));
    }
    Ok(match Encoding::for_bom(&bytes) {
        None => bytes,
        // Decoding would replace invalid UTF-8, which the caller reports.
        Some((encoding, bom_length)) if encoding == UTF_8 => bytes.split_off(bom_length),
        Some((encoding, _)) => encoding.decode(&bytes).0.into_owned().into_bytes(),
    })
}

/// Reads UTF-8, or UTF-16 with a byte-order mark. The returned lines end in LF or CRLF.
pub fn read_text(path: &Path) -> Result<String, Error> {
    let bytes = read_file(path, MAX_FILE_MIB)?;
    reject_document(&bytes, &get_lowercase_extension(path))?;
    let create_encoding_error = |valid_prefix: &[u8]| Error::InvalidUtf8 {
        line_number: get_last_line_number(valid_prefix),
    };
    // UTF-16 with no byte-order mark can be valid UTF-8, but it contains zero bytes.
    if let Some(offset) = memchr(0, &bytes) {
        return Err(create_encoding_error(&bytes[..offset]));
    }
    let text = String::from_utf8(bytes).map_err(|error| {
        create_encoding_error(&error.as_bytes()[..error.utf8_error().valid_up_to()])
    })?;
    let text = with_plain_line_ends(text);
    if memchr_iter(b'\n', text.as_bytes()).count() > MAX_LINE_COUNT {
        return Err(Error::TooManyLines);
    }
    Ok(text)
}

/// Rejects JSON, XML, HTML, and text in which an earlier conversion left U+FFFD.
pub fn validate_text(text: &str) -> Result<(), Error> {
    reject_structured_text(text)?;
    match memmem::find(text.as_bytes(), "\u{FFFD}".as_bytes()) {
        Some(offset) => Err(Error::ReplacementCharacter {
            line_number: get_last_line_number(&text.as_bytes()[..offset]),
        }),
        None => Ok(()),
    }
}

/// Rejects a line of [`MAX_ROW_BYTES`] or more, before any parser allocates its fields.
pub fn validate_line_lengths(text: &str) -> Result<(), Error> {
    let bytes = text.as_bytes();
    let mut line_start = 0;
    while let Some(window) = bytes.get(line_start..line_start + MAX_ROW_BYTES) {
        let last_line_end = memrchr(b'\n', window).ok_or_else(|| Error::RowTooLong {
            line_number: get_last_line_number(&bytes[..line_start]),
        })?;
        line_start += last_line_end + 1;
    }
    Ok(())
}

/// Returns an empty string if `path` has no extension.
pub fn get_lowercase_extension(path: &Path) -> String {
    let extension = path.extension().unwrap_or_default();
    extension.to_string_lossy().to_lowercase()
}

/// Rejects RTF, PDF and Office files, which are identified by their first bytes.
fn reject_document(bytes: &[u8], extension: &str) -> Result<(), Error> {
    // An Office file is a zip archive, or else an older compound file.
    let is_archive = bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xD0\xCF\x11\xE0");
    let has_entry = |name: &str| memmem::find(bytes, name.as_bytes()).is_some();
    let (format, conversion) = match extension {
        _ if bytes.starts_with(b"{\\rtf") => ("rich text (RTF)", SAVE_AS_TEXT),
        _ if bytes.starts_with(b"%PDF-") => ("a PDF file", RETYPE_AS_TEXT),
        _ if !is_archive => return Ok(()),
        "xlsx" | "xlsm" | "xls" | "ods" | "numbers" => ("a workbook", SAVE_AS_CSV),
        "docx" | "doc" => ("a Word file", SAVE_AS_TEXT),
        "odt" | "pages" => ("a word processor's file", SAVE_AS_TEXT),
        "apkg" => ("an Anki package", "export it as Notes in Plain Text"),
        // The file was renamed, to `.csv` for example.
        _ if has_entry("xl/workbook") || has_entry(".spreadsheet") => ("a workbook", SAVE_AS_CSV),
        _ if has_entry("word/document") => ("a Word file", SAVE_AS_TEXT),
        _ => ("an archive or an Office file", RETYPE_AS_TEXT),
    };
    Err(Error::UnsupportedFormat { format, conversion })
}

/// Rejects JSON, XML and HTML, but not the topic `[Unit 1]` or the row `<b>owl</b> - hoots`.
fn reject_structured_text(text: &str) -> Result<(), Error> {
    let first_line = split_first_line(text.trim_start()).0.to_ascii_lowercase();
    let is_tag_line = first_line.trim_end().ends_with('>') || !first_line.contains('>');
    let is_html = first_line.starts_with("<html") || first_line.starts_with("<!doctype html");
    let has_end_tag = || text.contains("</") || text.contains("/>");
    let format = match text.trim_start().split_at_checked(1) {
        Some(("[", rest)) if rest.trim_start().starts_with(['"', '\'', '{', '[']) => "JSON",
        Some(("{", rest)) if rest.trim_start().starts_with(['"', '\'']) => "JSON",
        Some(("<", rest)) if rest.starts_with("?xml") => "XML",
        _ if is_html => "HTML",
        Some(("<", _)) if is_tag_line && !first_line.contains('\t') && has_end_tag() => {
            "XML or HTML"
        }
        _ => return Ok(()),
    };
    let conversion = RETYPE_AS_TEXT;
    Err(Error::UnsupportedFormat { format, conversion })
}

/// Returns the number of the line on which `prefix` ends.
fn get_last_line_number(prefix: &[u8]) -> usize {
    let prefix = with_plain_line_ends(String::from_utf8_lossy(prefix).into_owned());
    1 + memchr_iter(b'\n', prefix.as_bytes()).count()
}
