## Levels, the menu, and a level of one's own

menu-title = lovesweeper
menu-continue = Continue { $level }
menu-play = Play { $level }
menu-play-again = Play { $level } again
menu-solver = Watch the solver play
all-levels = All levels
all-levels-detail = Shapes, puzzles and your own
button-fair_guesses = Play with fair guesses
menu-unfinished = Other unfinished games
menu-described = { $description } - { $rules }

levels-built-in = Levels: built in. Add your own with: lovesweeper levels edit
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
rule-any = unprotected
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
rule-opening-explained = The first cell and its neighbours are safe.
rule-safe-explained = Only the first cell is sure to be safe.
rule-any-explained = Even the first cell may be a { -heart }.
rule-no-guess-explained = Logic alone wins from the first click.
rule-fair-explained = A guess that you cannot avoid is always safe.
rule-strict-explained = Any guess loses, even a lucky one.
rule-lives-explained = You have { $lives } lives, and each { -heart } that you open costs one.
rule-last-flag-explained = The last flag ends the game: won if all flags are right, lost if not.
rule-hex-explained = Hexagons touch six cells. Even rows sit half a cell to the right.
rule-wrap-explained = Opposite edges touch.
rule-shape-explained = The board has a shape of its own.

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
custom-keys = Type a number, or step it with Left and Right. Enter plays.
custom-number = { $field } needs a whole number.
custom-saved = Added { $name } to { $file }
custom-change = Save the changes
custom-copy = Add as a new level
custom-remove = Remove from the menu
custom-changed = Changed { $name } in { $file }

removal-title = Remove { $name }?
removal-keep = No, keep it
removal-remove = Yes, remove it
removal-explained = It is taken out of the levels file. Its games stay in your history.
removal-done = Removed { $name } from { $file }

shipped-title = Replace { $name }?
shipped-explained = This level comes with the game. Yours would take its place in the levels file.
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
editor-has-the-mistake = To mend it, choose More and then Edit levels.
editor-saved = Your levels are saved.
editor-saved-faulty = Saved, but these levels cannot be played until the mistake is mended.
editor-draft-kept = Your changes to the levels are not saved. They wait in the editor.
editor-keep-editing = No, keep editing
editor-discard-title = Discard your changes?
editor-discard-explained = The editor goes back to the levels as they were last saved.
editor-discard-yes = Yes, discard them
editor-clash-title = Replace the other changes?
editor-clash-explained = The file has been changed elsewhere, and those changes cannot be combined with yours. If your text has a mistake, mend it and save again.
editor-overwrite = Yes, keep only mine
editor-changed-elsewhere = the file has been changed elsewhere, in a way that clashes with your changes
editor-too-long = The editor takes a levels file of at most { $most } KB.
