//! `./play` builds in the dev profile, and its computer has to be as fast as a release's.

/// What one of the manifest's tables sets for a package.
fn settings(table: &str, package: &str) -> Vec<&'static str> {
    let manifest = include_str!("../../../Cargo.toml").lines();
    let mut lines = manifest.skip_while(|&line| line != table).take_while(|line| !line.is_empty());
    let line = lines.find_map(|line| line.strip_prefix(package)).unwrap_or_default();
    line.split(['{', ',', '}']).map(str::trim).collect()
}

#[test]
fn play_builds_the_search_as_a_release_does_and_the_tests_keep_their_checks() {
    for package in ["fangyuan-ai", "fangyuan-rules"] {
        let play = settings("[profile.dev.package]", package);
        let test = settings("[profile.test.package]", package);
        for setting in ["opt-level = 3", "codegen-units = 1", "incremental = false"] {
            assert!(play.contains(&setting), "{package}: {setting}");
        }
        for check in ["debug-assertions", "overflow-checks"] {
            assert!(play.contains(&&*format!("{check} = false")), "{package}: {check}");
            assert!(test.contains(&&*format!("{check} = true")), "{package}: {check}");
        }
    }
}
