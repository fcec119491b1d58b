## The library

library = Library
library-count = { $listed } of { $total } { $total ->
    [1] game
   *[other] games
}
library-empty = Every game that you play is kept here.
library-no-match = No game matches.
library-search = Search by game, name, date or result
library-all = All
library-players = { $first } against { $second }
library-length = { $date } · { $moves } { $moves ->
    [1] move
   *[other] moves
}
unfinished = Unfinished
finished = Finished
rename = Rename
game-title = A title
delete = Delete
undelete = Undo the deletion
deleted = Deleted: { $title }
library-unsaved = Not saved
select = Select
select-all = Select all
selected-count = { $games } selected
delete-selected = Delete these
restore = Restore
restore-selected = Restore these
deleted-many = { $games ->
    [1] One game is
   *[other] { $games } games are
} now in the bin.
restored-many = { $games ->
    [1] One game is
   *[other] { $games } games are
} back in the library.
bin = Bin
bin-leave = Back to the library
bin-empty = The bin is empty.
origin-any = Everyone’s
origin-own = Mine
origin-others = Imported
origin-link = from a link
origin-import = imported
origin-file = from { $file }
import-take-back = Take back this whole import
empty-bin = Empty the bin…
empty-bin-title = Empty the bin?
empty-bin-text = { $games ->
    [1] The game that you have deleted is
   *[other] The { $games } games that you have deleted are
} then gone for good.
empty-bin-confirm = Yes, empty it
game-in-use = that game is open in another copy of Fangyuan
opened-as-copy = That game is open in another copy of Fangyuan, so this is a copy of it.
dismiss = Dismiss
dismiss-all = Dismiss these and { $waiting } more

## In and out

share = Share and review
copy-position = Copy the position
copy-moves = Copy the moves
copied = Copied.
open-file = Open or paste…
open-file-about = The path of a saved game, a PGN file or an AbstractPlay record. You can also paste a position or moves, here or on any screen.
open = Open
paste = Paste from the clipboard
paste-fault = What was pasted cannot be used: { $cause }
path = The file’s path
browse = Browse…
browse-empty = No file was chosen. If no dialog appeared, this desktop has none: type the path instead.
importing = Reading games
import-cancelled = The import was cancelled { $percent }% of the way through. The games before that are in the library, and the rest were left out.
imported = { $loaded } { $loaded ->
    [1] game was
   *[other] games were
} added to the library{ $skipped ->
    [0] .
   *[other] , and { $skipped } skipped.
}
import-stopped = Reading has stopped, because saving fails: { $cause }
export = Export…
export-save = Save
export-replace = Replace that file
export-many = Export { $games ->
    [1] one game
   *[other] { $games } games
}
export-together = All the games go into one file.
export-each = Each game gets a file of its own, in this folder.
export-caption = A caption, if you want one
export-monochrome = Black and white, for print
exporting = Exporting
exported = Saved as { $file }
downloaded = { $file } is in your downloads
backup = Back up and restore
backup-about = One file holds your games, progress, settings and club, for any browser or desktop.
backup-make = Back up
restore-about = Restoring adds what a backup has, and takes nothing away.
restore-file = The backup’s file
restored = { $games ->
    [0] Restored. It had no game that was not here already.
    [one] Restored, with 1 game that is new here.
   *[other] Restored, with { $games } games that are new here.
}
backup-unknown = it is not a backup of Fangyuan
backup-cut = the backup has been cut short
backup-newer = the backup is from a later release of Fangyuan
form-ron = Saved game
form-pgn = PGN
form-svg = SVG diagram
form-png = PNG diagram
form-gif = GIF animation
diagram-in-hand = { $stones } in hand
diagram-on-board = { $stones } on the board
diagram-score = { $rounds ->
    [0] { $points } / { $goal }
    [1] 1 round · { $points } / { $goal }
   *[other] { $rounds } rounds · { $points } / { $goal }
}

## Review

