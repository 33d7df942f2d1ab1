//! A typed turn of each chapter's walkthrough: alone, with what the window shows, and with its save.

use std::time::{Duration, Instant};

use criterion::{Criterion, criterion_group, criterion_main};
use heros_journal::bench::{self, Playthrough};

/// Each turn's best of many playings, so that a hiccup of the machine does not pass for a slow turn.
fn slowest_turn(playthrough: &mut Playthrough) -> Duration {
    let mut best = vec![Duration::MAX; playthrough.length()];
    for _ in 0..50 {
        let mut wins = 0;
        for best in &mut best {
            let started = Instant::now();
            wins += u32::from(playthrough.turn());
            *best = started.elapsed().min(*best);
        }
        assert_eq!(wins, 1);
    }
    best.into_iter().max().unwrap_or_default()
}

fn story_turn(criterion: &mut Criterion) {
    for chapter in formats::story_library::chapters().iter().map(|chapter| chapter.name.as_str()) {
        let mut playthrough = Playthrough::of(chapter).expect("the chapter");
        println!("{chapter}: the slowest turn takes {:?}", slowest_turn(&mut playthrough));
        criterion.bench_function(&format!("{chapter}: a turn"), |bencher| bencher.iter(|| playthrough.turn()));
        criterion.bench_function(&format!("{chapter}: a turn and its screen"), |bencher| {
            bencher.iter(|| (playthrough.turn(), playthrough.draw()));
        });
    }

    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).expect("a scratch folder");
    let mut journal = bench::decades(folder.path(), 1).expect("ten years of history");
    let mut playthrough = Playthrough::of("village").expect("the chapter");
    for (name, syncs) in [("a turn and its save", false), ("a turn and its save, with the disk's sync", true)] {
        bench::set_sync(&journal, syncs).expect("the sync");
        criterion
            .bench_function(name, |bencher| bencher.iter(|| playthrough.saved_turn(&mut journal).expect("a turn")));
    }
}

criterion_group!(benches, story_turn);
criterion_main!(benches);
