//! Holds a sentence against the rules, by replaying its line. It goes by the sentence's own id and
//! arguments, and fails on one that it does not know.

use std::sync::atomic::AtomicBool;

use fangyuan_ai::{Aim, Score, solve};
use fangyuan_coach::{Explanation, Stance, holdings};
use fangyuan_rules::{
    Action, Arg, BoardBuilder, ChessPiece, Ending, Figure, Form, Game, GameEvent, Insight, Piece,
    PieceKind, Point, Setup, Side, Task, Text,
};

use crate::words;

/// A longer mate is replayed, but not proved against every defence.
const LONGEST_PROVED_MATE: usize = 3;

struct Ply {
    before: Game,
    after: Game,
    action: Action,
    notation: String,
    events: Vec<GameEvent>,
    turn: usize,
}

/// A line, and the side that is said to gain by it.
struct Replay<'a> {
    setup: &'a Setup,
    plies: Vec<Ply>,
    contrast: Vec<Ply>,
    side: Side,
    /// The plies from the position that was asked about to the line's start.
    lead: Vec<Ply>,
    /// The plies from the position that was asked about to the one that the words are for.
    shown: Vec<Ply>,
}

pub fn passed(setup: &Setup, game: &Game) -> Game {
    let mut builder = BoardBuilder::of(&setup.kind, game);
    builder.side = !builder.side;
    Game::new(&setup.clone().starting_at(builder.text())).unwrap()
}

/// Checks all that is said of `action` in `game`. Without an action, it is a warning. The words are
/// for the position after the actions that are `shown`.
pub fn check(
    setup: &Setup,
    game: &Game,
    action: Option<Action>,
    shown: &[Action],
    why: &Explanation,
) {
    let (claim, mover, shown) = (&why.claim().text, game.side(), replay(game, shown));
    words::check(shown.last().map_or(game, |ply| &ply.after), why);
    let more = why.sentences[1..].iter().map(|sentence| &sentence.text);
    let (verdicts, ideas): (Vec<_>, Vec<_>) = more.partition(|it| it.id().starts_with("exact-"));
    verdicts.into_iter().for_each(|verdict| check_verdict(game, action.unwrap(), verdict));
    let mut lead = Vec::new();
    let (start, line, side) = match (claim.id(), action) {
        ("why-long-term" | "why-quiet", _) => return assert_eq!(why.stance, Stance::LongTerm),
        ("why-check", _) => return assert!(checks(game).next().is_some()),
        ("why-threatens", None) | ("why-parries", _) => {
            (passed(setup, game), &why.line[..], !mover)
        }
        ("why-threatens", Some(action)) => {
            lead.extend(replay(game, &why.line[..]).into_iter().take_while(|ply| ply.turn == 0));
            assert_eq!(lead[0].action, action);
            (passed(setup, &lead.last().unwrap().after), &why.line[lead.len()..], mover)
        }
        (id, action) => {
            let taken = if id == "why-misses" { &why.contrast } else { &why.line };
            assert_eq!(taken.first().copied(), action);
            let is_the_opponent_s = matches!(id, "why-allows" | "why-gives");
            (game.clone(), &why.line[..], if is_the_opponent_s { !mover } else { mover })
        }
    };
    let (plies, contrast) = (replay(&start, line), replay(game, &why.contrast));
    assert_eq!(
        (plies.len(), contrast.len()),
        (line.len(), why.contrast.len()),
        "a line is illegal"
    );
    if let Some(colour) = find(claim, "colour") {
        assert_eq!(*colour, start.colours()[side].into());
    }
    let replay = Replay { setup, plies, contrast, side, lead, shown };
    match claim.id() {
        "why-gives" => replay.gives(claim),
        "why-achieves" => replay.result(phrase(claim, "result"), 0),
        "why-plans" => {
            replay.result(phrase(claim, "result"), number(phrase(claim, "when"), "turns"))
        }
        _ => replay.deed(phrase(claim, "deed")),
    }
    if claim.id() == "why-parries" {
        check_parry(game, action.unwrap(), &replay);
    }
    ideas.into_iter().for_each(|idea| replay.idea(idea));
    let is_drawn = |ply: &Ply| why.claim().arrows.iter().any(|arrow| arrow.action == ply.action);
    assert!(is_drawn(replay.first()), "the claim has no arrow for its first action");
}

