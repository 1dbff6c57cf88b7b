"""Rewrites the tables of towers and counts beside this file, or with --check only compares them.

It keeps the questions, which are the first columns of each table, and works out the answers in the
plainest way. It shares nothing with the library. A tower here is a list of strings, bottom first.
"""

import csv
import functools
import itertools
import pathlib
import sys
from collections import Counter
from fractions import Fraction

Tower = list[str]
Row = dict[str, str]
Answers = dict[str, object]


def cubes_of(tower: Tower) -> set[tuple[int, int, int]]:
    return {
        (along, across, z) if z % 2 == 0 else (across, along, z)
        for z, level in enumerate(tower)
        for across, cell in enumerate(level)
        for along in range(len(level))
        if cell == "X"
    }


def genus_of(tower: Tower) -> int:
    """Counts V - E + F on unit squares. In doubled coordinates a cell has one odd per dimension."""
    touching = Counter(
        (2 * x + i, 2 * y + j, 2 * z + k)
        for x, y, z in cubes_of(tower)
        for i, j, k in itertools.product(range(3), repeat=3)
    )
    euler = 0
    for cell, solid in touching.items():
        dimension = sum(coordinate % 2 for coordinate in cell)
        if solid < 2 ** (3 - dimension):
            euler += (-1) ** dimension
    return 1 - euler // 2


def types_of(tower: Tower) -> list[int]:
    """Tells the corners apart by how many of the eight cubes round them are solid, and where."""
    round_point: dict[tuple[int, int, int], list[tuple[int, ...]]] = {}
    for x, y, z in cubes_of(tower):
        for i, j, k in itertools.product(range(2), repeat=3):
            round_point.setdefault((x + i, y + j, z + k), []).append((i, j, k))
    counts = Counter(
        len(solid)
        for solid in round_point.values()
        if len(solid) != 4 or all(len(set(axis)) == 2 for axis in zip(*solid))
    )
    return [counts[1], counts[3], counts[4]]


def is_balanced(tower: Tower) -> bool:
    cubes = cubes_of(tower)
    for z in range(len(tower)):
        above = [cube for cube in cubes if cube[2] >= z]
        contact = [c for c in above if c[2] == z and (z == 0 or (c[0], c[1], z - 1) in cubes)]
        for axis in range(2):
            centre = Fraction(sum(2 * cube[axis] + 1 for cube in above), 2 * len(above))
            if not min(c[axis] for c in contact) < centre < max(c[axis] for c in contact) + 1:
                return False
    return True


def is_supported(level: str, support: str) -> bool:
    if support == "axis":
        return "X" in level and 2 * level.index("X") < len(level) < 2 * level.rindex("X") + 2
    return "X" in level


def is_legal(tower: Tower, support: str) -> bool:
    """Plays from the start, always taking the lowest block that the tower lacks."""
    n = len(tower[0])
    k, left_over = divmod("".join(tower).count("X"), n)
    if left_over or k < 2:
        return False
    gaps = [z for z, level in enumerate(tower[:-1]) for cell in level if cell == "."]
    unlocked = all(z < k + moves // n - 1 for moves, z in enumerate(gaps))
    return unlocked and all(is_supported(level, support) for level in tower[:-1])


def paper_tower(n: int, k: int) -> Tower:
    comb = "X." * (n // 2) + "X" if n % 2 else "X." * (n // 2 - 1) + ".X"
    combs, left_over = divmod(n * k - n - n // 2, comb.count("X"))
    apart = (slot for slot in range(0, n - 2, 2) if abs(slot - n // 2) > 1)
    slots = [n // 2, n - 1, *apart][:left_over]
    bottom = ["".join("X" if slot in slots else "." for slot in range(n))] if left_over else []
    return bottom + [comb] * combs + ["X" * n, ("X" * (n // 2)).ljust(n, ".")]


@functools.cache
def towers_by_genus(n: int, k: int, support: str, locked: int) -> Counter[int]:
    """Stacks real levels downward. A level of r runs under one of p adds r (p - 1) to the genus."""
    levels = ["".join(cells) for cells in itertools.product("X.", repeat=n)]

    def runs(level: str) -> int:
        return len(level.replace(".", " ").split())

    @functools.cache
    def under(runs_above: int, blocks: int, fewest: int) -> Counter[int]:
        found: Counter[int] = Counter({0: 1} if blocks == 0 else {})
        for level in levels:
            if fewest <= level.count("X") <= blocks and is_supported(level, support):
                for genus, ways in under(runs(level), blocks - level.count("X"), 1).items():
                    found[genus + runs(level) * (runs_above - 1)] += ways
        return found

    if locked >= k:
        return Counter({0: 1})
    found: Counter[int] = Counter()
    for top in levels[1:]:
        blocks = n * (k - locked) - top.count("X")
        runs_above = 1 if locked else runs(top)
        for genus, ways in under(runs_above, blocks, top.count(".")).items():
            found[genus + 1 - runs_above] += ways
    return found


def about_tower(row: Row) -> Answers:
    tower = row["tower"].split("/")[::-1]
    return {
        "genus": genus_of(tower),
        **dict(zip(["type_i", "type_ii", "type_iii"], types_of(tower))),
        "legal_any": is_legal(tower, "any"),
        "legal_axis": is_legal(tower, "axis"),
        "balanced": is_balanced(tower),
    }


def about_paper_tower(row: Row) -> Answers:
    tower = paper_tower(int(row["n"]), int(row["k"]))
    names = [f"type_{kind}_without_top" for kind in ("i", "ii", "iii")]
    return {
        "levels": len(tower),
        "bottom_blocks": tower[0].count("X"),
        "genus": genus_of(tower),
        **dict(zip(names, types_of(tower[:-1]))),
        "tower": "/".join(tower[::-1]),
    }


def about_game(row: Row) -> Answers:
    counts = towers_by_genus(int(row["n"]), int(row["k"]), row["support"], int(row["locked"]))
    most = max(counts)
    return {"max_genus": most, "towers_at_max": counts[most], "towers": sum(counts.values())}


def about_genus(row: Row) -> Answers:
    counts = towers_by_genus(int(row["n"]), int(row["k"]), row["support"], 1)
    return {"towers": counts[int(row["genus"])]}


def main(folder: pathlib.Path, only_check: bool) -> None:
    for name, answer in [
        ("towers.csv", about_tower),
        ("paper_towers.csv", about_paper_tower),
        ("max_genus.csv", about_game),
        ("by_genus.csv", about_genus),
    ]:
        old = (folder / name).read_text().splitlines()
        new = old[:1] + [
            ",".join(
                str(cell).lower() if isinstance(cell, bool) else str(cell)
                for cell in (row | answer(row)).values()
            )
            for row in csv.DictReader(old)
        ]
        if not only_check:
            (folder / name).write_text("\n".join(new) + "\n")
        elif wrong := [line for line, was in zip(new, old) if line != was]:
            sys.exit(f"{name} should have: {wrong[0]}")


if __name__ == "__main__":
    main(pathlib.Path(__file__).parent, "--check" in sys.argv)
