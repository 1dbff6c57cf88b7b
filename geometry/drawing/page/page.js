// Starts the page, and connects its controls to the player.

const player = new Player(JSON.parse(byId("data").textContent ?? ""));
const { stage, overlay } = player;
const newGameForm = /** @type {HTMLFormElement} */ (byId("new-game"));

/** @type {(change: (tower: Tower) => void) => () => void} */
const overlayAction = (change) => () => {
  change(player.timeline.now.tower);
  player.showOverlay();
};

/** @type {(by: 1 | -1) => () => void} */
const holeAction = (by) =>
  overlayAction((tower) => {
    player.setPlaying(false);
    overlay.stepHole(tower, by);
    const chosen = holeNumbered(tower, overlay.holeNumber);
    if (chosen) stage.reveal(chosen.hole.level);
  });

/** @type {(up: number, across: number) => () => void} */
const cursorAction = (up, across) => () => {
  // Enter must then reach the tower, and not a button that had the focus.
  stage.canvas.focus();
  player.useHand((hand) => hand.steer(up, across));
  if (player.hand.cursor) stage.reveal(player.hand.cursor.level);
};

/** @type {(act: (game: Game, timeline: Timeline) => void) => () => void} */
const gameAction = (act) => () => {
  const { now } = player.timeline;
  if (now.game) act(now.game, now);
};

/** The actions of the buttons, by their ids. */
const buttons = {
  first: () => player.jumpTo(0),
  back: () => player.jumpTo(player.timeline.now.step - 1),
  play: () => player.setPlaying(player.playTimer === 0),
  forward: () => player.jumpTo(player.timeline.now.step + 1),
  last: () => player.jumpTo(Infinity),
  undo: () => player.edit((timeline) => timeline.undo()),
  redo: () => player.edit((timeline) => timeline.redo()),
  recorded: () => player.changeTo(player.own),
  "best-game": gameAction((game) => {
    const moves = bestMoves(game);
    player.changeTo({ game, moves, step: moves.length });
    if (moves.length === 0)
      showTexts({ caption: "Every tower of this game has genus 0, so the start is already a best one." });
    player.setPlaying(true);
  }),
  "put-back": () => player.useHand((hand) => hand.putBack()),
  save: gameAction((game, { moves, genera }) =>
    download(`jenga-${game.width}-${game.levels}.moves`, moveFile(game, moves, genera[moves.length])),
  ),
  print: () => print(),
  "previous-hole": holeAction(-1),
  "next-hole": holeAction(1),
  "zoom-in": () => stage.zoom(1.25),
  "zoom-out": () => stage.zoom(0.8),
  above: () =>
    stage.look({
      turn: 0,
      tilt: Math.PI / 2,
      zoom: Math.hypot(1, (stage.frame.height * stage.frame.blockHeight) / stage.frame.width / Math.SQRT2),
      pan: [0, 0],
    }),
  reset: () => stage.look(stage.home),
};
for (const [id, action] of Object.entries(buttons)) {
  byId(id).addEventListener("click", () => byId(id).getAttribute("aria-disabled") !== "true" && action());
}

listenForKeys({
  arrowleft: () => stage.turn(-12, 0),
  arrowright: () => stage.turn(12, 0),
  arrowup: () => stage.turn(0, -12),
  arrowdown: () => stage.turn(0, 12),
  "shift+arrowleft": () => stage.pan(-40, 0),
  "shift+arrowright": () => stage.pan(40, 0),
  "shift+arrowup": () => stage.pan(0, -40),
  "shift+arrowdown": () => stage.pan(0, 40),
  "+": buttons["zoom-in"],
  "=": buttons["zoom-in"],
  "-": buttons["zoom-out"],
  0: buttons.reset,
  home: buttons.first,
  ",": buttons.back,
  " ": buttons.play,
  ".": buttons.forward,
  end: buttons.last,
  w: cursorAction(1, 0),
  s: cursorAction(-1, 0),
  a: cursorAction(0, -1),
  d: cursorAction(0, 1),
  enter: () => (player.hand.cursor ? player.choose(player.hand.cursor) : cursorAction(0, 0)()),
  escape: buttons["put-back"],
  z: buttons.undo,
  y: buttons.redo,
  "ctrl+z": buttons.undo,
  "ctrl+y": buttons.redo,
  "ctrl+shift+z": buttons.redo,
  b: buttons["best-game"],
  v: overlayAction(() => overlay.toggleTypes()),
  h: overlayAction(() => overlay.toggleHoles()),
  p: buttons["previous-hole"],
  n: buttons["next-hole"],
  t: overlayAction(() => (overlay.seeThrough.checked = !overlay.seeThrough.checked)),
  "[": overlayAction((tower) => overlay.stepFloor(tower, -1)),
  "]": overlayAction((tower) => overlay.stepFloor(tower, 1)),
});

listenForGestures(stage.canvas, {
  turn: (right, down) => stage.turn(right, down),
  pan: (right, down) => stage.pan(right, down),
  zoom: (factor, about) => stage.zoom(factor, about),
  tap: (pixel) => player.choose(stage.blockAt(pixel)),
  hover: (pixel) => {
    const { hand } = player;
    const block = player.timeline.now.game && stage.blockAt(pixel);
    if (block ? isSameBlock(hand.cursor, block) : !hand.cursor) return;
    hand.cursor = block;
    stage.canvas.classList.toggle("pointing", block !== null);
    stage.redraw();
  },
});

byId("slider").addEventListener("input", () => player.jumpTo(inputById("slider").valueAsNumber));
byId("plot").addEventListener("click", (event) =>
  player.jumpTo(Math.round(player.timeline.now.moves.length * plotFraction(event))),
);
byId("tabs").addEventListener("change", () => {
  showMoveList(player.timeline.now);
  // A panel opens at its top. Where there is little room, it takes that of the controls above it.
  const panels = byId("panels");
  panels.scrollTop = 0;
  if (byId("tabs").offsetTop > panels.clientHeight / 2.5) panels.scrollTop = byId("tabs").offsetTop;
});
byId("move-rows").addEventListener("click", ({ target }) => {
  const row = /** @type {Element} */ (target).closest("tr");
  if (row) player.jumpTo(Number(row.dataset.step));
});

newGameForm.addEventListener("submit", (event) => {
  event.preventDefault();
  try {
    const game = readGame(
      new URLSearchParams(["n", "k", "support", "locked"].map((name) => [name, inputById(name).value])),
    );
    showTexts({ "form-fault": "" });
    player.changeTo({ game, moves: [], step: 0 });
    buttons.reset();
    stage.canvas.focus();
  } catch (error) {
    showTexts({ "form-fault": `${/** @type {Error} */ (error).message}.` });
  }
});

/** @returns {void} */
function openAddress() {
  player.openAddress();
  const { game, tower } = player.timeline.now;
  const { width, levels, support, locked } = game ?? {
    width: tower.width,
    levels: Math.max(2, tower.levels.length),
    support: "any",
    locked: 1,
  };
  for (const [id, value] of Object.entries({ n: width, k: levels, support, locked }))
    inputById(id).value = String(value);
}

addEventListener("hashchange", openAddress);
addEventListener("beforeprint", () => {
  player.showOverlay();
  stage.drawForPrint();
  showMoveList(player.timeline.now, Infinity);
});
addEventListener("afterprint", () => showMoveList(player.timeline.now));

for (const type of [1, 2, 3]) drawTypeExample(canvasById(`example-${type}`), type, player.data.typeColours);
for (const [kind, colour] of Object.entries(holeColours))
  document.body.style.setProperty(`--${kind}`, colour);
openAddress();