/// As much of a line as is legal.
fn replay(start: &Game, line: &[Action]) -> Vec<Ply> {
    let (mut game, mut turn) = (start.clone(), 0);
    let plies = line.iter().map_while(|&action| {
        let before = game.clone();
        let played = game.play(action).ok()?;
        let own =
            played.events.into_iter().take_while(|event| !matches!(event, GameEvent::Opening(..)));
        let (after, notation, events) = (game.clone(), played.notation, own.collect());
        let ply = Ply { before, after, action, notation, events, turn };
        turn += usize::from(ply.before.side() != ply.after.side());
        Some(ply)
    });
    plies.collect()
}

/// Where the action ends the turn, the threat's first action is refused or gains less.
fn check_parry(game: &Game, action: Action, threat: &Replay) {
    let after = replay(game, &[action]).remove(0).after;
    let line: Vec<_> = threat.plies.iter().map(|ply| ply.action).collect();
    let again = replay(&after, &line);
    if after.side() == threat.side && !threat.setup.kind.is_chess() {
        let wins = |plies: &[Ply]| plies.last().is_some_and(|ply| ply.after.outcome().is_some());
        let less = takings(&again, threat.side, 0) < takings(&threat.plies, threat.side, 0);
        assert!(less || wins(&threat.plies) && !wins(&again));
    }
}

fn check_verdict(game: &Game, action: Action, verdict: &Text) {
    let exact = |position: &Game| {
        let score = solve(position, &AtomicBool::new(false)).unwrap();
        match if position.side() == game.side() { score } else { -score } {
            Score::Win(_) => "exact-win",
            Score::Cp(_) => "exact-draw",
            Score::Loss(_) => "exact-loss",
        }
    };
    let names = if verdict.id() == "exact-keeps" { ["result"; 2] } else { ["from", "to"] };
    let after = replay(game, &[action]).remove(0).after;
    assert_eq!(names.map(|name| phrase(verdict, name).id()), [exact(game), exact(&after)]);
}

