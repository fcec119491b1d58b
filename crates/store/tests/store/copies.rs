//! Two running copies that save the same file.

use std::fs;

use fangyuan_rules::{GameKind, Setup};
use fangyuan_session::{Level, Opponent, Player, TimeControl};
use fangyuan_store::FileSystem::Disk;
use fangyuan_store::{
    Activity, BestScores, Club, Counts, DataDir, GameResult, Habit, History, Journal, Persistent,
    Progress, Repository, Writer, today,
};
use tempfile::{TempDir, tempdir};

use crate::put;
use crate::typed::Settings;

/// Each copy reads the file once, at its start, as the game does.
struct Copies<T> {
    keepers: [Repository<T>; 2],
    dir: DataDir,
    writer: Writer,
    folder: TempDir,
}

impl<T: Persistent> Copies<T> {
    fn start(earlier: impl FnOnce(&mut T)) -> Self {
        let folder = tempdir().unwrap();
        let dir = DataDir::new(Disk, Some(folder.path().into())).unwrap();
        let keepers = [(); 2].map(|()| Repository::open(&dir));
        let mut copies = Self { keepers, dir, writer: Writer::new(Disk, || {}), folder };
        copies.save(0, earlier);
        copies.restart();
        copies
    }

    fn restart(&mut self) {
        self.keepers = [(); 2].map(|()| Repository::open(&self.dir));
    }

    fn save(&mut self, copy: usize, change: impl FnOnce(&mut T)) {
        let mut value = self.keepers[copy].value().clone();
        change(&mut value);
        self.keepers[copy].save(&value, &self.writer);
        self.writer.wait();
    }

    fn on_disk(&self) -> T {
        let repository = Repository::<T>::open(&self.dir);
        assert_eq!((repository.error(), repository.notices()), (None, &[][..]));
        repository.value().clone()
    }
}

fn level(number: u8) -> Level {
    number.try_into().unwrap()
}

fn tries(history: &History) -> Vec<(&str, u16)> {
    history.of("shape").tries().iter().map(|tried| (&*tried.puzzle, tried.rating)).collect()
}

#[test]
fn every_first_try_is_kept_and_moves_the_one_rating() {
    let mut copies = Copies::<History>::start(|it| it.of_mut("shape").add_try("old", 1000));
    for (copy, puzzle, rating) in
        [(0, "a", 1100), (1, "b", 990), (0, "c", 1150), (1, "a", 1020), (1, "d", 1025)]
    {
        copies.save(copy, |history| history.of_mut("shape").add_try(puzzle, rating));
    }
    let expected = [("old", 1000), ("a", 1100), ("b", 1090), ("c", 1140), ("d", 1145)];
    assert_eq!(tries(&copies.on_disk()), expected);
}

#[test]
fn a_copy_that_knew_of_no_tries_does_not_reset_the_rating() {
    let mut copies = Copies::<History>::start(|_| {});
    for (copy, puzzle, rating) in [(0, "a", 1400), (1, "b", 810), (1, "c", 830)] {
        copies.save(copy, |history| history.of_mut("shape").add_try(puzzle, rating));
    }
    assert_eq!(tries(&copies.on_disk()), [("a", 1400), ("b", 1400), ("c", 1420)]);
}

#[test]
fn mistakes_are_added_mended_and_capped_across_copies() {
    let add = |history: &mut History, number: usize| {
        let setup = Setup::new(GameKind::Shape).starting_at(number.to_string());
        history.of_mut("shape").add_mistake(&setup, "a1".parse().unwrap(), "b2".parse().unwrap());
    };
    let number = |mistake: &fangyuan_store::Mistake| -> usize {
        mistake.setup(&GameKind::Shape).position.unwrap().parse().unwrap()
    };
    let numbers = |history: History| -> Vec<_> {
        history.of("shape").mistakes().iter().map(number).collect()
    };
    let mut copies = Copies::start(|history| (0..2).for_each(|it| add(history, it)));
    copies.save(0, |history| history.of_mut("shape").forget_mistakes(|it| number(it) == 0));
    for (copy, mistake) in [(1, 2), (0, 3), (0, 2), (1, 4)] {
        copies.save(copy, |history| add(history, mistake));
    }
    assert_eq!(numbers(copies.on_disk()), [1, 2, 3, 4]);
    copies.save(0, |history| (5..35).for_each(|it| add(history, it)));
    copies.save(1, |history| (35..65).for_each(|it| add(history, it)));
    assert_eq!(numbers(copies.on_disk()), (15..65).collect::<Vec<_>>());
}

