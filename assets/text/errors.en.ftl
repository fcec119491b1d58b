## Words that cannot be read

not-a-point = “{ $text }” is not a point, such as d4
not-an-action = “{ $text }” is not an action, such as d4, d4-d5, d4:e5, xd4, e2e4, @rider or pass
no-such-move = “{ $text }” is no legal move here
ambiguous-move = “{ $text }” could be { $one } or { $other }
not-a-role = “{ $text }” is not a role
not-a-player = “{ $text }” is not “human”, “engine”, a level from 1 to 8, or an opponent such as “rabbit”
not-a-level = there is no level { $level }; the levels are 1 to 8
not-a-setting = “{ $text }” is not of the form OPTION=VALUE
game-unknown = there is no game “{ $id }”; the games are { $known }
option-unknown = this game has no option “{ $name }”{ $count ->
    [0] , nor any other
   *[other] ; it has { $known }
}
option-value = option { $name } cannot be “{ $value }”; it takes { $values }
option-head-start-too-large = option head-start must leave each side below the target of { $target }
action-fault = action { $number }: { $cause }

## Positions

position-fields = the position has { $found } fields, but needs { $form }
position-field = the position’s { $field } cannot be “{ $text }”
position-rows = the position has { $found } rows, but the board has { $expected }
position-size = the position has { $found } rows, but a board has { $min } to { $max }
position-row = rank { $rank } of the position has { $found } points, but the board has { $expected }
position-letter = rank { $rank } of the position has “{ $letter }”, which is no piece of this game
position-kings = the position gives { $colour } { $found } kings, not one
position-pawn-rank = the position has a pawn on { $point }, on a first or last rank
position-waiting-in-check = the position has { $colour } in check, although it is not { $colour }’s move
position-too-many-men = the position gives { $colour } more than 16 men or 8 pawns
position-impossible-check = the position has a check that no move could have given
position-role = the position’s role cannot have the move: { $reason }
position-doubled = the position has piece { $letter } twice, on { $one } and { $other }
position-too-many-rounds = the position lists more rounds than the game could have had
position-round-unclear = in the position both sides have the points for round { $round }, but ROUNDS does not say who took it
position-too-many-stones = the position gives { $colour } more than the { $owns } stones that it owns
position-empty-hand = the position has { $colour } to place, with an empty hand
position-stones-in-hand = the position’s phase is “{ $phase }”, although stones are still in hand
position-nothing-owed = the position’s phase is “open”, although no removal is owed
repaired-castling = castling right { $letter } was dropped: its king or rook is not at home
repaired-en-passant = en passant square { $point } was dropped: no pawn has just passed over it
repaired-round = round { $round } was given to { $colour }, who has the points for it
repaired-owed = the removals owed were cut to { $owed }, the enemy’s stones on the board

## Files

file-fault = { $file }: { $cause }
file-syntax = line { $line }: { $cause }
file-empty = it is empty
file-newer = its format is { $found }, from a newer Fangyuan; this one reads up to format { $known }
file-set-aside = a damaged file was set aside as { $file }: { $cause }
file-too-large = it is larger than { $megabytes } MB
file-unreadable = { $file } was not written, because it could not be read again: { $cause }
not-an-encoding = “{ $text }” is not an encoding, such as utf-8, gbk, big5 or windows-1252
encoding-guessed = { $file } is not plain Unicode, and was read as { $encoding }
encoding-lossy = { $file } was read as { $encoding }, and the bytes that do not fit it were replaced
encoding-flag = { $notice }; choose another encoding with --encoding, such as --encoding utf-8
encoding-save-again = { $notice }; if its words look wrong, save it as UTF-8
no-data-dir = this system has no folder for application data; name one with --data-dir
record-order = entry { $entry } follows entry { $after }, which does not come before it
record-end = the record’s “end” or “undone” points outside its entries
record-too-long = the game has more than the limit of { $max } actions
record-refused = entry { $entry }, { $step }, is refused: { $reason }

## Files that people type

