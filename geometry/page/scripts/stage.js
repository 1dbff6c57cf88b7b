// The canvas on which the tower stands: its camera, and when it is drawn again.

/** The least size of a block's end, in pixels, that a finger can hit. */
const fingerSize = 28;

class Stage {
  /** @param {Camera} home */
  constructor(home) {
    this.canvas = canvasById("scene");
    this.home = home;
    /** @type {Camera} */
    this.camera = home;
    /** @type {Camera | null} the user's own view, while the camera is away at a hole or a close-up */
    this.resting = null;
    /** @type {Hole | Block | number | null} what the user is looking at, where a number is a floor */
    this.subject = null;
    // `show` gives these before anything is drawn.
    this.scene = /** @type {Scene} */ ({});
    this.frame = /** @type {Frame} */ ({});
    this.pendingFrame = 0;
    new ResizeObserver(() => this.redraw()).observe(this.canvas);
  }

  /** @returns {Projection} */
  projection() {
    // The buttons take 56 pixels at each side.
    return new Projection(this.camera, this.frame, [this.canvas.clientWidth, this.canvas.clientHeight], 56);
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

    this.camera = this.resting ?? this.camera;
    this.resting = chosen || hand.closeUp ? this.camera : null;
    if (chosen) this.faceHole(chosen);
    else if (hand.closeUp) this.closeUpOn(hand.closeUp);
    const [points, projection] = [this.subjectPoints(), this.projection()];
    if (!points.every((point) => projection.shows(point))) this.centreOn(middleOf(points));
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
    const { level, slot } = subject;
    const nearEnd = this.projection().towardEye[1 - (level % 2)] < 0 ? 0 : frame.width;
    return [pointIn(level, nearEnd, slot - 1, level - 1), pointIn(level, nearEnd, slot, level)];
  }

  /**
   * Looks down a shaft, or through a window from so little to one side that it stays open.
   * @param {Hole} hole
   */
  faceHole({ kind, level }) {
    const { width, blockHeight } = this.frame;
    const aside = (0.5 * Math.min(1, blockHeight)) / width;
    const [turn, tilt] =
      kind === "shaft"
        ? [nearestAngle(this.camera.turn, 0, Math.PI / 2), Math.PI / 2]
        : [nearestAngle(this.camera.turn, ((level % 2) * Math.PI) / 2, Math.PI) + aside, aside];
    // The whole width of the tower shows if the hole is then large enough, and the loop does in any case.
    const room = 0.8 * Math.min(...this.projection().size);
    const loop = this.subjectPoints();
    const spread = [1, 1, blockHeight].map((stretch, axis) => {
      const places = loop.map((point) => stretch * point[axis]);
      return Math.max(...places) - Math.min(...places);
    });
    const scale = Math.min(Math.max(room / (width + 1), fingerSize), room / Math.max(...spread));
    this.visit(level, turn, tilt, scale);
  }

  /**
   * Looks along a diagonal, from where the ends of odd and even levels are equally wide.
   * @param {Block} block
   */
  closeUpOn({ level }) {
    const turn = nearestAngle(this.camera.turn, Math.PI / 4, Math.PI / 2);
    this.visit(level, turn, 0.2, (2 * fingerSize) / clamp(this.frame.blockHeight, 0.7, 1));
  }

  /**
   * @param {number} level which goes to the middle of the canvas
   * @param {number} turn
   * @param {number} tilt
   * @param {number} scale in pixels to a block's width
   */
  visit(level, turn, tilt, scale) {
    this.camera = { turn, tilt, zoom: (this.camera.zoom * scale) / this.projection().scale, pan: [0, 0] };
    this.centreOn([this.frame.width / 2, this.frame.width / 2, level - 0.5]);
  }

  /** @param {Vector} point */
  centreOn(point) {
    const projection = this.projection();
    const [x, y] = projection.place(point);
    this.pan(projection.size[0] / 2 - x, projection.size[1] / 2 - y);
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
    const projection = new Projection({ ...this.camera, zoom: 1, pan: [0, 0] }, this.frame, [420, 420]);
    paintScene(new Painter(canvasById("printed-scene"), projection, 4), this.scene);
  }

  /** @param {Camera} camera */
  look(camera) {
    this.camera = camera;
    this.redraw();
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
   * What a click would act on. A hole comes before a block, unless a block is waiting for its place.
   * @param {Pixel} pixel
   * @returns {{hole: NumberedHole | null, block: Block | null}}
   */
  targetAt(pixel) {
    const { scene } = this;
    const hole = scene.hand.held ? null : holeAt(scene, this.projection(), pixel);
    return { hole, block: hole || scene.chosen ? null : blockAt(scene, this.projection(), pixel) };
  }

  /**
   * @param {Block} block
   * @returns {boolean}
   */
  isTooSmallForFinger({ level }) {
    const { scale, right, down } = this.projection();
    return scale * Math.min(Math.abs(right[level % 2]), Math.abs(down[2])) < fingerSize;
  }

  /**
   * Lights up what a click would take. The keys have a cursor of their own, which this leaves alone.
   * @param {Pixel | null} pixel
   */
  hover(pixel) {
    const { scene } = this;
    const target = pixel && this.targetAt(pixel);
    const block = (scene.hand.timeline.game && target?.block) ?? null;
    this.canvas.classList.toggle("pointing", Boolean(block ?? target?.hole));
    if (block ? isSameBlock(scene.hovered, block) : !scene.hovered) return;
    scene.hovered = block;
    this.redraw();
  }
}