fn initials(scores: &BestScores) -> String {
    scores.today("shape").map(|best| &*best.initials).collect()
}

#[test]
fn the_best_streaks_of_both_copies_stand_in_order() {
    let mut copies = Copies::<BestScores>::start(|scores| scores.enter("shape", "O", 4));
    for (copy, name, solved) in [(0, "A", 2), (1, "B", 5), (0, "C", 4), (1, "A", 2), (0, "D", 1)] {
        copies.save(copy, |scores| scores.enter("shape", name, solved));
    }
    assert_eq!(initials(&copies.on_disk()), "BOCAA");
    copies.save(1, BestScores::clear);
    copies.save(0, |scores| scores.enter("shape", "E", 3));
    assert_eq!(initials(&copies.on_disk()), "CEA");
}

#[test]
fn an_earlier_day_s_streaks_neither_return_nor_clear_today_s() {
    let mut copies = Copies::<BestScores>::start(|scores| scores.enter("shape", "O", 9));
    let path = copies.dir.path().join(BestScores::FILE);
    fs::write(&path, fs::read_to_string(&path).unwrap().replace(&today(), "2001-01-01")).unwrap();
    copies.restart();
    copies.save(0, |scores| scores.enter("shape", "A", 1));
    copies.save(1, |scores| scores.hidden = true);
    copies.save(1, BestScores::clear);
    copies.save(1, |scores| scores.enter("shape", "B", 2));
    assert_eq!((&*initials(&copies.on_disk()), copies.on_disk().hidden), ("BA", true));
}

fn visit(counts: &mut Counts) {
    counts.today().visits += 1;
    counts.start("shape", Activity::Puzzle);
    counts.finish("shape", Activity::Puzzle);
}

fn figures(counts: &Counts) -> [u64; 5] {
    let (day, usage) = (counts.total(None), counts.usage(None, "shape", Activity::Puzzle));
    [day.visits, day.started, day.finished, usage.started, usage.finished]
}

#[test]
fn counts_add_up_and_a_save_that_is_retried_counts_once() {
    let mut copies = Copies::<Counts>::start(|_| {});
    [0, 1, 1, 0, 1].into_iter().for_each(|copy| copies.save(copy, visit));
    assert_eq!(figures(&copies.on_disk()), [5; 5]);

    let (booth, aside) = (copies.dir.path().join("booth"), copies.dir.path().join("aside"));
    fs::rename(&booth, &aside).unwrap();
    put(&copies.folder, "booth", "a file where the folder should be");
    [0, 1, 0].into_iter().for_each(|copy| copies.save(copy, visit));
    assert!(copies.writer.error().is_some());
    // A link puts the folder back in one step, so that no retry finds it missing.
    #[cfg(unix)]
    {
        let link = copies.dir.path().join("link");
        std::os::unix::fs::symlink(&aside, &link).unwrap();
        fs::rename(link, booth).unwrap();
        copies.writer.wait();
        assert_eq!(figures(&copies.on_disk()), [8; 5]);
    }
}

