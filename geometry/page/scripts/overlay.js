// What is shown besides the blocks: marks on the vertices, holes, and a cut.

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

class Overlay {
  /** @param {Opening} opening */
  constructor({ types, holes, floor }) {
    /** The types of vertex that are marked. */
    this.types = types || (floor !== null && !holes) ? vertexTypes : [];
    /** The kinds of hole that are shown. */
    this.kinds = holes ? holeKinds : [];
    /** Marks on the vertices bury the holes, so showing either hides the other unless this is set. */
    this.together = types && holes;
    this.seeThrough = holes;
    /** The floor of the cut, or null for the whole tower. */
    this.floor = floor;
    /** @type {NumberedHole | null} the hole that is shown alone, with its loop */
    this.chosen = null;
  }

  /** @param {number[]} types */
  markTypes(types) {
    if (types.length > 0 && !this.together) this.showHoles([]);
    this.types = types;
  }

  /**
   * @param {Hole["kind"][]} kinds
   * @param {NumberedHole | null} chosen
   */
  showHoles(kinds, chosen = null) {
    const hadHoles = this.kinds.length > 0 || this.chosen !== null;
    const hasHoles = kinds.length > 0 || chosen !== null;
    this.kinds = kinds;
    this.chosen = chosen;
    // Wood hides most holes, so the tower clears when they come, and is solid again when they go.
    if (hasHoles !== hadHoles || chosen) this.seeThrough = hasHoles;
    if (hasHoles && !this.together) this.types = [];
  }

  /** @param {NumberedHole | null} hole */
  choose(hole) {
    this.showHoles(this.kinds, hole);
  }

  /** @param {boolean} together */
  allowBoth(together) {
    this.together = together;
    this.choose(this.chosen);
  }

  /**
   * @param {Tower} tower
   * @param {number | null} floor which means no cut if it is above the tower
   */
  cutAt(tower, floor) {
    this.floor = floor === null || floor > tower.levels.length ? null : Math.max(0, floor);
    this.choose(null);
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
   * Where the holes are that can be stepped through: those of the ticked kinds, or of both if
   * neither is ticked, on the marked floors.
   * @param {Tower} tower
   * @returns {Pick<Hole, "kind" | "level">[]}
   */
  groupsOfHoles(tower) {
    return (this.kinds.length > 0 ? this.kinds : holeKinds).flatMap((kind) =>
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
    this.choose(holes[at + 1] ?? null);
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
    const floors = this.isCrowded(tower) ? [] : this.floors(tower);
    const corners = types.length > 0 ? floors.flatMap((z) => cornersOn(tower, z)) : [];
    return {
      floor,
      seeThrough,
      corners: corners.filter(({ type }) => types.includes(type)),
      holes: kinds.length > 0 && !chosen ? numberedHoles(tower, floors, kinds) : [],
      chosen,
    };
  }

  /**
   * @param {Tower} tower
   * @returns {string} which is empty if there is nothing to explain
   */
  caption(tower) {
    const { chosen, floor } = this;
    if (chosen) return `${holeName(tower, chosen)}: ${holeInWords(chosen)}. Its loop stays in the wood.`;
    if (this.isCrowded(tower)) return "There are too many to mark at once. Cut the tower to see one floor's.";
    return floor === null ? "" : floorInWords(tower, floor);
  }
}
