//! Carrying out orders.

use fangyuan_rules::{Action, GameEvent, IllegalAction};
use fangyuan_session::{Player, Session, Step};

use crate::{Actor, Denied, Mode, Order, Pause, Table, TableEvent};

impl Table {
    /// Carries out an order, and says what happened.
    ///
    /// # Errors
    /// The actor may not give it, or the rules forbid it.
    pub fn apply(&mut self, by: Actor, order: Order) -> Result<Vec<TableEvent>, Denied> {
        self.check(by, &order)?;
        let mut steps = steps(self, by, &order).into_iter();
        if let Some(first) = steps.next() {
            self.submit(first).map_err(Denied::Illegal)?;
        }
        // An action stands even if the draw that was claimed with it does not.
        steps.for_each(|claim| _ = self.submit(claim));
        self.execute(order);
        Ok(std::mem::take(&mut self.events))
    }

    /// Does whatever an order does besides adding steps to the record.
    fn execute(&mut self, order: Order) {
        let (is_review, shown) = (self.mode == Mode::Review, self.played().len());
        match order {
            Order::Teach(action) => {
                let is_delegated =
                    self.played().last().is_some_and(|turn| turn.step != Step::Act(action));
                self.edit(|session| session.note_mut().intended = is_delegated.then_some(action));
            }
            Order::Undo if is_review => self.jump(|session| session.go_to(shown.saturating_sub(1))),
            Order::Redo if is_review => self.jump(|session| session.go_to(shown + 1)),
            Order::Undo => self.jump(Session::undo),
            Order::Redo => self.jump(Session::redo),
            Order::GoTo(turns) => self.jump(|session| session.go_to(turns)),
            Order::TakeBack => self.jump(|session| {
                session.undo();
                session.end_here();
            }),
            Order::PlayOn => self.plays_on = true,
            Order::TogglePause => {
                let pauses = self.clock_running().is_some() && self.pause.is_none();
                self.pause = pauses.then_some(Pause::Asked);
            }
            Order::Hold(true) => _ = self.pause.get_or_insert(Pause::Judging),
            Order::Hold(false) => _ = self.pause.take_if(|pause| *pause == Pause::Judging),
            Order::Hurry => self.is_hurried ^= true,
            Order::SetPlayer(side, player) => {
                self.reseat(|session| session.set_player(side, player))
            }
            Order::SetOccupant(side, occupant) => {
                self.reseat(|session| session.set_occupant(side, occupant))
            }
            Order::SetRemote(seats) => {
                self.remote = seats;
                self.events.push(TableEvent::Jumped);
            }
            Order::ToggleVoid => self.edit(|session| {
                session.details_mut().rated.iter_mut().for_each(|rated| rated.void ^= true)
            }),
            Order::Visit(entry) => self.jump(|session| session.visit(entry)),
            Order::Explore { from, line } => self.explore(from, &line),
            Order::MainLine => self.jump(Session::return_to_main_line),
            Order::Promote => self.edit(Session::promote),
            Order::Comment(text) => self.edit(|session| session.note_mut().comment = text),
            Order::ToggleDrawing(drawing) => {
                self.edit(|session| session.note_at_mut(session.drawn_entry()).toggle(drawing))
            }
            Order::ClearDrawings => {
                self.edit(|session| session.note_at_mut(session.drawn_entry()).drawings.clear())
            }
            Order::Hint => self.events.push(TableEvent::HintAsked),
            Order::Review | Order::EndReview => {
                *self = self.in_mode(if is_review { Mode::Play } else { Mode::Review });
                self.events.push(TableEvent::ModeChanged);
            }
            Order::Branch => self.events.push(TableEvent::Branched(branch(&self.session).into())),
            Order::Rematch { swap } => {
                self.events.push(TableEvent::Rematched(self.session.rematch(swap).into()))
            }
            _ => {}
        }
    }

