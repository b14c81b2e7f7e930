#!/usr/bin/env bash
# Draws the web app's icons from lovesweeper.svg. It needs Debian's librsvg2-bin and pngquant.
set -euo pipefail
cd "$(dirname "$0")"

# Takes the icon's name, its side, the side of the drawing within it, and the colour around that.
draw() {
    local margin=$((($2 - $3) / 2))
    rsvg-convert lovesweeper.svg --page-width "$2" --page-height "$2" --width "$3" --height "$3" \
        --left "$margin" --top "$margin" --background-color "$4" |
        pngquant --speed 1 --nofs --strip 64 >"../../crates/web-app/page/icons/$1.png"
}

draw icon-192 192 192 transparent
draw icon-512 512 512 transparent
# A phone cuts its own shape from these. Of the first, only a circle of four fifths is sure to show.
draw icon-maskable 512 368 '#f7a8c0'
draw apple-touch-icon 180 154 '#f7a8c0'
