//! Parses the file names of a Canvas download.
//!
//! An attachment is `NAME_[LATE_]USERID_FILEID_ORIGINAL`. A text or link submission is
//! `NAME_[LATE_]USERID_text.html` or `_link.html`. With anonymous grading, `anon_ID` replaces
//! the name and the user ID.

use std::cmp::Reverse;

use itertools::Itertools;

const TEXT_OR_LINK_NAMES: [&str; 2] = ["text.html", "link.html"];
/// A smaller number may be the end of a group's name.
const MIN_CERTAIN_ID: u64 = 100;
const ANONYMOUS_NAME: &str = "anon";

#[derive(Clone)]
pub struct CanvasName {
    pub student: Student,
    pub is_late: bool,
    /// A later upload has a greater ID. `None` for a text or link submission.
    pub file_id: Option<u64>,
    pub original_name: String,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Student {
    pub name: String,
    /// The user ID, or the anonymous ID.
    pub id: String,
}

impl Student {
    pub fn is_anonymous(&self) -> bool {
        self.name == ANONYMOUS_NAME
    }
}

impl CanvasName {
    /// A group's name may end in a small number, and the original name may start with any number.
    /// The IDs are the first adjacent numbers that are both at least `MIN_CERTAIN_ID`, or else the
    /// pair with the greatest minimum: `team_7_204_34_x.java` has user 204 and file 34.
    pub fn parse(file_name: &str) -> Option<Self> {
        let parts = Vec::from_iter(file_name.split('_'));
        let candidates = (2..parts.len()).map(|end| Self::from_parts(&parts[..end], &parts[end..]));
        let candidates = candidates.skip_while(Option::is_none).while_some();
        candidates.min_by_key(|candidate| Reverse(candidate.get_minimum_id().min(MIN_CERTAIN_ID)))
    }

    fn from_parts(student_parts: &[&str], file_parts: &[&str]) -> Option<Self> {
        let is_late_marker = |part: &&str| part.eq_ignore_ascii_case("late");
        let is_late = student_parts[0] == "LATE" || student_parts[1..].iter().any(is_late_marker);
        let mut name_parts = student_parts.to_vec();
        name_parts.retain(|part| !is_late_marker(part));
        let student = Student {
            id: name_parts.pop()?.to_owned(),
            name: name_parts.join("_"),
        };
        if !student.is_anonymous() {
            parse_id(&student.id)?;
        }
        let (file_id, original_parts) = match file_parts {
            [name] if TEXT_OR_LINK_NAMES.contains(name) => (None, file_parts),
            [file_id, _, ..] => (Some(parse_id(file_id)?), &file_parts[1..]),
            _ => return None,
        };
        Some(Self {
            student,
            is_late,
            file_id,
            original_name: original_parts.join("_"),
        })
    }

    fn get_minimum_id(&self) -> u64 {
        let user_id = parse_id(&self.student.id).unwrap_or(u64::MAX);
        user_id.min(self.file_id.unwrap_or(u64::MAX))
    }
}

/// A number with a leading zero is part of a date, not an ID.
fn parse_id(text: &str) -> Option<u64> {
    text.parse().ok().filter(|_| !text.starts_with(['0', '+']))
}

/// Removes what Canvas or a browser appends to a repeated name: `-2`, `-UUID` or ` (2)`.
pub fn remove_copy_suffix(stem: &str) -> &str {
    let is_id = |text: &str| {
        text.contains(char::is_numeric) && text.chars().all(|c| c == '-' || c.is_ascii_hexdigit())
    };
    let mut suffix_starts = stem.match_indices(['-', '(']).map(|(index, _)| index);
    match suffix_starts.find(|&index| is_id(stem[index + 1..].trim_suffix(')'))) {
        Some(index) => remove_copy_suffix(stem[..index].trim_end_matches([' ', '+', '_'])),
        None => stem,
    }
}
