# The club
club = Club
club-players = Players · { $here } here
club-enrol = Add the player
club-remove = Remove { $name }
club-bring-back = Bring { $name } back
club-is-here = { $name } is here
club-here = here
club-away = away
club-game = Rated game
club-game-about = A rated game has no hints. Only the organiser can pause it, take a move back or void it.
club-match = Five-game match
club-team = Team { $number }
club-next-game = Play game { $game } of { $games }
club-back = Back to the club
club-rankings = Rankings
club-of-players = Players
club-of-teams = Teams
club-unranked = Nobody is ranked until a rated game has been played.
organiser = Organiser
pin = PIN
pin-new = New PIN
pin-change = Set
pin-needed = Type the organiser’s PIN.
make-void = Void the game
make-count = Let it count again
adjourn = Adjourn, and go to the club
club-nobody = Add the players who are here: type their names, or paste a class list.
club-which-game = Game
club-sitting-out = Sitting out: { $names }
club-change = { $name } { $rating } ({ $change })
club-changes = New ratings: { $changes }
club-unsaved = The results are not on disk yet: { $cause }. Saving is tried again every second, so keep the game open.
pin-none = Without a PIN, anyone can change the club.
pin-set = Every change needs the PIN.
pin-wrong = That is not the PIN.
pin-remove = Remove the PIN
pin-lock = Lock
setup-names = Names
setup-name = { $colour }’s name
setup-member = Pick a member as { $colour }

# Members
member-name = Their name
member-name-back = Call them { $name } again
member-remove = Remove from the club
member-games = Rated games
member-no-games = None yet. Tournament games count too.
member-result = { $halves ->
    [2] Won against { $name }
    [1] Drew with { $name }
   *[0] Lost to { $name }
}
list-add = Add a class list…
list-title = Add a class list
list-about = Paste or type the names, one to a line. Rows copied from a spreadsheet work too, and so does its CSV file.
list-names = The names
list-file = Or the path of a CSV file
list-confirm = { $names ->
    [0] Add the players
    [one] Add 1 player
   *[other] Add { $names } players
}
list-undo = Take the list out again
list-new = New: { $names }
list-known = Members already: { $names }
list-refused = { $more ->
    [0] Left out: { $rows }
   *[other] Left out: { $rows }; and { $more } more
}
list-no-name = it has no name
list-row = row { $row }: { $cause }
list-name = “{ $name }”: { $cause }
list-too-long = a list has at most { $max } rows
teams-edit = Teams…
teams-size = Players in a team
teams-size-about = Those who are here are dealt into level teams, in place of those below.
teams-deal = Deal the teams
teams-undo = Bring the old teams back
teams-add = Add the team
teams-pick = Pick a player for { $name }
profile-choose = Who is playing?
profile-about = Each member has their own journey, puzzles and games.
profile-first = This machine’s own
class = Class
class-about = What each member has done under their own name
class-medals = Medals
class-games = Games
class-line = { $name }: medals { $medals }, puzzles { $puzzles }, games { $games }

