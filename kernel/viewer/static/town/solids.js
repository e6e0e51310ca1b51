// The few shapes that the town is built from. Each is a list of flat sides.

/** @typedef {[number, number, number]} Vector */
/** @typedef {{ corners: Vector[], normal: Vector, paint: string, fine?: boolean }} Side `fine` shows only close up. */
/** @typedef {{ x: number, y: number, w: number, d: number }} Plot Its centre, and its size east and south. */

const COMPASS = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];

/** @param {Vector[]} corners Anticlockwise, as seen from outside. @param {string} paint @returns {Side} */
export function side(corners, paint) {
  const [u, v] = [corners[1], corners[2]].map((corner) =>
    corner.map((value, axis) => value - corners[0][axis]),
  );
  const normal = [u[2] * v[1] - u[1] * v[2], u[0] * v[2] - u[2] * v[0], u[1] * v[0] - u[0] * v[1]];
  const length = Math.hypot(...normal) || 1;
  return { corners, normal: /** @type {Vector} */ (normal.map((value) => value / length)), paint };
}

/**
 * A point on one of a plot's four walls, `along` it from -1 to 1.
 * @param {Plot} plot @param {number} wall @param {number} along @param {number} z @returns {Vector}
 */
function onWall({ x, y, w, d }, wall, along, z) {
  const [east, south] = COMPASS[wall];
  return [x + ((east + south * along) * w) / 2, y + ((south - east * along) * d) / 2, z];
}

/** @param {Plot} plot @param {number} low @param {number} high @param {string} paint */
export function walls(plot, low, high, paint) {
  return COMPASS.map((_, wall) =>
    side(
      [
        onWall(plot, wall, -1, low),
        onWall(plot, wall, 1, low),
        onWall(plot, wall, 1, high),
        onWall(plot, wall, -1, high),
      ],
      paint,
    ),
  );
}

/** @param {Plot} plot @param {number} low @param {number} high @param {string} paint */
export function block(plot, low, high, paint) {
  const top = COMPASS.map((_, wall) => onWall(plot, wall, -1, high));
  return [...walls(plot, low, high, paint), side(top, paint)];
}

/** A row of pointed windows on every wall.
 * @param {Plot} plot @param {number} n @param {number} low @param {number} high @param {string} paint */
export function windows(plot, n, low, high, paint) {
  const [half, shoulder] = [0.42 / n, high - (high - low) / 4];
  return COMPASS.flatMap((_, wall) =>
    Array.from({ length: n }, (_, index) => {
      const middle = ((2 * index + 1) / n - 1) * 0.9;
      const outline = [
        [-half, low],
        [half, low],
        [half, shoulder],
        [0, high],
        [-half, shoulder],
      ];
      return {
        ...side(
          outline.map(([along, z]) => onWall(plot, wall, middle + along, z)),
          paint,
        ),
        fine: high - low < 0.12,
      };
    }),
  );
}

/** Hipped, with its ridge along the longer side. On a square plot it is a spire.
 * @param {Plot} plot @param {number} low @param {number} high @param {string} paint */
export function roof(plot, low, high, paint) {
  const eaves = { ...plot, w: plot.w + 0.04, d: plot.d + 0.04 };
  const ridge = { ...plot, w: Math.max(0, plot.w - plot.d), d: Math.max(0, plot.d - plot.w) };
  return COMPASS.map((_, wall) =>
    side(
      [
        onWall(eaves, wall, -1, low),
        onWall(eaves, wall, 1, low),
        onWall(ridge, wall, 1, high),
        onWall(ridge, wall, -1, high),
      ],
      paint,
    ),
  );
}

/** An outline turned about an upright: a dome, a well or a tree.
 * @param {number} x @param {number} y @param {number[][]} outline Radius and height, upwards. @param {string} paint */
export function turned(x, y, outline, paint) {
  const SIDES = 8;
  /** @param {number[]} ring @param {number} n @returns {Vector} */
  const at = ([radius, z], n) => [
    x + radius * Math.sin((2 * Math.PI * n) / SIDES),
    y + radius * Math.cos((2 * Math.PI * n) / SIDES),
    z,
  ];
  return outline
    .slice(1)
    .flatMap((upper, ring) =>
      Array.from({ length: SIDES }, (_, n) =>
        side([at(outline[ring], n), at(outline[ring], n + 1), at(upper, n + 1), at(upper, n)], paint),
      ),
    );
}