#[test]
fn the_best_level_beaten_never_falls() {
    let mut copies = Copies::<Progress>::start(|progress| progress.beat("shape", level(1)));
    for (copy, game, number) in [(0, "shape", 6), (1, "shape", 2), (1, "torus", 5), (0, "torus", 3)]
    {
        copies.save(copy, |progress| progress.beat(game, level(number)));
    }
    let best = ["shape", "torus"].map(|game| copies.on_disk().beaten(game));
    assert_eq!(best, [Some(level(6)), Some(level(5))]);
}

#[test]
fn the_journal_keeps_both_copies_games_days_and_places() {
    let mut copies = Copies::<Journal>::start(|it| _ = it.places.insert("lesson/shape".into(), 2));
    copies.save(0, |journal| {
        journal.of_mut("shape").rate("a.ron", Opponent::Rabbit, GameResult::Won);
        journal.of_mut("shape").best_run = 9;
        journal.day_mut("2027-01-01").flawless = Some(true);
        journal.places.clear();
    });
    copies.save(1, |journal| {
        journal.of_mut("shape").rate("b.ron", Opponent::Goat, GameResult::Lost);
        journal.of_mut("shape").best_run = 4;
        journal.of_mut("shape").habits.insert("b.ron 3".into(), Habit::AllowsWins);
        journal.day_mut("2027-01-01").game = Some(GameResult::Drawn);
        journal.places.insert("lesson/torus".into(), 3);
    });
    let journal = copies.on_disk();
    let (shape, day) = (journal.of("shape"), journal.day("2027-01-01"));
    assert_eq!((shape.rated().len(), shape.best_run, shape.habits.len()), (2, 9, 1));
    assert_eq!((day.flawless, day.game), (Some(true), Some(GameResult::Drawn)));
    assert_eq!(Vec::from_iter(journal.places), [("lesson/torus".into(), 3)]);
}

#[test]
fn the_club_has_one_queue_and_each_member_once() {
    let mut copies = Copies::<Club>::start(|club| club.roster.enrol("Old").unwrap());
    for (copy, name) in [(0, "Zoe"), (0, "Mei"), (1, "Ann"), (1, "mei"), (0, "Bo")] {
        copies.save(copy, |club| club.roster.enrol(name).unwrap());
    }
    assert_eq!(copies.on_disk().roster.present(), ["Old", "Zoe", "Mei", "Ann", "Bo"]);

    copies.save(0, |club| _ = club.roster.players.remove("Old"));
    copies.save(1, |club| club.roster.set_present("Old", false));
    copies.save(1, |club| club.roster.set_present("mei", false));
    for (copy, team, members) in [(0, "Cranes", ["Zoe", "Bo"]), (1, "Tigers", ["mei", "Ann"])] {
        let members = members.map(String::from).into();
        copies.save(copy, |club| _ = club.roster.teams.insert(team.into(), members));
    }
    let roster = copies.on_disk().roster;
    assert_eq!(roster.players.keys().collect::<Vec<_>>(), ["Ann", "Bo", "Mei", "Zoe"]);
    assert_eq!(roster.present(), ["Zoe", "Ann", "Bo"]);
    assert_eq!(roster.teams.into_values().collect::<Vec<_>>(), [["Zoe", "Bo"], ["Mei", "Ann"]]);
}

#[test]
fn settings_merge_one_by_one_but_a_game_s_setup_is_never_a_mixture() {
    let mut copies = Copies::<Settings>::start(|settings| {
        settings.setups.insert("shape".into(), Default::default());
    });
    copies.save(0, |settings| {
        settings.muted = true;
        settings.setups.get_mut("shape").unwrap().players.first = Player::Computer(level(2));
        settings.setups.insert("torus".into(), Default::default());
    });
    copies.save(1, |settings| {
        settings.volume = 10;
        settings.setups.get_mut("shape").unwrap().clock = Some(TimeControl::new(60, 0));
    });
    let settings = copies.on_disk();
    assert_eq!((settings.muted, settings.volume, settings.setups.len()), (true, 10, 2));
    assert_eq!(settings.setups["shape"], copies.keepers[1].value().setups["shape"]);
}
