// How history shows: galleys and banners in a war, and in a plague a fog, death boats and crosses.
/** @import { Town } from "../types.js" */
/** @import { Lens } from "./camera.js" */
/** @import { Pen } from "./figures.js" */
/** @import { Palette } from "./palette.js" */

import { noise } from "./buildings.js";
import { SHAPES, shape } from "./figures.js";
import { WATER_LEVEL } from "./scenery.js";

const FLEET = 14;
const FLAGSTAFFS = /** @type {Record<string, number>} */ ({
  church: 1.5,
  palace: 1,
  workshop: 0.6,
  quay: 0.6,
  tavern: 0.9,
});

/** @param {Town} town */
export function troubles({ tiles, places, houses }) {
  const isOpen = (/** @type {number} */ x, /** @type {number} */ y) =>
    [-1, 0, 1].every((south) => [-1, 0, 1].every((east) => (tiles[y + south]?.[x + east] ?? "~") === "~"));
  const moorings = tiles
    .flatMap((row, y) =>
      [...row].flatMap((_, x) =>
        y % 2 === 1 && x % 4 === (y - 1) % 4 && x > 1 && x < row.length - 2 && isOpen(x, y) ? [[x, y]] : [],
      ),
    )
    .sort((one, other) => noise(...one) - noise(...other))
    .slice(0, FLEET);

  /** @param {Pen} pen @param {Lens} lens @param {Palette} paint @param {number} time @param {string[]} conditions */
  return (pen, lens, paint, time, conditions) => {
    const [war, plague] = [conditions.includes("war"), conditions.includes("plague")];
    const ships = war ? FLEET : conditions.includes("famine") ? 0 : 5;
    for (const [index, [x, y]] of moorings.slice(0, ships).entries()) {
      const at = lens.at(x + 0.5 + 0.5 * Math.sin(time + index), y + 0.5, WATER_LEVEL);
      const size = lens.scale * (war ? 0.6 : 0.45);
      if (war) shape(pen, at, size, SHAPES.oars, paint("wood"));
      shape(pen, at, size, SHAPES.sail, paint(war ? "flag" : plague ? "hull" : "white"));
      shape(pen, at, size, SHAPES.boat, paint(war || plague ? "hull" : "wood"));
    }
    for (const [index, { x, y, kind }] of Object.values(places).entries()) {
      if (war && kind in FLAGSTAFFS)
        shape(
          pen,
          lens.at(x + 0.4, y + 0.5, FLAGSTAFFS[kind]),
          lens.scale * 0.45,
          SHAPES.banner,
          paint("flag"),
        );
      if (plague) fog(pen, lens.at(x + Math.sin(time + index), y + 0.5, 0.5), lens.scale * 3.2);
    }
    // A cross stands for a year by the home of each head of a house who has died.
    for (const [index, { heads, routine }] of houses.entries()) {
      if (!heads.some(({ since }) => since > 0 && since <= time && time < since + 4)) continue;
      const { x, y } = places[routine[0]];
      const at = lens.at(x - 0.7 + 2.4 * noise(index, 1), y - 0.3 + 1.2 * noise(index, 2), 0.5);
      shape(pen, at, Math.max(10, lens.scale * 0.5), SHAPES.cross, "#26211e", "#f3ecdf");
    }
  };
}

/** @param {Pen} pen @param {number[]} at @param {number} radius */
function fog(pen, [x, y], radius) {
  const cloud = pen.createRadialGradient(x, y, 0, x, y, radius);
  cloud.addColorStop(0, "rgb(150 170 70 / 0.26)");
  cloud.addColorStop(1, "rgb(150 170 70 / 0)");
  pen.fillStyle = cloud;
  pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
}
