"""Whole games: searching, checking, counting, listing and solving them."""

import itertools
import operator
from collections.abc import Iterable, Iterator
from typing import Any, Literal, SupportsIndex, cast, overload

from jenga import _core
from jenga._errors import InputError
from jenga._towers import start_tower
from jenga._values import (
    FoundGame,
    LazyIterator,
    Move,
    PlayedGame,
    Solution,
    Support,
    Tower,
    TowerLike,
    word_of,
)


def set_threads(t: SupportsIndex | None) -> None:
    """Use at most t threads from now on. None means every core, which is the default."""
    if t is not None and operator.index(t) < 1:
        raise InputError("the number of threads must be at least 1, or None for every core")
    _core.limit_threads(0 if t is None else t)


def formula(n: SupportsIndex, k: SupportsIndex, *, locked: SupportsIndex = 1) -> int:
    """The greatest genus in the (n,k) game by the formula, which is the paper's for locked=1."""
    return _core.formula((n, k, ("any", locked)))


def _found_game(
    genus: int, word: str, moves: list[tuple[int, int, int]], visited: int | None
) -> FoundGame:
    return FoundGame(genus, Tower(word), tuple(Move(*move) for move in moves), visited)


@overload
def search(
    n: SupportsIndex,
    k: SupportsIndex,
    *,
    support: Support = "any",
    locked: SupportsIndex = 1,
    method: Literal["dp", "exhaustive", "play"] = "dp",
    standing: Literal[False] = False,
) -> FoundGame: ...
@overload
def search(
    n: SupportsIndex,
    k: SupportsIndex,
    *,
    support: Support = "any",
    locked: SupportsIndex = 1,
    method: Literal["dp", "play"] = "dp",
    standing: bool,
) -> FoundGame | None: ...
def search(
    n: SupportsIndex,
    k: SupportsIndex,
    *,
    support: Support = "any",
    locked: SupportsIndex = 1,
    method: Literal["dp", "exhaustive", "play"] = "dp",
    standing: bool = False,
) -> FoundGame | None:
    """A shortest game to the greatest genus. The search does not use the formula, but its result
    is compared with the formula afterwards.

    The method is "dp", a recurrence; "exhaustive", over every legal tower; or "play", over every
    move. With standing=True the game stands at every step, and "dp" returns None if it finds no
    such game that reaches the recurrence's maximum.
    """
    found = _core.search((n, k, (support, locked)), method, None, standing)
    return None if found is None else _found_game(*found)


def search_for_genus(
    n: SupportsIndex,
    k: SupportsIndex,
    genus: SupportsIndex | Literal["max"],
    *,
    support: Support = "any",
    locked: SupportsIndex = 1,
) -> FoundGame | None:
    """A shortest game to exactly this genus, or None. It prefers a balanced tower."""
    found = _core.search(
        (n, k, (support, locked)),
        "dp",
        genus if isinstance(genus, str) else operator.index(genus),
        False,
    )
    return None if found is None else _found_game(*found)


def search_by_move(
    n: SupportsIndex, k: SupportsIndex, *, support: Support = "any", locked: SupportsIndex = 1
) -> list[FoundGame]:
    """A list whose item m is a game to the greatest genus that m moves can reach."""
    return [_found_game(*found) for found in _core.search_by_move((n, k, (support, locked)))]


def _listed(given: SupportsIndex | Iterable[SupportsIndex]) -> list[SupportsIndex]:
    # An iterable may be endless, so this takes only enough of it for the binding to refuse.
    numbers = given if isinstance(given, Iterable) else [given]
    return list(itertools.islice(numbers, _core.MOST_ITEMS + 1))


def verify(
    n: SupportsIndex | Iterable[SupportsIndex] = range(2, 13),
    k: SupportsIndex | Iterable[SupportsIndex] = range(2, 21),
    *,
    support: Support = "any",
    locked: SupportsIndex = 1,
    quick: bool = False,
    standing: bool = False,
) -> list[dict[str, Any]]:
    """Checks the formula for each width in n with each number of levels in k.

    Returns a dict for each game, with the fields of `jenga verify`, ready for pandas.
    """
    return _core.verify(_listed(n), _listed(k), (support, locked), quick, standing)


