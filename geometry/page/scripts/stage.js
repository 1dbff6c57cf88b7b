// The canvas on which the tower stands: its camera, and when it is drawn again.

/** The least size of a block's end, in pixels, that a finger can hit. */
const fingerSize = 28;

/** By how many pixels a click or a tap may miss a hole or a free place. */
const allowedMiss = 20;

class Stage {
  /** @param {Camera} home */
  constructor(home) {
    this.canvas = canvasById("scene");
    this.home = home;
    /** @type {Camera} */
    this.camera = home;
    /** @type {Camera | null} the user's own view, while the camera is away at a hole or a close-up */
    this.resting = null;
    /** @type {Hole | Aim | Block | number | null} what the user is looking at, where a number is a floor */
    this.subject = null;
    // `show` gives these before anything is drawn.
    this.scene = /** @type {Scene} */ ({});
    this.frame = /** @type {Frame} */ ({});
    this.pendingFrame = 0;
    new ResizeObserver(() => {
      // A loop that was fitted to the old size may not fit the new one.
      if (this.scene.chosen) this.subject = null;
      this.show(this.scene, this.frame);
    }).observe(this.canvas);
  }

  /** @returns {Projection} */
  projection() {
    // The margin is for the numbers of the levels.
    return new Projection(this.camera, this.frame, [this.canvas.clientWidth, this.canvas.clientHeight], 26);
  }

  /**
   * Whenever the subject changes, the camera goes to it.
   * @param {Scene} scene
   * @param {Frame} frame
   */
  show(scene, frame) {
    const { chosen, hand, floor } = scene;
    const subject = chosen ?? hand.closeUp ?? hand.cursor ?? floor;
    this.scene = scene;
    this.frame = frame;
    this.redraw();
    if (subject === this.subject) return;
    this.subject = subject;

    const own = this.resting ?? this.camera;
    this.resting = chosen || hand.closeUp ? own : null;
    if (hand.closeUp) return this.closeUpOn(hand.closeUp);
    this.camera = own;
    if (chosen) this.faceHole(chosen);
    const [points, projection] = [this.subjectPoints(), this.projection()];
    if (!points.every((point) => projection.shows(point, 8))) this.bring(middleOf(points));
  }

  /**
   * The points that must be on the canvas for the subject to be seen.
   * @returns {Vector[]}
   */
  subjectPoints() {
    const { subject, frame } = this;
    if (subject === null) return [];
    if (typeof subject === "number")
      return [-1, 1].map((up) => [frame.width / 2, frame.width / 2, clamp(subject + up, 0, frame.height)]);
    if ("kind" in subject) return loopRound(this.scene.tower, subject);
    if ("point" in subject) return [subject.point];
    const { level, slot } = subject;
    const nearEnd = this.projection().towardEye[1 - (level % 2)] < 0 ? 0 : frame.width;
    return [pointIn(level, nearEnd, slot - 1, level - 1), pointIn(level, nearEnd, slot, level)];
  }

  /**
   * Looks down a shaft, or into a window from the end that is nearer to its loop, and from so little
   * to one side that it stays open.
   * @param {Hole} hole
   */
  faceHole({ kind, level }) {
    const { width, blockHeight } = this.frame;
    const loop = this.subjectPoints();
    const aside = (0.5 * Math.min(1, blockHeight)) / width;
    const lowEnd = level % 2 === 1 ? -Math.PI / 2 : 0;
    const end = middleOf(loop)[1 - (level % 2)] > width / 2 ? lowEnd + Math.PI : lowEnd;
    const [turn, tilt] =
      kind === "shaft" ? [nearestAngle(this.camera.turn, 0, Math.PI / 2), Math.PI / 2] : [end + aside, aside];
    // The whole width of the tower shows if the hole is then large enough, and the loop does in any case.
    const room = 0.8 * Math.min(...this.projection().size);
    const spread = [1, 1, blockHeight].map((stretch, axis) => {
      const places = loop.map((point) => stretch * point[axis]);
      return Math.max(...places) - Math.min(...places);
    });
    this.camera = { ...this.camera, turn, tilt };
    this.scaleTo(Math.min(Math.max(room / (width + 1), fingerSize), room / Math.max(...spread)));
    this.bring([width / 2, width / 2, level - 0.5]);
  }

