//! Moves the cursor over the letter grid, for letters that the keyboard lacks.

use crate::keyboard::Direction;

/// Returns the index of the selected letter after an arrow key. Left and Right wrap around. Up and
/// Down stop at the first and last row.
pub fn move_letter_cursor(
    index: usize,
    direction: Direction,
    letter_count: usize,
    column_count: usize,
) -> usize {
    let last_index = letter_count - 1;
    let is_in_last_row = index.checked_div(column_count) == last_index.checked_div(column_count);
    match direction {
        Direction::Left => index.checked_sub(1).unwrap_or(last_index),
        Direction::Right => (index + 1) % letter_count,
        Direction::Up => index.checked_sub(column_count).unwrap_or(index),
        Direction::Down if is_in_last_row => index,
        // The last row may be shorter than the others.
        Direction::Down => (index + column_count).min(last_index),
    }
}
