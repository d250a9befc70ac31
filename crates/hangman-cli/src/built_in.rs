//! The lists in `data/`, embedded in the binary.

use hangman_core::TopicList;

#[derive(Clone, Copy)]
pub struct BuiltInList {
    name: &'static str,
    text: &'static str,
}

/// Embeds `data/NAME.txt`.
macro_rules! embed_list {
    ($name:literal) => {
        BuiltInList {
            name: $name,
            text: include_str!(concat!("../../../data/", $name, ".txt")),
        }
    };
}

pub const MOVIES: BuiltInList = embed_list!("movies");
const SPORTS: BuiltInList = embed_list!("sports");
/// The only list with no topic line.
pub const WORDS: BuiltInList = embed_list!("words");

static BUILT_IN_LISTS: [BuiltInList; 11] = [
    embed_list!("animals"),
    embed_list!("body"),
    embed_list!("clothes"),
    embed_list!("countries"),
    embed_list!("food"),
    embed_list!("home"),
    embed_list!("jobs"),
    MOVIES,
    embed_list!("nature"),
    SPORTS,
    WORDS,
];

/// Returns every list that has a topic, except the sports teams, which few players know.
pub fn get_general_topic_lists() -> Vec<BuiltInList> {
    let mut lists = BUILT_IN_LISTS.to_vec();
    lists.retain(|list| ![WORDS.name, SPORTS.name].contains(&list.name));
    lists
}

impl BuiltInList {
    pub fn parse_phrases(self) -> TopicList {
        let list = if self.name == WORDS.name {
            TopicList::parse_words(self.text)
        } else {
            TopicList::parse(self.text)
        };
        list.expect("the tests parse every built-in list")
    }
}

/// Lets clap parse, validate and complete the value of `--list`.
impl clap::ValueEnum for BuiltInList {
    fn value_variants<'a>() -> &'a [Self] {
        &BUILT_IN_LISTS
    }

    fn to_possible_value(&self) -> Option<clap::builder::PossibleValue> {
        Some(self.name.into())
    }
}