impl Replay<'_> {
    fn own(&self) -> impl Iterator<Item = &Ply> {
        let is_on_board = |ply: &&Ply| !matches!(ply.action, Action::Delegate(_));
        self.plies.iter().filter(is_on_board).filter(|ply| ply.before.side() == self.side)
    }

    fn first(&self) -> &Ply {
        self.own().next().unwrap()
    }

    fn index(&self, ply: &Ply) -> usize {
        self.plies.iter().position(|other| std::ptr::eq(other, ply)).unwrap()
    }

    /// Whether a phrase names the very piece of `side` that is on `at` after so many plies, by its
    /// place on the board shown. It may give no place only if the piece is not on that board.
    fn names(&self, name: &Text, plies: usize, at: Point, side: Side) -> bool {
        let game = plies.checked_sub(1).map_or(&self.plies[0].before, |it| &self.plies[it].after);
        let meant = origin(self.lead.iter().chain(&self.plies[..plies]).collect(), at);
        let board = self.shown.last().map(|ply| &ply.after);
        let board = board.unwrap_or(&self.lead.first().unwrap_or(&self.plies[0]).before);
        let mut places = board.pieces().into_iter().map(|(on, _)| on);
        let place = places.find(|&on| origin(self.shown.iter().collect(), on) == meant);
        stands(game, at, side, name) && place == find(name, "point").map(|_| point(name, "point"))
    }

    /// A piece is taken, and the price is all that its side takes on that square.
    fn gives(&self, claim: &Text) {
        self.capture(phrase(claim, "deed"));
        assert_eq!(find(claim, "loser"), Some(&self.first().before.colours()[!self.side].into()));
        let at = point(phrase(phrase(claim, "deed"), "victim"), "point");
        let events = self.plies.iter().flat_map(|ply| &ply.events);
        let prices = events.filter_map(|event| match *event {
            GameEvent::Removed(on, piece) if on == at && piece.side == self.side => {
                Some(format!("a {}", words::english(&piece.kind.name())))
            }
            _ => None,
        });
        assert_eq!(
            prices.collect::<Vec<_>>().join(" and "),
            words::english(phrase(claim, "price"))
        );
    }

    fn deed(&self, deed: &Text) {
        match deed.id() {
            "deed-capture" => return self.capture(deed),
            "deed-mate" => {
                assert_eq!(text(deed, "action"), self.first().notation);
                return self.mate(number(deed, "moves"));
            }
            "deed-now" => self.result(phrase(deed, "result"), 0),
            _ => self.result(phrase(deed, "result"), number(phrase(deed, "when"), "turns")),
        }
        let (act, first) = (phrase(deed, "act"), self.first());
        if let Some(form) = find(deed, "form") {
            assert!(figures(first).any(|figure| *form == figure.form.into()));
        }
        let meant = match act.id() {
            "act-play" => first.before.read_move(text(act, "action")).unwrap(),
            "act-drop" | "act-place" => Action::Place(point(act, "to")),
            "act-jump" | "act-step" => Action::Move(point(act, "from"), point(act, "to")),
            "act-push" => Action::Push(point(act, "from"), point(act, "to")),
            "act-remove" => {
                let at = first.action.target().unwrap();
                assert!(self.names(phrase(act, "piece"), self.index(first), at, !self.side));
                Action::Remove(at)
            }
            "act-pass" => Action::Pass,
            "act-move" => {
                let from = point(act, "from");
                assert!(stands(&first.before, from, self.side, act));
                match first.action {
                    Action::Chess(..) => Action::Chess(from, point(act, "to"), None),
                    _ => Action::Move(from, point(act, "to")),
                }
            }
            other => panic!("{other} is not checked"),
        };
        assert_eq!(meant, first.action);
    }

    fn capture(&self, claim: &Text) {
        let (first, piece) = (self.first(), phrase(claim, "piece"));
        let from = point(piece, "point");
        assert!(first.action.origin() == Some(from));
        assert!(self.names(piece, self.index(first), from, self.side));
        let crosses =
            |event: &GameEvent| matches!(event, GameEvent::Moved(route, _) if route.crosses_seam());
        assert_eq!(first.events.iter().any(crosses), number(claim, "seams") == 1);
        self.wins_piece(first, claim);
    }

    fn wins_piece(&self, ply: &Ply, claim: &Text) {
        let is_named = |event: &GameEvent| {
            matches!(*event, GameEvent::Removed(at, _)
                if self.names(phrase(claim, "victim"), self.index(ply), at, !self.side))
        };
        assert!(ply.events.iter().any(is_named));
        self.comes_out_ahead(ply);
    }

    /// From some time before `ply`, which is where the exchange began, to the end of the line.
    fn comes_out_ahead(&self, ply: &Ply) {
        let end = material(&self.plies.last().unwrap().after, self.side);
        let mut earlier = self.plies.iter().filter(|other| other.turn <= ply.turn);
        assert!(earlier.any(|start| material(&start.before, self.side) < end));
    }

    fn mate(&self, moves: usize) {
        let (first, outcome) = (self.first(), self.plies.last().unwrap().after.outcome().unwrap());
        assert_eq!((outcome.winner, outcome.ending), (Some(self.side), Ending::Checkmate));
        assert!(self.own().count() <= moves);
        if moves <= LONGEST_PROVED_MATE {
            assert!(Aim::Win(moves as u8).is_met_by(&first.before, first.action));
        }
    }

    /// A result, in the side's turn that comes `delay` turns after its first.
    fn result(&self, result: &Text, delay: usize) {
        let turn = self.first().turn + 2 * delay;
        let mut plies = self.own().filter(|ply| ply.turn == turn);
        let end = self.plies.last().unwrap();
        let winner = end.after.outcome().and_then(|outcome| outcome.winner);
        let size = match result.id() {
            "result-mate" => return self.mate(number(result, "moves")),
            "result-win" => return assert_eq!((winner, end.turn), (Some(self.side), turn)),
            "result-forced-win" => {
                let exact = solve(&self.first().after, &AtomicBool::new(false));
                assert!(!matches!(exact, Some(Score::Cp(_))));
                return assert_eq!(winner, Some(self.side));
            }
            "result-man" => return self.wins_piece(plies.next().unwrap(), result),
            "result-promotion" => {
                let (ply, at) = (plies.next().unwrap(), point(result, "point"));
                assert!(
                    ply.events
                        .iter()
                        .any(|event| matches!(event, GameEvent::Promoted(on, _) if *on == at))
                );
                return self.comes_out_ahead(ply);
            }
            "result-blockade" => {
                assert_eq!(
                    *find(result, "colour").unwrap(),
                    end.after.colours()[!self.side].into()
                );
                let passes = |ply: &Ply| ply.turn == turn + 1 && ply.action == Action::Pass;
                return assert!(self.plies.iter().any(passes));
            }
            "result-castling" => {
                let castles = |ply: &Ply| ply.turn == 0 && ply.notation.starts_with("O-O");
                return assert!(plies.any(castles) && !self.contrast.iter().any(castles));
            }
            "result-threats" => return self.two_threats(turn, result),
            "result-threat-points" => return self.threat(turn, result, "points"),
            "result-threat-stones" => return self.threat(turn, result, "stones"),
            "result-points" => number(result, "points"),
            "result-stones" | "result-pattern" => {
                let mut made = plies.flat_map(figures);
                assert!(made.any(|figure| find(result, "form") == Some(&figure.form.into())));
                number(result, "stones")
            }
            other => panic!("{other} is not checked"),
        };
        assert_eq!(takings(&self.plies, self.side, turn), size);
        if delay > 0 {
            self.survives_a_block(turn, size);
        }
        let so_far = |plies| (0..=turn).map(|turn| takings(plies, self.side, turn)).sum::<usize>();
        assert!(so_far(&self.plies) > so_far(&self.contrast), "the other line gains as much");
    }

    /// The threat is there at the end of the turn, and the other line has less by then.
    fn threat(&self, turn: usize, result: &Text, unit: &str) {
        let threats = |plies: &[Ply], turn| {
            let end = plies.iter().rfind(|ply| ply.turn == turn && ply.before.side() == self.side);
            end.map_or_else(Vec::new, |end| threats(&end.after, self.side))
        };
        assert!(
            threats(&self.plies, turn).contains(&(point(result, "point"), number(result, unit)))
        );
        let largest = |plies, turn| threats(plies, turn).into_iter().map(|(_, size)| size).max();
        let so_far = |plies| (0..=turn).filter_map(|turn| largest(plies, turn)).sum::<usize>();
        assert!(so_far(&self.plies) > so_far(&self.contrast), "the other line threatens as much");
    }

    /// Both threats are there at the end of the turn, and not both in the other line.
    fn two_threats(&self, turn: usize, result: &Text) {
        let points = [point(result, "one"), point(result, "other")];
        let has_both = |plies: &[Ply]| {
            let end = plies.iter().rfind(|ply| ply.turn == turn);
            let threats = end.map_or_else(Vec::new, |end| threats(&end.after, self.side));
            points.iter().all(|&at| threats.iter().any(|&(on, _)| on == at))
        };
        assert!(points[0] != points[1] && has_both(&self.plies) && !has_both(&self.contrast));
    }

    /// In the turn before a gain, no action that occupies its point or removes a stone prevents it.
    fn survives_a_block(&self, turn: usize, size: usize) {
        let gain = self.own().find(|ply| ply.turn == turn && figures(ply).next().is_some());
        let before = &self.plies.iter().find(|ply| ply.turn + 1 == turn).unwrap().before;
        let point = gain.unwrap().action.landing();
        for block in before.legal().into_iter().filter(|it| [None, point].contains(&it.landing())) {
            let after = replay(before, &[block]).remove(0).after;
            if after.side() == self.side && after.task() == gain.unwrap().before.task() {
                // A smaller score may earn the bonus action that makes up the rest.
                let least = if after.task() == Task::Act { 1 } else { size };
                let is_left = threats(&after, self.side).iter().any(|&(_, left)| left >= least);
                assert!(is_left, "{block} stops the gain");
            }
        }
    }

    /// Where the piece that a phrase names stands after a ply.
    fn place_of(&self, name: &Text, ply: &Ply, side: Side) -> Point {
        let mut places = ply.after.pieces().into_iter().map(|(at, _)| at);
        places.find(|&at| self.names(name, self.index(ply) + 1, at, side)).unwrap()
    }

    fn idea(&self, idea: &Text) {
        let (mistake, first) = (&self.plies[0], self.first());
        let has_left = |at| {
            mistake.action.origin() == Some(at)
                && self.names(phrase(idea, "piece"), 0, at, !self.side)
        };
        let at = || point(idea, "point");
        let holds = match idea.id() {
            "idea-shield" => {
                let is_ward =
                    |&(on, _): &(Point, Piece)| self.names(phrase(idea, "ward"), 0, on, !self.side);
                let wards: Vec<_> = mistake.before.pieces().into_iter().filter(is_ward).collect();
                // With the shield put back, the same attack has no room beyond its target.
                let is_shielded = |game: &Game| {
                    let with_shield = |on| {
                        if on == at() { mistake.before.piece_at(on) } else { game.piece_at(on) }
                    };
                    let attackers =
                        game.pieces().into_iter().filter(|(_, piece)| piece.side == self.side);
                    let mut reaches = attackers
                        .flat_map(|(from, _)| fangyuan_rules::torus::reaches(from, with_shield));
                    reaches.any(|reach| {
                        wards.iter().any(|ward| ward.0 == reach.route.to)
                            && reach.blocker == Some(at())
                    })
                };
                has_left(at())
                    && self.own().any(|ply| is_shielded(&ply.before) || is_shielded(&ply.after))
            }
            "idea-fork" => {
                let (from, after) = (point(idea, "from"), &first.after);
                let attacks = |game: &Game, to| {
                    game.moves()
                        .iter()
                        .any(|mv| (mv.origin(), mv.target()) == (Some(from), Some(to)))
                };
                let place = |name, side| self.place_of(phrase(idea, name), first, side);
                let (one, other) = (place("one", !self.side), place("other", !self.side));
                let is_check = checks(after).any(|check| check == (from, one));
                place("piece", self.side) == from
                    && (is_check || attacks(&passed(self.setup, after), one))
                    && after.piece_at(other).is_some_and(|piece| piece.side != self.side)
                    && self.own().nth(1).is_some_and(|ply| attacks(&ply.before, other))
            }
            "idea-no-room" => {
                let from = self.place_of(phrase(idea, "piece"), first, !self.side);
                let to = first.action.target().unwrap();
                let why_illegal = first.after.check(Action::Chess(from, to, None));
                why_illegal.is_err_and(|why| why.culprit() == Some(at()))
            }
            "idea-takes-again" => {
                let takers = |game: &Game| {
                    let mut moves = game.moves();
                    moves.retain(|action| action.target() == Some(at()));
                    moves
                };
                let is_retaken = |&guard: &Action| {
                    let mut line = vec![first.after.first_step(guard), guard];
                    line.dedup();
                    !takers(&replay(&first.after, &line).pop().unwrap().after).is_empty()
                };
                let guards = takers(&first.after);
                first.action.target() == Some(at())
                    && !guards.is_empty()
                    && guards.iter().all(is_retaken)
            }
            "idea-made" | "idea-would-make" | "idea-would-follow" => {
                let said = figures_in(phrase(idea, "figures"));
                let makes = |ply: &Ply| {
                    let named = |figure: &Figure| {
                        let points: Vec<_> = figure.points.iter().map(Point::to_string).collect();
                        (words::english(&figure.form.name()), points.join(", "))
                    };
                    figures(ply).map(named).eq(said.iter().cloned())
                };
                if idea.id() == "idea-would-follow" {
                    let to = Some(point(phrase(idea, "act"), "to"));
                    self.own().skip(1).any(|ply| ply.action.target() == to && makes(ply))
                } else {
                    makes(first)
                }
            }
            "idea-steps" => {
                let plies =
                    self.plies.iter().filter(|it| !matches!(it.action, Action::Delegate(_)));
                let all: Vec<_> = plies.map(|ply| &*ply.notation).collect();
                all.join(", ").contains(text(idea, "steps"))
            }
            "idea-vain-block" => {
                let key = self.own().find(|ply| figures(ply).next().is_some());
                let turn = key.unwrap_or(self.plies.last().unwrap()).turn;
                let before = &self.plies.iter().find(|ply| ply.turn + 1 == turn).unwrap().before;
                let exact = solve(before, &AtomicBool::new(false));
                before.legal().iter().any(|action| action.landing() == Some(at()))
                    && matches!(exact, None | Some(Score::Loss(_)))
            }
            "idea-mate" => {
                let last = self.plies.last().unwrap();
                let (piece, plies) = (phrase(idea, "piece"), self.plies.len());
                checks(&last.after).any(|(from, _)| self.names(piece, plies, from, self.side))
            }
            "idea-stop-piece" | "idea-stop-line" => {
                let is_void_with_it = |ply: &Ply| {
                    let mut builder = BoardBuilder::of(&self.setup.kind, &ply.before);
                    builder.pieces.retain(|_, piece| Some(*piece) != mistake.before.piece_at(at()));
                    builder.put(at(), mistake.before.piece_at(at()).unwrap());
                    let game = Game::new(&self.setup.clone().starting_at(builder.text())).unwrap();
                    let again = replay(&game, &[ply.action]);
                    figures(ply)
                        .any(|figure| !again.iter().flat_map(figures).any(|made| made == figure))
                };
                has_left(at()) && self.own().any(is_void_with_it)
            }
            "idea-shuttle" => {
                let shuts = |ply: &&Ply| ply.action.target() == Some(at());
                let is_whole = |game: &Game, figure: &Figure| {
                    figure
                        .points
                        .iter()
                        .all(|&on| game.piece_at(on) == Some(Piece::stone(self.side)))
                };
                let mut made = self.own().filter(shuts).flat_map(figures);
                made.any(|figure| {
                    let whole = self.plies.iter().map(|ply| &ply.after);
                    let whole: Vec<_> = [&mistake.before]
                        .into_iter()
                        .chain(whole)
                        .map(|game| is_whole(game, figure))
                        .collect();
                    whole.chunk_by(|a, b| a == b).filter(|run| run[0]).count() > 1
                })
            }
            "idea-blocker" => {
                let lands =
                    |ply: &Ply| ply.action.landing() == Some(at()) && figures(ply).next().is_some();
                has_left(at()) && self.own().any(lands)
            }
            "idea-double-threat" => {
                let game = &self.own().filter(|ply| ply.turn == first.turn).last().unwrap().after;
                let is_threatened = |at| threats(game, self.side).iter().any(|&(on, _)| on == at);
                let (one, other) = (point(idea, "one"), point(idea, "other"));
                one != other && is_threatened(one) && is_threatened(other)
            }
            "idea-bonus" => {
                let last = self.own().last().unwrap().turn;
                let scores = |ply: &&Ply| ply.turn == last && figures(ply).next().is_some();
                self.own().filter(scores).count() == number(idea, "scores")
            }
            other => panic!("{other} is not checked"),
        };
        assert!(holds, "{idea} is untrue");
    }
}

