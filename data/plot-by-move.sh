#!/usr/bin/env bash
# Prints an SVG plot of the real game's greatest genus after each move, with the jenga on the path.
set -euo pipefail

jenga search 3 18 --support axis --by-move --csv | awk -F, '
  function x(moves) { return 60 + 6 * moves }
  function y(genus) { return 350 - 6 * genus }
  function text(at_x, at_y, anchor, words) {
    printf "<text x=\"%d\" y=\"%d\" text-anchor=\"%s\">%s</text>\n", at_x, at_y, anchor, words
  }
  NR == 1 {
    for (i = 1; i <= NF; i++) column[$i] = i
    next
  }
  {
    moves = $column["moves"]
    genus = $column["max_genus"]
    points = points " " x(moves) "," y(genus)
    dots = dots "<circle cx=\"" x(moves) "\" cy=\"" y(genus) "\" r=\"2\" fill=\"#1f5fa8\"/>\n"
    if (genus > most) { most = genus; most_at = moves }
  }
  END {
    print "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"690\" height=\"400\" viewBox=\"0 0 690 400\""
    print " font-family=\"sans-serif\" font-size=\"14\">"
    print "<rect width=\"690\" height=\"400\" fill=\"white\"/>"
    for (tick = 0; tick <= 50; tick += 10) {
      printf "<path d=\"M%d %dH%d\" stroke=\"#ddd\"/>\n", x(0), y(tick), x(100)
      text(x(0) - 8, y(tick) + 5, "end", tick)
    }
    for (tick = 0; tick <= 100; tick += 10) text(x(tick), y(0) + 20, "middle", tick)
    text(x(0), 28, "start", "Greatest genus in the real game (n = 3, k = 18, support axis)")
    text(x(50), y(0) + 42, "middle", "moves made")
    print "<text transform=\"translate(22 " y(25) ") rotate(-90)\" text-anchor=\"middle\">genus</text>"
    print "<polyline fill=\"none\" stroke=\"#1f5fa8\" points=\"" points "\"/>"
    printf "%s", dots
    text(x(most_at) - 10, y(most) + 5, "end", most " at move " most_at)
    print "</svg>"
  }'
