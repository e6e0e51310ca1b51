// What stands on each tile. It follows from the map alone, so any town gets a skyline of its own.
/** @import { Town } from "../types.js" */
/** @import { Plot, Side, Vector } from "./solids.js" */

/** @typedef {Plot & { sides: Side[], height: number }} Building */

import { block, roof, side, turned, walls, windows } from "./solids.js";

const PLASTERS = ["cream", "cream", "ochre", "rose", "white", "brick"];
const TILES = ["tile", "tile", "paleTile", "darkTile"];
const QUARTERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];

/** The same number from 0 to 1 whenever the arguments are the same. @param {number[]} keys */
export function noise(...keys) {
  const mixed = keys.reduce((sum, key, index) => sum + key * (127.1 + 184.6 * index), 1);
  return Math.abs(Math.sin(mixed) * 43758.5453) % 1;
}

/** @param {string[]} tiles @param {number} x @param {number} y */
export function isLand(tiles, x, y) {
  return !"~=".includes(tiles[y]?.[x] ?? "~");
}

/** @param {Town} town @returns {Building[]} */
export function buildings({ tiles, places }) {
  const kinds = new Map(Object.values(places).map(({ x, y, kind }) => [`${x},${y}`, kind]));
  return tiles.flatMap((row, y) =>
    [...row].flatMap((tile, x) => {
      const landmark = LANDMARKS[kinds.get(`${x},${y}`) ?? ""];
      if (landmark) return landmark(x + 0.5, y + 0.5);
      if (tile === "=") return [bridge(tiles, x, y)];
      if (tile === "~") return [];
      // People gather south of each place, so that tile is left as a square.
      return kinds.has(`${x},${y - 1}`) ? [] : lanes(tiles, x, y);
    }),
  );
}

/** @param {Plot} plot @param {number} height @param {Side[][]} parts @returns {Building} */
function building(plot, height, ...parts) {
  return { ...plot, height, sides: parts.flat() };
}

/** Up to four houses, with the lanes crossing between them. @param {string[]} tiles @param {number} x @param {number} y */
function lanes(tiles, x, y) {
  return QUARTERS.flatMap(([east, south], quarter) => {
    const chance = (/** @type {number} */ n) => noise(x, y, quarter, n);
    const pick = (/** @type {string[]} */ from, /** @type {number} */ n) =>
      from[Math.floor(chance(n) * from.length)];
    const onPoint = !isLand(tiles, x + east, y) && !isLand(tiles, x, y + south);
    const [middleX, middleY] = [x + 0.5 + east * 0.26, y + 0.5 + south * 0.26];
    if (onPoint || chance(0) > 0.66) return [];
    if (chance(0) > 0.61) return [tree(middleX, middleY)];
    const [long, short] = [0.38 + 0.06 * chance(1), 0.28 + 0.05 * chance(2)];
    const plot = {
      x: middleX,
      y: middleY,
      ...(chance(3) < 0.5 ? { w: long, d: short } : { w: short, d: long }),
    };
    const high = 0.24 + 0.3 * chance(4) ** 1.5;
    const glass = windows(plot, 2, high - 0.15, high - 0.05, chance(7) < 0.5 ? "lamp" : "glass");
    return [
      building(
        plot,
        high,
        walls(plot, 0, high, pick(PLASTERS, 5)),
        glass,
        roof(plot, high, high + 0.11, pick(TILES, 6)),
      ),
    ];
  });
}

/** @param {number} x @param {number} y */
function tree(x, y) {
  const crown = [
    [0.03, 0],
    [0.03, 0.1],
    [0.17, 0.2],
    [0.15, 0.36],
    [0, 0.46],
  ];
  return building({ x, y, w: 0.2, d: 0.2 }, 0.3, turned(x, y, crown, "leaf"));
}

/** @param {string[]} tiles @param {number} x @param {number} y */
function bridge(tiles, x, y) {
  const eastward = (tiles[y][x - 1] ?? "~") !== "~" && (tiles[y][x + 1] ?? "~") !== "~";
  /** @param {number} along @param {number} across @param {number} z @returns {Vector} */
  const at = (along, across, z) =>
    eastward ? [x + 0.5 + along, y + 0.5 + across, z] : [x + 0.5 - across, y + 0.5 + along, z];
  const [deck, half] = [
    [
      [-0.62, 0],
      [-0.2, 0.18],
      [0.2, 0.18],
      [0.62, 0],
    ],
    0.17,
  ];
  const arch = [
    [-0.62, -0.16],
    [-0.36, -0.16],
    [-0.2, 0.04],
    [0.2, 0.04],
    [0.36, -0.16],
    [0.62, -0.16],
    ...deck.toReversed(),
  ];
  const flanks = [1, -1].map((way) =>
    side(
      arch.map(([along, z]) => at(way * along, way * half, z)),
      "white",
    ),
  );
  const steps = deck.slice(1).map(([to, high], index) => {
    const [from, low] = deck[index];
    return side(
      [at(from, half, low), at(to, half, high), at(to, -half, high), at(from, -half, low)],
      "white",
    );
  });
  return building({ x: x + 0.5, y: y + 0.5, w: 0, d: 0 }, 0, flanks, steps);
}

