// Draws each hole as a numbered pane across it, and finds the hole under a pixel.

/** These are the hues of the program's drawings, made light enough for a dark screen too. */
const holeColours = { window: "#009e73", shaft: "#b8449a" };

/**
 * A flat box. A shaft's lies on its floor. A window's closes the end of its gap that faces the eye,
 * or stands inside its loop if that is shown.
 * @type {(scene: Scene, projection: Projection, hole: Hole) => Box}
 */
function paneOf({ tower, chosen }, { towardEye }, hole) {
  const { level, gap, gapAbove } = hole;
  if (gapAbove) return boxIn(level, gapAbove, gap, [level, level]);
  const axis = 1 - (level % 2);
  const along = hole === chosen ? loopRound(tower, hole)[0][axis] : towardEye[axis] < 0 ? 0 : tower.width;
  return boxIn(level, [along, along], gap, [level - 1, level]);
}

/** @type {(painter: Painter, scene: Scene, hole: Hole) => void} */
function paintPane(painter, scene, hole) {
  const { projection } = painter;
  const axis = hole.gapAbove ? 2 : 1 - (hole.level % 2);
  painter.polygon(
    projection.face(paneOf(scene, projection, hole), axis),
    `${holeColours[hole.kind]}cc`,
    "#fff",
  );
}

/**
 * The holes whose middles are on the canvas and not behind solid wood, from far to near.
 * @type {(scene: Scene, projection: Projection) => {hole: NumberedHole, pane: Box, middle: Vector}[]}
 */
function holesInView(scene, projection) {
  const { towardEye } = projection;
  return (scene.chosen ? [scene.chosen] : scene.holes.flat())
    .map((hole) => {
      const pane = paneOf(scene, projection, hole);
      return { hole, pane, middle: middleOf([pane.low, pane.high]) };
    })
    .filter(
      ({ middle }) => projection.shows(middle) && (scene.seeThrough || isInView(scene, middle, towardEye)),
    )
    .sort((a, b) => dot(a.middle, towardEye) - dot(b.middle, towardEye));
}

/**
 * The radius of the holes' numbers. It is 0 where they would be too small or too many to read.
 * @type {(projection: Projection, count: number) => number}
 */
const numberRadius = ({ scale }, count) => (scale < 18 || count > 400 ? 0 : clamp(scale / 5, 7, 13));

/** @type {(painter: Painter, scene: Scene) => void} */
function paintHoleNumbers(painter, scene) {
  // A huge tower's holes take long to sort, so this is asked first.
  if (numberRadius(painter.projection, 0) === 0) return;
  const holes = holesInView(scene, painter.projection);
  const radius = numberRadius(painter.projection, holes.length);
  for (const { hole, middle } of radius > 0 ? holes : [])
    painter.badge(String(hole.number), painter.projection.place(middle), radius, hole.kind === "shaft");
}

/**
 * A number lies on top of all the panes, and so comes before them.
 * @type {(scene: Scene, projection: Projection, pixel: Pixel) => NumberedHole | null}
 */
function holeAt(scene, projection, pixel) {
  const holes = holesInView(scene, projection).reverse();
  const radius = numberRadius(projection, holes.length);
  const found =
    holes.find(({ middle }) => distance(projection.place(middle), pixel) < radius) ??
    holes.find(({ pane }) => projection.covers(pane, pixel));
  return found?.hole ?? null;
}
