//! The score of a session.

use std::fmt;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Player {
    First = 1,
    Second = 2,
}

impl Player {
    pub fn get_opponent(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Player {}", *self as u8)
    }
}

/// The result of each round so far. It displays as one line.
pub enum Score {
    /// Whether each round was won.
    OnePlayer(Vec<bool>),
    /// The winner of each round.
    TwoPlayers(Vec<Player>),
}

impl Score {
    /// Adds a round to the score, and returns the message that names its winner. With two players,
    /// the opponent of `guesser` wins if the phrase was not guessed.
    pub fn record_round(&mut self, was_guessed: bool, guesser: Player) -> String {
        match self {
            Self::OnePlayer(results) => {
                results.push(was_guessed);
                if was_guessed { "You win!" } else { "You lose." }.to_owned()
            }
            Self::TwoPlayers(winners) => {
                let opponent = guesser.get_opponent();
                let winner = if was_guessed { guesser } else { opponent };
                winners.push(winner);
                format!("{winner} wins!")
            }
        }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OnePlayer(results) => {
                let win_count = results.iter().filter(|&&is_won| is_won).count();
                let loss_count = results.len() - win_count;
                let streak = results.iter().rev().take_while(|&&is_won| is_won).count();
                write!(f, "Won {win_count}   Lost {loss_count}   Streak {streak}")
            }
            Self::TwoPlayers(winners) => {
                let first_wins = winners
                    .iter()
                    .filter(|&&winner| winner == Player::First)
                    .count();
                let second_wins = winners.len() - first_wins;
                write!(f, "Player 1: {first_wins}   Player 2: {second_wins}")
            }
        }
    }
}