/** @param {number} x @param {number} y @param {number} high */
function campanile(x, y, high) {
  const plot = { x, y, w: 0.26, d: 0.26 };
  const belfry = [
    ...walls(plot, high, high + 0.26, "white"),
    ...windows(plot, 2, high + 0.05, high + 0.21, "lamp"),
  ];
  return building(
    plot,
    high + 0.4,
    walls(plot, 0, high, "brick"),
    belfry,
    roof(plot, high + 0.26, high + 0.7, "copper"),
  );
}

/** @param {Plot} plot @param {number} high @param {string} paint @param {string} tile */
function hall(plot, high, paint, tile) {
  return building(
    plot,
    high,
    walls(plot, 0, high, paint),
    windows(plot, 3, high * 0.3, high * 0.75, "lamp"),
    roof(plot, high, high + 0.2, tile),
  );
}

/** Each kind of place, about the middle of its tile. @type {Record<string, (x: number, y: number) => Building[]>} */
const LANDMARKS = {
  church(x, y) {
    const nave = hall({ x: x - 0.1, y, w: 0.72, d: 0.8 }, 0.7, "white", "tile");
    const drum = turned(
      x - 0.1,
      y,
      [
        [0.25, 0.78],
        [0.25, 1.02],
      ],
      "white",
    );
    const dome = turned(
      x - 0.1,
      y,
      [
        [0.29, 1.02],
        [0.28, 1.16],
        [0.18, 1.32],
        [0.04, 1.4],
        [0, 1.6],
      ],
      "lead",
    );
    return [building(nave, 1, nave.sides, drum, dome), campanile(x + 0.42, y - 0.3, 1.4)];
  },
  palace(x, y) {
    const plot = { x, y, w: 1.05, d: 0.8 };
    const arcades = [
      ...walls(plot, 0, 0.46, "white"),
      ...windows(plot, 5, 0, 0.22, "glass"),
      ...windows(plot, 8, 0.27, 0.42, "glass"),
    ];
    return [
      building(
        plot,
        0.9,
        arcades,
        walls(plot, 0.46, 0.9, "rose"),
        windows(plot, 3, 0.58, 0.78, "lamp"),
        roof(plot, 0.9, 1.02, "lead"),
      ),
    ];
  },
  market: (x, y) =>
    QUARTERS.map(([east, south], index) => {
      const plot = { x: x + east * 0.24, y: y + south * 0.24, w: 0.34, d: 0.34 };
      const awning = roof(plot, 0.26, 0.48, ["flag", "gold", "awning", "white"][index]);
      return building(plot, 0.3, block({ ...plot, w: 0.26, d: 0.26 }, 0, 0.14, "wood"), awning);
    }),
  workshop(x, y) {
    const stack = { x: x + 0.42, y: y - 0.25, w: 0.16, d: 0.16 };
    const sheds = [-0.23, 0.23].map((south) =>
      hall({ x: x - 0.08, y: y + south, w: 0.8, d: 0.38 }, 0.46, "brick", "lead"),
    );
    return [...sheds, building(stack, 1.1, block(stack, 0, 1.1, "brick"))];
  },
  tavern: (x, y) => [hall({ x, y, w: 0.76, d: 0.56 }, 0.72, "ochre", "darkTile")],
  quay(x, y) {
    const crates = [-0.3, -0.05, 0.25].map((east, index) => {
      const plot = { x: x + east, y: y + 0.26, w: 0.17, d: 0.17 };
      return building(plot, 0.15, block(plot, 0, 0.12 + 0.1 * (index % 2), "wood"));
    });
    return [hall({ x, y: y - 0.2, w: 0.9, d: 0.4 }, 0.5, "cream", "lead"), ...crates];
  },
  square(x, y) {
    const well = turned(
      x,
      y,
      [
        [0.13, 0],
        [0.15, 0.16],
        [0, 0.17],
      ],
      "white",
    );
    return [
      building({ x, y, w: 0.2, d: 0.2 }, 0.15, well),
      tree(x - 0.32, y - 0.28),
      campanile(x + 0.3, y - 0.3, 0.8),
    ];
  },
};
