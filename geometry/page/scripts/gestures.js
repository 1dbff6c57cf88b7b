// Turns what a mouse or fingers do on the canvas into gestures.

/**
 * @typedef {object} Gestures
 * @property {(right: number, down: number) => void} turn by a drag of so many pixels
 * @property {(right: number, down: number) => void} pan
 * @property {(factor: number, about: Pixel) => void} zoom
 * @property {(at: Pixel, isFinger: boolean, isRepeat: boolean) => void} tap which is a repeat if it is
 *   the second half of a double click
 * @property {(at: Pixel | null) => void} hover
 */

/** @type {(canvas: HTMLCanvasElement, gestures: Gestures) => void} */
function listenForGestures(canvas, gestures) {
  /**
   * A press that strays by fewer pixels than this is still a tap, at the spot where it began.
   * @type {(event: PointerEvent) => number}
   */
  const slackOf = ({ pointerType }) => (pointerType === "mouse" ? 6 : 16);
  /** @type {Map<number, Pixel>} */
  const pointers = new Map();
  let mayBeTap = false;
  let lastRelease = { at: /** @type {Pixel} */ ([0, 0]), time: -Infinity };

  /** @type {(event: MouseEvent) => Pixel} */
  const pixelOf = ({ clientX, clientY }) => {
    const { left, top } = canvas.getBoundingClientRect();
    return [clientX - left, clientY - top];
  };

  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pixelOf(event));
    mayBeTap = pointers.size === 1 && event.button === 0;
  });
  canvas.addEventListener("pointermove", (event) => {
    const [from, to] = [pointers.get(event.pointerId), pixelOf(event)];
    if (!from) return gestures.hover(to);
    if (mayBeTap && distance(from, to) < slackOf(event)) return;
    mayBeTap = false;
    const other = [...pointers.values()].find((pixel) => pixel !== from);
    const [right, down] = [to[0] - from[0], to[1] - from[1]];
    pointers.set(event.pointerId, to);
    if (other) {
      gestures.pan(right / 2, down / 2);
      gestures.zoom((distance(to, other) + 1) / (distance(from, other) + 1), [
        (to[0] + other[0]) / 2,
        (to[1] + other[1]) / 2,
      ]);
    } else if (event.shiftKey || event.buttons > 1) {
      gestures.pan(right, down);
    } else {
      gestures.turn(right, down);
    }
  });
  // The first half of a double click may have been on a button, so this listens to the whole window.
  addEventListener("pointerup", (event) => {
    const at = pointers.get(event.pointerId) ?? pixelOf(event);
    const isRepeat =
      event.timeStamp - lastRelease.time < 500 && distance(at, lastRelease.at) < slackOf(event);
    lastRelease = { at, time: event.timeStamp };
    if (pointers.delete(event.pointerId) && mayBeTap)
      gestures.tap(at, event.pointerType === "touch", isRepeat);
  });
  // A tap would be followed by a click, on any button that the tap has brought under the finger.
  canvas.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  canvas.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId));
  canvas.addEventListener("pointerleave", () => gestures.hover(null));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      gestures.zoom(Math.exp(-event.deltaY / 600), pixelOf(event));
    },
    { passive: false },
  );
}
