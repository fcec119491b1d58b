//! Working through a lesson or a puzzle.

use fangyuan_ai::Aim;
use fangyuan_rules::{Action, Game, Played, Point, Setup, Text};

use crate::Course;
use crate::course::Step;
use crate::goal::{self, Goal, Transition};
use crate::rebuttal::removals;

/// How far a player has come in a course. The game itself is the caller's to keep.
///
/// ```
/// use fangyuan_learn::{Attempt, Verdict, lessons};
/// use fangyuan_rules::{Game, GameKind};
///
/// let mut attempt = Attempt::new(lessons(&GameKind::Shape).remove(0));
/// let game = Game::new(&attempt.setup().ok_or("a first step has a position")?)?;
/// let answer = attempt.answers(&game).next().ok_or("every step has an answer")?;
/// assert!(matches!(attempt.attempt(&game, answer), Verdict::Met(_)));
/// assert!(attempt.advance());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Attempt {
    course: Course,
    step: usize,
    /// The turns that the player has ended in this step.
    turns: u8,
}

/// What comes of an action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It is to be taken back, for this reason.
    Wrong(Text),
    /// It is on the way. The other side replies so, and the player goes on.
    Partial(Vec<Action>),
    /// It meets the step's goal, and these follow: the other side's reply, or in a puzzle the
    /// captures that it has earned.
    Met(Vec<Action>),
}

impl Attempt {
    /// Begins a course.
    pub fn new(course: Course) -> Self {
        Self { course, step: 0, turns: 0 }
    }

    /// Takes a lesson up at a step, or at the last before it that has a position of its own.
    pub fn resume(course: Course, step: usize) -> Self {
        let mut reached = course.steps.iter().enumerate().take(step.saturating_add(1));
        let step = reached.rfind(|(_, step)| step.position.is_some()).map_or(0, |(index, _)| index);
        Self { step, ..Self::new(course) }
    }

    /// What is being attempted.
    pub fn course(&self) -> &Course {
        &self.course
    }

    /// The steps that are done, and how many there are.
    pub fn place(&self) -> (usize, usize) {
        (self.step, self.course.steps.len())
    }

    /// The game to set up for this step. Without one, the last step's game goes on.
    pub fn setup(&self) -> Option<Setup> {
        self.current().position.as_deref().map(|position| self.course.setup(position))
    }

    /// What the step asks. It wants a `colour` argument, which is the player's.
    pub fn prompt(&self) -> Text {
        let turns = if let Goal::Solves(Aim::Win(turns)) = self.current().goal { turns } else { 1 };
        Text::new(self.current().text.clone()).with("turns", turns)
    }

    /// The points that the step draws attention to.
    pub fn marked(&self) -> &[Point] {
        &self.current().marked
    }

    /// The legal actions that would be accepted. For a mistake to mend, it is only the best.
    pub fn answers<'a>(&'a self, game: &'a Game) -> impl Iterator<Item = Action> + 'a {
        let (mut after, goal) = (game.clone(), &self.current().goal);
        let candidates = match *goal {
            Goal::Solves(aim) => goal::remaining(aim, self.turns).solutions(game),
            Goal::Improves { best, .. } => vec![best],
            _ => game.legal(),
        };
        candidates.into_iter().filter(move |&action| {
            let is_accepted = self.check(game, action, &mut after).is_ok();
            after.undo();
            is_accepted
        })
    }

    /// One of the [answers](Attempt::answers), for a hint.
    pub fn answer(&self, game: &Game) -> Option<Action> {
        match self.current().goal {
            Goal::Solves(aim) => goal::remaining(aim, self.turns).solution(game),
            _ => self.answers(game).next(),
        }
    }

    /// Judges an action that was taken from the position `before`.
    pub fn attempt(&mut self, before: &Game, action: Action) -> Verdict {
        let mut after = before.clone();
        if let Err(why) = self.check(before, action, &mut after) {
            return Verdict::Wrong(why);
        }
        let (Goal::Solves(Aim::Win(allowed)), None) =
            (self.current().goal.clone(), after.outcome())
        else {
            let reply = self.current().reply.clone();
            // Captures that are owed are shown, unless the next step leaves them to the player.
            let is_continued = self.course.is_lesson() && (!reply.is_empty() || self.goes_on());
            return Verdict::Met(if is_continued { reply } else { removals(&after) });
        };
        self.turns += u8::from(after.side() != before.side());
        let replies = std::iter::from_fn(|| {
            let reply = (after.side() != before.side())
                .then(|| fangyuan_ai::longest_defence(&after, allowed - self.turns))??;
            after.play(reply).ok().map(|_| reply)
        });
        Verdict::Partial(replies.collect())
    }

    /// The other side's escape from a [wrong](Verdict::Wrong) action, or the reply that punishes it.
    /// It is empty where the step does not depend on what the other side can do.
    pub fn rebuttal(&self, before: &Game, action: Action) -> Vec<Action> {
        let mut after = before.clone();
        let Ok(Played { events, .. }) = after.play(action) else { return Vec::new() };
        let (after, events, turns) = (&after, &events[..], self.turns);
        self.current().goal.rebuttal(&Transition { before, action, after, events, turns })
    }

    /// Whether the next step goes on from this one's position.
    pub fn goes_on(&self) -> bool {
        self.course.steps.get(self.step + 1).is_some_and(|next| next.position.is_none())
    }

    /// Goes on to the next step, and returns whether there is one.
    pub fn advance(&mut self) -> bool {
        let has_next = self.step + 1 < self.course.steps.len();
        (self.step, self.turns) = (self.step + usize::from(has_next), 0);
        has_next
    }

    fn check(&self, before: &Game, action: Action, after: &mut Game) -> Result<(), Text> {
        let (events, turns) = (&after.play(action).map_err(|why| why.text())?.events, self.turns);
        self.current().goal.check(&Transition { before, action, after, events, turns })
    }

    fn current(&self) -> &Step {
        &self.course.steps[self.step]
    }
}
