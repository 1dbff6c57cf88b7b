// The canvas on which the tower stands: its camera, and when it is drawn again.

class Stage {
  /**
   * @param {Camera} home
   * @param {Scene} scene
   * @param {Frame} frame
   */
  constructor(home, scene, frame) {
    this.canvas = canvasById("scene");
    this.home = this.camera = home;
    this.scene = scene;
    this.frame = frame;
    this.pendingFrame = 0;
    new ResizeObserver(() => this.redraw()).observe(this.canvas);
  }

  /** @returns {Projection} */
  projection() {
    return new Projection(this.camera, this.frame, [this.canvas.clientWidth, this.canvas.clientHeight]);
  }

  redraw() {
    this.pendingFrame ||= requestAnimationFrame(() => {
      this.pendingFrame = 0;
      if (this.canvas.clientHeight > 0)
        paintScene(new Painter(this.canvas, this.projection(), devicePixelRatio), this.scene);
    });
  }

  /** Paper has a canvas of its own, whose shape does not depend on the window's. */
  drawForPrint() {
    paintScene(
      new Painter(canvasById("printed-scene"), new Projection(this.camera, this.frame, [420, 420]), 4),
      this.scene,
    );
  }

  /** @param {Camera} camera */
  look(camera) {
    this.camera = camera;
    this.redraw();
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
   * @param {Pixel} [about] which is the middle of the canvas if it is left out
   */
  zoom(factor, about) {
    const { scale, size } = this.projection();
    this.look(
      zoomed(this.camera, this.frame, factor, about?.map((at, i) => (at - size[i] / 2) / scale) ?? [0, 0]),
    );
  }

  /**
   * Pans to a level, if zooming has left it off the canvas.
   * @param {number} level
   */
  reveal(level) {
    const projection = this.projection();
    const [, y] = projection.place([this.frame.width / 2, this.frame.width / 2, level - 0.5]);
    if (y < 0 || y > projection.size[1]) this.pan(0, projection.size[1] / 2 - y);
  }

  /**
   * @param {Pixel | null} pixel
   * @returns {Block | null}
   */
  blockAt(pixel) {
    return pixel && blockAt(this.scene, this.projection(), pixel);
  }
}
