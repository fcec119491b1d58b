## Reasons. A deed, an act and a result are phrases that follow "to".

why-both = { $first } { $then }
why-allows = This lets { $colour } { $deed }.
why-gives = This lets { $colour } { $deed }, and { $loser } gets only { $price } in return.
why-misses = This misses the chance to { $deed }.
why-also-allows = It also lets { $colour } { $deed }.
why-also-misses = It also misses the chance to { $deed }.
why-threatens = { $colour } threatens to { $deed }.
why-parries = This stops { $colour }’s threat to { $deed }.
why-check = This answers the check.
why-achieves = The point is to { $result }.
why-plans = The plan, { $when }, is to { $result }.
why-long-term = The harm is long-term: the next few turns show no clear loss, but the computer would rather { $act }.
why-played-allows = The move played lets { $colour } { $deed }.
why-quiet = Nothing is won at once: the gain is long-term.
why-safer = It was safer to { $act }.
why-level = Even so, the computer rates that move and the one played about the same.
why-sound = It is worth the price: the computer prefers the move played to avoiding that.
why-allowed-too = That could hardly be helped, and is not the main fault.
why-then = That is also how { $colour } can { $result }.
why-elsewhere = That alone does not cost much, but the computer sees a stronger move.
why-better = It was better to { $act } instead.

remedy-wins = That would { $result }.
remedy-also-wins = It would also { $result }.
remedy-blocks = That keeps { $colour } off { $point }.
remedy-stays = That way nothing leaves { $point }, so it stays closed to { $colour }.
remedy-spoils = That spoils the { $form }.
remedy-escapes = That moves the { $piece } out of danger.
remedy-guards = That guards the { $piece }.
remedy-keeps = That keeps the { $piece } safe.
remedy-prevents = That denies { $colour } the chance to { $result }.
remedy-lessens = That loses less.

piece-on = the { $piece } on { $point }
piece-any = a { $piece }
piece-both = { $first } and { $then }