/// Each point on which a side could gain, with how much.
fn threats(game: &Game, side: Side) -> Vec<(Point, usize)> {
    let landings = game.gains(side).into_iter().map(|gain| match gain.action {
        Action::Push(at, _) => (at, gain.size),
        action => (action.target().unwrap(), gain.size),
    });
    let patterns = holdings(game).into_iter().flat_map(|all| all[side].nearly_finished.clone());
    landings.chain(patterns).map(|(at, size)| (at, size as usize)).collect()
}

/// The points, captures and opening removals that a side earns in one turn.
fn takings(plies: &[Ply], side: Side, turn: usize) -> usize {
    let own = plies.iter().filter(|ply| ply.turn == turn && ply.before.side() == side);
    let earned = own.map(|ply| {
        let at_once = ply.events.iter().map(|event| match *event {
            GameEvent::Formed(_, captures) => captures.into(),
            _ => event.points(),
        });
        let banked = holdings(&ply.before).zip(ply.action.target());
        let banked = banked.and_then(|(all, at)| all[side].nearly_finished.get(&at).copied());
        at_once.sum::<u32>() + banked.unwrap_or(0)
    });
    earned.sum::<u32>() as usize
}

/// The form and the points of each figure that a phrase names.
fn figures_in(words: &Text) -> Vec<(String, String)> {
    let form = match words.id() {
        "figure-both" => {
            return ["first", "then"].map(|part| figures_in(phrase(words, part))).concat();
        }
        "figure-shape" => {
            assert_eq!(number(words, "stones"), text(words, "points").split(", ").count());
            Form::Shape.name()
        }
        _ => phrase(words, "form").clone(),
    };
    vec![(words::english(&form), text(words, "points").to_owned())]
}

