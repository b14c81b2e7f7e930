## Export, import, and the Move games screen

imported-added =
    { $count ->
        [one] Added 1 game.
       *[other] Added { $count } games.
    }
imported-already =
    { $count ->
        [one] 1 was here already.
       *[other] { $count } were here already.
    }
imported-unfinished =
    { $count ->
        [one] 1 unfinished game can now be continued.
       *[other] { $count } unfinished games can now be continued.
    }
imported-levels =
    { $count ->
        [one] Added 1 level.
       *[other] Added { $count } levels.
    }
imported-drafts = Unsaved changes to the levels came too.
imported-settings =
    { $count ->
        [one] Took 1 setting.
       *[other] Took { $count } settings.
    }
imported-names-taken =
    { $count ->
        [one] 1 level was left out, because another level here has its name: { $names }.
       *[other] { $count } levels were left out, because other levels here have their names: { $names }.
    }
imported-failed =
    { $count ->
        [one] 1 file could not be imported
       *[other] { $count } files could not be imported
    }

bundled = Saved { $count ->
        [one] 1 game
       *[other] { $count } games
    } as { $file }
bundled-with-unfinished = Saved { $count ->
        [one] 1 game
       *[other] { $count } games
    } and { $unfinished ->
        [one] 1 unfinished game
       *[other] { $unfinished } unfinished games
    } as { $file }

button-move_games = Move games
move-save = Save my games as a file
move-save-explained = Every game, finished or not. Your records, levels, settings and progress in lessons and drills go with them.
move-add = Add games from a file
move-add-explained = What is here already is skipped. Your own levels and the settings that you changed here stay as they are.
move-on-desktop = On a computer, "lovesweeper import FILE" reads such a file, and "lovesweeper export all mine.games" writes one.
move-cut-off = The last file was only partly added. Add it again under Move games, and the rest will come.
move-working = Working...
move-adding = Reading the file: { $percent }%. New games so far: { $count }. You can play meanwhile.
move-wait = Another file is still being read. Choose { $file } again when that is done.
move-nothing = No game has been played here yet, so there is nothing to save.
move-foreign = { $file } is not a file of games. Choose one whose name ends in .games.
move-too-large = { $file } is too large: a file of games has at most { $most } MB.

store-too-many-to-bundle = the oldest { $count } games do not fit into one file: copy the data folder instead
