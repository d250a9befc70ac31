//! The templates of the game's lines, and the classification of a student's lines by them.

use hangman_core::Status;
use itertools::Itertools;

use super::ReferenceGame;

/// A rejected guess, a win and a loss, which together print every template.
const DISCOVERY_TOPIC_FILE: &str = "Topic\nA\n";
const DISCOVERY_INPUT: &str = "?\na\ny\nb\nc\nd\ne\nf\nn\n";
const MIN_SIMILARITY_PERCENT: usize = 50;
const MAX_WORDS_PER_LINE: usize = 100;

/// One line of the game: the fixed text before and after its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LineTemplate {
    /// The meaning of the value.
    pub kind: LineKind,
    /// The text before the value, or the whole line if it has no value.
    pub prefix: &'static str,
    /// The text after the value.
    pub suffix: &'static str,
}

/// The meaning of a line's value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LineKind {
    /// The line is the same in every game.
    Fixed,
    /// The line requests input, and has no value.
    Prompt,
    /// The first line of the topic file.
    Topic,
    /// The phrase with `*` for each hidden letter.
    Board,
    /// The letters that have not been guessed.
    Letters,
    /// The letter that was guessed.
    Guess,
    /// `present` for a hit, and `not present` for a miss.
    Presence,
    /// The number of wrong guesses.
    WrongGuessCount,
    /// The input line that was rejected.
    InvalidGuess,
    /// The secret phrase, at the end of a round.
    SecretPhrase,
}

impl LineTemplate {
    /// Returns the value of `line` if the rest of it matches exactly.
    pub(crate) fn get_value(self, line: &str) -> Option<&str> {
        line.strip_circumfix(self.prefix, self.suffix)
    }

    /// Returns the phrase that `line` reveals. In other wording, that is its last word, if that is
    /// in upper case. A board that is worded like the end of a round reveals none.
    pub(crate) fn get_secret_phrase(self, line: &str) -> Option<&str> {
        let last_word = line.split_whitespace().next_back();
        let last_word = last_word.filter(|word| !word.contains(char::is_lowercase));
        let phrase = self.get_value(line).or(last_word)?;
        (self.kind == LineKind::SecretPhrase && !phrase.contains('*')).then_some(phrase)
    }
}

pub fn has_kind(template: Option<LineTemplate>, kind: LineKind) -> bool {
    template.is_some_and(|template| template.kind == kind)
}

/// The reference game, and every template that it prints.
#[derive(Clone)]
pub struct Reference {
    pub game: &'static dyn ReferenceGame,
    /// Each has the words of its fixed text.
    templates: Vec<(LineTemplate, Vec<String>)>,
}

impl Reference {
    pub fn new(game: &'static dyn ReferenceGame) -> Self {
        let transcript = game.play(Some(DISCOVERY_TOPIC_FILE), DISCOVERY_INPUT);
        let transcript = transcript.expect("the topic file has a phrase");
        let lines = transcript.iter_classified_lines();
        let mut templates = Vec::new();
        for template in lines.map(|(template, _)| template).unique() {
            let words = split_words(&[template.prefix, template.suffix].join(" "));
            templates.push((template, words));
        }
        // A rejected input line may start like another template, so its own is tried first.
        templates.sort_by_key(|(template, _)| template.kind != LineKind::InvalidGuess);
        Self { game, templates }
    }

    pub fn iter_templates(&self) -> impl Iterator<Item = LineTemplate> {
        self.templates.iter().map(|&(template, _)| template)
    }

    /// Returns the template that `line` matches exactly, or else shares half of its words with.
    pub fn classify_line(&self, line: &str) -> Option<LineTemplate> {
        // The template of the unguessed letters has no fixed text, so it would match any line.
        let is_letters = |template: &LineTemplate| template.kind == LineKind::Letters;
        let mut templates = self.iter_templates().filter(|other| !is_letters(other));
        if let Some(template) = templates.find(|template| template.get_value(line).is_some()) {
            return Some(template);
        }
        let words = split_words(line);
        if words.is_empty() {
            return None;
        }
        if is_letter_row(line, &words) {
            return self.iter_templates().find(is_letters);
        }
        let templates = self.templates.iter();
        let scores =
            templates.map(|(template, other)| (compute_similarity(other, &words), template));
        let (score, &template) = scores.max_by_key(|&(score, _)| score)?;
        (score.percent >= MIN_SIMILARITY_PERCENT).then_some(template)
    }

    pub fn is_prompt(&self, line: &str) -> bool {
        has_kind(self.classify_line(line), LineKind::Prompt)
    }

    pub fn count_prompts(&self, text: &str) -> usize {
        text.lines().filter(|line| self.is_prompt(line)).count()
    }
}

/// The word overlap of a line and a template: the Dice coefficient, then the count.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct SimilarityScore {
    percent: usize,
    common_word_count: usize,
}

fn compute_similarity(template_words: &[String], line_words: &[String]) -> SimilarityScore {
    let is_common = |word: &&String| line_words.contains(word);
    let common_word_count = template_words.iter().filter(is_common).count();
    SimilarityScore {
        percent: 200 * common_word_count / (template_words.len() + line_words.len()),
        common_word_count,
    }
}

/// Returns whether `line` is letters in alphabetical order, with any separator. The `O` of a
/// gallows drawing is not.
fn is_letter_row(line: &str, words: &[String]) -> bool {
    let letters = words.concat();
    let is_prose = letters.chars().count() != words.len() && line.contains(char::is_lowercase);
    !is_prose
        && letters.chars().is_sorted()
        && letters.starts_with(char::is_alphabetic)
        && (letters.len() > 2 || line.starts_with(char::is_alphabetic))
}

/// Returns the result that `text` announces, in any wording.
pub fn parse_round_result(text: &str) -> Option<Status> {
    let words = split_words(text);
    words.iter().find_map(|word| match word.as_str() {
        "win" | "won" => Some(Status::Won),
        "lose" | "lost" => Some(Status::Lost),
        _ => None,
    })
}

/// Returns the first words of `line`, in lower case. A board such as `*_O*` is one word.
pub fn split_words(line: &str) -> Vec<String> {
    let words = line.split(|c: char| !c.is_alphanumeric() && c != '*' && c != '_');
    let words = words.filter(|word| !word.is_empty());
    Vec::from_iter(words.take(MAX_WORDS_PER_LINE).map(str::to_lowercase))
}
