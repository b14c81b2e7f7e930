## What is hidden on the board, in the theme that draws mines

-heart = mine
-hearts = mines
-Heart = Mine
-Hearts = Mines
-went-off = a mine went off
-exploded = an exploded mine
