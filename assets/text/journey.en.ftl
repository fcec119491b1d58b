## The opponents

opponent-name = { $id ->
    [rabbit] Rabbit
    [rooster] Rooster
    [goat] Goat
    [pig] Pig
    [dog] Dog
    [rat] Rat
    [horse] Horse
    [monkey] Monkey
    [ox] Ox
    [snake] Snake
    [tiger] Tiger
   *[dragon] Dragon
}
opponent-is = { $name } { $traits }.
opponent-traits = { $style }, and { $blind }
style-attack = loves to attack
style-hoard = grabs all it can
style-huddle = huddles together
style-chase = sticks close to you
style-roam = likes open space
blind-long = misses long moves
blind-jump = misses long jumps
blind-backward = misses backward moves
blind-push = misses pushes
blind-seam = forgets the far side of the ring
blind-quiet = misses quiet threats
setup-rivals = Opponent · your rating is { $rating }
setup-suited = { $rating } · suits you
setup-strongest = The computer at full strength
setup-friend-about = At this screen
setup-friend-phones = Here, or on a phone
setup-friend-odds = If one of you is stronger, More options has a handicap.
next-rival = Next: { $name }
game-rating-change = Your rating: { $rating } ({ $change })

## Handicaps and challenges

handicap = Handicap
handicap-about = For unequal players. The game is not rated.
handicap-none = None
handicap-swap = Other side gives
handicap-piece = a { $piece }
handicap-points = { $points ->
    [1] 1 point
   *[other] { $points } points
}
handicap-stones = { $stones ->
    [1] 1 stone
   *[other] { $stones } stones
}
handicap-given = { $colour } gives { $handicap }
drills = Good play draws this game, so try a challenge
drill-won = Win a won position
drill-drawn = Hold a drawn position
drill-count = { $name } · { $met } of { $total }
drill-next = Next position
drill-about = Against the computer at full strength
challenge-race = { $goal } You have { $own } to { $name }’s { $other }, with { $turns }. After that, the leader wins.
challenge-first = { $goal } { $turns }.
challenge-hold = This position is a draw, but most moves lose. Lose no stone. { $turns }.
challenge-won = You can win this position, whatever the computer does.
challenge-ended = { $why }: { $most }–{ $least }.
challenge-held = You held it

## The journey

journey = The journey
journey-back = Journey
journey-begin = New here? Begin the journey
journey-go-on = Continue
journey-next-puzzle = Next: { $number } of { $count }
journey-medals = { $medals } of { $total } medals
journey-start = Start: { $task }
journey-next-stop = Next stop: { $game }
medal-earned = You have earned a medal.
task-lesson = The lesson
task-lesson-about = Learn the rules by playing, in two minutes.
task-puzzles = { $count } puzzles
task-puzzles-about = { $solved } of { $count } solved
task-short = Beat { $name } in a short game
task-game = Beat { $name } in a full game
task-team = Lead a team against { $name }
task-team-about = You are the master, with four teammates.
task-tour-about = A step in the torus explorer
stop-name = { $game ->
    [chengfang] Chengfang
    [shape] Shape Chess
    [seven-square] Seven-Square
    [torus] Torus Chess
    [geometric] Geometric
    [trapezoid] Trapezoid
    [xinjiang] Xinjiang
    [taofang] Taofang
   *[battle-group] Battle Group
}
stop-chengfang = Chengfang is a kind of Fangqi, the “square chess” of north-west China. These folk games have no inventor, and are played on lines scratched in the ground.
stop-shape = Richu invented Shape Chess in Guangzhou in 2010. These are its rules of 2022.
stop-seven-square = Seven-Square is a large Fangqi game from north-west China, where each village has its own way to play. Ningxia and Xinjiang list Fangqi as intangible cultural heritage.
stop-torus = Jianying Ji invented this chess on a ring in 2001. He gave it the spacious pieces of Ralph Betza.
stop-geometric = Do Duc Luong invented this game in Vietnam. There it is called Cờ hình.
stop-trapezoid = Trapezoid is a small folk game of the Fangqi family, from north-west China. Its board is reconstructed, and with best play it is a draw.
stop-xinjiang = Xinjiang lists Fangqi as intangible cultural heritage. Its board has a cross in the middle, along which stones may step too.
stop-taofang = Taofang is a Fangqi folk game from north-west China, played on nested squares. Its board is reconstructed.
stop-battle-group = This is ordinary chess between teams, who may not confer. It is defined by the essay “Battle Group Chess”.

## Today, and the puzzle run

today = Today
today-title = Today, { $date }
today-banner = { $days ->
    [0] A puzzle and a short game
    [1] A streak of 1 day
   *[other] A streak of { $days } days
}
today-streak = { $days ->
    [0] Begin a streak
    [1] A streak of 1 day
   *[other] A streak of { $days } days
}
today-rule = Try the puzzle or finish the short game each day, win or lose. One missed day is forgiven, but not two in a row.
today-puzzle = Puzzle: { $game }
today-puzzle-open = Rated { $rating }, to suit you
today-puzzle-solved = Rated { $rating }, solved at the first try
today-puzzle-missed = Rated { $rating }, missed at the first try
today-game = Short game: { $game }
today-game-open = Everybody’s position today, against { $name }
today-game-won = Won against { $name }
today-game-drawn = Drawn against { $name }
today-game-lost = Lost against { $name }
today-run = Puzzle run: { $game }
today-copy = Copy the result
today-copied = The result is on the clipboard.
today-shared = Fangyuan, { $date }
run-name = Three minutes of puzzles
run-about = As many as you can in three minutes. { $best ->
    [0] They get harder as you go.
   *[other] Your best is { $best }.
}
run-begin = Puzzle run
run-puzzle = Run, puzzle { $number }
run-left = { $time } left
run-rule = A miss goes on to the next
run-skip = Skip
run-over = The run is over
run-score = { $solved } solved
run-best = Your best in this game is { $best }.
run-again = Again

## Progress

progress = Progress
progress-not-begun = Not played yet
progress-lesson = Lesson taken
progress-rating = rated { $rating }
progress-results = { $won } won, { $drawn } drawn, { $lost } lost
progress-level = level { $level } beaten
progress-solved = { $solved ->
    [1] 1 puzzle
   *[other] { $solved } puzzles
}
progress-games = { $game }: rated { $rating }
progress-no-games = Finish a full game against one of the twelve animals, and your rating is drawn here.
progress-no-tries = Try a puzzle, and your rating is drawn here.
progress-house = A house variant has no puzzles.
habit = Your commonest mistake
habit-none = The coach has found none yet. Review a game that you have played, and it is counted here.
habit-practise = Puzzles for it
habit-found = { $habit ->
    [MissesGains] You pass over a capture or a score.
    [MissesWins] You pass over a win.
    [AllowsGains] You let the other side capture or score.
   *[AllowsWins] You let the other side win.
} The coach has seen it { $count ->
    [1] once, in
   *[other] { $count } times, most often in
} { $game }.
