// What is shown besides the blocks: marks, holes, and a cut. It owns the controls that choose them.

/**
 * @typedef {object} Opening how the page first looks
 * @property {boolean} types
 * @property {boolean} holes
 * @property {number | null} floor
 */

/** More marks or panes than these could not be told apart, and would stall the page. */
const mostDrawn = { corners: 1000000, holes: 300000 };

/**
 * Counts through the windows and then the shafts. Each kind is numbered as in the program's drawings.
 * @type {(tower: Tower, number: number) => {hole: Hole, name: string} | null}
 */
function holeNumbered(tower, number) {
  const [windows, shafts] = totalOf(tower, countHoles);
  if (number < 1 || number > windows + shafts) return null;
  const isShaft = number > windows;
  let [level, left] = [1, isShaft ? number - windows : number];
  const name = `${isShaft ? "Shaft" : "Window"} ${withCommas(left)} of ${withCommas(isShaft ? shafts : windows)}`;
  for (let here; left > (here = countHoles(tower, level)[isShaft ? 1 : 0]); level++) left -= here;
  return { hole: holesOf(tower, level).filter(({ kind }) => (kind === "shaft") === isShaft)[left - 1], name };
}

class Overlay {
  /**
   * @param {Opening} opening
   * @param {() => void} onChange
   */
  constructor({ types, holes, floor }, onChange) {
    this.typeBoxes = [1, 2, 3].map((type) => inputById(`mark-${type}`));
    this.holeBoxes = [inputById("show-windows"), inputById("show-shafts")];
    this.seeThrough = inputById("see-through");
    /** The floor of the cut, or null for the whole tower. */
    this.floor = floor;
    /** The one hole that is shown, from 1, or 0 for none. */
    this.holeNumber = 0;

    for (const box of this.typeBoxes) box.checked = types;
    for (const box of [...this.holeBoxes, this.seeThrough]) box.checked = holes;
    for (const box of [...this.typeBoxes, this.seeThrough]) box.addEventListener("change", onChange);
    for (const box of this.holeBoxes) {
      box.addEventListener("change", () => {
        this.followHoles();
        onChange();
      });
    }
    const cut = inputById("cut");
    cut.addEventListener("input", () => {
      this.floor = cut.value === cut.max ? null : cut.valueAsNumber;
      onChange();
    });
  }

  toggleTypes() {
    const show = !this.typeBoxes.some((box) => box.checked);
    for (const box of this.typeBoxes) box.checked = show;
  }

  toggleHoles() {
    const show = !this.holeBoxes.some((box) => box.checked);
    for (const box of this.holeBoxes) box.checked = show;
    this.followHoles();
  }

  /** Wood hides most holes, so the tower clears when they are shown. */
  followHoles() {
    this.holeNumber = 0;
    this.seeThrough.checked = this.holeBoxes.some((box) => box.checked);
  }

  /**
   * Goes round the holes, with one stop at which none is singled out.
   * @param {Tower} tower
   * @param {1 | -1} by
   */
  stepHole(tower, by) {
    const stops = genusByRuns(tower) + 1;
    this.holeNumber = (this.holeNumber + by + stops) % stops;
    if (this.holeNumber === 0) this.followHoles();
    else this.seeThrough.checked = true;
  }

  /**
   * The floors go from 0 to the tower's height, and one stop above them is the whole tower.
   * @param {Tower} tower
   * @param {1 | -1} by
   */
  stepFloor({ levels }, by) {
    const floor = Math.max(0, (this.floor ?? levels.length + 1) + by);
    this.floor = floor > levels.length ? null : floor;
  }

  /**
   * Brings the controls and their captions up to date, and returns what to draw.
   * @param {Tower} tower
   * @returns {Pick<Scene, "top" | "seeThrough" | "corners" | "holes" | "circled"> & {caption: string}}
   */
  show(tower) {
    const height = tower.levels.length;
    if (this.floor !== null && this.floor > height) this.floor = null;
    const { floor } = this;
    const top = floor ?? height;
    const chosen = holeNumbered(tower, this.holeNumber);
    const genus = genusByRuns(tower);

    // A cut marks its own floor alone, so that the marks can be counted.
    const floors = floor === null ? [0, ...oneTo(height)] : [floor];
    const wantsCorners = this.typeBoxes.some((box) => box.checked);
    const wantsHoles = !chosen && this.holeBoxes.some((box) => box.checked);
    const isCrowded =
      floor === null &&
      ((wantsHoles && genus > mostDrawn.holes) ||
        (wantsCorners && totalOf(tower, countCorners).reduce((a, b) => a + b) > mostDrawn.corners));
    const drawnFloors = isCrowded ? [] : floors;
    const corners = wantsCorners
      ? drawnFloors.flatMap((z) => cornersOn(tower, z)).filter(({ type }) => this.typeBoxes[type - 1].checked)
      : [];
    /** @type {Hole[][]} */
    const holes = [];
    for (const level of wantsHoles ? drawnFloors : []) {
      holes[level] = holesOf(tower, level).filter(
        ({ kind }) => this.holeBoxes[kind === "window" ? 0 : 1].checked,
      );
    }

    const cutText = floor === null ? "no cut" : `floor ${floor}`;
    Object.assign(inputById("cut"), { max: height + 1, value: floor ?? height + 1 }).setAttribute(
      "aria-valuetext",
      cutText,
    );
    showTexts({ cut: cutText, hole: chosen?.name ?? (genus > 0 ? "One at a time" : "No holes") });
    enableButtons({ "previous-hole": genus > 0, "next-hole": genus > 0 });
    const caption = chosen
      ? `${chosen.name}: ${holeInWords(chosen.hole)}. Its loop stays in the wood.`
      : isCrowded
        ? "There are too many to mark at once. Cut the tower to see one floor's."
        : floor === null
          ? ""
          : floorInWords(tower, floor);
    return {
      top,
      seeThrough: this.seeThrough.checked,
      corners,
      holes,
      circled: chosen?.hole ?? null,
      caption,
    };
  }
}
