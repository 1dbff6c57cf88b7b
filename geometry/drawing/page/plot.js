// Draws genus against move.

const plotMargin = { left: 46, right: 10, top: 24, bottom: 22 };

/**
 * @param {HTMLCanvasElement} canvas
 * @param {number} x in CSS pixels from its left edge
 * @returns {number} how far along the moves that is, from 0 to 1
 */
function plotFraction(canvas, x) {
  return (x - plotMargin.left) / (canvas.clientWidth - plotMargin.left - plotMargin.right);
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {number[]} genera at the start, and after each move
 * @param {number} current
 * @returns {void}
 */
function drawPlot(canvas, genera, current) {
  const context = freshContext(canvas);
  const style = getComputedStyle(canvas);
  const last = genera.length - 1;
  const highest = genera.reduce((a, b) => Math.max(a, b), 1);
  const { left, top } = plotMargin;
  const right = canvas.clientWidth - plotMargin.right;
  const bottom = canvas.clientHeight - plotMargin.bottom;

  /** @type {(step: number) => [number, number]} */
  const place = (step) => [left + ((right - left) * step) / last, bottom - ((bottom - top) * genera[step]) / highest];

  /** @type {(points: [number, number][], colour: string, width: number) => void} */
  const drawLine = (points, colour, width) => {
    context.beginPath();
    for (const point of points) context.lineTo(...point);
    context.strokeStyle = style.getPropertyValue(colour);
    context.lineWidth = width;
    context.stroke();
  };

  /** @type {(text: string | number, x: number, y: number, align: CanvasTextAlign) => void} */
  const drawLabel = (text, x, y, align) => {
    context.textAlign = align;
    context.fillText(String(text), x, y);
  };

  context.font = `12px ${style.fontFamily}`;
  context.fillStyle = style.getPropertyValue("--muted");
  drawLabel("genus", left - 8, 11, "right");
  drawLabel(highest, left - 8, top + 4, "right");
  drawLabel(0, left - 8, bottom + 4, "right");
  drawLabel(0, left, bottom + 17, "left");
  drawLabel("move", (left + right) / 2, bottom + 17, "center");
  drawLabel(last, right, bottom + 17, "right");
  for (const y of [top, bottom]) drawLine([[left, y], [right, y]], "--rule", 1);

  const points = genera.map((_, step) => place(step));
  drawLine(points, "--muted", 1);
  drawLine(points.slice(0, current + 1), "--accent", 2.5);
  drawMarker(context, 1, style.getPropertyValue("--accent"), points[current], 5);
}