fn figures(ply: &Ply) -> impl Iterator<Item = &Figure> {
    ply.events.iter().filter_map(|event| match event {
        GameEvent::Scored(figure, _) | GameEvent::Formed(figure, _) => Some(figure),
        _ => None,
    })
}

/// The checker's square and the king's, for each check.
fn checks(game: &Game) -> impl Iterator<Item = (Point, Point)> {
    game.insights().into_iter().filter_map(|insight| match insight {
        Insight::Check(route) => Some((route.from, route.to)),
        _ => None,
    })
}

/// A side's lead, in pawns.
fn material(game: &Game, side: Side) -> i32 {
    let score = |(_, piece): (Point, Piece)| {
        let place =
            ChessPiece::ALL.iter().position(|&kind| PieceKind::Chess(kind) == piece.kind).unwrap();
        [1, 3, 3, 5, 9, 0][place] * if piece.side == side { 1 } else { -1 }
    };
    game.pieces().into_iter().map(score).sum()
}

/// Whether the kind of piece that a phrase names stands on a point.
fn stands(game: &Game, at: Point, side: Side, name: &Text) -> bool {
    let piece = game.piece_at(at).filter(|piece| piece.side == side);
    piece.is_some_and(|piece| find(name, "piece") == Some(&piece.kind.into()))
}

