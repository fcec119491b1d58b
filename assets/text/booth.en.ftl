## For visitors

attract-invite = Touch to play
attract-torus = Glue both pairs of edges, and a chessboard becomes a ring.
booth-tour = Tour the torus
booth-lesson = Quick lesson
booth-puzzle = A puzzle
booth-alone = Short game, alone
booth-friend = With a friend
booth-others = Other games
booth-more = Learn more
booth-there = Are you still there?
booth-countdown = Starting afresh for the next visitor in { $seconds }…
booth-here = I am here
race-points = The first to score { $goal } wins.
race-captures = { $goal ->
    [1] The first capture wins.
   *[other] { $goal } captures win.
}
race-reached = The goal is reached
race-time-up = Time is up
race-turns-up = The turns are up
race-you-win = { $why }: you win { $most }–{ $least }
race-won = { $why }: { $name } wins { $most }–{ $least }
race-level = { $why }: a draw at { $most }–{ $least }
by-torus = Invented by Jianying Ji in 2001, after an idea of Ralph Betza’s.
by-shape = Invented by Richu in Guangzhou in 2010.
by-geometric = Invented by Do Duc Luong in Vietnam.
by-fangqi = A folk game of north-west China, and a part of its living heritage.
by-battle-group = From the essay “Battle Group Chess”.
spectator-title = Fangyuan: spectators
attract-ride = Follow a rook along its file: through the hole, and round to its own back.
attract-endless = Stand on the board, and it has no end: every army in the distance is your own game.
attract-inside-out = Turn the ring in a fourth dimension, and it goes inside out: files become ranks.
attract-ring-shape = Six or more stones with a mirror line score, even round a ring.
booth-streak = Puzzle streak
booth-another = Another puzzle
booth-new-streak = New streak
booth-code = QR code
visitor-waits = { $name }’s move
visitor-computer = The computer
visitor-notice = { $title }: { $text }
race-score = { $gained } / { $goal }
race-turns = { $turns ->
    [one] 1 turn left
   *[other] { $turns } turns left
}
race-last-turns = { $turns ->
    [one] Last turn!
   *[other] Only { $turns } turns left!
}
race-hurry = Time is nearly up!
farewell-moment = The best moment
farewell-their-moment = The computer’s best move
farewell-last-move = The last move
farewell-lead-in = Just before: { $action }
farewell-answer = The answer
farewell-caption = { $name }: { $action }
farewell-again = Watch again
streak-puzzle = Streak, puzzle { $number }
streak-running = Solved in a row
streak-rule = One mistake ends it
streak-give-up = Give up
streak-over = { $solved ->
    [0] None solved this time
    [one] You solved 1 puzzle
   *[other] You solved { $solved } in a row
}
streak-best = Today’s best streaks
streak-record = Best streak: { $initials } { $solved }
streak-initials = Among today’s best! Your initials?
streak-enter = Add me
streak-decline = No, thanks
spectator-visitor = Visitor
spectator-last = Last move: { $colour }, { $action }
spectator-mate = Checkmate wins.
spectator-no-monitor = The projector was to use monitor { $number }, but the last one is number { $count }.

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
staff-clear = Clear the list
staff-cleared = The best streaks are cleared.
counts-total = Visits: { $visits } · Begun: { $started } · Finished: { $finished }
counts-today = Today
counts-all = All days
counts-key = Begun / finished
counts-lesson = Lessons
counts-puzzle = Puzzles
counts-streak = Streaks
counts-alone = Alone
counts-friend = Two players
counts-tour = Tours
booth-not-started = the booth could not be started ({ $cause })
logo-not-png = it is not a PNG picture, or is damaged
logo-too-large = a side of the picture is longer than { $pixels } pixels
logo-too-deep = the picture has to have 8 bits a colour

## Setting a booth up

booth-set-up = Set up a booth…
plan-title = Set up a booth
plan-visit = The games on offer, and the visit
plan-stand = Your stand
plan-permission = The author of Battle Group Chess asks organisations to get permission first.
plan-no-games = Choose at least one game.
plan-level = The computer’s level
plan-game-time = A game’s length, in minutes
plan-idle-time = “Are you still there?” after
plan-language = The visitors’ first language
plan-best-scores = List the day’s best puzzle streaks
plan-text = Text in { $language }
plan-address = Address to show
plan-link = Link for the QR code
plan-logo = Logo
plan-logo-file = Logo, a PNG file
plan-pin = The staff’s PIN
plan-needs-pin = Choose a PIN for the staff. Without one, a visitor could close the booth.
booth-made-pin = the booth’s file has no PIN, so the staff’s PIN is { $pin } until the booth is closed
plan-pin-digits = The keypad on screen has only digits, so this PIN needs a keyboard.
plan-way-out = To see the counts or close the booth, hold its top left corner for three seconds, or press Ctrl+Shift+Q.
plan-staff-language = The staff’s language
plan-same-language = The same
plan-projector = Projector
plan-no-projector = None
plan-spare-monitor = A spare monitor
plan-monitor = { $number }: { $size }
plan-preview = Preview
plan-end-preview = End the preview
plan-save = Save for later
plan-start = Start the booth
plan-start-about = Starting saves the file, closes this window and fills the screen.
plan-unreadable = { $cause }. Saving keeps that file as booth.old.ron.
