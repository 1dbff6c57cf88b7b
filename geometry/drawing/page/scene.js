// Draws the tower. Boxes on a grid need no depth buffer: they are painted from far to near.

/**
 * @typedef {[number, number, number]} Vector
 * @typedef {{turn: number, tilt: number, zoom: number}} Camera
 * @typedef {object} Scene
 * @property {number} width
 * @property {number} height of the last position, so that the picture stays still during play
 * @property {number} blockHeight
 * @property {boolean[][]} levels bottom first
 * @property {{level: number, slot: number} | null} moved counted from 0
 * @property {{point: Vector, type: number}[]} markers
 * @property {string[]} colours of types I, II and III
 */

/**
 * Clears the canvas, and makes one unit a CSS pixel at the screen's full resolution.
 * @param {HTMLCanvasElement} canvas
 * @returns {CanvasRenderingContext2D}
 */
function freshContext(canvas) {
  canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
  canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.scale(devicePixelRatio, devicePixelRatio);
  context.lineJoin = "round";
  return context;
}

/**
 * A disc, a square or a triangle, for type 1, 2 or 3.
 * @param {CanvasRenderingContext2D} context
 * @param {number} type
 * @param {string} colour
 * @param {number[]} centre
 * @param {number} radius
 * @returns {void}
 */
function drawMarker(context, type, colour, [x, y], radius) {
  context.beginPath();
  if (type === 1) context.arc(x, y, radius, 0, 2 * Math.PI);
  if (type === 2) context.rect(x - 0.9 * radius, y - 0.9 * radius, 1.8 * radius, 1.8 * radius);
  if (type === 3) {
    context.moveTo(x, y - 1.35 * radius);
    context.lineTo(x + 1.25 * radius, y + 0.85 * radius);
    context.lineTo(x - 1.25 * radius, y + 0.85 * radius);
  }
  context.closePath();
  context.fillStyle = colour;
  context.strokeStyle = "#fff";
  context.lineWidth = radius / 4;
  context.fill();
  context.stroke();
}

/**
 * Walks the cubes between a point and the eye.
 * @param {Scene} scene
 * @param {Vector} point
 * @param {Vector} eye a direction, in grid units
 * @returns {boolean}
 */
function isInView(scene, point, eye) {
  const bounds = [scene.width, scene.width, scene.levels.length];
  const cube = point.map((at, axis) => (eye[axis] < 0 ? at - 1 : at));
  const crossing = eye.map((speed) => 1 / Math.abs(speed));
  const nextWall = [...crossing];
  while (cube.every((at, axis) => at >= 0 && at < bounds[axis])) {
    if (scene.levels[cube[2]][cube[cube[2] % 2 === 0 ? 1 : 0]]) return false;
    const axis = nextWall.indexOf(Math.min(...nextWall));
    cube[axis] += eye[axis] < 0 ? -1 : 1;
    nextWall[axis] += crossing[axis];
  }
  return true;
}

/**
 * @param {number} count
 * @param {number} towardEye
 * @returns {number[]}
 */
function farToNear(count, towardEye) {
  return Array.from({ length: count }, (_, i) => (towardEye < 0 ? count - 1 - i : i));
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Scene} scene
 * @param {Camera} camera
 * @returns {void}
 */
function drawScene(canvas, scene, { turn, tilt, zoom }) {
  const context = freshContext(canvas);
  const { width, height, blockHeight } = scene;
  const [sinTurn, cosTurn, sinTilt, cosTilt] = [Math.sin(turn), Math.cos(turn), Math.sin(tilt), Math.cos(tilt)];
  /** @type {Vector} */
  const eye = [sinTurn * cosTilt, -cosTurn * cosTilt, sinTilt / blockHeight];
  const diagonal = width * Math.SQRT2;
  const tallest = Math.hypot(height * blockHeight, diagonal);
  const scale = 0.92 * zoom * Math.min(canvas.clientWidth / diagonal, canvas.clientHeight / tallest);

  /** @type {(point: number[]) => [number, number]} */
  const place = (point) => {
    const [x, y, z] = [point[0] - width / 2, point[1] - width / 2, (point[2] - height / 2) * blockHeight];
    const up = z * cosTilt + (y * cosTurn - x * sinTurn) * sinTilt;
    return [canvas.clientWidth / 2 + scale * (x * cosTurn + y * sinTurn), canvas.clientHeight / 2 - scale * up];
  };

  // The light is at the viewer's upper left, so that the two walls in view always differ.
  const lightness = [
    67 - 13 * Math.sign(eye[0]) * cosTurn + 3 * Math.abs(sinTurn),
    67 - 13 * Math.sign(eye[1]) * sinTurn + 3 * Math.abs(cosTurn),
    tilt < 0 ? 42 : 87,
  ];

  /** @type {(low: number[], high: number[], tint: string) => void} */
  const drawBlock = (low, high, tint) => {
    for (const axis of [0, 1, 2]) {
      context.beginPath();
      for (const [first, second] of [[low, low], [high, low], [high, high], [low, high]]) {
        const corner = [...(eye[axis] < 0 ? low : high)];
        corner[(axis + 1) % 3] = first[(axis + 1) % 3];
        corner[(axis + 2) % 3] = second[(axis + 2) % 3];
        context.lineTo(...place(corner));
      }
      context.closePath();
      context.fillStyle = `hsl(${tint} ${lightness[axis]}%)`;
      context.fill();
      context.stroke();
    }
  };

  context.strokeStyle = "#5c4322";
  context.lineWidth = Math.min(1.2, scale / 24);
  for (const level of farToNear(scene.levels.length, eye[2])) {
    const across = level % 2 === 0 ? 1 : 0;
    for (const slot of farToNear(width, eye[across])) {
      if (!scene.levels[level][slot]) continue;
      const [low, high] = [[0, 0, level], [width, width, level + 1]];
      [low[across], high[across]] = [slot, slot + 1];
      drawBlock(low, high, scene.moved?.level === level && scene.moved.slot === slot ? "200 60%" : "36 52%");
    }
  }
  for (const { point, type } of scene.markers) {
    if (isInView(scene, point, eye)) drawMarker(context, type, scene.colours[type - 1], place(point), Math.min(7, scale / 7));
  }
}
