## For visitors

attract-invite = Touch to play
attract-torus = Glue both pairs of edges, and a chessboard becomes a ring.
booth-tour = Tour the torus
booth-lesson = Two-minute lesson
booth-puzzle = A puzzle
booth-alone = Short game, alone
booth-friend = With a friend
booth-others = Other games
booth-more = Learn more
booth-there = Are you still there?
booth-countdown = Starting afresh for the next visitor in { $seconds }…
booth-here = I am here
race-points = The first to score { $goal } wins.
race-captures = The first to capture { $goal } wins.
race-reached = The goal is reached
race-time-up = Time is up
race-turns-up = The turns are up
race-you-win = { $why }: you win { $most }–{ $least }
race-you-lose = { $why }: the computer wins { $most }–{ $least }
race-won = { $why }: { $colour } wins { $most }–{ $least }
race-level = { $why }: a draw at { $most }–{ $least }
race-standing =
    { $goal }
    { $first } : { $second } · { $turns } turns and { $time } left
by-torus = Invented by Jianying Ji in 2001, after an idea of Ralph Betza’s.
by-shape = Invented by Richu in Guangzhou in 2010.
by-geometric = Invented by Do Duc Luong in Vietnam.
by-fangqi = A folk game of north-west China, and a part of its living heritage.
by-battle-group = From the essay “Battle Group Chess”.
spectator-title = Fangyuan: spectators

## For the staff

staff = Staff
staff-export = Export the counts as CSV
staff-leave = Close the booth
staff-wrong-pin = That is not the PIN.
staff-enter = Enter
staff-erase = Erase
staff-back = Back to the visitors
booth-range = the size of “{ $field }” is { $value }, but must be from { $min } to { $max }
booth-started = the booth is starting
booth-crashed = the booth ended unexpectedly ({ $cause })
booth-hung = the booth made no frame for { $seconds } seconds, and was stopped
booth-gave-up = giving up after { $failures } failures within ten minutes; the last time, { $last }; see { $log }
