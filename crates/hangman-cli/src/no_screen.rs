//! Replaces `screen.rs` in a build without the `screen` feature.

use hangman_core::{PhraseBank, Rules};

use crate::error::Error;
use crate::settings::Settings;

const REASON: &str = "this build has no full-screen game";

pub fn play_one_player(_: PhraseBank, _: Rules, _: &Settings) -> Result<(), Error> {
    Err(Error::ScreenUnavailable {
        reason: REASON.into(),
    })
}

pub fn play_two_players(_: &Settings) -> Result<(), Error> {
    Err(Error::ScreenUnavailable {
        reason: REASON.into(),
    })
}
