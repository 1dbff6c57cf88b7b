// Connects the controls to the picture. Every number shown comes from the program, in the data.

/**
 * @typedef {object} Moment
 * @property {number[]} move from level, from slot, to level, to slot
 * @property {number} genus
 * @property {boolean} balanced
 * @property {number[]} types how many vertices have types I, II and III
 * @property {number[]} changes five numbers each: x, y, z, the type before and the type after
 *
 * @typedef {object} Data
 * @property {{width: number, height: number, blockHeight: number, showTypes: boolean,
 *             colours: string[], levels: string[]}} facts
 * @property {Moment[]} moments
 */

/** @type {(id: string) => HTMLElement} */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.min(most, Math.max(least, value));

/** @type {Data} */
const { facts, moments } = JSON.parse(byId("data").textContent ?? "");
const lastStep = moments.length - 1;
const sceneCanvas = /** @type {HTMLCanvasElement} */ (byId("scene"));
const plotCanvas = /** @type {HTMLCanvasElement} */ (byId("plot"));
const slider = /** @type {HTMLInputElement} */ (byId("slider"));
const typeRows = [...document.querySelectorAll("label")];
const typeBoxes = typeRows.map((row) => /** @type {HTMLInputElement} */ (row.querySelector("input")));

/** @type {Readonly<Camera>} */
const homeCamera = { turn: 0.401, tilt: 0.274, zoom: 1 };
const camera = { ...homeCamera };
const levels = facts.levels.map((level) => [...level].map((cell) => cell === "X"));
/** @type {Map<string, {point: Vector, type: number}>} */
const corners = new Map();
let step = 0;
let playTimer = 0;
let pendingFrame = 0;

/**
 * @param {Moment} moment
 * @param {boolean} forward
 * @returns {void}
 */
function applyChanges({ changes }, forward) {
  for (let i = 0; i < changes.length; i += 5) {
    /** @type {Vector} */
    const point = [changes[i], changes[i + 1], changes[i + 2]];
    const type = changes[i + (forward ? 4 : 3)];
    if (type === 0) corners.delete(String(point));
    else corners.set(String(point), { point, type });
  }
}

/**
 * @param {number} target
 * @returns {void}
 */
function goTo(target) {
  while (step !== clamp(target, 0, lastStep)) {
    const forward = target > step;
    const moment = moments[forward ? ++step : step--];
    const [fromLevel, fromSlot, toLevel, toSlot] = moment.move;
    levels[toLevel - 1] ??= Array(facts.width).fill(false);
    levels[fromLevel - 1][fromSlot - 1] = !forward;
    levels[toLevel - 1][toSlot - 1] = forward;
    applyChanges(moment, forward);
  }
  const { move, genus, balanced, types } = moments[step];
  byId("genus").textContent = String(genus);
  byId("balanced").textContent = balanced ? "yes" : "no";
  byId("step").textContent = `${step} / ${lastStep}`;
  byId("move").textContent =
    step === 0 ? "The start." : `Slot ${move[1]} of level ${move[0]} went to slot ${move[3]} of level ${move[2]}, shown in blue.`;
  slider.value = String(step);
  document.querySelectorAll("output").forEach((output, i) => (output.value = String(types[i])));
  redraw();
}

/** @returns {void} */
function redraw() {
  pendingFrame ||= requestAnimationFrame(() => {
    pendingFrame = 0;
    const [, , level, slot] = moments[step].move;
    const moved = step === 0 ? null : { level: level - 1, slot: slot - 1 };
    const markers = [...corners.values()].filter(({ type }) => typeBoxes[type - 1].checked);
    drawScene(sceneCanvas, { ...facts, levels, moved, markers }, camera);
    if (lastStep > 0) drawPlot(plotCanvas, moments.map(({ genus }) => genus), step);
  });
}

/**
 * @param {boolean} playing
 * @returns {void}
 */
function setPlaying(playing) {
  clearInterval(playTimer);
  playTimer = 0;
  byId("play").textContent = playing ? "Pause" : "Play";
  if (!playing) return;
  if (step === lastStep) goTo(0);
  playTimer = setInterval(() => {
    goTo(step + 1);
    if (step === lastStep) setPlaying(false);
  }, clamp(20000 / lastStep, 20, 600));
}

