## What is hidden on the board, in the themes that draw hearts

-heart = heart
-hearts = hearts
-Heart = Heart
-Hearts = Hearts
-went-off = a heart broke
-exploded = a broken heart