deed-now = { $act } and { $result }
deed-later = { $act } and, { $when }, { $result }
deed-again = { $act }, making a { $form } at once, and { $when } go on to { $result }
deed-capture = take { $victim } with { $piece }{ $seams ->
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
act-move = move the { $piece } from { $from } to { $to }
act-place = place on { $to }
act-step = move from { $from } to { $to }
act-remove = take { $piece }
act-pass = pass
act-delegate = give the move to the { $role }
act-in-order-to = { $first }, to { $then }

result-mate = { $moves ->
    [1] give mate
   *[other] mate in { $moves }
}
result-win = win the game
result-forced-win = force a win
result-man = { $cost ->
    [traded] win { $victim } for something smaller
   *[free] win { $victim }
}
result-castling = tuck the king away
result-promotion = promote on { $point }
result-points = score { $points }
result-stones = { $stones ->
    [1] take a stone with a { $form }
   *[other] take { $stones } stones with a { $form }
}
result-pattern = { $stones ->
    [1] finish a { $form }, which takes a stone once the board is full
   *[other] finish a { $form }, to take { $stones } stones once the board is full
}
result-threat-points = threaten to score { $points } on { $point }
result-threat-stones = { $stones ->
    [1] threaten a pattern on { $point }, which takes a stone
   *[other] threaten a pattern on { $point }, which takes { $stones } stones
}
result-threats = make two threats at once, on { $one } and { $other }
result-blockade = leave { $colour } without a move

idea-made = That makes { $figures }.
idea-would-make = That would make { $figures }.
idea-would-follow = The key step is then to { $act }, which makes { $figures }.
idea-steps = Play could go { $steps }.
idea-vain-block = Blocking on { $point } just before that loses too.
idea-mate = The mate comes from { $piece }{ $seams ->
    [0] {""}
   *[other] , across the seam
}.
figure-on = a { $form } on { $points }
# A longer list is no help to read. Its points are marked on the board all the same.
figure-shape = { $stones ->
    [6] a symmetric shape on { $points }
   *[other] a symmetric shape of the { $stones } marked stones
}
figure-both = { $first }, and { $then }
idea-shield = A shield has moved: { $piece } has left { $point }, where it stood right behind { $ward }.
idea-fork = It is a fork: from { $from }, { $piece } attacks both { $one } and { $other }.
idea-no-room = There is no taking back with { $piece }, because { $point }, one step beyond, is not empty.
idea-takes-again = Taking back on { $point } does not make up for it, since { $colour } can take there again.
idea-stop-piece = A stop piece has moved: { $piece } has left { $point }, on a side of the { $form }.
idea-stop-line = A stop piece has moved: { $piece } has left { $point }, between the ends of the line.
idea-shuttle = The { $form } opens and shuts on { $point }, and captures each time that it shuts.
idea-blocker = A blocker has moved: { $piece } has left { $point } open.
idea-double-threat = It is a double threat, on { $one } and { $other }.
idea-bonus = That is { $scores } scores in one turn, since each earns another action.

exact-keeps = With perfect play it is still { $result }.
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
moments-coming = Checking every move…
moments-unchecked = The game has not been checked to the end.
moments-exact = This game is solved, so the review is exact.
moments-inexact = Past the eighth stone these are estimates, until Taofang is solved.
moment = Move { $number } · { $colour } · { $action }
lapse-coming = Looking for the reason…
lapse-cost = { $action } has a price
review-story = Back to the story
lapse-better = Best move
review-replies = Best now for { $colour }
walk-begin = Show why
walk-step = Step { $step } of { $steps }
walk-previous = Back
walk-next = Next step
walk-end = Done

## A review's story. Whoever is named is a colour or "you", so every verb is in the past tense.

story-you = you
story-won = On move { $number }, { $who } won { $how }.
story-lost = On move { $number }, { $who } lost { $how }.
story-drawn = On move { $number }, the game was drawn.
story-unfinished = The game has reached move { $number }, and is not over.
how-checkmate = by checkmate
how-points = on points, { $own } to { $other }
how-stones = because { $loser } had too few stones left
how-resignation = by resignation
how-time = on time
how-other = the game

story-allowed = The game turned on move { $number }, when { $who } played { $action }, which gave { $other } the chance to { $result }.
story-missed = The game turned on move { $number }, when { $who } played { $action } and missed the chance to { $result }.
story-slipped = The game turned on move { $number }, when { $who } played { $action }, which lost nothing at once but left a worse position.
story-steady = No single move decided it.

story-times = { $times ->
    [1] once
    [2] twice
   *[other] { $times } times
}
story-often-allowed = In all, { $who } needlessly gave { $other } the chance to { $prize ->
    [piece] win a piece or a pawn
    [mate] mate
    [score] score
   *[pattern] make a pattern
} { $times }
story-often-missed = In all, { $who } missed the chance to { $prize ->
    [piece] win a piece or a pawn
    [mate] mate
    [score] score
   *[pattern] make a pattern
} { $times }
story-look-out = { $habit }, so before each move, look for { $prize ->
    [piece] what your opponent could take next
    [mate] the checks that your opponent could give next
    [score] where your opponent could score next
   *[pattern] the patterns in which your opponent lacks only one stone
}.
story-look-for = { $habit }, so before each move, look for { $prize ->
    [piece] what you could take
    [mate] the checks that you could give
    [score] where you could score
   *[pattern] the patterns in which you lack only one stone
}.
story-opening = When the board was full, { $ahead } removed { $more } stones and { $behind } only { $fewer }: every pattern that is made while placing takes more.
story-careful = Along the way, { $who } overlooked nothing simple, so the next skill is to see a threat two moves ahead.

praise-achieved = Well played: on move { $number }, { $who } found { $action }, to { $result }.
praise-parried = Well played: on move { $number }, { $who } found { $action }, and did not let { $other } { $result }.
