// What is shown besides the blocks: marks on the vertices, holes, and a cut. The tab decides
// which, and the boxes on it narrow that down. Only the user ever ticks a box.

/**
 * @typedef {object} Opening the options of the export, which say how the page first looks
 * @property {boolean} types
 * @property {boolean} holes
 * @property {number | null} floor
 *
 * @typedef {Hole & {number: number}} NumberedHole
 */

const vertexTypes = [1, 2, 3];
/** @type {Hole["kind"][]} */
const holeKinds = ["window", "shaft"];

/** More marks or panes than these could not be told apart, and would stall the page. */
const mostDrawn = { corners: 1000000, holes: 300000 };

/**
 * The holes of these kinds, for each of the levels at its index. As in the program's drawings, each
 * kind is numbered from 1 through the whole tower.
 * @type {(tower: Tower, levels: number[], kinds: Hole["kind"][]) => NumberedHole[][]}
 */
function numberedHoles(tower, levels, kinds) {
  const below = [[0, 0]];
  for (let level = 0; level < tower.levels.length; level++)
    below.push(countHoles(tower, level).map((count, i) => below[level][i] + count));
  /** @type {NumberedHole[][]} */
  const holes = [];
  for (const level of levels) {
    holes[level] = holesOf(tower, level)
      .filter(({ kind }) => kinds.includes(kind))
      .map((hole) => ({ ...hole, number: ++below[level][holeKinds.indexOf(hole.kind)] }));
  }
  return holes;
}

/** @type {() => boolean} */
const isStudying = () => chosenTab() === "holes" || chosenTab() === "vertices";

class Overlay {
  /** @type {number | null} the floor at which the Holes and Vertices tabs cut the tower */
  cut = null;
  /** @type {NumberedHole | null} the hole that is shown alone, with its loop */
  chosen = null;

  /** The floor of the cut that is shown, or null for the whole tower. */
  get floor() {
    return isStudying() ? this.cut : null;
  }

  /** The kinds of hole that are shown. */
  get kinds() {
    return chosenTab() === "holes" ? holeKinds.filter((kind) => isTicked(`show-${kind}s`)) : [];
  }

  /** The types of vertex that are marked. */
  get types() {
    const areMarked = chosenTab() === "vertices" || (chosenTab() === "holes" && isTicked("vertices-too"));
    return areMarked ? vertexTypes.filter((type) => isTicked(`mark-${type}`)) : [];
  }

  /** A loop runs inside the wood, which is therefore clear round a chosen hole. */
  get seeThrough() {
    return this.chosen !== null || (isStudying() && isTicked(`see-through-${chosenTab()}`));
  }

  /**
   * @param {Tower} tower
   * @param {number | null} floor which means no cut if it is above the tower
   */
  cutAt(tower, floor) {
    this.cut = floor === null || floor > tower.levels.length ? null : Math.max(0, floor);
    this.chosen = null;
  }

  /**
   * A cut marks its own floor alone, so that the marks can be counted.
   * @param {Tower} tower
   * @returns {number[]}
   */
  floors(tower) {
    return this.floor === null ? [0, ...oneTo(tower.levels.length)] : [this.floor];
  }

  /**
   * Where the holes are that can be stepped through: those of the ticked kinds, on the marked floors.
   * @param {Tower} tower
   * @returns {Pick<Hole, "kind" | "level">[]}
   */
  groupsOfHoles(tower) {
    return this.kinds.flatMap((kind) =>
      this.floors(tower)
        .filter((level) => countHoles(tower, level)[holeKinds.indexOf(kind)] > 0)
        .map((level) => ({ kind, level })),
    );
  }

  /**
   * Goes round those holes, with one stop at which none is chosen. There may be millions, so only
   * the present group and the next are listed.
   * @param {Tower} tower
   * @param {1 | -1} by
   */
  stepHole(tower, by) {
    const { chosen } = this;
    /** @type {<T>(list: T[]) => T[]} */
    const inOrder = (list) => (by > 0 ? list : list.reverse());
    const groups = inOrder(this.groupsOfHoles(tower));
    const present = groups.findIndex(({ kind, level }) => kind === chosen?.kind && level === chosen.level);
    const holes = groups
      .slice(Math.max(present, 0), present + 2)
      .flatMap(({ kind, level }) => inOrder(numberedHoles(tower, [level], [kind])[level]));
    const at = holes.findIndex(({ kind, number }) => kind === chosen?.kind && number === chosen.number);
    this.chosen = holes[at + 1] ?? null;
  }

  /**
   * @param {Tower} tower
   * @returns {boolean}
   */
  isCrowded(tower) {
    return (
      this.floor === null &&
      ((this.kinds.length > 0 && genusByRuns(tower) > mostDrawn.holes) ||
        (this.types.length > 0 && totalOf(tower, countCorners).reduce((a, b) => a + b) > mostDrawn.corners))
    );
  }

  /**
   * @param {Tower} tower
   * @returns {Pick<Scene, "floor" | "seeThrough" | "corners" | "holes" | "chosen">}
   */
  marks(tower) {
    const { types, kinds, floor, seeThrough, chosen } = this;
    const floors = chosen || this.isCrowded(tower) ? [] : this.floors(tower);
    const corners = types.length > 0 ? floors.flatMap((z) => cornersOn(tower, z)) : [];
    return {
      floor,
      seeThrough,
      corners: corners.filter(({ type }) => types.includes(type)),
      holes: kinds.length > 0 ? numberedHoles(tower, floors, kinds) : [],
      chosen,
    };
  }

  /**
   * @param {Tower} tower
   * @returns {string} which is empty unless a hole is chosen, the tower is cut, or marks are left out
   */
  caption(tower) {
    const { chosen, floor } = this;
    if (chosen) return `${holeName(tower, chosen)}: ${holeInWords(chosen)}. Its loop stays in the wood.`;
    if (this.isCrowded(tower)) return "There are too many to mark at once. Cut the tower to see one floor's.";
    if (floor === null) return "";
    return (chosenTab() === "holes" ? floorHolesInWords : floorVerticesInWords)(tower, floor);
  }
}
