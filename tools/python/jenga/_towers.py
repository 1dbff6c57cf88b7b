"""One tower: its moves, its genus, its holes and its statics."""

from collections.abc import Sequence
from fractions import Fraction
from typing import SupportsIndex

from jenga import _core
from jenga._values import (
    Contact,
    Corner,
    GenusRoutes,
    Hole,
    Motion,
    Move,
    Statics,
    Support,
    Tower,
    TowerLike,
    word_of,
)


def start_tower(n: SupportsIndex, k: SupportsIndex) -> Tower:
    """The start of the (n,k) game: k full levels of n blocks."""
    return Tower(_core.start_tower((n, k, ("any", 1))))


def paper_tower(n: SupportsIndex, k: SupportsIndex) -> Tower:
    """Q(n,k), the paper's tower of the greatest genus, for n >= 2 and k >= 3."""
    return Tower(_core.paper_tower(n, k))


def legal_moves(
    tower: TowerLike,
    *,
    support: Support = "any",
    locked: SupportsIndex = 1,
    standing: bool = False,
) -> list[Move]:
    """Every move that the rules allow, ordered by level, slot and place.

    With standing=True, the tower must also stand once the block is lifted and placed.
    """
    return [Move(*move) for move in _core.legal_moves(word_of(tower), (support, locked), standing)]


def _numbers_of(move: Sequence[SupportsIndex] | str) -> Sequence[SupportsIndex]:
    if isinstance(move, str):
        return _core.parse_move(move)
    if len(move) != 3 or not all(hasattr(number, "__index__") for number in move):
        raise TypeError(
            f"expected a move, such as '2:1:3' (put * before a list of moves), not {move!r}"
        )
    return move


def play(
    tower: TowerLike,
    *moves: Sequence[SupportsIndex] | str,
    support: Support = "any",
    locked: SupportsIndex = 1,
    standing: bool = False,
) -> Tower:
    """The tower after the moves, as in play(tower, "1:2:1", (2, 2, 3)) or play(tower, *moves).

    Raises IllegalMove, naming the step and the rule that it breaks.
    """
    numbers = [_numbers_of(move) for move in moves]
    return Tower(_core.play(word_of(tower), numbers, (support, locked), standing))


def why_illegal(
    tower: TowerLike, *, support: Support = "any", locked: SupportsIndex = 1
) -> str | None:
    """Why no moves lead from a start to this tower, or None if some do."""
    return _core.why_illegal(word_of(tower), (support, locked))


def moves_to(
    tower: TowerLike, *, support: Support = "any", locked: SupportsIndex = 1
) -> list[Move]:
    """Moves from the start to a legal tower."""
    return [Move(*move) for move in _core.moves_to(word_of(tower), (support, locked))]


def genus(tower: TowerLike, *, quick: bool = False) -> int:
    """The genus of the tower's surface, on which Euler, Descartes and the runs must agree.

    With quick=True it comes from the runs alone, and no mesh is built.
    """
    return _core.genus_by_runs(word_of(tower)) if quick else _core.genus(word_of(tower))


def genus_routes(tower: TowerLike, *, union: bool = False) -> GenusRoutes:
    """The genus by each route, and the counts behind it. The exact Boolean union is slow."""
    return GenusRoutes(*_core.genus_routes(word_of(tower), union))


def corners(tower: TowerLike) -> list[Corner]:
    """Every vertex of type I, II or III, from the bottom up."""
    return [Corner(*corner) for corner in _core.corners(word_of(tower))]


def holes(tower: TowerLike) -> list[Hole]:
    """Every window and shaft. There are as many as the genus."""
    return [Hole(*hole) for hole in _core.holes(word_of(tower))]


def is_balanced(tower: TowerLike) -> bool:
    """Whether the centre of mass above each level is strictly inside the area that carries it.

    A tower that stands is balanced, but a balanced one may still fall.
    """
    return _core.is_balanced(word_of(tower))


def stands(tower: TowerLike) -> bool:
    """Whether the tower stands, decided exactly. A borderline one does not."""
    return _core.stands(word_of(tower))


def statics(tower: TowerLike) -> Statics:
    """The verdict "stands", "borderline" or "falls", with its checked proof in fractions."""
    verdict, denominator, contacts, blocks = _core.statics(word_of(tower))
    forces = (
        Contact._make([*place, tuple(Fraction(force, denominator) for force in numerators)])
        for *place, numerators in contacts
    )
    motion = (Motion(level, slot, *map(Fraction, speeds)) for level, slot, *speeds in blocks)
    return Statics(
        verdict,
        None if verdict == "falls" else tuple(forces),
        None if verdict == "stands" else tuple(motion),
    )
