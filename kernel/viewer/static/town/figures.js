// What moves, and what is written on the picture. It is drawn over the roofs, so that nobody is ever hidden.
/** @import { Point } from "./camera.js" */

/** @typedef {CanvasRenderingContext2D} Pen */

/** @param {Pen} pen @param {Point} at @param {number} size @param {string} outline An SVG path. @param {string} colour @param {string} [edge] */
export function shape(pen, at, size, outline, colour, edge) {
  const path = new Path2D(outline);
  pen.save();
  pen.translate(...at);
  pen.scale(size / 10, size / 10);
  if (edge) {
    Object.assign(pen, { strokeStyle: edge, lineWidth: Math.min(1.4, 24 / size), lineJoin: "round" });
    pen.stroke(path);
  }
  pen.fillStyle = colour;
  pen.fill(path);
  pen.restore();
}

/** Each stands on 0,0 and is about ten units tall. */
export const SHAPES = {
  person: "M-2.6 0Q-2.2-6.4 0-6.4T2.6 0Q0 1-2.6 0zM-1.7-8a1.7 1.7 0 103.4 0a1.7 1.7 0 10-3.4 0z",
  ring: "M-6 0a6 3 0 1012 0a6 3 0 10-12 0zM-4.5 0a4.5 2 0 119 0a4.5 2 0 11-9 0z",
  boat: "M-9-4Q-6-1 0-1T9-4Q7 2 0 2T-9-4z",
  sail: "M-7-3L6-17Q8-9 5-3z",
  oars: "M-5 0l-2 4h.6l2-4zM-2 1l-2 4h.6l2-4zM1 1l-2 4h.6l2-4zM4 0l-2 4h.6l2-4z",
  cross: "M-1 0v-6h-2.5v-2H-1v-2.5h2V-8h2.5v2H1v6z",
  banner: "M-.3 0v-14h.6v.5H9l-2.5 2.5L9-8.5H.3V0z",
};

/** Writes names on the picture, each only if there is still room for it. @param {Pen} pen @param {Point} size */
export function labeller(pen, [width, height]) {
  /** @type {number[][]} */
  const taken = [];
  /** @param {string} text @param {Point[]} spots In order of preference. @param {string} ink @param {string} paper @param {number} weight */
  return (text, spots, ink, paper, weight) => {
    pen.font = `${weight} 11px Inter, system-ui, sans-serif`;
    const half = pen.measureText(text).width / 2 + 6;
    const isFree = (/** @type {Point} */ [x, y]) =>
      x > half &&
      x < width - half &&
      y > 9 &&
      y < height - 9 &&
      taken.every(([x0, y0, other]) => Math.abs(x - x0) > half + other + 2 || Math.abs(y - y0) > 19);
    const spot = spots.find(isFree);
    if (!spot) return;
    taken.push([...spot, half]);
    Object.assign(pen, { fillStyle: paper, textAlign: "center", textBaseline: "middle" });
    pen.beginPath();
    pen.roundRect(spot[0] - half, spot[1] - 9, 2 * half, 18, 9);
    pen.fill();
    pen.fillStyle = ink;
    pen.fillText(text, spot[0], spot[1] + 0.5);
  };
}
