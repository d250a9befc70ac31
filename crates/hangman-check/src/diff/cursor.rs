//! A position in an output, and the non-blank lines after it.

use std::iter;

/// A slice of an output. It is empty at the end of that output.
#[derive(Clone, Copy, Default)]
pub struct Span<'a> {
    pub start: usize,
    pub text: &'a str,
}

impl Span<'_> {
    pub fn get_end(self) -> usize {
        self.start + self.text.len()
    }
}

pub struct Cursor<'a> {
    output: &'a str,
    pub previous_line: Span<'a>,
}

impl<'a> Cursor<'a> {
    pub fn new(output: &'a str) -> Self {
        Self {
            output,
            previous_line: Span::default(),
        }
    }

    /// Returns the remaining non-blank lines, and then an empty span.
    pub fn iter_lines(&self) -> impl Iterator<Item = Span<'a>> {
        let mut offset = self.previous_line.get_end();
        let end = self.output.len();
        let lines = self.output[offset..].split('\n').filter_map(move |text| {
            let start = offset;
            offset += text.len() + 1;
            (!text.trim().is_empty()).then_some(Span { start, text })
        });
        lines.chain(iter::once(self.get_span(end, end)))
    }

    pub fn peek_line(&self, index: usize) -> Span<'a> {
        self.iter_lines().take(index + 1).last().unwrap_or_default()
    }

    /// Advances past `line_count` lines, and returns them as one span.
    pub fn skip_lines(&mut self, line_count: usize) -> Span<'a> {
        let start = self.peek_line(0).start;
        self.previous_line = self.peek_line(line_count - 1);
        self.get_span(start, self.previous_line.get_end())
    }

    pub fn get_span(&self, start: usize, end: usize) -> Span<'a> {
        let text = &self.output[start..end];
        Span { start, text }
    }

    /// Returns the whitespace between the previous line and `line`.
    pub fn get_gap_before(&self, line: Span) -> &'a str {
        &self.output[self.previous_line.get_end()..line.start]
    }

    /// Returns the text from `start` through the next newline.
    pub fn get_rest_of_line(&self, start: usize) -> Span<'a> {
        let text = self.output[start..].split_inclusive('\n').next();
        self.get_span(start, start + text.map_or(0, str::len))
    }
}
