## What is hidden on the board, in the themes that draw hearts

-heart = 爱心
-went-off = 碰碎了一颗爱心
-exploded = 碎了的爱心