ron-not-settings = it must hold settings in round brackets, such as (format: 1)
ron-expected = { $field } cannot be { $text }; it takes { $form }, such as { $example }
ron-range = { $field } cannot be { $text }, which is outside what it takes
ron-refused = { $field }: { $cause }
ron-unknown = there is no setting “{ $field }”; the settings here are { $known }
ron-ignored = there is no setting “{ $field }”
ron-left-out = { $cause }. It was left out, and the rest was kept. The file is copied to the folder “damaged” before it is next saved
ron-missing = the setting “{ $field }” is missing
ron-twice = the setting “{ $field }” is given twice
ron-form-flag = true or false
ron-form-number = a whole number
ron-form-text = words in quotes
ron-form-tuple = { $count } { $count ->
    [1] value
   *[other] values
} in round brackets
ron-form-map = names with their values, in braces
ron-form-struct = settings in round brackets
ron-form-choice = one of { $names }
ron-smart-quotes = it has smart (curly) quotes; type straight ones, as in { $field }: "…"
ron-wide-space = it has a full-width space; type an ordinary one
ron-wide-sign = it has the full-width “{ $sign }”; type the ordinary “{ $plain }”
ron-quote-open = a quote is not closed; write { $field }: "…",
ron-bracket-open = the file ends before every bracket and quote is closed
ron-comma = a comma is missing after { $field }; write { $field }: …,
ron-unreadable = “{ $text }” cannot be read; put words in double quotes and end each setting with a comma, such as { $field }: "…", or { $field }: 1,

## Records

pgn-no-game = no game was found; the text begins “{ $text }”
pgn-move = move { $number }, { $text }: { $cause }
pgn-null-move = move { $number } is a null move, so the game stops there, and the rest is kept as a comment
pgn-letters = the moves were read { $how }
pgn-ambiguous = “{ $text }” is ambiguous: it is the { $one_piece }’s move { $one } { $one_how }, and the { $other_piece }’s move { $other } { $other_how }; write it as { $one } or { $other }
pgn-in-language = with { $language } piece letters ({ $letters } for king, queen, rook, bishop and knight)
pgn-with-novelties = if the N marks a novelty
pgn-language = { $language ->
    [french] French
    [spanish] Spanish or Italian
    [portuguese] Portuguese
    [german] German
    [dutch] Dutch
    [polish] Polish
    [russian] Russian
    [chinese] Chinese
   *[english] English
}
pgn-no-position = the SetUp tag promises a position, but no FEN tag gives one, so the game starts as usual
pgn-tag-twice = the tag { $name } is given twice, with different values
pgn-tag-open = the tag { $name } is not closed
pgn-comment-open = a comment is not closed
pgn-variation-open = a variation is not closed
pgn-variation-early = a variation has no move to stand in for
pgn-too-deep = variations are nested deeper than the limit of { $max }
pgn-stray = “{ $sign }” is out of place
pgn-command = the “{ $verb }” command cannot be read
pgn-variant = the variant “{ $name }” is none of Fangyuan’s games
pgn-results-differ = the Result tag and the result after the moves differ
pgn-result-wrong = the result is not the one that the moves lead to, { $result }
pgn-definition = the variant in the tag FangyuanVariant is refused: { $cause }
pgn-definition-damaged = the tag FangyuanVariant is damaged, or has been cut short
pgn-drawing = “{ $text }” was kept, but is not drawn: a drawing is G, R, B or Y and one or two points of the board, and a position has at most { $max }
json-malformed = it is not a record of AbstractPlay’s ({ $cause })
json-game = “{ $name }” is not Shape Chess, the only game of AbstractPlay’s that can be opened
json-variant = the variant “{ $name }” is unknown; a board’s size and the points that win are known
json-out-of-turn = it is not that player’s turn
game-fault = game { $number }: { $cause }
not-a-form = “{ $text }” is not ron, pgn, svg, png or gif
games-skipped = { $skipped } of { $total } games { $skipped ->
    [1] was
   *[other] were
} skipped
convert-ending = { $file } must end in .ron, .pgn, .svg, .png or .gif
convert-which = { $file } has { $total } games; choose one with --game, from 1 to { $total }, or write them all to a folder with --each
convert-in-place-encoding = { $file } was left as it is, since its words may have been misread; write to another file, or name an encoding that fits with --encoding
convert-in-place-notice = { $file } was left as it is, since its moves would not be written as they were; write to another file
convert-in-place-games = { $file } was left as it is, since its other games would be lost; write to another file
convert-after = --after must be from 0 to { $actions }, the number of the game’s actions
convert-no-picture = the flags for pictures need .svg, .png or .gif
export-unreadable = the game was not written, because it could not be read again: { $cause }
export-cancelled = the export was cancelled
animation-too-long = the game has { $moves } moves, and an animation holds at most { $max }
diagram-caption = a caption has at most { $max } characters
diagram-missing = the fonts lack “{ $characters }”, so the picture has boxes there; an SVG can show them
diagram-failed = the picture could not be made: { $cause }

