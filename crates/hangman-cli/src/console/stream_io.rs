//! Buffered line input and output on byte streams, with optional echo.

use std::fmt::{self, Write as _};
use std::io::{BufRead, Read, Write};

use hangman_core::sanitize_text;

use super::{ConsoleIo, ConsoleOutput};
use crate::error::Error;

const MAX_LINE_KIB: usize = 64;
const MAX_LINE_BYTES: usize = MAX_LINE_KIB * 1024;

pub struct StreamIo<'a> {
    /// Flushed before each line is read.
    output_buffer: String,
    input: &'a mut dyn BufRead,
    output: &'a mut dyn Write,
    echo: bool,
    has_input_ended: bool,
}

impl<'a> StreamIo<'a> {
    pub fn new(input: &'a mut dyn BufRead, output: &'a mut dyn Write) -> Self {
        Self {
            output_buffer: String::new(),
            input,
            output,
            echo: false,
            has_input_ended: false,
        }
    }

    /// With `echo`, each line that is read is printed too, as a console would show it.
    pub fn with_echo(self, echo: bool) -> Self {
        Self { echo, ..self }
    }

    pub fn has_input_ended(&self) -> bool {
        self.has_input_ended
    }
}

impl ConsoleOutput for StreamIo<'_> {
    fn append_line(&mut self, _template: &'static str, line: fmt::Arguments) {
        // Writing to a `String` cannot fail.
        let _ = writeln!(self.output_buffer, "{line}");
    }

    fn append_prompt(&mut self, prompt: &'static str) {
        self.output_buffer.push_str(prompt);
    }
}

impl ConsoleIo for StreamIo<'_> {
    fn read_line(&mut self) -> Result<Option<String>, Error> {
        self.flush()?;

        let mut bytes = Vec::new();
        let limit = MAX_LINE_BYTES + "\r\n".len();
        Read::take(&mut self.input, limit as u64)
            .read_until(b'\n', &mut bytes)
            .map_err(|cause| Error::Io {
                action: "read the input",
                cause,
            })?;
        self.has_input_ended = !bytes.ends_with(b"\n");
        if bytes.is_empty() {
            return Ok(None);
        }
        let line = bytes.trim_suffix(b"\n").trim_suffix(b"\r");
        if line.len() > MAX_LINE_BYTES {
            return Err(Error::LineTooLong {
                max_kib: MAX_LINE_KIB,
            });
        }

        let (input_line, _had_errors) = encoding_rs::UTF_8.decode_with_bom_removal(line);
        if self.echo {
            self.output_buffer.push_str(&sanitize_text(&input_line));
            self.output_buffer.push('\n');
        }
        Ok(Some(input_line.into_owned()))
    }

    fn flush(&mut self) -> Result<(), Error> {
        let text = std::mem::take(&mut self.output_buffer);
        self.output
            .write_all(text.as_bytes())
            .map_err(Error::from_write_error)?;
        self.output.flush().map_err(Error::from_write_error)
    }
}
