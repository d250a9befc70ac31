//! Wrong programs, each made by one edit of the solution in `tests/java/mutants`.

pub const SOLUTION: &str = include_str!("../../java/mutants/Hangman.java");

/// A variable of the solution, a wrong Java expression for it, and Java conditions.
/// Each condition gives one mutant, which assigns the wrong value while that condition holds.
struct Mutation(&'static str, &'static str, &'static [&'static str]);

pub struct Mutant {
    pub description: String,
    pub source: String,
}

pub fn generate_mutants() -> Vec<Mutant> {
    let mut mutants = Vec::new();
    for Mutation(variable, value, conditions) in MUTATIONS {
        let assignment = format!(" {variable} = ");
        assert_eq!(SOLUTION.matches(&assignment).count(), 1, "{variable}");
        for condition in *conditions {
            let mutated_assignment = format!("{assignment}{condition} ? ({value}) : ");
            mutants.push(Mutant {
                description: format!("{variable} = {value}, if {condition}"),
                source: SOLUTION.replace(&assignment, &mutated_assignment),
            });
        }
    }
    mutants
}

const ALWAYS: &[&str] = &["true"];
const FROM_ROUND_2: &[&str] = &["round > 1"];
const FROM_EACH_ROUND: &[&str] = &["true", "round > 1", "round > 2"];
const ON_EACH_ENDING: &[&str] = &["isWin", "!isWin"];
const AFTER_EACH_ENDING: &[&str] = &["followsWin", "followsLoss"];
const ON_RETRY: &[&str] = &["retry > 0"];

