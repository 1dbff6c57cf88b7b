"""The genus of Jenga towers: surfaces, holes, statics, searches and counts.

>>> import jenga
>>> best = jenga.search(3, 18)
>>> best.genus, len(jenga.holes(best.tower)), jenga.stands(best.tower)
(48, 48, True)

The (n,k) game starts from k levels of n blocks. Its rules are the keywords `support`, which is
"any" or "axis", and `locked`. A bad value raises a subclass of ValueError.
"""

from jenga._core import __version__
from jenga._errors import CheckFailure, Error, IllegalMove, InputError, LimitError, ReadingWarning
from jenga._files import draw, export, inspect, mesh, read_moves, read_tower
from jenga._games import (
    audit,
    count,
    count_by_genus,
    formula,
    random_games,
    random_towers,
    search,
    search_by_move,
    search_for_genus,
    set_threads,
    solve,
    towers,
    verify,
)
from jenga._towers import (
    corners,
    genus,
    genus_routes,
    holes,
    is_balanced,
    legal_moves,
    moves_to,
    paper_tower,
    play,
    stands,
    start_tower,
    statics,
    why_illegal,
)
from jenga._values import (
    Contact,
    Corner,
    Drawing,
    FoundGame,
    GenusRoutes,
    Hole,
    Inspection,
    Motion,
    Move,
    PlayedGame,
    Solution,
    Statics,
    Tower,
)

__all__ = [
    "CheckFailure",
    "Contact",
    "Corner",
    "Drawing",
    "Error",
    "FoundGame",
    "GenusRoutes",
    "Hole",
    "IllegalMove",
    "InputError",
    "Inspection",
    "LimitError",
    "Motion",
    "Move",
    "PlayedGame",
    "ReadingWarning",
    "Solution",
    "Statics",
    "Tower",
    "__version__",
    "audit",
    "corners",
    "count",
    "count_by_genus",
    "draw",
    "export",
    "formula",
    "genus",
    "genus_routes",
    "holes",
    "inspect",
    "is_balanced",
    "legal_moves",
    "mesh",
    "moves_to",
    "paper_tower",
    "play",
    "random_games",
    "random_towers",
    "read_moves",
    "read_tower",
    "search",
    "search_by_move",
    "search_for_genus",
    "set_threads",
    "solve",
    "stands",
    "start_tower",
    "statics",
    "towers",
    "verify",
    "why_illegal",
]