    pub(crate) fn submit(&mut self, step: Step) -> Result<(), IllegalAction> {
        // A study has no game to keep, so its main line grows.
        let grows = self.details().study && self.is_on_main_line() && !self.can_redo();
        let (explores, entries) = (self.mode == Mode::Review && !grows, self.record().len());
        let session = &mut self.session;
        let mut turn = if explores { session.explore(step) } else { session.submit(step) }?.clone();
        // A near miss is pointed out only to a person who made it.
        if self.author(&turn) != Player::Person {
            turn.events.retain(|event| !matches!(event, GameEvent::NearMiss(..)));
        }
        self.events.push(TableEvent::Acted(turn.side, turn.events));
        let outcome = self.outcome().filter(|_| self.mode == Mode::Play);
        self.events.extend(outcome.map(TableEvent::Ended));
        if !explores || self.record().len() != entries {
            self.events.push(TableEvent::Edited);
        }
        (self.pause, self.is_hurried) = (None, self.is_hurried && !self.awaits_anyone());
        Ok(())
    }

    fn explore(&mut self, from: usize, line: &[Action]) {
        self.jump(|session| {
            session.go_to(from);
            _ = line.iter().try_for_each(|&action| session.explore(Step::Act(action)).map(drop));
            session.go_to(from);
        });
        self.events.push(TableEvent::Edited);
        // The first action is taken rather than jumped to, so that the board acts it out.
        if let Some(&action) = line.first() {
            _ = self.submit(Step::Act(action));
        }
    }

    /// Changes what is written down, and nothing on the board.
    fn edit(&mut self, change: impl FnOnce(&mut Session)) {
        change(&mut self.session);
        self.events.push(TableEvent::Edited);
    }

    /// Moves about the record with `travel`.
    fn jump(&mut self, travel: impl FnOnce(&mut Session)) {
        let before = self.here();
        travel(&mut self.session);
        if self.here() != before {
            (self.plays_on, self.is_hurried) = (false, false);
            self.events.push(TableEvent::Jumped);
            self.events.extend((self.mode == Mode::Play).then_some(TableEvent::Edited));
        }
    }

    /// Changes who plays, after which the game is no longer the challenge that was set.
    fn reseat(&mut self, change: impl FnOnce(&mut Session)) {
        self.session.details_mut().challenge = None;
        self.edit(change);
        self.events.push(TableEvent::Jumped);
    }
}

/// What an order adds to the record.
fn steps(session: &Session, by: Actor, order: &Order) -> Vec<Step> {
    let seat = match (by, order) {
        (_, &Order::Act(action)) => return vec![Step::Act(action)],
        (_, &Order::Declare(winner)) => return vec![Step::Recorded(winner)],
        (Actor::Person(seat) | Actor::Remote(seat) | Actor::Computer(seat), _) => seat,
        _ => return Vec::new(),
    };
    match *order {
        Order::Teach(action) => vec![Step::Act(session.game().first_step(action))],
        Order::RaiseHand(role) => vec![Step::Act(Action::RaiseHand(role))],
        Order::Claim(action) => {
            action.map(Step::Act).into_iter().chain([Step::Claim(seat.side)]).collect()
        }
        Order::Resign => vec![Step::Resign(seat.side)],
        Order::AgreeDraw => vec![Step::Agree(seat.side)],
        Order::Propose(motion) => vec![Step::Propose(seat, motion)],
        Order::Vote(true) => vec![Step::Endorse(seat)],
        Order::Vote(false) => vec![Step::Refuse(seat)],
        Order::Leave => vec![Step::Leave(seat)],
        _ => Vec::new(),
    }
}

/// A new game that goes on from here, so that the old one keeps its result.
fn branch(session: &Session) -> Session {
    let (mut next, side) = (session.clone(), session.game().side());
    next.end_here();
    let details = next.details_mut();
    (details.rated, details.study, details.challenge) = Default::default();
    if session.players()[side] != Player::Person && session.players()[!side] != Player::Person {
        next.set_player(side, Player::Person);
    }
    next
}
