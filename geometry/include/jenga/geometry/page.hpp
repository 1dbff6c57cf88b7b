#pragma once

#include <iosfwd>
#include <span>

#include <jenga/game/rules.hpp>
#include <jenga/geometry/drawing.hpp>

// One HTML file that needs nothing else, on which a reader can turn a tower, play the game, and see
// the holes and the vertices; docs/page.md describes it. The options give its title and how it
// first looks. A floor opens it cut there, with that floor's vertices marked unless only the holes
// are asked for. `bare` is ignored.
//
// Both functions take about as long as `measure_genus` on the last tower, and the file grows by
// about ten bytes a move. Before they write anything, they throw InputError for bad rules or
// options, LimitError for a tower too large to draw or a game too long, and CheckFailure if two
// counts of the last tower's genus disagree. They throw Error if the stream fails.

namespace jenga {

/// The page of any tower. If it is legal, the page holds the game that `moves_to` gives; if not,
/// the page says why.
void write_page(std::ostream& out, const Tower& tower, const Rules& rules,
                const PictureOptions& options);

/// The page of the given moves, which opens at their last tower. It also throws InputError if there
/// is no such game, and IllegalMove, naming the step, for a move that the rules forbid.
void write_game_page(std::ostream& out, const Game& game, std::span<const Move> moves,
                     const PictureOptions& options);

}  // namespace jenga
