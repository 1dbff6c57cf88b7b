# The Python functions of release 0.2.0. Never adapt this file: each call that it allows is promised.

from collections.abc import Iterable, Iterator, Sequence
from os import PathLike
from typing import Any, Literal, SupportsIndex, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from jenga import (
    Corner,
    Drawing,
    FoundGame,
    GenusRoutes,
    Hole,
    Inspection,
    Move,
    Solution,
    Statics,
    Tower,
)

_Int = SupportsIndex
_Ints = SupportsIndex | Iterable[SupportsIndex]
_Tower = Tower | str
_Move = Sequence[SupportsIndex] | str
_Support = Literal["any", "axis"]
_Path = str | PathLike[str]
_Scale = tuple[float, float, float] | None

__version__: str

def start_tower(n: _Int, k: _Int) -> Tower: ...
def paper_tower(n: _Int, k: _Int) -> Tower: ...
def formula(n: _Int, k: _Int, *, locked: _Int = 1) -> int: ...
def legal_moves(
    tower: _Tower, *, support: _Support = "any", locked: _Int = 1, standing: bool = False
) -> list[Move]: ...
def play(
    tower: _Tower,
    *moves: _Move,
    support: _Support = "any",
    locked: _Int = 1,
    standing: bool = False,
) -> Tower: ...
def why_illegal(tower: _Tower, *, support: _Support = "any", locked: _Int = 1) -> str | None: ...
def moves_to(tower: _Tower, *, support: _Support = "any", locked: _Int = 1) -> list[Move]: ...
@overload
def search(
    n: _Int,
    k: _Int,
    *,
    support: _Support = "any",
    locked: _Int = 1,
    method: Literal["dp", "exhaustive", "play"] = "dp",
    standing: Literal[False] = False,
) -> FoundGame: ...
@overload
def search(
    n: _Int,
    k: _Int,
    *,
    support: _Support = "any",
    locked: _Int = 1,
    method: Literal["dp", "play"] = "dp",
    standing: bool,
) -> FoundGame | None: ...
def search_for_genus(
    n: _Int, k: _Int, genus: _Int, *, support: _Support = "any", locked: _Int = 1
) -> FoundGame | None: ...
def search_by_move(
    n: _Int, k: _Int, *, support: _Support = "any", locked: _Int = 1
) -> list[FoundGame]: ...
def count(
    n: _Int, k: _Int, *, support: _Support = "any", locked: _Int = 1, symmetry: bool = False
) -> int: ...
def count_by_genus(
    n: _Int, k: _Int, *, support: _Support = "any", locked: _Int = 1, symmetry: bool = False
) -> dict[int, int]: ...
def towers(
    n: _Int, k: _Int, *, support: _Support = "any", locked: _Int = 1, genus: _Int | None = None
) -> Iterator[Tower]: ...
def random_towers(
    n: _Int,
    k: _Int,
    *,
    support: _Support = "any",
    locked: _Int = 1,
    seed: _Int | None = None,
    genus: _Int | None = None,
    play: bool = False,
    standing: bool = False,
) -> Iterator[Tower]: ...
@overload
def solve(
    tower: _Tower, *, support: _Support | None = None, locked: _Int = 1, standing: bool = False
) -> Solution: ...
@overload
def solve(
    n: _Int, k: _Int, *, support: _Support | None = None, locked: _Int = 1, standing: bool = False
) -> Solution: ...
def genus(tower: _Tower, *, quick: bool = False) -> int: ...
def genus_routes(tower: _Tower, *, union: bool = False) -> GenusRoutes: ...
def corners(tower: _Tower) -> list[Corner]: ...
def holes(tower: _Tower) -> list[Hole]: ...
def is_balanced(tower: _Tower) -> bool: ...
def stands(tower: _Tower) -> bool: ...
def statics(tower: _Tower) -> Statics: ...
def read_tower(path: _Path) -> Tower: ...
def read_moves(path: _Path) -> list[Move]: ...
def mesh(
    tower: _Tower, *, scale: _Scale = None
) -> tuple[NDArray[np.float64], NDArray[np.int64]]: ...
@overload
def inspect(path: _Path, *, weld: float | None = None) -> Inspection: ...
@overload
def inspect(vertices: ArrayLike, faces: ArrayLike, *, weld: float | None = None) -> Inspection: ...
def draw(
    tower: _Tower,
    *,
    title: str | None = None,
    colour_types: bool = False,
    scale: _Scale = None,
    holes: bool = False,
    floor: _Int | None = None,
    view: tuple[float, float] | None = None,
    bare: bool = False,
) -> Drawing: ...
def export(
    tower: _Tower,
    path: _Path,
    *,
    title: str | None = None,
    colour_types: bool = False,
    scale: _Scale = None,
    holes: bool = False,
    floor: _Int | None = None,
    view: tuple[float, float] | None = None,
    bare: bool = False,
    triangulate: bool = False,
    support: _Support = "any",
    locked: _Int = 1,
) -> None: ...
def verify(
    n: _Ints = ...,
    k: _Ints = ...,
    *,
    support: _Support = "any",
    locked: _Int = 1,
    quick: bool = False,
    standing: bool = False,
) -> list[dict[str, Any]]: ...
def audit(n: _Ints = ..., k: _Ints = ...) -> list[dict[str, Any]]: ...
