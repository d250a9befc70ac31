//! User-supplied list files, through the binary.

use crate::support::{
    CommandOutput, encode_utf16, run_hangman, run_hangman_with_file, to_input_lines,
};

/// Plays a file from `tests/lists` in both line styles. The keys of each round must
/// win it with no miss. Returns the CS 312 output.
fn win_rounds(file: &str, flags: &[&str], rounds: &[&str]) -> CommandOutput {
    let (path, input) = (
        format!("tests/lists/{file}"),
        to_input_lines(&rounds.join("y")),
    );
    let args = [&[path.as_str(), "--in-order", "--echo"], flags].concat();
    let cs161 = run_hangman(&[&args[..], &["--style", "cs161"]].concat(), &input);
    assert_eq!(
        cs161
            .assert_exit_code(0)
            .assert_stdout_excludes("Computer:")
            .get_lines_after("Congrat")
            .len(),
        rounds.len()
    );
    let cs312 = run_hangman(&args, &input);
    assert_eq!(
        cs312
            .assert_exit_code(0)
            .assert_stdout_excludes(" not present")
            .get_lines_after("You win")
            .len(),
        rounds.len()
    );
    cs312
}

fn get_revealed_phrases(output: &CommandOutput) -> String {
    output.get_lines_after("The phrase is ").join(" ")
}

#[test]
fn plays_notepad_file() {
    let output = win_rounds("notepad-bom-crlf.txt", &[], &["canio", "quetal", "ano"]);
    assert_eq!(
        get_revealed_phrases(output.assert_stdout_contains("of a Palabra ...\n")),
        "CANCIÓN. QUÉ_TAL. AÑO."
    );
    win_rounds(
        "notepad-bom-crlf.txt",
        &["--distinct", "ñ"],
        &["canio", "quetal", "año"],
    )
    .assert_stdout_contains("Z--Ñ\n");
    run_hangman(&["--secret", "año", "--distinct", "ñ"], "n\nn\u{303}\n")
        .assert_stdout_contains("N.\n\nThat is not present")
        .assert_stdout_contains("Ñ.\n\nThat is present");
}

#[test]
fn plays_excel_unicode_text() {
    win_rounds("excel-unicode-text.txt", &[], &["мир", "чаинйк"])
        .assert_stdout_contains("of a Слово ...\nClue: peace\n\n")
        .assert_stdout_contains("\nА--Б--В--Г--Д--Е--Ж--З--И--Й--К")
        .assert_stdout_excludes("Z");
}

#[test]
fn plays_decomposed_accents() {
    let output = win_rounds("macos-decomposed.txt", &[], &["hétrogni"]);
    assert_eq!(
        get_revealed_phrases(
            output
                .assert_stdout_contains("is *************\n")
                .assert_stdout_contains("guessed E.")
        ),
        "HÉTÉROGÉNÉITÉ."
    );
}

#[test]
fn plays_semicolon_csv() {
    let output = win_rounds("excel-semicolons.csv", &[], &["grose", "naud"]);
    assert_eq!(
        output
            .assert_stdout_contains("of a Wort ...")
            .get_lines_after("Clue: "),
        ["size", "so what; who cares"]
    );
    assert_eq!(get_revealed_phrases(&output), "GRÖßE. NA_UND.");
}

#[test]
fn folds_turkish_i() {
    win_rounds("turkish.txt", &[], &["isk", "istanbul"]);
    win_rounds("turkish.txt", &[], &["İsk", "ıstanbul"]);
}

#[test]
fn reports_line_without_letters_once() {
    let output = win_rounds("no-letters-line.txt", &[], &["apol", "wale"]);
    assert_eq!(get_revealed_phrases(&output), "APOLLO_. WALLE.");
    assert!(
        output
            .stderr
            .contains("; line 2 has no letters to guess and is not played;")
    );
    let file = "tests/lists/no-letters-line.txt";
    let output = run_hangman(
        &[file, file, "--style", "cs161", "--in-order"],
        to_input_lines("apol"),
    );
    output.assert_stdout_contains("Topic: Movie\nThe word is: _ _ _ _ _ _   1 3 \n");
    assert_eq!(output.stderr.lines().count(), 2);
}

#[test]
fn deals_duplicates_once_when_shuffled() {
    for order in ["--random", "--seed=1", "--seed=2", "--seed=3"] {
        let output = run_hangman(
            &["tests/lists/duplicates.txt", order, "--lives=1"],
            to_input_lines("zyzn"),
        );
        let mut played = output.get_lines_after("You lose. The secret phrase was ");
        played.sort_unstable();
        assert_eq!(played, ["OWL", "WREN"]);
    }
}