def audit(
    n: SupportsIndex | Iterable[SupportsIndex] = range(2, 13),
    k: SupportsIndex | Iterable[SupportsIndex] = range(2, 13),
) -> list[dict[str, Any]]:
    """Tries each statement of the paper, as printed, on a grid of games.

    Returns a dict for each statement, with the fields of `jenga audit`.
    """
    return _core.audit(_listed(n), _listed(k))


def count(
    n: SupportsIndex,
    k: SupportsIndex,
    *,
    support: Support = "any",
    locked: SupportsIndex = 1,
    symmetry: bool = False,
) -> int:
    """The number of legal towers. With symmetry=True, a tower and its reflections count as one."""
    return _core.count((n, k, (support, locked)), symmetry)


def count_by_genus(
    n: SupportsIndex,
    k: SupportsIndex,
    *,
    support: Support = "any",
    locked: SupportsIndex = 1,
    symmetry: bool = False,
) -> dict[int, int]:
    """A dict from each genus that occurs to its number of towers, counted as `count` does."""
    return _core.count_by_genus((n, k, (support, locked)), symmetry)


def towers(
    n: SupportsIndex,
    k: SupportsIndex,
    *,
    support: Support = "any",
    locked: SupportsIndex = 1,
    genus: SupportsIndex | Literal["max"] | None = None,
    symmetry: bool = False,
) -> Iterator[Tower]:
    """A lazy iterator over the legal towers, or over those of one genus.

    With symmetry=True, it gives only one of a tower and its reflections.
    """
    return LazyIterator(_core.towers((n, k, (support, locked)), genus, symmetry), Tower)


def random_towers(
    n: SupportsIndex,
    k: SupportsIndex,
    *,
    support: Support = "any",
    locked: SupportsIndex = 1,
    seed: SupportsIndex | None = None,
    genus: SupportsIndex | Literal["max"] | None = None,
    play: bool = False,
    standing: bool = False,
) -> Iterator[Tower]:
    """An endless iterator of legal towers drawn exactly uniformly, or of those of one genus.

    With play=True each is the last tower of a game of random moves. A seed gives the same towers
    as it does in the program.
    """
    game = (n, k, (support, locked))
    return LazyIterator(_core.random_towers(game, seed, genus, play, standing), Tower)


def _played_game(fields: tuple[str, list[tuple[int, int, int]], int, int, int]) -> PlayedGame:
    word, moves, genus, peak_genus, peak_move = fields
    return PlayedGame(
        Tower(word), tuple(Move(*move) for move in moves), genus, peak_genus, peak_move
    )


def random_games(
    n: SupportsIndex,
    k: SupportsIndex,
    *,
    support: Support = "any",
    locked: SupportsIndex = 1,
    seed: SupportsIndex | None = None,
    standing: bool = False,
) -> Iterator[PlayedGame]:
    """An endless iterator of games in which each allowed move is equally likely.

    A seed gives the same games as `jenga random --play` does.
    """
    return LazyIterator(_core.random_games((n, k, (support, locked)), seed, standing), _played_game)


def solve(
    tower: "TowerLike | SupportsIndex | None" = None,
    k: SupportsIndex | None = None,
    *,
    n: SupportsIndex | None = None,
    support: Support | None = None,
    locked: SupportsIndex = 1,
    standing: bool = False,
) -> Solution:
    """Who wins from a legal tower, as solve(tower), or from a game's start, as solve(n, k).

    Unless it is given, the support is "axis", or "any" with standing=True.
    """
    if k is None and n is None and tower is not None and not isinstance(tower, int):
        word = word_of(cast(TowerLike, tower))
    elif k is not None and (tower is None) != (n is None):
        word = start_tower(cast(SupportsIndex, tower if n is None else n), k).word
    else:
        raise TypeError("solve takes a tower, or else n and k")
    rules = (("any" if standing else "axis") if support is None else support, locked)
    nim_value, moves = _core.solve(word, rules, standing)
    return Solution(nim_value, tuple(Move(*move) for move in moves))
