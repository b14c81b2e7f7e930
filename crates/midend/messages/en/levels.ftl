## Levels, the menu, and a level of one's own

menu-title = lovesweeper
menu-continue = Continue { $level }
menu-play = Play { $level }
menu-play-again = Play { $level } again
menu-solver = Watch the solver play
all-levels = All levels
all-levels-detail = Shapes, puzzles and your own
button-fair_guesses = Play with fair guesses
menu-talk-first = { $level } is a good one to start with.
menu-unfinished = Other unfinished games
menu-described = { $description } - { $rules }

levels-built-in = To add your own levels, run: lovesweeper levels edit
levels-from = Levels: { $file }
levels-heading = { $group }:
levels-other = Other levels

unknown-level = there is no level called "{ $name }": the levels are { $known }
level-variant = { $level } + { $twist }
level-size = { $width }x{ $height }, { $mines ->
        [one] 1 { -heart }
       *[other] { $mines } { -hearts }
    }

rule-opening = safe opening
rule-usual = may need a guess
rule-safe = no free opening
rule-any = risky first cell
rule-no-guess = no guessing
rule-chance = ordinary guesses
rule-fair = fair guesses
rule-strict = strict guesses
rule-lives = { $lives ->
        [one] 1 life
       *[other] { $lives } lives
    }
rule-last-flag = win by flagging
rule-hex = hexagons
rule-wrap = edges join
rule-shape = shaped
rule-opening-explained = Your first move always opens a safe patch.
rule-safe-explained = Your first cell is safe, but it may be all that opens.
rule-any-explained = Even the first cell may be a { -heart }.
rule-no-guess-explained = You never have to guess.
rule-fair-explained = When you have to guess, you always guess right.
rule-strict-explained = Any guess loses, even a lucky one.
rule-lives-explained = You have { $lives } lives, and each { -heart } that you open costs one.
rule-last-flag-explained = Flag every { -heart } to win. If a flag is wrong when you place the last one, you lose.
rule-hex-explained = Each cell touches six others. Even rows sit half a cell to the right.
rule-wrap-explained = The edges join up: left touches right, and top touches bottom.
rule-shape-explained = The board is not a plain rectangle.

custom-title = Custom level
custom-shape = Keep the shape
custom-width = Width
custom-height = Height
custom-start = Start
custom-no-guess = No guessing
custom-guesses = Guesses
custom-chance = left to chance
custom-fair = fair
custom-strict = strict
custom-lives = Lives
custom-last-flag = Win by flagging
custom-hex = Hexagons
custom-wrap = Opposite edges join
custom-play = Play
custom-keep = Keep it
custom-name = Name
custom-save = Add to the menu
custom-keys = Type a number, or change it with Left and Right. Press Enter to play.
custom-number = { $field } needs a whole number.
custom-saved = Added { $name } to { $file }
custom-change = Save the changes
custom-copy = Add as a new level
custom-remove = Remove from the menu
custom-changed = Changed { $name } in { $file }

removal-title = Remove { $name }?
removal-keep = No, keep it
removal-remove = Yes, remove it
removal-explained = The level goes, but the games you played on it stay in your history.
removal-done = Removed { $name } from { $file }

shipped-title = Replace { $name }?
shipped-explained = This level comes with the game. Your version would take its place.
shipped-add = No, add mine beside it
shipped-replace = Yes, replace it

button-edit_levels = Edit levels
editor-save = Save
editor-discard = Discard changes
editor-unsaved = Not saved yet
editor-fine = No mistakes: { $count ->
        [one] 1 level
       *[other] { $count } levels
    }.
editor-has-the-mistake = To fix it, choose More and then Edit levels.
editor-saved = Your levels are saved.
editor-saved-faulty = Saved, but these levels cannot be played until you fix the mistake.
editor-draft-kept = Your changes are not saved yet. They are waiting for you in the editor.
editor-keep-editing = No, keep editing
editor-discard-title = Discard your changes?
editor-discard-explained = Your levels go back to how you last saved them.
editor-discard-yes = Yes, discard them
editor-clash-title = Replace the other changes?
editor-clash-explained = The file was changed elsewhere, and the two versions don't fit together. If yours has a mistake, fix it and save again.
editor-overwrite = Yes, keep only mine
editor-changed-elsewhere = the file has been changed elsewhere, in a way that clashes with your changes
editor-too-long = This levels file is too big to edit here. The limit is { $most } KB.
