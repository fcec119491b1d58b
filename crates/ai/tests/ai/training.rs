//! The trainer, on a game small enough to train in a moment.

use std::fs;
use std::path::Path;

use fangyuan_ai::{TrainingConfig, train};

#[test]
fn a_useless_evaluation_is_improved_on_and_a_run_resumes_to_the_same_weights() {
    let game = crate::start("taofang");
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("training");
    fs::remove_dir_all(&folder).ok();
    let config =
        TrainingConfig { prior: "STONE 5".into(), rounds: 2, pairs: 60, nodes: 60, folder };
    let run = || {
        let mut news = Vec::new();
        (train(&game, &config, &mut |round| news.push(round)).unwrap(), news)
    };
    let (weights, news) = run();
    assert!(news[1].ends_with(", promoted"), "{news:?}");

    fs::remove_file(config.folder.join("2.weights")).unwrap();
    assert_eq!(run(), (weights, news[1..].to_vec()));

    fs::write(config.folder.join("1.games"), "1 d4=x").unwrap();
    assert!(train(&game, &config, &mut |_| {}).is_err());
}
