//! One team: its seats, who holds each role, and the hands raised.

use crate::Role::{Guardian, Maiden, Master, Pioneer, Rider, Shooter};
use crate::{ChessPiece, Post, Role};

const SINGLES: [Post; 6] = [
    Post::Single(Master),
    Post::Single(Pioneer),
    Post::Single(Shooter),
    Post::Single(Rider),
    Post::Single(Guardian),
    Post::Single(Maiden),
];
const DOUBLES: [Post; 3] =
    [Post::Single(Master), Post::Double(Shooter, Guardian), Post::Double(Rider, Pioneer)];

/// Who takes a leaver's roles, by the role that a seat started with.
const SUCCESSION: [Role; 6] = [Shooter, Rider, Guardian, Pioneer, Maiden, Master];

#[derive(Clone, Copy, Debug)]
pub(super) struct Team {
    posts: &'static [Post],
    /// The index in `posts` of each role's holder. A seat that has left holds none.
    holders: [u8; 6],
    /// The hands that each seat has raised.
    hands: [u8; 6],
}

fn starts_with(post: Post, role: Role) -> bool {
    match post {
        Post::Solo => true,
        Post::Single(only) => only == role,
        Post::Double(one, other) => one == role || other == role,
    }
}

impl Team {
    pub fn new(format: &str, first_master: Role) -> Self {
        let posts = match format {
            "6" => &SINGLES[..],
            "5" => &SINGLES[..5],
            "4" => &SINGLES[1..5],
            "3" => &DOUBLES[..],
            "2" => &DOUBLES[1..],
            _ => &[Post::Solo],
        };
        let seat_of = |role| posts.iter().position(|&post| starts_with(post, role));
        let holders = Role::ALL.map(|role| {
            seat_of(role).or(seat_of(first_master)).expect("every format seats the four roles")
                as u8
        });
        Self { posts, holders, hands: [0; 6] }
    }

    pub fn is_solo(&self) -> bool {
        self.posts.len() == 1
    }

    /// The role that moves a piece. A solo player is the master of them all.
    pub fn role_of(&self, piece: ChessPiece) -> Role {
        match piece {
            _ if self.is_solo() => Master,
            ChessPiece::Pawn => Pioneer,
            ChessPiece::Knight => Rider,
            ChessPiece::Bishop => Shooter,
            ChessPiece::Rook => Guardian,
            ChessPiece::Queen if self.has_seat_for(Maiden) => Maiden,
            ChessPiece::Queen | ChessPiece::King => Master,
        }
    }

    pub fn delegates_to(&self, role: Role) -> bool {
        role != Master && !self.is_solo() && self.has_seat_for(role)
    }

    /// The seat that holds a role. The master's holder is the acting master.
    pub fn holder(&self, role: Role) -> Post {
        self.posts[self.index(role)]
    }

    pub fn present(&self) -> impl Iterator<Item = Post> {
        self.posts.iter().copied().filter(|&post| self.roles_of(post).next().is_some())
    }

    pub fn may_raise_hand(&self, role: Role, allowance: Option<u8>) -> bool {
        self.index(role) != self.index(Master)
            && allowance.is_none_or(|allowance| self.hands[self.index(role)] < allowance)
    }

    pub fn hands_raised(&self, role: Role) -> u8 {
        self.hands[self.index(role)]
    }

    pub fn raise_hand(&mut self, role: Role) {
        let seat = self.index(role);
        self.hands[seat] = self.hands[seat].saturating_add(1);
    }

    /// In a team without a master's seat, whoever moved last is the acting master.
    pub fn note_move(&mut self, role: Role) {
        if !self.has_seat_for(Master) {
            self.holders[Master as usize] = self.holders[role as usize];
        }
    }

    /// Passes a seat's roles on. `has_piece` tells which pieces the team still has.
    pub fn leave(&mut self, leaver: Post, has_piece: impl Fn(ChessPiece) -> bool) {
        let is_nullified =
            |role| !ChessPiece::ALL.into_iter().any(|m| has_piece(m) && self.role_of(m) == role);
        let rank = |&post: &Post| {
            let is_busy = !self.roles_of(post).all(is_nullified);
            (is_busy, SUCCESSION.iter().position(|&role| starts_with(post, role)))
        };
        let others = self.present().filter(|&post| post != leaver);
        let taker = others.min_by_key(rank).expect("a teammate is present");
        let taker =
            self.posts.iter().position(|&post| post == taker).expect("the taker has a seat");
        for holder in &mut self.holders {
            if self.posts[usize::from(*holder)] == leaver {
                *holder = taker as u8;
            }
        }
    }

    fn index(&self, role: Role) -> usize {
        self.holders[role as usize].into()
    }

    fn has_seat_for(&self, role: Role) -> bool {
        self.posts.iter().any(|&post| starts_with(post, role))
    }

    /// The roles that a seat holds permanently. A rotating master's role is not one.
    fn roles_of(&self, post: Post) -> impl Iterator<Item = Role> {
        Role::ALL
            .into_iter()
            .filter(move |&role| self.has_seat_for(role) && self.holder(role) == post)
    }
}
