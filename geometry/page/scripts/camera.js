// Where the tower is seen from, and where each of its points falls on the canvas.

/**
 * @typedef {[number, number]} Pixel in CSS pixels from the canvas's upper left corner
 * @typedef {object} Camera
 * @property {number} turn in radians, from the front toward the right-hand side
 * @property {number} tilt in radians, above the horizon
 * @property {number} zoom
 * @property {[number, number]} pan how far the picture is moved right and down, in block widths
 * @typedef {{width: number, height: number, blockHeight: number}} Frame the box to keep in view
 * @typedef {{low: Vector, high: Vector}} Box
 */

/** A parallel projection. */
class Projection {
  /**
   * @param {Camera} camera
   * @param {Frame} frame
   * @param {Pixel} size of the canvas
   * @param {number} margin the pixels at each side that the tower leaves free, at a zoom of 1
   */
  constructor({ turn, tilt, zoom, pan }, { width, height, blockHeight }, size, margin = 0) {
    // The slight offsets keep lines of sight from running exactly along faces and edges.
    const [sinTurn, cosTurn] = [Math.sin(turn + 1e-5), Math.cos(turn + 1e-5)];
    const [sinTilt, cosTilt] = [Math.sin(tilt - 1e-5), Math.cos(tilt - 1e-5)];
    const diagonal = width * Math.SQRT2;
    const across = clamp(size[0] - 2 * margin, 0.5 * size[0], 0.86 * size[0]);
    this.size = size;
    /** Pixels to a block's width. */
    this.scale =
      zoom * Math.min(across / diagonal, (0.94 * size[1]) / Math.hypot(height * blockHeight, diagonal));
    /** @type {Vector} */
    this.towardEye = [sinTurn * cosTilt, -cosTurn * cosTilt, sinTilt / blockHeight];
    /** @type {Vector} */
    this.right = [cosTurn, sinTurn, 0];
    /** @type {Vector} */
    this.down = [sinTurn * sinTilt, -cosTurn * sinTilt, -cosTilt * blockHeight];
    /** @type {Vector} */
    const middle = [width / 2, width / 2, height / 2];
    this.origin = [this.right, this.down].map(
      (axis, i) => size[i] / 2 + this.scale * (pan[i] - dot(axis, middle)),
    );
  }

  /**
   * @param {Vector} point
   * @returns {Pixel}
   */
  place(point) {
    return [
      this.origin[0] + this.scale * dot(this.right, point),
      this.origin[1] + this.scale * dot(this.down, point),
    ];
  }

  /**
   * @param {Vector} point
   * @returns {boolean} whether it falls on the canvas
   */
  shows(point) {
    return this.place(point).every((at, i) => at >= 0 && at <= this.size[i]);
  }

  /**
   * The corners of the box's face that is square to an axis and turned to the eye.
   * @param {Box} box
   * @param {number} axis
   * @returns {Pixel[]}
   */
  face({ low, high }, axis) {
    return [
      [low, low],
      [high, low],
      [high, high],
      [low, high],
    ].map(([first, second]) => {
      /** @type {Vector} */
      const corner = [0, 0, 0];
      corner[axis] = (this.towardEye[axis] < 0 ? low : high)[axis];
      corner[(axis + 1) % 3] = first[(axis + 1) % 3];
      corner[(axis + 2) % 3] = second[(axis + 2) % 3];
      return this.place(corner);
    });
  }

  /**
   * @param {Box} box
   * @param {Pixel} pixel
   * @returns {boolean}
   */
  covers(box, [x, y]) {
    return [0, 1, 2].some((axis) => {
      const sides = this.face(box, axis).map(([fromX, fromY], i, corners) => {
        const [toX, toY] = corners[(i + 1) % 4];
        return (toX - fromX) * (y - fromY) - (toY - fromY) * (x - fromX);
      });
      return sides.every((side) => side > 0) || sides.every((side) => side < 0);
    });
  }
}

/** @type {(a: Vector, b: Vector) => number} */
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/** @type {(a: Pixel, b: Pixel) => number} */
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @type {(points: Vector[]) => Vector} */
const middleOf = (points) =>
  /** @type {Vector} */ (
    [0, 1, 2].map((axis) => points.reduce((sum, at) => sum + at[axis], 0) / points.length)
  );

/**
 * Of the angles `first` + i · `period`, the one that is nearest to `angle`.
 * @type {(angle: number, first: number, period: number) => number}
 */
const nearestAngle = (angle, first, period) => first + period * Math.round((angle - first) / period);

/** @type {(camera: Camera, turn: number, tilt: number) => Camera} */
const turned = (camera, turn, tilt) => ({
  ...camera,
  turn: camera.turn + turn,
  tilt: clamp(camera.tilt + tilt, -Math.PI / 2, Math.PI / 2),
});

/**
 * Moves the picture by so many block widths, but never so far that the tower is lost.
 * @type {(camera: Camera, frame: Frame, right: number, down: number) => Camera}
 */
function panned(camera, { width, height, blockHeight }, right, down) {
  const reach = width + (height * blockHeight) / 2;
  return {
    ...camera,
    pan: [clamp(camera.pan[0] + right, -width, width), clamp(camera.pan[1] + down, -reach, reach)],
  };
}

/**
 * Zooms about a point, given in block widths from the middle of the canvas.
 * @type {(camera: Camera, frame: Frame, factor: number, about: number[]) => Camera}
 */
function zoomed(camera, frame, factor, [right, down]) {
  const zoom = clamp(camera.zoom * factor, 0.3, Math.max(60, frame.width, frame.height * frame.blockHeight));
  const shift = camera.zoom / zoom - 1;
  return panned({ ...camera, zoom }, frame, right * shift, down * shift);
}
