//! Who sits where.

use fangyuan_rules::{Action, BySide, Game, Post, Role, Seat, Side};

use super::{Session, Turn};
use crate::{Occupant, Player};

impl Session {
    /// Who plays each side. A team counts as a person if it began with one, and else as its master.
    pub fn players(&self) -> BySide<Player> {
        BySide::from_fn(|side| {
            let mut players = self.details.occupants[side].iter().map(|occupant| occupant.player);
            let person = players.clone().find(|&player| player == Player::Person);
            person.or(players.next()).unwrap_or(self.players[side])
        })
    }

    /// Who is in a seat. A solo player goes by the side's name.
    pub fn occupant(&self, Seat { side, post }: Seat) -> Occupant {
        let listed = self.details.occupants[side].iter().find(|occupant| occupant.post == post);
        listed.cloned().unwrap_or_else(|| {
            let name = if post == Post::Solo { &self.details.names[side] } else { "" };
            Occupant::new(post, self.players[side], name)
        })
    }

    /// Everyone who began on a side, whether or not they have left.
    pub fn team(&self, side: Side) -> Vec<Occupant> {
        let start = Game::new(&self.setup).expect("the game has been started before");
        start.seats(side).into_iter().map(|seat| self.occupant(seat)).collect()
    }

    /// Puts another player in every seat of a side, at any time.
    pub fn set_player(&mut self, side: Side, player: Player) {
        self.players[side] = player;
        self.details.occupants[side].iter_mut().for_each(|occupant| occupant.player = player);
    }

    /// Puts another player in one seat, at any time.
    pub fn set_occupant(&mut self, side: Side, occupant: Occupant) {
        if occupant.post == Post::Solo && self.details.occupants[side].is_empty() {
            (self.players[side], self.details.names[side]) = (occupant.player, occupant.name);
            return;
        }
        let seated =
            |other: Occupant| if other.post == occupant.post { occupant.clone() } else { other };
        self.details.occupants[side] = self.team(side).into_iter().map(seated).collect();
    }

    /// The seat that must act, and who sits there.
    pub fn to_act(&self) -> Option<(Seat, Player)> {
        let seat = self.game.to_act().filter(|_| self.outcome().is_none())?;
        Some((seat, self.occupant(seat).player))
    }

    /// Who took a turn.
    pub fn author(&self, turn: &Turn) -> Player {
        turn.seat.map_or_else(|| self.players()[turn.side], |seat| self.occupant(seat).player)
    }

    /// Each role that a person holds in the team to move, and how many of its moves it has waited.
    pub fn waits(&self) -> Vec<(Role, u32)> {
        let side = self.game.side();
        let turns = self.played().iter().rev().filter(|turn| turn.side == side);
        let movers = turns.filter_map(|turn| turn.role);
        let wait = |role| movers.clone().take_while(|&mover| mover != role).count() as u32;
        let people = self.game.duties(side).into_iter().filter(|duty| self.is_person(duty.seat));
        people.map(|duty| (duty.role, wait(duty.role))).collect()
    }

    /// The hands that people could raise now.
    pub fn hands(&self) -> Vec<Action> {
        let duties = self.game.duties(self.game.side()).into_iter();
        let hands = duties.map(|duty| Action::RaiseHand(duty.role));
        let legal = hands.filter(|&hand| self.outcome().is_none() && self.game.check(hand).is_ok());
        legal.filter(|&hand| self.is_person(self.game.seat_for(hand))).collect()
    }

    fn is_person(&self, seat: Seat) -> bool {
        self.occupant(seat).player == Player::Person
    }

    /// If turn number `turns` was a pupil's move, the move that the teacher intended, as SAN.
    pub fn intended(&self, turns: usize) -> Option<String> {
        let (earlier, later) = self.played().split_at_checked(turns.checked_sub(1)?)?;
        let delegation = earlier
            .iter()
            .rfind(|turn| turn.step.action().is_some())
            .filter(|_| later.first().is_some_and(|turn| turn.role.is_some()))?;
        let (intended, mut game) =
            (self.record.note(delegation.entry).intended?, self.game.clone());
        later.iter().filter(|turn| turn.step.changes_game()).for_each(|_| _ = game.undo());
        Some(game.play(intended).ok()?.notation)
    }

    /// A new, unrated game with the same setup and players, who `swap` sides if asked.
    #[must_use]
    pub fn rematch(&self, swap: bool) -> Self {
        let other = |side: Side| if swap { !side } else { side };
        let mut setup = self.setup.clone();
        // Options such as `white` and `white-first-master` move with their team.
        let renamed = |name: &str| match name.split_at_checked(5) {
            Some(("white", rest)) if swap => format!("black{rest}"),
            Some(("black", rest)) if swap => format!("white{rest}"),
            _ => name.to_owned(),
        };
        setup.options =
            setup.options.into_iter().map(|(name, value)| (renamed(&name), value)).collect();
        let next = Self::new(setup, BySide::from_fn(|side| self.players[other(side)]));
        // A position in which a role is to move may not suit the other team.
        let Ok(mut next) = next else { return self.rematch(false) };
        next.details.names = BySide::from_fn(|side| self.details.names[other(side)].clone());
        next.details.occupants =
            BySide::from_fn(|side| self.details.occupants[other(side)].clone());
        next.details.teaching = self.details.teaching;
        next.details.challenge = self.details.challenge.clone().filter(|_| !swap);
        next.timed(self.time_control())
    }
}
