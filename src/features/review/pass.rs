//! The work of a review: weighing each action, and finding its reason.

use std::collections::HashMap;
use std::sync::atomic::Ordering;

use fangyuan_ai::Remark as Assessment;
use fangyuan_coach::{Coach, Stance, deciding_moments};
use fangyuan_rules::{Action, BySide, Event, Message, Side, message};
use fangyuan_session::{EntryId, Session, Turn};

use super::{Analysis, Finding, Remark, for_first, notation};
use crate::base::{Job, JobSender, Jobs};

/// One of the actions that decided the game.
pub struct Moment {
    pub entry: EntryId,
    pub title: Message,
}

/// Weighs every action of the main line, and then explains those that decided the game.
pub fn start(session: &Session, analysis: &Analysis, jobs: &Jobs) -> Job<Finding> {
    let mut session = session.clone();
    let known = analysis.remarks.iter().map(|(&entry, remark)| (entry, remark.assessment));
    let known: HashMap<_, _> = known.collect();
    jobs.start(move |sender| {
        session.go_to_end();
        let winner = session.outcome().and_then(|outcome| outcome.winner);
        let (mut places, mut actions) = (Vec::new(), Vec::new());
        for index in 0..session.line().len() {
            if sender.stop.load(Ordering::Relaxed) {
                return;
            }
            let turn = &session.line()[index];
            let (side, action, known) = (turn.side, turn.step.action(), known.get(&turn.entry));
            let assessment = known.copied().or_else(|| weigh(&mut session, index, sender));
            if let Some((action, assessment)) = action.zip(assessment) {
                places.push(index);
                actions.push((side, action, assessment));
            }
        }
        let has_reason = |moment: usize| {
            let stance = explain(&mut session, places[moment], actions[moment].2, sender);
            stance.is_some_and(|stance| stance != Stance::LongTerm)
        };
        let moments = deciding_moments(&actions, winner, has_reason).into_iter();
        let moments = moments.map(|moment| moment_at(&session, places[moment])).collect();
        sender.send(Finding::Moments(moments, summary(&session)));
    })
}

/// Weighs one turn of the line in view unless that is `known`, and explains it if it is a mistake
/// or the best.
pub fn look_at(
    session: &mut Session,
    index: usize,
    known: Option<Assessment>,
    sender: &JobSender<Finding>,
) {
    let action = session.line()[index].step.action();
    let assessment = known.or_else(|| weigh(session, index, sender));
    if let Some(assessment) = assessment.filter(|it| it.lapse.is_some() || Some(it.best) == action)
    {
        explain(session, index, assessment, sender);
    }
}

fn weigh(session: &mut Session, index: usize, sender: &JobSender<Finding>) -> Option<Assessment> {
    session.go_to(index);
    let (turn, game) = (&session.line()[index], session.game());
    let assessment = fangyuan_ai::assess(game, turn.step.action()?, &sender.stop)?;
    let (worth, best) =
        (for_first(assessment.worth, game.side()), notation(game, &[assessment.best]));
    let remark = Remark { worth, lapse: assessment.lapse, best, assessment };
    sender.send(Finding::Remark(turn.entry, remark));
    Some(assessment)
}

fn explain(
    session: &mut Session,
    index: usize,
    assessment: Assessment,
    sender: &JobSender<Finding>,
) -> Option<Stance> {
    session.go_to(index);
    let (turn, game) = (&session.line()[index], session.game());
    let coach = Coach::new(session.setup(), &sender.stop);
    let why = turn.step.action().and_then(|action| match action == assessment.best {
        true => coach.merit(game, action),
        false => coach.mistake(game, action, assessment.best),
    })?;
    let stance = why.stance;
    sender.send(Finding::Reason(turn.entry, why)).then_some(stance)
}

/// What the game came to: the points that were scored, or the stones that a full board cost.
fn summary(session: &Session) -> Option<Message> {
    let (turns, colours) = (session.line(), session.game().colours());
    let is_opening = |turn: &&Turn| turn.events.iter().any(|it| matches!(it, Event::Opening(..)));
    let is_removal = |turn: &&Turn| matches!(turn.step.action(), Some(Action::Remove(_)));
    let opening = turns.iter().skip_while(|turn| !is_opening(turn)).skip(1).take_while(is_removal);
    let (mut points, mut stones) = (BySide::new(0, 0), BySide::new(0_u32, 0));
    for turn in turns {
        points[turn.side] += turn.events.iter().map(Event::points).sum::<u32>();
    }
    opening.for_each(|turn| stones[turn.side] += 1);
    let sums = [(message!("summary-points"), points), (message!("summary-opening"), stones)];
    let (text, sum) = sums.into_iter().find(|(_, sum)| sum.first + sum.second > 0)?;
    let ahead = if sum.first < sum.second { Side::Second } else { Side::First };
    let text = text.with("ahead", colours[ahead]).with("more", sum[ahead]);
    Some(text.with("behind", colours[!ahead]).with("fewer", sum[!ahead]))
}

fn moment_at(session: &Session, index: usize) -> Moment {
    let (turn, so_far) = (&session.line()[index], &session.line()[..=index]);
    let sides: Vec<_> =
        so_far.iter().filter(|turn| turn.step.action().is_some()).map(|turn| turn.side).collect();
    let number = 1 + sides.windows(2).filter(|pair| *pair == [Side::Second, Side::First]).count();
    let colour = session.game().colours()[turn.side];
    let title = message!("moment", number = number, colour = colour, action = &*turn.notation);
    Moment { entry: turn.entry, title }
}
