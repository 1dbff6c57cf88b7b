// A game as text: in the page's address, and in a file of moves for the program.

/** The widest and the largest tower that the program draws. */
const largest = { width: 10000, blocks: 20000 };

/** @type {(value: number) => string} */
const withCommas = (value) => value.toLocaleString("en-US");

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${withCommas(count)} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(text: string) => string} */
const inQuotes = (text) => `“${text.length > 24 ? text.slice(0, 24) + "…" : text}”`;

/** @type {(fields: URLSearchParams, name: string, least: number, most: number) => number} */
function readNumber(fields, name, least, most) {
  const text = fields.get(name);
  if (!text) throw new Error(`${name} is missing`);
  if (!/^\d+$/.test(text) || Number(text) < least || Number(text) > most) {
    throw new Error(
      `${name} must be a whole number from ${least} to ${withCommas(most)}, not ${inQuotes(text)}`,
    );
  }
  return Number(text);
}

/**
 * Reads the fields n, k, support and locked, of an address or a form. Throws an Error if one is bad.
 * @type {(fields: URLSearchParams) => Game}
 */
function readGame(fields) {
  const width = readNumber(fields, "n", 1, largest.width);
  const levels = readNumber(fields, "k", 2, Math.floor(largest.blocks / width));
  const support = fields.get("support") ?? "";
  if (support !== "any" && support !== "axis")
    throw new Error(`support must be any or axis, not ${inQuotes(support)}`);
  return { width, levels, support, locked: readNumber(fields, "locked", 0, 2 ** 31 - 1) };
}

/** @type {(text: string) => Move[]} */
function readMoves(text) {
  return (text ? text.split(",") : []).map((word, done) => {
    if (!/^\d{1,9}:\d{1,9}:\d{1,9}$/.test(word))
      throw new Error(`step ${done + 1}, ${inQuotes(word)}, is not a move`);
    const [level, slot, place] = word.split(":").map(Number);
    return { level, slot, place };
  });
}

/**
 * What follows the # of the address. The page's own game needs only its step. Any other ends with
 * the number of its moves, so that a link which was cut short is noticed.
 * @type {(recording: Recording, own: Recording) => string}
 */
function addressOf({ game, moves, step }, own) {
  if (!game || moves === own.moves) return step === own.step ? "" : `step=${step}`;
  return (
    `n=${game.width}&k=${game.levels}&support=${game.support}&locked=${game.locked}` +
    `&step=${step}&moves=${moves.map(moveText).join(",")}&of=${moves.length}`
  );
}

/**
 * Throws an Error that names the damage, if there is any. The moves may still be illegal.
 * @type {(address: string, own: Recording) => Recording}
 */
function readAddress(address, own) {
  // A link that is copied out of a sentence often brings its full stop or its bracket along.
  const fields = new URLSearchParams(address.replace(/[.)]+$/, ""));
  if (String(fields) === "") return own;
  if ([...fields.keys()].join() === "step")
    return { ...own, step: readNumber(fields, "step", 0, own.moves.length) };
  const game = readGame(fields);
  if (!fields.has("of")) throw new Error("its end is missing");
  const length = readNumber(fields, "of", 0, largest.blocks * largest.width);
  const moves = readMoves(fields.get("moves") ?? "");
  if (moves.length !== length)
    throw new Error(`it lists ${counted(moves.length, "move")} of ${withCommas(length)}`);
  return { game, moves, step: readNumber(fields, "step", 0, length) };
}

/**
 * The file that `jenga search --save-moves` would write for these moves.
 * @type {(game: Game, moves: readonly Move[], genus: number) => string}
 */
function moveFile({ width, levels, support, locked }, moves, genus) {
  const header = `# To genus ${genus} in the game (${width},${levels}), support ${support}, locked ${locked}. Each move is LEVEL:SLOT:PLACE.`;
  return [header, ...moves.map(moveText), ""].join("\n");
}
