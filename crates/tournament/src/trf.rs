//! FIDE's Tournament Report File, which pairing programs exchange. Its fields have fixed columns.

use std::collections::BTreeMap;
use std::ops::Range;

use fangyuan_rules::{BySide, Error, Side, err};

use crate::{Board, Bye, Entrant, MAX_ENTRANTS, Plan, Round, Score, System, Tournament};

const NUMBER: Range<usize> = 4..8;
const NAME: Range<usize> = 14..47;
const RATING: Range<usize> = 48..52;
/// Where the rounds begin, and the width of each.
const ROUNDS: usize = 91;
const ROUND_WIDTH: usize = 10;

/// One round of one line: the opponent's starting number or 0, the side, and the result's sign.
type Entry = (usize, Option<Side>, char);

struct Line {
    place: usize,
    entrant: Entrant,
    entries: Vec<Entry>,
}

impl Tournament {
    /// Reads the players and the rounds of a file, and each entrant's starting number. One who is
    /// marked absent from the coming round, by a bye in advance or by `XXZ`, counts as withdrawn.
    ///
    /// # Errors
    /// A line cannot be read, or two lines disagree.
    pub fn from_trf(text: &str) -> Result<(Self, Vec<usize>), Error> {
        let (mut lines, mut absent) = (BTreeMap::new(), Vec::new());
        let mut plan = Plan::new("", "", System::Swiss(u8::MAX));
        let text = text.replace("\r\n", "\n");
        for (place, line) in (1_usize..).zip(text.split(['\n', '\r'])) {
            let at = |cause: Error| err!("trf-line", line = place, cause = cause);
            match line.split_at_checked(3) {
                Some(("001", _)) => {
                    let (number, line) = read_player(place, line).map_err(at)?;
                    if lines.insert(number, line).is_some() {
                        return Err(at(err!("trf-twice", number = number)));
                    }
                }
                Some(("012", name)) => plan.name = name.trim().into(),
                Some(("XXR", rounds)) => plan.system = System::Swiss(number(rounds).map_err(at)?),
                Some(("XXZ", numbers)) => {
                    let numbers = numbers.split_whitespace().map(number::<usize>);
                    absent.extend(numbers.collect::<Result<Vec<_>, _>>().map_err(at)?);
                }
                Some((code @ ("XXS" | "XXA" | "XXP"), _)) => {
                    return Err(at(err!("trf-unsupported", code = code)));
                }
                _ => {}
            }
            if lines.len() > MAX_ENTRANTS {
                return Err(err!("tournament-full", max = MAX_ENTRANTS));
            }
        }
        if lines.is_empty() {
            return Err(err!("trf-empty"));
        }
        let is_paired = |entry: &Entry| entry.0 != 0 || entry.2 == 'U';
        let last_paired =
            lines.values().filter_map(|line| line.entries.iter().rposition(is_paired));
        let played = last_paired.max().map_or(0, |last| last + 1);
        let numbers: Vec<_> = lines.keys().copied().collect();
        let mut tournament = Self::new(plan);
        for round in 0..played {
            tournament.rounds.push(read_round(&lines, &numbers, round)?);
        }
        for (number, line) in lines {
            let has_bye = line.entries.get(played).is_some_and(|entry| entry.2 != ' ');
            tournament.entrants.push(Entrant {
                is_withdrawn: has_bye || absent.contains(&number),
                ..line.entrant
            });
        }
        Ok((tournament, numbers))
    }

    /// The tournament as such a file. A game that has no result is left blank.
    pub fn to_trf(&self) -> String {
        let plain = |text: &str| text.replace(char::is_control, " ");
        let mut text = format!("012 {}\n", plain(&self.plan.name));
        if !self.plan.date.is_empty() {
            text += &format!("042 {}\n", plain(&self.plan.date).replace('-', "/"));
        }
        text += &format!("062 {}\nXXR {}\n", self.entrants.len(), self.length());
        let mut standings: Vec<_> = (1..).zip(self.standings()).collect();
        standings.sort_by_key(|(_, line)| line.entrant);
        for (rank, line) in standings {
            let Entrant { name, rating, is_withdrawn, .. } = &self.entrants[line.entrant];
            let (number, name, points) = (line.entrant + 1, plain(name), line.points.value());
            text += &format!(
                "001 {number:4}      {name:33.33} {rating:4}{:28}{points:4.1} {rank:4}",
                ""
            );
            let coming = (*is_withdrawn && !self.is_over()).then_some((0, None, 'Z'));
            for (opponent, side, sign) in
                self.rounds.iter().map(|round| entry(round, line.entrant)).chain(coming)
            {
                let opponent = if opponent == 0 { "0000".into() } else { opponent.to_string() };
                text += &format!(
                    "  {opponent:>4} {} {sign}",
                    side.map_or('-', |side| ['w', 'b'][side as usize])
                );
            }
            text.push('\n');
        }
        text
    }
}

