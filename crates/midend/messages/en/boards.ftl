## Boards, codes, positions and replays that cannot be read.
## An error brings its own English, as $english.

find-no-games = { $english }
find-unknown = { $english }

import-foreign = { $english }
import-truncated = { $english }
import-other = { $english }

code-foreign = { $english }
code-mistyped = { $english }
code-newer = { $english }

game-id-wrong = { $english }