## Fangqi variants

variant-id = the id “{ $id }” must be 1 to { $max } small letters, digits and hyphens
variant-id-reserved = the id “{ $id }” belongs to a built-in game
variant-id-taken = another variant has the id “{ $id }” already
variant-name = the name must have 1 to { $name } characters, and “about” at most { $about }
variant-too-many-points = it has { $found } points, and the limit is { $max }
variant-too-many-patterns = it has more than the limit of { $max } patterns
variant-point-twice = point { $point } is listed twice
variant-point-alone = no line reaches point { $point }
variant-unknown-point = “{ $text }” names { $point }, which is not among the points
variant-too-short = “{ $text }” must name two or more different points
variant-no-pattern = it has no pattern, so nothing could be captured
variant-pattern-twice = the pattern “{ $text }” is listed twice
variant-captures-nothing = the pattern “{ $text }” must capture at least one stone
variant-too-many-stones = it has { $stones } stones for { $points } points
variant-uneven-stones = the first side must have as many stones as the second, or one more, not { $first } against { $second }
variant-lost-at-start = a side starts with { $stones } stones, but loses with { $loses }
variant-torus-board = a torus needs points that fill a rectangle from a1, at least { $min } each way

## The club

name-taken = there is a “{ $name }” already
name-length = a name has 1 to { $max } characters
series-needs-five = a five-game match needs two teams of five

## The computer, matches and engines

best-game-over = the game is over, so there is no action to choose
not-solvable = only taofang, and Fangqi games of up to 12 points such as chengfang and trapezoid, can be solved
solve-out-of-time = the time ran out before the game was solved
solve-uneven-hands = no game leads to these hands, and too many stones are still in them to solve the position
not-a-contestant = “{ $text }” is not a level from 1 to 8, an opponent such as rabbit, random, greedy, uct, uci:PATH or ugi:COMMAND
not-an-aim = “{ $text }” is not largest, defence, win-1, win-2 or win-3
not-a-match-log = { $file }: line { $line } is not a game of a match
not-sprt-bounds = “{ $text }” is not two rising Elo differences between -1000 and 1000, such as 0,20
match-other-builds = the log’s games by other builds do not count ({ $count })
uci-not-chess = UCI serves only the two chess games
uci-no-option = the engine has no option “{ $name }”
uci-silent = the engine did not answer with “{ $answer }”
engine-not-a-command = the engine’s command is empty, or leaves a quotation open
engine-not-started = the engine could not be started ({ $cause })
engine-ended = the engine ended before it answered with “{ $answer }”
engine-illegal = the engine’s answer cannot be played: { $cause }
engine-no-analysis = the engine gave no line of play with a score
engine-unknown = “{ $text }” is no command of this engine
engine-no-position = there is no position, since the last one was refused

## Starting the game

no-display = no display was found; run the game from a desktop session, or set DISPLAY or WAYLAND_DISPLAY
no-graphics = no usable graphics driver was found; update yours, or on Debian and Ubuntu install mesa-vulkan-drivers
no-library = the window could not be opened ({ $cause }); on Debian and Ubuntu, start the game with ./play, which installs what it needs
graphics-lost = the graphics device failed ({ $cause }); your game is saved, so start Fangyuan again to go on
graphics-lost-unsaved = the graphics device failed ({ $cause }), and the last moves could not be saved: { $why }
output-failed = the output could not be written: { $cause }