/** @type {(target: number) => void} */
const jumpTo = (target) => {
  setPlaying(false);
  goTo(target);
};

/** @type {(turn: number, tilt: number, zoom?: number) => void} */
const moveCamera = (turn, tilt, zoom = 1) => {
  camera.turn += turn;
  camera.tilt = clamp(camera.tilt + tilt, -1.55, 1.55);
  camera.zoom = clamp(camera.zoom * zoom, 0.3, 60);
  redraw();
};

/** @type {Record<string, () => void>} */
const buttonActions = {
  first: () => jumpTo(0),
  back: () => jumpTo(step - 1),
  play: () => setPlaying(playTimer === 0 && lastStep > 0),
  forward: () => jumpTo(step + 1),
  last: () => jumpTo(lastStep),
  "zoom-in": () => moveCamera(0, 0, 1.25),
  "zoom-out": () => moveCamera(0, 0, 0.8),
  reset: () => {
    Object.assign(camera, homeCamera);
    redraw();
  },
};

/** @type {Record<string, () => void>} */
const keyActions = {
  arrowleft: () => moveCamera(0.1, 0),
  arrowright: () => moveCamera(-0.1, 0),
  arrowup: () => moveCamera(0, -0.1),
  arrowdown: () => moveCamera(0, 0.1),
  "+": buttonActions["zoom-in"],
  "=": buttonActions["zoom-in"],
  "-": buttonActions["zoom-out"],
  0: buttonActions.reset,
  home: buttonActions.first,
  ",": buttonActions.back,
  " ": buttonActions.play,
  ".": buttonActions.forward,
  end: buttonActions.last,
  v: () => {
    const show = !typeBoxes.some((box) => box.checked);
    for (const box of typeBoxes) box.checked = show;
    redraw();
  },
};

for (const [id, action] of Object.entries(buttonActions)) byId(id).addEventListener("click", action);

addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  // A control that has the focus keeps the keys that work it.
  const isTaken = event.target === slider ? key.startsWith("arrow") : key === " " && document.activeElement?.matches("button, input");
  if (isTaken || event.ctrlKey || event.metaKey || event.altKey || !keyActions[key]) return;
  event.preventDefault();
  keyActions[key]();
});

/** @type {Map<number, PointerEvent>} */
const pointers = new Map();
sceneCanvas.addEventListener("pointerdown", (event) => {
  sceneCanvas.setPointerCapture(event.pointerId);
  pointers.set(event.pointerId, event);
});
sceneCanvas.addEventListener("lostpointercapture", (event) => pointers.delete(event.pointerId));
sceneCanvas.addEventListener("pointermove", (event) => {
  const before = pointers.get(event.pointerId);
  if (!before) return;
  const other = [...pointers.values()].find((pointer) => pointer !== before);
  pointers.set(event.pointerId, event);
  if (other) {
    const [from, to] = [before, event].map(({ x, y }) => Math.hypot(x - other.x, y - other.y) + 1);
    moveCamera(0, 0, to / from);
  } else {
    moveCamera((before.x - event.x) / 120, (event.y - before.y) / 120);
  }
});
sceneCanvas.addEventListener("wheel", (event) => {
  event.preventDefault();
  moveCamera(0, 0, Math.exp(-event.deltaY / 600));
}, { passive: false });

plotCanvas.addEventListener("click", (event) => jumpTo(Math.round(lastStep * plotFraction(plotCanvas, event.offsetX))));
slider.max = String(lastStep);
slider.addEventListener("input", () => jumpTo(slider.valueAsNumber));
typeRows.forEach((row, i) => {
  typeBoxes[i].checked = facts.showTypes;
  typeBoxes[i].addEventListener("change", redraw);
  drawMarker(freshContext(/** @type {HTMLCanvasElement} */ (row.querySelector("canvas"))), i + 1, facts.colours[i], [10, 11], 6.5);
});
for (const element of document.querySelectorAll(".with-moves")) element.toggleAttribute("hidden", lastStep === 0);
new ResizeObserver(redraw).observe(sceneCanvas);
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", redraw);

applyChanges(moments[0], true);
goTo(lastStep);
