// All that stands still: the lagoon, the islands and what is built on them.
/** @import { Town } from "../types.js" */
/** @import { Lens, Point } from "./camera.js" */
/** @import { Palette } from "./palette.js" */

import { buildings, isLand, noise } from "./buildings.js";
import { MARGIN, ROUNDNESS } from "./camera.js";

export const WATER_LEVEL = -0.18;

const SLAB = 0.7;
const SUN = [-0.45, 0.4, 0.8];
const CLOSE_UP = 34;

/** @param {Town} town */
export function scenery(town) {
  const [columns, rows] = [town.tiles[0].length, town.tiles.length];
  const built = buildings(town);
  const land = coast(town.tiles);
  const [lagoon, ripples, shadows] = [new Path2D(), new Path2D(), new Path2D()];
  lagoon.roundRect(
    -MARGIN,
    -MARGIN,
    columns + 2 * MARGIN,
    rows + 2 * MARGIN,
    Math.min(columns, rows) * ROUNDNESS + MARGIN,
  );
  for (let n = 0; n < (columns * rows) / 4; n++) {
    const [x, y] = [1 + noise(n, 1) * (columns - 2.6), 0.5 + noise(n, 2) * (rows - 1)];
    ripples.moveTo(x, y);
    ripples.lineTo(x + 0.2 + 0.4 * noise(n, 3), y);
  }
  for (const { x, y, w, d, height } of built) {
    shadows.rect(x - w / 2, y - d / 2 - height * 0.3, w + height * 0.45, d + height * 0.3);
  }

  /** @param {CanvasRenderingContext2D} pen @param {Lens} lens @param {Palette} paint */
  function ground(pen, lens, paint) {
    const upright = pen.getTransform();
    /** @param {number} z @param {Path2D} shape @param {string} colour @param {number} [width] Of its outline alone. */
    function lay(z, shape, colour, width) {
      pen.setTransform(upright);
      pen.transform(...lens.plane(z));
      Object.assign(pen, {
        fillStyle: colour,
        strokeStyle: colour,
        lineWidth: width,
        lineCap: "round",
        lineJoin: "round",
      });
      if (width) pen.stroke(shape);
      else pen.fill(shape);
    }
    // A shape laid several times over, each a little higher, looks solid.
    for (const z of [1, 0.66, 0.33]) lay(WATER_LEVEL - SLAB * z, lagoon, paint("water", 0.66));
    lay(WATER_LEVEL, lagoon, paint("water"));
    lay(WATER_LEVEL, ripples, paint("shallows"), 0.06);
    lay(WATER_LEVEL, land, paint("shallows"), 0.5);
    for (const z of [1, 0.66, 0.33]) lay(WATER_LEVEL * z, land, paint("quay"));
    lay(0, land, paint("paving"));
    pen.save();
    pen.clip(land);
    lay(0, shadows, paint("shadow"));
    pen.restore();
    pen.setTransform(upright);
  }

  /** @param {CanvasRenderingContext2D} pen @param {Lens} lens @param {Palette} paint @param {Point} size */
  return (pen, lens, paint, [width, height]) => {
    ground(pen, lens, paint);
    built.sort((one, other) => lens.depth(one.x, one.y) - lens.depth(other.x, other.y));
    for (const { x, y, sides } of built) {
      const [left, top] = lens.at(x, y);
      if (
        left < -lens.scale ||
        left > width + lens.scale ||
        top < -lens.scale ||
        top > height + 2 * lens.scale
      )
        continue;
      for (const { corners, normal, paint: name, fine } of sides) {
        if (!lens.faces(...normal) || (fine && name !== "lamp" && lens.scale < CLOSE_UP)) continue;
        const sun = normal[0] * SUN[0] + normal[1] * SUN[1] + normal[2] * SUN[2];
        pen.fillStyle = paint(name, Math.round(32 + 9 * sun) / 40);
        pen.beginPath();
        for (const corner of corners) pen.lineTo(...lens.at(...corner));
        pen.fill();
      }
    }
  };
}

/** The outline of the land, with the corners of its tiles rounded off. @param {string[]} tiles */
function coast(tiles) {
  /** @type {{ from: Point, to: Point }[]} */
  const edges = [];
  for (const [y, row] of tiles.entries()) {
    for (let x = 0; x < row.length; x++) {
      /** @type {Point[]} */
      const corners = [
        [x, y],
        [x + 1, y],
        [x + 1, y + 1],
        [x, y + 1],
      ];
      const neighbours = [
        [x, y - 1],
        [x + 1, y],
        [x, y + 1],
        [x - 1, y],
      ];
      for (const [n, [east, south]] of neighbours.entries()) {
        if (isLand(tiles, x, y) && !isLand(tiles, east, south))
          edges.push({ from: corners[n], to: corners[(n + 1) % 4] });
      }
    }
  }
  const outline = new Path2D();
  const middle = (/** @type {(typeof edges)[0]} */ { from, to }) =>
    /** @type {Point} */ ([(from[0] + to[0]) / 2, (from[1] + to[1]) / 2]);
  for (let first = edges.pop(); first; first = edges.pop()) {
    outline.moveTo(...middle(first));
    for (let edge = first, closed = false; !closed; ) {
      const [x, y] = edge.to;
      const at = edges.findIndex(({ from }) => from[0] === x && from[1] === y);
      closed = at < 0;
      edge = closed ? first : edges.splice(at, 1)[0];
      outline.quadraticCurveTo(x, y, ...middle(edge));
    }
    outline.closePath();
  }
  return outline;
}
