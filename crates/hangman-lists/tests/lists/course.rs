use hangman_lists::{CourseTopicFile, read_course_topic_file};

use crate::*;

#[test]
fn parses_course_file_without_detection() {
    let text = "\u{feff} Films \r\n\t Elf\tXmas \r\n# a\u{a0}b\r\n1. cafe\u{301}\x1b,x\r\n\r\n";
    let CourseTopicFile { topic, list } =
        run_on_file("l.csv", text, read_course_topic_file).unwrap();
    let phrases = Vec::from_iter(list.phrases().map(|phrase| phrase.to_string()));
    assert_eq!(topic, " Films ");
    assert_eq!(phrases, ["Elf-Xmas", "- a-b", "-- cafe---x"]);

    let CourseTopicFile { topic, list } =
        run_on_file("l.txt", "\nMovie\nUp", read_course_topic_file).unwrap();
    assert_eq!((topic.as_str(), list.len()), ("", 2));
    let error = run_on_file("l.txt", "Movie\n1917", read_course_topic_file).unwrap_err();
    assert!(error.to_string().contains("(\"Movie\") and no phrases"));
}
