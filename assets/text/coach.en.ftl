## Reasons. A deed, an act and a result are phrases that follow "to".

why-both = { $first } { $then }
why-allows = This lets { $colour } { $deed }.
why-leaves = This leaves the { $victim } on { $point } to the { $piece } on { $from }{ $seams ->
    [0] {""}
   *[other] , across the seam
}.
why-misses = This misses the chance to { $deed }.
why-threatens = { $colour } threatens to { $deed }.
why-parries = This stops { $colour }’s threat to { $deed }.
why-check = This answers the check.
why-achieves = The point is to { $result }.
why-plans = The plan, { $when }, is to { $result }.
why-long-term = The harm is long-term: the next few turns show no clear loss, but the computer prefers { $best }.
why-quiet = Nothing is won at once: the gain is long-term.

deed-now = { $act } and { $result }
deed-later = { $act } and, { $when }, { $result }
deed-capture = take the { $victim } on { $point } with the { $piece } on { $from }{ $seams ->
    [0] {""}
   *[other] , across the seam
}
deed-mate = { $moves ->
    [1] mate with { $action }
   *[other] mate in { $moves }, starting with { $action }
}
when-later = { $turns ->
    [1] a turn later
   *[other] { $turns } turns later
}

act-play = play { $action }
act-drop = drop on { $to }
act-jump = jump from { $from } to { $to }
act-push = push { $from } to { $to }
act-move = move the { $piece } to { $to }
act-place = place on { $to }
act-step = move { $from } to { $to }
act-remove = take the stone on { $to }
act-pass = pass

result-mate = { $moves ->
    [1] give mate
   *[other] mate in { $moves }
}
result-win = win the game
result-forced-win = force a win
result-man = { $cost ->
    [traded] win the { $victim } on { $point } for something smaller
   *[free] win the { $victim } on { $point }
}
result-castling = tuck the king away
result-promotion = promote on { $point }
result-points = score { $points }
result-stones = { $stones ->
    [1] take a stone with a { $form }
   *[other] take { $stones } stones with a { $form }
}
result-pattern = { $stones ->
    [1] finish a { $form }, for one more removal
   *[other] finish a { $form }, for { $stones } more removals
}
result-threat-points = threaten to score { $points } on { $point }
result-threat-stones = { $stones ->
    [1] threaten a pattern on { $point }, which takes a stone
   *[other] threaten a pattern on { $point }, which takes { $stones } stones
}
result-blockade = leave { $colour } without a move

idea-shield = A shield has moved: the { $piece } on { $point } stood right behind the { $ward } on { $behind }.
idea-fork = It is a fork: the { $piece } on { $from } attacks both { $one } and { $other }.
idea-no-room = The { $piece } on { $from } cannot take back, because { $point }, one step beyond, is not empty.
idea-stop-piece = The { $piece } on { $point } was a stop piece: it stood on a side of the { $form }.
idea-shuttle = The { $form } opens and shuts on { $point }, and captures each time that it shuts.
idea-blocker = The { $piece } on { $point } was keeping that point closed.
idea-double-threat = It is a double threat, on { $one } and { $other }.
idea-bonus = That is { $scores } scores in one turn, since each earns another action.

exact-keeps = With perfect play it is { $result }.
exact-changes = With perfect play, { $from } has become { $to }.
exact-win = a win
exact-draw = a draw
exact-loss = a loss

## In play

wrong-reply = { $why } The reply: { $reply }.
warning-title = Watch out
offer-take-back = Take it back
offer-play-on = Play on
aid-coach = Coach
aid-coach-about = Warns of threats, and offers to take a blunder back. “At first” is in your first three games, and against level 1.
aid-coach-at-first = At first
aid-coach-on = Always
aid-coach-off = Never
aid-placing = Patterns while placing
aid-placing-about = Tints finished patterns, and marks where one stone would finish another.
placing-heading = When the board is full
placing-sum = { $colour } removes { $total }{ $patterns ->
    [0] {""}
   *[other] , with { $patterns } for patterns
}
placing-about = Each side removes a fixed opening number of enemy stones, and more for each pattern that it still holds. The side that did not place last goes first, and may break the other’s patterns.
placing-marks = Gold: finished. Diamond: you finish one here. Triangle: your opponent would, unless you block.

## In a review

moments = What decided the game
summary-points = { $ahead } scored { $more }, and { $behind } { $fewer }.
summary-opening = When the board was full, { $ahead } removed { $more } and { $behind } { $fewer }: each pattern made while placing adds to that.
moments-coming = Checking every move…
moments-unchecked = The game has not been checked to the end.
moments-none = No one move changed the game.
moments-exact = This game is solved, so the review is exact.
moments-inexact = Past the eighth stone these are estimates, until Taofang is solved.
moment = Move { $number } · { $colour } · { $action }
lapse-slip = { $action } gives ground
lapse-lost = { $action } changes little
lapse-coming = Looking for the reason…
lapse-better = Best move
review-replies = Best now for { $colour }
walk-begin = Show why
walk-step = Step { $step } of { $steps }
walk-previous = Back
walk-next = Next step
walk-end = Done
