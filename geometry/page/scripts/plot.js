// Plots genus against move, under a line at the best possible genus.

/** @type {(timeline: Timeline, best: number) => void} */
function showPlot({ genera, step }, best) {
  const last = genera.length - 1;
  /** @type {(at: number) => string} */
  const place = (at) => `${(100 * at) / Math.max(last, 1)} ${100 - (100 * genera[at]) / Math.max(best, 1)}`;
  // A long game has more moves than the plot has pixels.
  const stride = Math.ceil(genera.length / 1000);
  /** @type {(end: number) => string} */
  const pathTo = (end) =>
    `M${[...Array.from({ length: Math.ceil(end / stride) }, (_, i) => i * stride), end].map(place).join("L")}`;
  byId("plot-all").setAttribute("d", pathTo(last));
  byId("plot-done").setAttribute("d", pathTo(step));
  byId("plot-area").setAttribute("d", `${pathTo(step)}V100H0Z`);
  byId("plot-now").setAttribute("d", `M${place(step)}h0.001`);
}

/**
 * How far along the moves a click is, from 0 to 1.
 * @type {(event: MouseEvent) => number}
 */
function plotFraction({ clientX }) {
  const { left, width } = byId("plot").getBoundingClientRect();
  return (clientX - left) / width;
}