#[rustfmt::skip]
const MUTATIONS: &[Mutation] = &[
    // State that survives a round.
    Mutation("missCount", "missCount", &["followsWin", "followsLoss", "round > 2"]),
    Mutation("hitCount", "hitCount", AFTER_EACH_ENDING),
    Mutation("guessed", "guessed", AFTER_EACH_ENDING),
    Mutation("revealed", "revealed", AFTER_EACH_ENDING),
    Mutation("secret", "secret", AFTER_EACH_ENDING),
    Mutation("mask", "mask", &["followsWin && turn == 1", "followsLoss && turn == 1"]),
    Mutation("isWin", "isWin", AFTER_EACH_ENDING),
    Mutation("isWin", "false", &["lossCount > 1"]),
    Mutation("playsAgain", "true", FROM_ROUND_2),
    // Values that are hard-coded, or taken from the wrong source.
    Mutation("topic", r#""Movie""#, FROM_EACH_ROUND),
    Mutation("secret", r#""SHREK""#, FROM_EACH_ROUND),
    Mutation("secret", "createBank().getNextPhrase()", FROM_ROUND_2),
    Mutation("secret", r#"bank.getNextPhrase() == null ? "" : bank.getNextPhrase()"#, ALWAYS),
    Mutation("bank", "new PhraseBank()", ALWAYS),
    Mutation("bank", "new PhraseBank(args[0])", ALWAYS),
    Mutation("bank", "new PhraseBank(args[0], true)", &["args.length > 0"]),
    Mutation("bank", r#"new PhraseBank("HangmanMovies.txt", true)"#, &["args.length == 0"]),
    Mutation("header", r#""""#, FROM_ROUND_2),
    Mutation("header", r#""\nI am thinking of an " + topic + " ...\n\n""#,
        &[r#"topic.matches("[AEIOU].*")"#]),
    Mutation("header", r#"String.format("\nI am thinking of a " + topic + " ...\n\n")"#, ALWAYS),
    // Shapes of phrase.
    Mutation("secret", r#"bank.getNextPhrase().replaceAll("_+", "_")"#, &["true", "round > 1"]),
    Mutation("secret", r#"bank.getNextPhrase().replaceAll("^_", "")"#, ALWAYS),
    Mutation("secret", r#"String.join("_", bank.getNextPhrase().split("_"))"#, ALWAYS),
    Mutation("mask", "maskSecret().replace('_', ' ')", ALWAYS),
    Mutation("revealed", r#""""#, ALWAYS),
    Mutation("solution", "secret.replace('_', ' ')", ON_EACH_ENDING),
    Mutation("solution", "secret.replace('_', ' ').trim().replace(' ', '_')", ON_EACH_ENDING),
    Mutation("letterCount", r#"secret.length() - secret.split("_").length + 1"#, ALWAYS),
    Mutation("letterCount", "2", &["secret.length() == 1"]),
    Mutation("isShown", "false", &["i == 0", "i == secret.length() - 1", "i >= 100"]),
    Mutation("isShown", "false", &["letter != '_' && secret.indexOf(letter) < i"]),
    Mutation("copyCount", "secret.contains(guess) ? 1 : 0", ALWAYS),
    Mutation("isHit", "secret.indexOf(guess) > 0", ALWAYS),
    Mutation("isHit", "false", &["secret.equals(guess)"]),
    Mutation("choices", r#"available + "--""#, &["available.length() == 1"]),
    // Input handling.
    Mutation("guess", "initial", &["retry == 0", "retry > 0", "round > 1", "line.length() > 1"]),
    Mutation("guess", "initial", &[r#"initial.equals("a")"#, r#"initial.equals("z")"#]),
    Mutation("initial", "line", &["retry == 0", "retry > 0", "round > 1"]),
    Mutation("initial", r#"(line.replaceAll("[^A-Za-z]", "") + line).substring(0, 1)"#, ALWAYS),
    Mutation("input", "scanner.next()", ALWAYS),
    Mutation("scanner", "new Scanner(System.in)", &["isGuess", "!isGuess"]),
    Mutation("isValid", "ALPHABET.contains(guess)", &["retry > 0", "round > 1"]),
    Mutation("isValid", "true", &["guessed.contains(guess) && secret.contains(guess)"]),
    Mutation("isValid", "true", &["guessed.contains(guess) && !secret.contains(guess)"]),
    Mutation("isValid", "ALPHABET.contains(guess) && !guessed.contains(initial)", ALWAYS),
    Mutation("isValid", "choices.contains(guess)", ALWAYS),
    Mutation("isValid", "available.indexOf(guess) > 0", ALWAYS),
    Mutation("isValid", r#"guess.matches("[A-Z|a-z]") && !guessed.contains(guess)"#, ALWAYS),
    Mutation("isValid", "true",
        &[r#"guess.equals("@")"#, r#"guess.equals("{")"#, "retry == 5"]),
    Mutation("echo", "initial", &["retry == 0", "retry > 0"]),
    Mutation("echo", "line.toUpperCase()", ON_RETRY),
    Mutation("echo", r#"line.replaceAll(" +", " ")"#, ALWAYS),
    Mutation("echo", "rejectedLine", ON_RETRY),
    Mutation("echo", "String.format(line)", ALWAYS),
    Mutation("rejection", r#""""#, &["retry > 0", "line.equals(rejectedLine)"]),
    Mutation("available", "alphabet", ON_RETRY),
    Mutation("usedLetter", r#""""#, &["isHit", "!isHit"]),
    Mutation("shownGuess", "line.toUpperCase()", ALWAYS),
    Mutation("penalty", "1", ON_RETRY),
    // Off-by-one errors, and the end of a round.
    Mutation("missLimit", "4", FROM_ROUND_2),
    Mutation("missLimit", "6", &["true", "round > 2"]),
    Mutation("isWin", "missCount < missLimit - 1", ALWAYS),
    Mutation("isOver", "true", &["turn == 25", "!isHit && turn == 5"]),
    Mutation("missReport", r#""""#, &["missCount == missLimit"]),
    Mutation("solution", "maskSecret()", ALWAYS),
    // The answer to "play again".
    Mutation("playsAgain", r#"answer.equals("y")"#, &["round == 1", "round > 1"]),
    Mutation("playsAgain", r#"answer.equals("Y")"#, &["round == 1", "round > 1"]),
    Mutation("playsAgain", r#"!answer.equalsIgnoreCase("n")"#, ALWAYS),
    Mutation("playsAgain", r#"answer.matches("[YyN]")"#, ALWAYS),
    Mutation("playsAgain", "false", &["isWin", "!isWin", "round == 5"]),
    // Output on the wrong side of a read. Only the lock-step case detects these.
    Mutation("isPromptLate", "true", &[
        "isGuess && turn == 1 && retry == 0",
        "isGuess && turn > 1 && retry == 0",
        "isGuess && retry > 0",
        "!isGuess && isWin",
        "!isGuess && !isWin",
    ]),
    Mutation("isNewlineEarly", "true", ALWAYS),
];
