//! What tells a mistake's line from a better one.

use std::sync::atomic::AtomicBool;

use fangyuan_rules::Side;

use crate::net_gain::{self, GainKind, NetGain};
use crate::variation::Variation;

/// A win that takes more turns than this is explained by what it gains within them, if anything.
const SHORT_WIN: usize = 5;

/// The main difference between a mistake's line and a better one. In order of preference: a quick
/// win, a quick gain, a slow win, a slow gain, a threat, or castling.
pub(crate) fn main_difference(
    mover: Side,
    worse: &Variation,
    better: &Variation,
    stop: &AtomicBool,
) -> Option<NetGain> {
    let (lost, won) = (worse.win().filter(|win| win.side != mover), better.win());
    let lost = lost.filter(|lost| won.is_none_or(|it| it.side == mover || it.turn > lost.turn));
    let missed = won.filter(|win| win.side == mover && worse.win().is_none());
    let win = lost.or(missed);
    let [worse_threats, better_threats] = [worse, better].map(Variation::threats);
    let line_of = |net: NetGain| if net.side == mover { better } else { worse };
    let is_sure = |net| line_of(net).defence(net, stop).is_none();
    let is_quiet = |net: NetGain| line_of(net).is_quiet(net.turn);
    let material = net_gain::difference(mover, &worse.net_gains(), &better.net_gains(), is_sure);
    win.filter(|win| win.turn <= SHORT_WIN || win.kind != GainKind::Win)
        .or(material.filter(|net| net.turn <= SHORT_WIN))
        .or(win)
        .or(material)
        .or_else(|| net_gain::difference(mover, &worse_threats, &better_threats, is_quiet))
        .or_else(|| {
            forestalled_threat(worse, better).filter(|&net| worse.second_threat(net).is_some())
        })
        .or_else(|| better.castling().filter(|_| worse.castling().is_none()))
}

/// A threat that the reply makes, if the better action occupies a point that it needs.
pub(crate) fn forestalled_threat(worse: &Variation, better: &Variation) -> Option<NetGain> {
    let net = worse.threats().into_iter().find(|net| net.turn == 1)?;
    let point = better.steps[0].action.landing()?;
    let is_needed = net.kind == GainKind::Threat(point)
        || worse.steps[net.step].action.landing() == Some(point);
    (is_needed && worse.is_quiet(net.turn)).then_some(net)
}