fn number<T: std::str::FromStr>(text: &str) -> Result<T, Error> {
    text.trim().parse().map_err(|_| err!("trf-number", text = text.trim()))
}

fn read_player(place: usize, line: &str) -> Result<(usize, Line), Error> {
    let letters: Vec<char> = line.trim_end().chars().collect();
    let field =
        |range: Range<usize>| String::from_iter(letters.iter().take(range.end).skip(range.start));
    let rating = Some(field(RATING)).filter(|text| !text.trim().is_empty());
    let entrant = Entrant::new(field(NAME).trim(), rating.map_or(Ok(0), |text| number(&text))?);
    let rounds = letters.get(ROUNDS..).unwrap_or_default().chunks(ROUND_WIDTH);
    if rounds.len() > u8::MAX.into() {
        return Err(err!("trf-too-long", max = u8::MAX));
    }
    let entries = rounds.map(read_entry).collect::<Result<_, _>>()?;
    Ok((number(&field(NUMBER))?, Line { place, entrant, entries }))
}

fn read_entry(letters: &[char]) -> Result<Entry, Error> {
    let text = String::from_iter(letters);
    let letter = |column| letters.get(column).map_or(' ', char::to_ascii_uppercase);
    let opponent = String::from_iter(letters.iter().take(4));
    let opponent = if opponent.trim().is_empty() { Some(0) } else { opponent.trim().parse().ok() };
    let side = ['W', 'B'].iter().position(|&it| it == letter(5)).map(|index| Side::BOTH[index]);
    let sign = match letter(7) {
        'W' => '1',
        'D' => '=',
        'L' => '0',
        sign => sign,
    };
    let is_sound =
        "WB- ".contains(letter(5)) && "1=0+-HFUZ ".contains(sign) && [4, 6].map(letter) == [' '; 2];
    opponent
        .filter(|_| is_sound)
        .map(|opponent| (opponent, side, sign))
        .ok_or_else(|| err!("trf-entry", text = text.trim()))
}

fn read_round(
    lines: &BTreeMap<usize, Line>,
    numbers: &[usize],
    index: usize,
) -> Result<Round, Error> {
    let mut round = Round::default();
    for (own, (&number, line)) in lines.iter().enumerate() {
        let (opponent, side, sign) = line.entries.get(index).copied().unwrap_or((0, None, ' '));
        if opponent == 0 {
            match sign {
                'U' | 'F' | '+' | '1' => round.byes.push((own, Bye::Full)),
                'H' | '=' => round.byes.push((own, Bye::Half)),
                _ => {}
            }
            continue;
        }
        let disagrees = || {
            err!(
                "trf-line",
                line = line.place,
                cause = err!("trf-disagrees", round = index + 1, number = opponent)
            )
        };
        let other = numbers
            .binary_search(&opponent)
            .ok()
            .filter(|&other| other != own)
            .ok_or_else(disagrees)?;
        let theirs = lines[&opponent]
            .entries
            .get(index)
            .filter(|it| it.0 == number && it.1 == side.map(|side| !side));
        let their_sign = theirs.ok_or_else(disagrees)?.2;
        // A forfeit may have no sides.
        if side.map_or(own < other, |side| side == Side::First) {
            let score = match (sign, their_sign) {
                ('1', '0') => Some(Score::Win(Side::First)),
                ('0', '1') => Some(Score::Win(Side::Second)),
                ('=', '=') => Some(Score::Draw),
                ('+', '-') => Some(Score::Forfeit(Some(Side::First))),
                ('-', '+') => Some(Score::Forfeit(Some(Side::Second))),
                ('-', '-') | ('0', '0') => Some(Score::Forfeit(None)),
                (' ', ' ') => None,
                _ => return Err(disagrees()),
            };
            round.boards.push(Board { entrants: BySide::new(own, other), score });
        }
    }
    Ok(round)
}

fn entry(round: &Round, entrant: usize) -> Entry {
    let mut seats = round.boards.iter().flat_map(|board| Side::BOTH.map(|side| (board, side)));
    if let Some((board, side)) = seats.find(|&(board, side)| board.entrants[side] == entrant) {
        let sign = match board.score {
            None => ' ',
            Some(Score::Draw) => '=',
            Some(Score::Win(winner)) => {
                if winner == side {
                    '1'
                } else {
                    '0'
                }
            }
            Some(Score::Forfeit(winner)) => {
                if winner == Some(side) {
                    '+'
                } else {
                    '-'
                }
            }
        };
        return (board.entrants[!side] + 1, Some(side), sign);
    }
    match round.byes.iter().find(|&&(other, _)| other == entrant) {
        Some((_, Bye::Full)) => (0, None, 'U'),
        Some((_, Bye::Half)) => (0, None, 'H'),
        _ => (0, None, 'Z'),
    }
}
