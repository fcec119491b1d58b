//! The steps that PGN has no word for. Each is a comment of its own: `{[%delegate master rider]}`.

use fangyuan_rules::{Action, Error, Seat, Side, err};
use fangyuan_session::{Motion, Step, Turn};

use crate::annotations;

pub(crate) const VERBS: [&str; 11] = [
    "delegate", "hand", "intended", "leave", "propose", "endorse", "refuse", "resign", "claim",
    "agree", "timeout",
];
const SIDES: [&str; 2] = ["white", "black"];

pub(super) enum Command {
    Step(Step),
    Intended(Action),
}

fn words(comment: &str) -> Option<Vec<&str>> {
    let words: Vec<_> =
        comment.trim().strip_prefix("[%")?.strip_suffix(']')?.split_whitespace().take(6).collect();
    VERBS.contains(words.first()?).then_some(words)
}

pub(super) fn is_command(comment: &str) -> bool {
    words(comment).is_some()
}

pub(super) fn read(comment: &str) -> Option<Result<Command, Error>> {
    let words = words(comment)?;
    let side = || Side::BOTH.into_iter().find(|&side| words.get(1) == Some(&SIDES[side as usize]));
    let seat = || Some(Seat { side: side()?, post: words.get(2)?.parse().ok()? });
    let command = || {
        Some(Command::Step(match words[..] {
            ["intended", action] => return action.parse().ok().map(Command::Intended),
            ["delegate", _, role] => Step::Act(Action::Delegate(role.parse().ok()?)),
            ["hand", role] => Step::Act(Action::RaiseHand(role.parse().ok()?)),
            ["leave", _, _] => Step::Leave(seat()?),
            ["propose", _, _, "draw"] => Step::Propose(seat()?, Motion::Draw),
            ["propose", _, _, "resign"] => Step::Propose(seat()?, Motion::Resign),
            ["endorse", _, _] => Step::Endorse(seat()?),
            ["refuse", _, _] => Step::Refuse(seat()?),
            ["resign", _] => Step::Resign(side()?),
            ["claim", _] => Step::Claim(side()?),
            ["agree", _] => Step::Agree(side()?),
            ["timeout", _] => Step::TimeOut(side()?),
            _ => return None,
        }))
    };
    Some(command().ok_or_else(|| err!("pgn-command", verb = words[0])))
}

/// The command for a turn. `Recorded` and `PlayOn` need none, since the result and the moves imply them.
pub(super) fn write(turn: &Turn) -> Option<String> {
    let side = SIDES[turn.side as usize];
    let post = turn.seat.map(|seat| seat.post.to_string()).unwrap_or_default();
    let words = match turn.step {
        Step::Act(Action::Delegate(role)) => format!("delegate {post} {role}"),
        Step::Act(Action::RaiseHand(role)) => format!("hand {role}"),
        Step::Leave(_) => format!("leave {side} {post}"),
        Step::Propose(_, Motion::Draw) => format!("propose {side} {post} draw"),
        Step::Propose(_, Motion::Resign) => format!("propose {side} {post} resign"),
        Step::Endorse(_) => format!("endorse {side} {post}"),
        Step::Refuse(_) => format!("refuse {side} {post}"),
        Step::Resign(_) => format!("resign {side}"),
        Step::Claim(_) => format!("claim {side}"),
        Step::Agree(_) => format!("agree {side}"),
        Step::TimeOut(_) => format!("timeout {side}"),
        _ => return None,
    };
    Some(format!("{{[%{words}]}}"))
}

/// PGN has no escapes, so a brace is written full-width.
pub(super) fn escape(comment: &str) -> String {
    comment.replace('{', "｛").replace('}', "｝").replace(char::is_control, " ")
}

pub(super) fn unescape(comment: &str) -> String {
    let text = comment.split_whitespace().collect::<Vec<_>>().join(" ");
    annotations::unescape(&text.replace('｛', "{").replace('｝', "}"))
}
