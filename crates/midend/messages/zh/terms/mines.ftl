## What is hidden on the board, in the theme that draws mines

-heart = 地雷
-went-off = 踩到了地雷
-exploded = 炸开的地雷
