//! `cargo bench -p hangman-core`

use std::hint::black_box;

use criterion::{BatchSize, Criterion, Throughput};
use hangman_core::{Game, Order, Phrase, PhraseBank, Rules, TopicList};

/// Reports throughput in guesses per second.
fn benchmark_guesses(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("guess");
    for (name, secret, guesses) in [
        ("word", "confidential".to_owned(), "etaoisnrlcdf"),
        (
            "russian",
            "достопримечательность".to_owned(),
            "оеаинтсрвлкмдпчь",
        ),
        ("longest", "confidential ".repeat(76), "etaoisnrlcdf"),
    ] {
        let game = Game::new(Phrase::new(&secret).unwrap(), &Rules::default());
        group.throughput(Throughput::Elements(guesses.chars().count() as u64));
        group.bench_function(name, |bencher| {
            let guess_all = |game: &mut Game| {
                guesses
                    .chars()
                    .for_each(|letter| _ = black_box(game.guess(letter)))
            };
            bencher.iter_batched_ref(|| game.clone(), guess_all, BatchSize::LargeInput);
        });
    }
}

fn benchmark_banks(criterion: &mut Criterion) {
    let format_word = |n: u32| format!("{:x}word\n", n.wrapping_mul(2_654_435_761) >> (n % 24));
    let text: String = (0..127_000).map(format_word).collect();
    let load_bank = || PhraseBank::new(TopicList::parse_words(&*text), Order::Shuffled(1)).unwrap();
    criterion.bench_function("load and shuffle 127,000 words", |bencher| {
        bencher.iter(load_bank)
    });

    let mut bank = load_bank();
    criterion.bench_function("count a shuffled pass of 127,000 words", |bencher| {
        bencher.iter(|| bank.count_phrases_per_pass());
    });

    let rules = Rules::for_bank(&bank);
    criterion.bench_function("deal and start a round", |bencher| {
        bencher.iter(|| Game::new(bank.deal(), &rules));
    });
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    benchmark_guesses(&mut criterion);
    benchmark_banks(&mut criterion);
    criterion.final_summary();
}
