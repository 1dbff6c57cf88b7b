// A game that ends at the greatest genus. docs/proof.md proves that no tower does better, and a test
// holds it to the program's search.

/** @type {(width: number, slots: number[]) => string} */
const rowWith = (width, slots) =>
  slots.reduce((cells, slot) => withCell(cells, slot, "X"), ".".repeat(width));

/**
 * The levels of a best tower, from the bottom. Under the paper's rules it is Q(n,k).
 * @type {(game: Game) => string[]}
 */
function bestRows({ width, levels, locked }) {
  const full = "X".repeat(width);
  if (width < 3 || levels <= locked + 1) return Array(levels).fill(full);

  // A comb has as many runs as a level can have, with one block in each.
  const teeth = Math.ceil(width / 2);
  const comb = rowWith(
    width,
    oneTo(teeth).map((tooth) => (tooth === teeth ? width : 2 * tooth - 1)),
  );
  const onTop = locked === 0 ? 0 : width - teeth;
  const inCombs = width * (levels - locked) - onTop;

  // Blocks are left over only at odd widths. They stand apart, and the first holds up the axis.
  let bottom = ".".repeat(width);
  let leftOver = inCombs % teeth;
  for (const slot of [teeth, width, ...oneTo(width)]) {
    if (leftOver === 0 || bottom.slice(Math.max(0, slot - 2), slot + 1).includes("X")) continue;
    bottom = withCell(bottom, slot, "X");
    leftOver--;
  }
  const top = "X".repeat(onTop).padEnd(width, ".");
  return [bottom, ...Array(Math.floor(inCombs / teeth)).fill(comb), ...Array(locked).fill(full), top].filter(
    (row) => row.includes("X"),
  );
}

/** @type {(game: Game) => number} */
const bestGenus = (game) => genusByRuns(towerOf(bestRows(game)));

/**
 * Takes the missing blocks from the bottom up, and fills each new level from slot 1.
 * @type {(game: Game) => Move[]}
 */
function bestMoves(game) {
  const rows = bestRows(game);
  /** @type {(row: string, cell: "X" | ".") => number[]} */
  const slotsWith = (row, cell) => [...row].flatMap((found, i) => (found === cell ? [i + 1] : []));
  const places = rows
    .slice(game.levels)
    .flatMap((row, i, added) => slotsWith(i < added.length - 1 ? "X".repeat(game.width) : row, "X"));
  return rows
    .slice(0, -1)
    .flatMap((row, below) => slotsWith(row, ".").map((slot) => ({ level: below + 1, slot })))
    .map((block, i) => ({ ...block, place: places[i] }));
}