#[test]
fn rejects_invalid_files_with_cause() {
    for (file, cause) in [
        (
            "windows-1252.txt",
            "windows-1252.txt: line 3 is not valid UTF-8; save the file as UTF-8",
        ),
        (
            "escape-codes.txt",
            "line 1: the text has a control character (U+001B)",
        ),
        ("topic-only.txt", "a topic (\"Movie\") and no phrases"),
        ("missing\x1b.txt", "missing\u{fffd}.txt: "),
        ("", "tests/lists/: "),
    ] {
        run_hangman(&[&format!("tests/lists/{file}")], "").assert_error(cause);
    }
}

#[test]
fn plays_utf16_as_utf8() {
    let play_file = |content: &[u8]| {
        run_hangman_with_file(
            "l.txt",
            content,
            &["--words", "l.txt"],
            &to_input_lines("anoysi"),
        )
    };
    let (text, expected) = ("año\tyear\r\nsí\r\n", play_file("año\tyear\nsí".as_bytes()));
    assert_eq!(get_revealed_phrases(&expected), "AÑO. SÍ.");
    let big_endian: Vec<u8> = encode_utf16(text)
        .chunks(2)
        .flat_map(|unit| [unit[1], unit[0]])
        .collect();
    assert_eq!(play_file(&encode_utf16(text)), expected);
    assert_eq!(play_file(&big_endian), expected);
}

#[test]
fn derives_available_letters_from_whole_list() {
    run_hangman_with_file("l.txt", "Слово\nмир\nїжак", &["l.txt"], "")
        .assert_stdout_contains("--И--І--Ї--Й--");
}

#[test]
fn prints_parse_report() {
    let runs = [
        ("otter\nheron\nbadger", "l.txt"),
        ("otter", "--words l.txt"),
        ("otter", "l.txt"),
        ("el pingüino\tlives on ice\nla araña", "--words l.txt"),
        ("otter heron badger", "l.txt"),
        ("otter heron badger", "--words l.txt"),
        ("hoy (today)\nayer (yesterday)", "l.txt"),
        ("Clue\tWord\nhoots\towl", "l.txt"),
        ("Movie\n1917", "l.txt"),
        ("Movie\nAlien: Covenant\nThor: Ragnarok", "l.txt"),
        (
            "Movie\nAlien: Covenant\nThor: Ragnarok",
            "l.txt --separator :",
        ),
        ("Tiere\n1. Hund - dog\n2. Katze - cat", "l.txt"),
        (
            "Tiere\n1. Hund - dog\n2. Katze - cat",
            "l.txt --separator none",
        ),
        ("Zoo\nNo.\tWord\n1\towl\n2\t12\n3\t13\n4\tסוס", "l.txt"),
        (
            "a, b\tc\nd, e\tf",
            "--words l.txt --columns 2,1 --separator tab",
        ),
        ("otter, heron", "l.txt"),
        ("Animal\nסוס\thorse", "l.txt"),
        ("Animal\nowl", "l.txt --columns 2"),
        ("Animal\nowl\t\"\nemu\t\"", "l.txt"),
        ("Animal\nסוס", "l.txt"),
        ("otter\nheron\nbadger", "l.txt --style cs161"),
        ("# Food\nbread\n# Town\nbridge", "l.txt"),
        ("Food\n- bread\n- soup", "l.txt"),
        ("word,stress\nowl,first", "l.csv"),
        ("owl,\"hoots\nemu,runs\"\ncat,purrs", "l.csv"),
        ("Animal\nowl - hoots\nemu - runs", "l.csv"),
        ("Animal\nowl - hoots\nemu - runs", "l.csv --separator -"),
        ("#html:false\n{{c1::owl}}\thoots", "l.txt"),
    ];
    let report = runs.map(|(content, args)| {
        let args = Vec::from_iter(args.split(' '));
        let name = args.iter().find(|arg| arg.starts_with("l.")).unwrap();
        let played = run_hangman_with_file(name, content, &args, "");
        let printed = run_hangman_with_file(name, content, &[&args[..], &["--print"]].concat(), "");
        let summary = played.stderr.lines().next().unwrap();
        if printed.exit_code == 2 {
            assert_eq!(played, printed);
            return format!("{content:?} {args:?}\n{summary}\n");
        }
        format!(
            "{content:?} {args:?}\n{summary}\n--print:\n{}{}",
            printed.stderr, printed.stdout
        )
    });
    insta::assert_snapshot!(report.join("\n"));
}

