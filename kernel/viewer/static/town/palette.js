// The town's colours: by day or by night, in each season, and as plague, war or famine leaves them.

/** @typedef {(paint: string, light?: number) => string} Palette */

/** @type {Record<string, string>} */
const PAINTS = {
  water: "6fb3b5",
  shallows: "8fc9c3",
  ripple: "c9e8e0",
  paving: "eadcc0",
  quay: "b3a07f",
  shadow: "cbb999",
  cream: "f6e7c8",
  ochre: "e9b96e",
  rose: "eab09a",
  white: "fbf5e8",
  brick: "bd6e50",
  wood: "8a6444",
  tile: "cf6e48",
  paleTile: "de8f63",
  darkTile: "b0573d",
  lead: "93a3a8",
  copper: "5fa08c",
  glass: "5b5450",
  lamp: "5b5450",
  flag: "c2352b",
  gold: "e8b53e",
  awning: "3f7cac",
  hull: "2b2724",
};
const LEAVES = ["8fb85e", "5f9450", "d19a3c", "9a9483"];
/** At night the ground falls darker than the walls, or the houses would be lost in it. @type {Record<string, number>} */
const DUSK = { water: 0.48, shallows: 0.5, paving: 0.62, shadow: 0.6, quay: 0.6 };
const ROOFS = ["tile", "paleTile", "darkTile", "lead"];

/** @param {boolean} night @param {number} t @param {string[]} conditions @returns {Palette} */
export function palette(night, t, conditions) {
  /** @type {Map<string, string>} */
  const known = new Map();
  const has = (/** @type {string} */ condition) => conditions.includes(condition);

  /** @param {string} paint @param {number} light */
  function colour(paint, light) {
    if (night && paint === "lamp") return has("plague") ? [150, 160, 110] : [255, 205, 110];
    let rgb = read(paint === "leaf" ? LEAVES[has("famine") ? 3 : t % 4] : PAINTS[paint]);
    if (t % 4 === 3 && [...ROOFS, "paving", "shadow"].includes(paint)) rgb = mix(rgb, [240, 242, 246], 0.22);
    if (has("famine")) rgb = mix(rgb, [200, 178, 120], 0.3);
    if (has("plague") && paint !== "flag") {
      const grey = (rgb[0] + rgb[1] + rgb[2]) / 3;
      rgb = mix(rgb, [grey * 0.92, grey * 0.95, grey * 0.8], 0.7);
    }
    const sky = night
      ? ["flag", "gold"].includes(paint)
        ? [0.8, 0.8, 0.85]
        : [0.56, 0.56, 0.68]
      : [1, 1, 1];
    const depth = night ? (DUSK[paint] ?? 1) * (has("plague") ? 1.25 : 1) : 1;
    // Shade is a little blue, as it is out of doors.
    return rgb.map((value, channel) => value * sky[channel] * depth * light ** (channel === 2 ? 0.8 : 1));
  }

  return (paint, light = 1) => {
    const key = paint + light;
    const css = known.get(key) ?? `rgb(${colour(paint, light).map(Math.round)})`;
    known.set(key, css);
    return css;
  };
}

/** @param {string} hex */
function read(hex) {
  return [0, 2, 4].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
}

/** @param {number[]} from @param {number[]} to @param {number} share */
function mix(from, to, share) {
  return from.map((value, channel) => value + (to[channel] - value) * share);
}