  /**
   * Zooms in without turning, and keeps what was tapped under the finger.
   * @param {Aim} aim
   */
  closeUpOn({ point, pixel }) {
    this.scaleTo(1.5 * this.leastScaleForFinger());
    this.bring(point, pixel);
  }

  /**
   * The end of a block is usually seen at a slant, and so looks narrower than it is.
   * @returns {number} in pixels to a block's width
   */
  leastScaleForFinger() {
    return fingerSize / clamp(this.frame.blockHeight, 0.3, 0.65);
  }

  /** @param {number} scale in pixels to a block's width */
  scaleTo(scale) {
    this.camera = { ...this.camera, zoom: (this.camera.zoom * scale) / this.projection().scale };
  }

  /**
   * @param {Vector} point
   * @param {Pixel} [pixel] where it is to be, which is the middle of the canvas if this is left out
   */
  bring(point, pixel) {
    const projection = this.projection();
    const [x, y] = projection.place(point);
    const [toX, toY] = pixel ?? projection.size.map((length) => length / 2);
    this.pan(toX - x, toY - y);
  }

  redraw() {
    this.pendingFrame ||= requestAnimationFrame(() => {
      this.pendingFrame = 0;
      if (this.canvas.clientHeight > 0)
        paintScene(new Painter(this.canvas, this.projection(), devicePixelRatio), this.scene);
    });
  }

  /** Paper has a canvas of its own, which holds the whole tower whatever the window and the zoom. */
  drawForPrint() {
    /** @type {Pixel} */
    const size = [420, 420];
    const projection = new Projection(fitted(this.camera, this.frame, size), this.frame, size);
    paintScene(new Painter(canvasById("printed-scene"), projection, 4), this.scene);
  }

  /** @param {Camera} camera */
  look(camera) {
    this.camera = camera;
    this.redraw();
  }

  lookFromAbove() {
    this.look(fitted({ turn: 0, tilt: Math.PI / 2 }, this.frame, this.projection().size));
  }

  reset() {
    this.resting = null;
    this.look(this.home);
  }

  /**
   * @param {number} right in pixels of dragging
   * @param {number} down
   */
  turn(right, down) {
    this.look(turned(this.camera, -right / 120, down / 120));
  }

  /**
   * @param {number} right in pixels
   * @param {number} down
   */
  pan(right, down) {
    const { scale } = this.projection();
    this.look(panned(this.camera, this.frame, right / scale, down / scale));
  }

  /**
   * @param {number} factor
   * @param {Pixel} [about] which is the subject, or else the middle of the canvas, if it is left out
   */
  zoom(factor, about) {
    const projection = this.projection();
    const { scale, size } = projection;
    if (this.subject !== null) about ??= projection.place(middleOf(this.subjectPoints()));
    this.look(
      zoomed(this.camera, this.frame, factor, about?.map((at, i) => (at - size[i] / 2) / scale) ?? [0, 0]),
    );
  }

  /**
   * @param {Pixel} pixel
   * @returns {NumberedHole | null} the hole that a click would choose
   */
  holeAt(pixel) {
    return holeNear(this.scene, this.projection(), pixel, allowedMiss);
  }

  /**
   * @param {Pixel} pixel
   * @returns {Piece | null} the block that a click would take, or the place that it would fill
   */
  pieceAt(pixel) {
    const isPlaying = chosenTab() === "game" && this.scene.hand.timeline.game;
    return isPlaying ? pieceNear(this.scene, this.projection(), pixel, allowedMiss) : null;
  }

  /**
   * @param {Piece} piece
   * @param {Pixel} pixel where a finger tapped it
   * @returns {Aim | null} what to look at more closely, or null if the piece is large enough to be sure of
   */
  aimIfSmall(piece, pixel) {
    const projection = this.projection();
    return projection.scale < this.leastScaleForFinger() ? aimAt(this.scene, projection, piece, pixel) : null;
  }

  /**
   * Lights up what a click would take. The keys have a cursor of their own, which this leaves alone.
   * @param {Pixel | null} pixel
   */
  hover(pixel) {
    const { scene } = this;
    const block = pixel && this.pieceAt(pixel);
    this.canvas.classList.toggle("pointing", Boolean(block ?? (pixel && this.holeAt(pixel))));
    if (block ? isSameBlock(scene.hovered, block) : !scene.hovered) return;
    scene.hovered = block;
    this.redraw();
  }
}
