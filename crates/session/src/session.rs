//! A game with its players and its record.

use std::time::Duration;

use fangyuan_rules::{
    Action, BySide, Ending, Event, Fault, Game, Message, Outcome, Played, Refusal, Seat, Setup,
    Side, fault, message,
};

use crate::clock::Clock;
use crate::{Player, Record, Step, TimeControl};

/// One sitting of a game.
#[derive(Clone, Debug)]
pub struct Session {
    setup: Setup,
    players: BySide<Player>,
    record: Record,
    /// The main line. The last `record.undone` turns are taken back.
    turns: Vec<Turn>,
    game: Game,
}

/// A step of the main line, with what came of it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Turn {
    /// What was done.
    pub step: Step,
    /// The side that did it.
    pub side: Side,
    /// An action as a move list shows it. Other steps have none.
    pub notation: String,
    /// The step in a line of words.
    pub description: Message,
    /// What an action did on the board.
    pub events: Vec<Event>,
    /// The result, if the players rather than the rules ended the game here.
    verdict: Option<Outcome>,
    entry: usize,
}

impl Session {
    /// Sits down to a new game.
    pub fn new(setup: Setup, players: BySide<Player>) -> Result<Self, Fault> {
        let game = Game::new(&setup)?;
        Ok(Self { setup, players, record: Record::default(), turns: Vec::new(), game })
    }

    /// Gives a new game clocks, or none.
    #[must_use]
    pub fn timed(mut self, control: Option<TimeControl>) -> Self {
        self.record.clock = control.map(Clock::new);
        self
    }

    /// Takes up a recorded game. Every entry is checked, on the main line or not.
    pub fn resume(setup: Setup, players: BySide<Player>, record: Record) -> Result<Self, Fault> {
        let mut session = Self::new(setup, players)?;
        session.record.clock = record.clock;
        session.check_every_line(&record)?;
        for entry in record.main_line() {
            let turn = session.take(record.step(entry)).expect("every entry was checked");
            session.turns.push(Turn { entry, ..turn });
        }
        let undone = record.undone;
        session.record = record;
        session.record.undone = 0;
        (0..undone).for_each(|_| session.back());
        Ok(session)
    }

    /// The game and options that were chosen.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Who sits on each side.
    pub fn players(&self) -> BySide<Player> {
        self.players
    }

    /// Puts another player on a side, at any time.
    pub fn set_player(&mut self, side: Side, player: Player) {
        self.players[side] = player;
    }

    /// How long each side has, in a game with clocks.
    pub fn time_control(&self) -> Option<TimeControl> {
        self.record.clock.map(|clock| clock.control)
    }

    /// A side's time, in a game with clocks.
    pub fn time_left(&self, side: Side) -> Option<Duration> {
        self.record.clock.map(|clock| clock.left(side))
    }

    /// The side whose clock runs. The game's first turn is free.
    pub fn clock_running(&self) -> Option<Side> {
        let side = self.record.clock.and(self.to_act())?.0.side;
        self.played().iter().any(|turn| turn.side != side).then_some(side)
    }

    /// Takes time off the clock that runs. Returns the step to submit if that leaves none.
    pub fn spend(&mut self, time: Duration) -> Option<Step> {
        let (side, clock) = (self.clock_running()?, self.record.clock.as_mut()?);
        clock.spend(side, time);
        clock.left(side).is_zero().then_some(Step::TimeOut(side))
    }

    /// The record, for saving.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The game as it stands. Ask the session for the result: the game knows of no resignation.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The main line up to the present position.
    pub fn played(&self) -> &[Turn] {
        &self.turns[..self.turns.len() - self.record.undone]
    }

    /// The whole main line, with the turns that can be redone.
    pub fn main_line(&self) -> &[Turn] {
        &self.turns
    }

    /// The result, once the game is over.
    pub fn outcome(&self) -> Option<Outcome> {
        self.played().last().and_then(|turn| turn.verdict).or_else(|| self.game.outcome())
    }

    /// The seat that must act, and who sits there.
    pub fn to_act(&self) -> Option<(Seat, Player)> {
        let seat = self.game.to_act().filter(|_| self.outcome().is_none())?;
        Some((seat, self.players[seat.side]))
    }

    /// Takes a step from the present position. A line that was taken back stays in the record.
    pub fn submit(&mut self, step: Step) -> Result<&Turn, Refusal> {
        let running = self.clock_running();
        let turn = self.take(step)?;
        if let (Some(side), Some(clock)) = (running, &mut self.record.clock)
            && self.game.to_act().is_some_and(|next| next.side != side)
        {
            clock.end_turn(side);
        }
        let index = self.played().len();
        let entry = self.record.add(self.played().last().map_or(0, |turn| turn.entry), step);
        if self.turns.get(index).is_some_and(|next| next.entry == entry) {
            self.record.undone -= 1;
        } else {
            self.turns.truncate(index);
            self.turns.push(Turn { entry, ..turn });
            (self.record.end, self.record.undone) = (entry, 0);
        }
        Ok(&self.turns[index])
    }

