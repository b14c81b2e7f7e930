## Export, import, and the Move games screen

imported-added =
    { $count ->
        [one] Added 1 game.
       *[other] Added { $count } games.
    }
imported-already =
    { $count ->
        [one] 1 game was here already.
       *[other] { $count } games were here already.
    }
imported-nothing = Nothing was added.
imported-unfinished =
    { $count ->
        [one] Added 1 unfinished game.
       *[other] Added { $count } unfinished games.
    }
imported-levels =
    { $count ->
        [one] Added 1 level.
       *[other] Added { $count } levels.
    }
imported-drafts = Added your unsaved changes to the levels.
imported-settings =
    { $count ->
        [one] Brought over 1 setting.
       *[other] Brought over { $count } settings.
    }
imported-names-taken =
    { $count ->
        [one] Left out 1 level whose name is taken here: { $names }.
       *[other] Left out { $count } levels whose names are taken here: { $names }.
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
move-save-explained = Every game, finished or not, with your records, levels, settings, lessons and drills.
move-add = Add games from a file
move-add-explained = Nothing is added twice. Your own levels and settings stay as they are.
move-on-desktop = On a computer, "lovesweeper import FILE" reads such a file, and "lovesweeper export all mine.games" writes one.
move-cut-off = Only part of the last file was added. Add it again under Move games to get the rest.
move-working = Working...
move-adding = Reading the file: { $percent }%. New games so far: { $count }. You can play meanwhile.
move-wait = Another file is still being read. Choose { $file } again when that is done.
move-nothing = You have not played here yet, so there is nothing to save.
move-foreign = { $file } is not a file of games. Choose one whose name ends in .games.
move-too-large = { $file } is too large: a file of games can be at most { $most } MB.

store-too-many-to-bundle = the oldest { $count } games do not fit into one file: copy the data folder instead
