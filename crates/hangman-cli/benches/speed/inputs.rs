//! Seeded inputs, the same on every run.

pub const ENGLISH_LETTERS: &str = "etaoinshrdlcumwfgypbvkjxqz";
pub const RUSSIAN_LETTERS: &str = "оеаинтсрвлкмдпуяыьгзбчйхжшюцщэфъё";

/// Repeats `row_template`, with its `W` replaced by a random word of 4 to 13 of `letters`.
pub fn generate_list(row_count: usize, letters: &str, row_template: &str) -> String {
    let (prefix, suffix) = row_template.split_once('W').unwrap();
    let letters: Vec<char> = letters.chars().collect();
    let mut random = fastrand::Rng::with_seed(161);
    let mut text = String::new();
    for _ in 0..row_count {
        text.push_str(prefix);
        text.extend((0..random.usize(4..=13)).map(|_| letters[random.usize(..letters.len())]));
        text.push_str(suffix);
    }
    text
}