#[test]
fn parses_course_format_silently_in_grader_mode() {
    let list = " Films \n1. Elf\tXmas\nжук\n";
    let output = run_hangman_with_file(
        "l.csv",
        list,
        &["--grader", "l.csv"],
        &to_input_lines("elfxmasn"),
    );
    output
        .assert_stdout_contains("of a  Films  ...\n\n")
        .assert_stdout_contains("--Z\n")
        .assert_stdout_contains("The phrase is _ELFXMAS.");
    assert_eq!(output.stderr, "");
    run_hangman_with_file("l.txt", "\nUp", &["--grader", "l.txt"], "")
        .assert_stdout_contains("of a  ...\n");
}

#[cfg(unix)]
#[test]
fn reads_pipe_up_to_size_limit() {
    run_hangman(&["/dev/stdin"], "Bird\nowl\n")
        .assert_stdout_contains("of a Bird ...\n\nThe current phrase is ***\n");
    run_hangman(&["/dev/zero"], "").assert_error("64 MiB");
}

#[test]
fn skips_unsupported_script_in_grader_mode() {
    let args = ["--grader", "l.txt"];
    run_hangman_with_file("l.txt", "Word\nשלום", &args, "")
        .assert_error("line 2: the Hebrew script");
    let output = run_hangman_with_file(
        "l.txt",
        "Word\nשלום\nup\nסוס",
        &args,
        &to_input_lines("upyupyupn"),
    );
    assert_eq!(
        get_revealed_phrases(output.assert_exit_code(0)),
        "UP. UP. UP."
    );
    assert!(
        output.stderr.contains("not played (2, from line 2)"),
        "{}",
        output.stderr
    );
}

#[test]
fn keeps_phrases_whole_with_suggested_flags() {
    let words = "one two three four five six seven eight nine ten eleven";
    run_hangman_with_file("l.txt", words, &["l.txt"], "")
        .assert_error("each word: --separator \" \"");
    let output = run_hangman_with_file(
        "l.txt",
        words,
        &["l.txt", "--separator", " ", "--print"],
        "",
    );
    assert_eq!(output.stdout, format!("#\n{}\n", words.replace(' ', "\n")));

    let shows = "Lost,TV\nMe, Myself and I,TV\nCheers,TV";
    run_hangman_with_file("l.csv", shows, &["--words", "l.csv"], "").assert_error("--separator");
    let output = run_hangman_with_file(
        "l.csv",
        shows,
        &["--words", "l.csv", "--separator", ",", "--print"],
        "",
    );
    assert_eq!(output.stdout, "#\nLost\tTV\nCheers\tTV\n");
    assert!(
        output.stderr.contains("line 2: Me, Myself and I,TV"),
        "{}",
        output.stderr
    );
}

#[test]
fn shows_each_phrase_under_its_own_topic() {
    let args = ["l.md", "--style", "cs161", "--in-order"];
    let output = run_hangman_with_file(
        "l.md",
        "# Food\nab\n# Town\ncd",
        &args,
        &to_input_lines("abycdn"),
    );
    assert_eq!(output.get_lines_after("Topic: "), ["Food", "Town"]);
}

#[test]
fn prints_several_lists_as_sections_in_selected_style() {
    let print_lists = |style| {
        let args = ["l.txt", "--words", "l.txt", "--print", "--style", style];
        run_hangman_with_file("l.txt", "owl\nwren", &args, "").stdout
    };
    assert_eq!(print_lists("cs312"), "# owl\nwren\n\n#\nowl\nwren\n");
    assert_eq!(print_lists("screen"), "#\nowl\nwren\nowl\nwren\n");
}

#[test]
fn keeps_first_row_when_separator_suggestion_is_followed() {
    let list = "Hund - dog\nKatze - cat\n";
    let report = run_hangman_with_file("l.txt", list, &["--print", "l.txt"], "").stderr;
    assert!(
        report.contains("(to play them whole: --separator none --words)"),
        "{report}"
    );
    let args = ["--print", "--separator", "none", "--words", "l.txt"];
    let report = run_hangman_with_file("l.txt", list, &args, "").stderr;
    assert!(report.contains("l.txt: 2 phrases\n"), "{report}");
}