/// What tells the piece that is on a point after some plies from all others: where it stood before
/// them, or else the point and the position in which it came about.
fn origin(plies: Vec<&Ply>, mut at: Point) -> (Point, Option<String>) {
    for ply in plies.into_iter().rev() {
        for event in ply.events.iter().rev() {
            match *event {
                GameEvent::Moved(route, _) if route.to == at => at = route.from,
                GameEvent::Placed(on, _) | GameEvent::Promoted(on, _) if on == at => {
                    return (at, Some(ply.after.position()));
                }
                _ => {}
            }
        }
    }
    (at, None)
}

fn find<'a>(message: &'a Text, name: &str) -> Option<&'a Arg> {
    message.args().iter().find(|(other, _)| *other == name).map(|(_, value)| value)
}

fn phrase<'a>(message: &'a Text, name: &str) -> &'a Text {
    let Some(Arg::Text(phrase)) = find(message, name) else { panic!("{message} has no {name}") };
    phrase
}

fn text<'a>(message: &'a Text, name: &str) -> &'a str {
    let Some(Arg::Literal(text)) = find(message, name) else { panic!("{message} has no {name}") };
    text
}

fn number(message: &Text, name: &str) -> usize {
    let Some(&Arg::Number(number)) = find(message, name) else { panic!("{message} has no {name}") };
    number as usize
}

fn point(message: &Text, name: &str) -> Point {
    text(message, name).parse().unwrap()
}
