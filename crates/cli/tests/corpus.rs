//! Replays the fuzz targets' corpus: their seeds, and each input that once failed.

#[test]
fn the_corpus_passes_every_check() {
    let corpus = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fuzz/corpus");
    for target in ["position", "action", "pgn", "variant", "link", "engine", "phone"] {
        for file in corpus.join(target).read_dir().unwrap().map(|file| file.unwrap().path()) {
            println!("{}", file.display());
            fangyuan_fuzz::run(target, &std::fs::read(file).unwrap());
        }
    }
}