# Tournaments
tournament = Tournament
tournaments = Tournaments
tournament-new = New tournament
tournament-name = Its name
tournament-usual-name = { $game } tournament
tournament-for = For
tournament-system = Pairing
tournament-system-about = Swiss pairs like scores. In a round robin everyone meets everyone.
swiss = Swiss
round-robin = Round robin
tournament-rounds = Rounds
tournament-minutes = Minutes for a round
tournament-players = The { $count } players who are here take part. Others can join later.
tournament-teams = { $count ->
    [0] The club has no teams yet. Make them under Teams, above the list of players.
    [one] The club has only one team. Make more under Teams, above the list of players.
   *[other] The club’s { $count } teams take part.
}
tournament-start = Start
tournament-back = Back to the tournament
tournament-finished = Finished
tournament-unpaired = Not yet paired
tournament-delete = Delete the tournament
tournament-end = End it early
tournament-no-game = The variant “{ $game }” of this tournament is no longer there.
tournament-too-few = a round needs two players
tournament-over = the tournament has had all its rounds
tournament-changed = the tournament has changed since, so that was not done
tournament-full = a tournament has at most { $max } entrants
round-of = Round { $round } of { $rounds }
round-none = Check who takes part, and then pair the first round.
round-advice = The name on the left has { $colour } and moves first. Touch a result to enter it, or another to put it right.
round-advice-past = A result that is put right here changes the standings. Later pairings stay as they are.
round-pair = Pair round { $round }
round-play = Play here
round-earlier = The round before
round-later = The round after
round-waiting = { $games ->
    [one] 1 result to come in round { $round }
   *[other] { $games } results to come in round { $round }
}
round-bye = { $name } has no opponent this round, and gets a point
round-rests = { $name } rests this round
round-clock-start = Start the round’s clock
round-clock-reset = Reset
round-open = { $games ->
    [one] one game has no result yet
   *[other] { $games } games have no result yet
}
round-impossible = no pairing exists without a rematch, a second bye or unfair sides, so the tournament has to end early
score-other = Other results on board { $board }
score-absent = { $name } did not come
score-both-absent = Neither came
score-none = No result yet
score-forfeit = Forfeit
entrant-known = { $name } is in the tournament already
entrant-late = A late arrival’s name
entrant-add = Add
entrant-pick = Add one from the club
entrant-withdraw = Withdraw { $name }
entrant-withdrawn = { $name } (withdrawn)
entrant-return = Let { $name } back in
standings = Standings
standings-ties = Tie-breaks
tie-breaks = Equal points are parted by { $first }, then { $second }, then { $third }.
tie-buchholz = opponents’ points
tie-berger = beaten opponents’ points
tie-wins = wins
tie-direct = points against each other
wall = Show on the wall
wall-soon = The first round is about to be paired
wall-bye = has no game
wall-points = { $points } points
wall-tie-break = by tie-break
podium = Show the podium

# Files
ranking-export = This game’s ranking, as CSV for a spreadsheet.
export-form = What to save
export-csv = Standings (CSV)
export-trf = Report (TRF)
export-games = Games (PGN)
sheet-place = Place
sheet-rating = Rating
sheet-won = Won
sheet-drawn = Drawn
sheet-lost = Lost
sheet-points = Points
sheet-opponent = Round { $round } against
sheet-round = Round { $round } points
trf-line = line { $line }: { $cause }
trf-number = “{ $text }” is not a number
trf-entry = “{ $text }” is not an opponent, a colour and a result in their columns
trf-disagrees = its round { $round } disagrees with the line of number { $number }
trf-too-long = it has more than { $max } rounds
trf-empty = it has no line for a player, which begins with 001
trf-twice = the starting number { $number } is given twice
trf-unsupported = { $code } changes how a round is paired, and is not supported

# The pack
print = Print…
print-title = A pack to print
print-about = A PDF in black and white, with the parts that you switch on.
print-paper = Paper
print-letter = Letter
pack-part = { $part ->
   *[Board] A board, and counters to cut out
    [Rules] The rules on one page
    [Puzzles] Puzzle sheets with a key
    [Pairings] A pairing sheet
    [ScoreSheet] A score sheet
    [Torus] A paper torus
}
pack-board = Board
pack-glued = Opposite edges are joined: a piece that leaves at one comes back in at the other.
pack-counters = Counters
pack-cut = Cut along the lines. They last longer glued to card.
pack-key = Key to the puzzles
pack-key-about = The other side’s best answers are in brackets.
pack-flies = Your stones may jump to any empty point.
pack-points = { $colour } { $points }
pack-score = Score: { $first }, { $second }; the goal is { $goal }.
pack-round = { $name }, round { $round }
pack-round-blank = Tournament: ______________________    Round: ______
pack-score-sheet = Score sheet
pack-date = Date
pack-torus = A paper torus
pack-torus-how = Cut along the full lines, and fold back along the dashed ones. Roll each file into a square tube, and glue the tab below it behind its other end. Then glue the side tabs, so that the files bend into half a ring. Join the halves, d to e and h to a.
pack-ending = { $file } has to end in .pdf
pairings = Pairings
pairing-board = Board
pairing-result = Result