review = Review
review-end = Back to the game
review-pass = Check the game
review-analysis = Moves and analysis
review-analysis-short = Analysis
review-next = Next
review-lines = Best lines
review-advice = Try any move. The game stays as it was.
review-line = Play line { $number }
graph = The game’s course
lapse-none = { $action } is sound
lapse-best = The computer would do the same.
lapse-other = The computer would choose { $best }.
lapse-mistake = { $action } is a mistake
lapse-blunder = { $action } is a blunder
lapse-missed = { $action } misses a score
retry = Retry
retry-title = Find something better
retry-text = The best lines are hidden until you move.
retry-found = { $action }: well found
comment = A comment on this position
variations = From here:
main-line = Main line
promote-line = Make this the main line

## The editor

edit-position = Set up a position
editor-advice = Choose a piece, then touch the board. Touching it again takes it off.
editor-over = This game is over already: { $result }.
editor-play = Play from here
editor-analyse = Analyse
editor-erase = Erase
editor-clear = Clear all
editor-start = Usual start
editor-side = To move
position-text = The position as text
option-white-short = White may castle short
option-white-long = White may castle long
option-black-short = Black may castle short
option-black-long = Black may castle long
option-first-score = { $first }’s points
option-second-score = { $second }’s points
option-first-hand = { $first }’s stones in hand
option-second-hand = { $second }’s stones in hand
option-owed = Removals owed
option-phase = Phase
option-phase-place = Placing
option-phase-open = Opening
option-phase-move = Moving
no-such-file = There is no file at this path.
encoding-about = If the words of { $file } look wrong, choose the line that reads right:
encoding-choose = { $notice }. If its words look wrong, press O to choose another reading.
export-over-source = { $file } was left as it is, since its words may have been misread. Export to another file.
unsaved = Not everything is saved
unsaved-text = { $games ->
    [0] Your latest progress or settings could not be saved, and are lost if you quit now.
    [1] The latest moves of a game could not be saved. Choose another folder for it, and open it from there later.
   *[other] The latest moves of { $games } games could not be saved. Choose another folder for them, and open them from there later.
}
unsaved-folder = Another folder
unsaved-save = Save there and quit
unsaved-quit = Quit without saving
comment-earlier = Earlier in the comment
comment-later = Later in the comment

## Links, and the browser

copy-link = Copy a link
link-copied = The link is copied. Whoever opens it sees what you see here.
link-copied-game = The link is copied. It holds the game as played, and none of your analysis.
link-copied-whole = The link is copied, with the variations, the comments and the title.
copy-link-whole = Copy a link with the analysis
link-older = That link is from earlier in this game. Here is the game as it stands now.
link-differs = This link differs from your game
link-differs-text = In your game, { $own }. In the link, { $theirs }. Whichever line you do not choose is kept as a variation.
link-follow = Follow the link
link-keep = Keep my game
moved-to-other-tab = That game has been opened in another tab, and goes on there.
link-unknown = This link names nothing that this version of Fangyuan has.
link-damaged = This link is damaged, or has been cut short. Ask for it again.
link-too-long = This game is too long for a link. Export it as a file instead.
link-refused = The game in this link cannot be opened: { $cause }
link-site = A link needs the game’s web address, which is that of a site where it can be played. Enter one in Settings, or send the game as a file with Export.
site = The game’s web address
site-example = For links, such as https://example.org/fangyuan/
pasted-text = A position, moves or a link
open-upload-about = Browse for a saved game or a PGN file, or drop one on the page. You can also paste a position, moves or a link.
browser-storage = This browser’s storage is full or switched off, so new moves and progress last only until the page is closed. Back up from the home screen’s menu. To make room, delete games in the library and empty its bin.
chinese-font-missing = The Chinese font could not be loaded, so the game is in English for now. Check the connection, and reload the page.
booth-take-home = Scan this to take it home, and play on in your phone’s browser.
booth-site = the game’s web address has to begin with https:// or http://