    /// The actions after which the side to act could claim a draw.
    pub fn claiming_actions(&self) -> Vec<Action> {
        let is_claimed = self.game.quiet().is_some_and(|quiet| quiet.claim_at.is_some());
        if !is_claimed || self.outcome().is_some() {
            return Vec::new();
        }
        let mut game = self.game.clone();
        let mut actions = game.legal();
        actions.retain(|&action| {
            let claims = game.play(action).is_ok() && game.claim().is_some();
            game.undo();
            claims
        });
        actions
    }

    /// Whether [`Session::undo`] has anything to take back.
    pub fn can_undo(&self) -> bool {
        self.last_decision().is_some()
    }

    /// Goes back to before a person's last decision. Between computers, it goes back one step.
    pub fn undo(&mut self) {
        if let Some(index) = self.last_decision() {
            self.go_to(index);
        }
    }

    /// Whether [`Session::redo`] has anything to play again.
    pub fn can_redo(&self) -> bool {
        self.record.undone > 0
    }

    /// Goes forward to the next decision, as [`Session::undo`] counts them.
    pub fn redo(&mut self) {
        let mut ahead = self.played().len() + 1..self.turns.len();
        let next = ahead.find(|&index| self.is_decision(&self.turns[index]));
        self.go_to(next.unwrap_or(self.turns.len()));
    }

    /// Goes to the position after the main line's first `turns` turns, or to its end.
    pub fn go_to(&mut self, turns: usize) {
        if turns.min(self.turns.len()) == self.played().len() {
            return;
        }
        while self.played().len() > turns {
            self.back();
        }
        while let Some(next) =
            self.turns.get(self.played().len()).filter(|_| self.played().len() < turns)
        {
            self.take(next.step).expect("the step was taken before");
            self.record.undone -= 1;
        }
        self.record.wind_to(self.played().last().map_or(0, |turn| turn.entry));
    }

    fn is_decision(&self, turn: &Turn) -> bool {
        let is_person = |side| self.players[side] == Player::Person;
        is_person(turn.side) || !is_person(!turn.side)
    }

    fn last_decision(&self) -> Option<usize> {
        self.played().iter().rposition(|turn| self.is_decision(turn))
    }

    /// Carries a step out in the game, and leaves the record alone.
    fn take(&mut self, step: Step) -> Result<Turn, Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::GameOver);
        }
        let colours = self.game.colours();
        let turn = |side: Side, deed: Message, verdict| {
            let description = message!("did", colour = colours[side], deed = deed);
            Turn {
                step,
                side,
                notation: String::new(),
                description,
                events: Vec::new(),
                verdict,
                entry: 0,
            }
        };
        Ok(match step {
            Step::Act(action) => {
                let side = self.game.seat_for(action).side;
                let Played { notation, description, events, .. } = self.game.play(action)?;
                Turn { step, side, notation, description, events, verdict: None, entry: 0 }
            }
            Step::Leave(seat) => {
                self.game.leave(seat).map(|()| turn(seat.side, message!("did-leave"), None))?
            }
            Step::Resign(side) => {
                turn(side, message!("did-resign"), Some(Outcome::win(!side, Ending::Resignation)))
            }
            Step::Claim(side) => turn(
                side,
                message!("did-claim"),
                Some(Outcome::draw(self.game.claim().ok_or(Refusal::NoClaim)?)),
            ),
            Step::Agree(side) => {
                turn(side, message!("did-agree"), Some(Outcome::draw(Ending::Agreement)))
            }
            Step::TimeOut(_) if self.record.clock.is_none() => return Err(Refusal::NotInThisGame),
            Step::TimeOut(side) => {
                let outcome = match self.game.can_win(!side) {
                    true => Outcome::win(!side, Ending::Time),
                    false => Outcome::draw(Ending::TimeAgainstBareKing),
                };
                turn(side, message!("did-time-out"), Some(outcome))
            }
        })
    }

    fn back(&mut self) {
        if self.played().last().is_some_and(|turn| turn.verdict.is_none()) {
            self.game.undo();
        }
        self.record.undone += 1;
    }

    /// Walks the whole tree without recursion, since a game may be thousands of steps deep.
    fn check_every_line(&self, record: &Record) -> Result<(), Fault> {
        let branches = record.branches()?;
        let mut walker = self.clone();
        let mut pending: Vec<_> = branches[0].iter().map(|&entry| (entry, 0)).collect();
        while let Some((entry, depth)) = pending.pop() {
            walker.go_to(depth);
            let step = record.step(entry);
            walker.submit(step).map_err(|why| {
                fault!("record-refused", entry = entry, step = step.to_string(), reason = why)
            })?;
            pending.extend(branches[entry].iter().map(|&next| (next, depth + 1)));
        }
        Ok(())
    }
}
