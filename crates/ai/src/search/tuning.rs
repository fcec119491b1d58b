//! The pruning and reduction parameters. Only matches can judge a change to them.

/// Reductions are fixed-point numbers, with this many units to a ply.
pub(crate) const PLY: i32 = 1_024;

/// One game's search parameters. Margins are in centipawns.
#[derive(Clone, Copy)]
pub(crate) struct Tuning {
    /// Futility pruning's margin, for each ply that is left.
    pub futility: i32,
    /// Reverse futility pruning's margin, of which each ply that is left takes four fifths.
    pub reverse_futility: i32,
    /// Multiplies the number of quiet actions searched before late move pruning.
    pub late_actions: usize,
    /// A side whose best score is this far below its static evaluation has no late move pruning,
    /// and goes on looking for a defence.
    pub losing_ground: i32,
    /// The late move reduction, before depth, order and history are counted.
    pub reduction: i32,
    /// The extra reduction at a cut node.
    pub cut_node_reduction: i32,
    /// How many plies less a killer is reduced.
    pub killer_relief: i32,
    /// Whether internal iterative reduction also applies at all-nodes.
    pub reduces_all_nodes: bool,
    /// A singular action that is this much better again is extended by two plies.
    pub double_extension: Option<i32>,
    /// Half the width of the first aspiration window.
    pub aspiration: i32,
    /// Multiplies the history bonus.
    pub history_rate: i32,
}

impl Tuning {
    /// Cautious values, for a game in which a quiet action changes a score by `margin` at most.
    pub const fn with_margin(margin: i32) -> Self {
        Self {
            futility: margin,
            reverse_futility: margin,
            late_actions: 1,
            losing_ground: 2 * margin,
            reduction: 800,
            cut_node_reduction: PLY,
            killer_relief: 1,
            reduces_all_nodes: true,
            double_extension: None,
            aspiration: margin / 5,
            history_rate: 1,
        }
    }
}
