// An orthographic camera. The world is in tiles: x runs east, y south and z up.

/** @typedef {[number, number]} Point */

/**
 * @typedef {object} Lens The camera as it stands for one picture.
 * @property {(x: number, y: number, z?: number) => Point} at Where a point of the world is on the canvas.
 * @property {(x: number, y: number) => number} depth Greater for what is nearer.
 * @property {(z: number) => [number, number, number, number, number, number]} plane A canvas transform.
 * @property {(x: number, y: number, z: number) => boolean} faces Whether a side with this normal is seen.
 * @property {number} scale Pixels to a tile.
 */

/** The tiles of water around the map, and the radius of its corners as a share of its shorter side. */
export const MARGIN = 1;
export const ROUNDNESS = 0.25;

const FOLLOW_PIXELS = 42;
const FOLLOW_TILES = 8;

export class Camera {
  yaw = -0.16;
  pitch = 0.74;
  zoom = 1;
  /** From 0, which shows the whole town, to 1, which follows the agent. */
  closeness = 0;

  /** @param {number} round @param {number} up */
  orbit(round, up) {
    this.yaw += round;
    this.pitch = Math.max(0.3, Math.min(1.45, this.pitch + up));
  }

  /** @param {number} factor */
  magnify(factor) {
    this.zoom = Math.max(0.6, Math.min(3, this.zoom * factor));
  }

  /** @param {boolean} following @param {number} seconds */
  approach(following, seconds) {
    const step = seconds * 1.8;
    this.closeness = Math.max(0, Math.min(1, this.closeness + (following ? step : -step)));
  }

  /** @param {Point} canvas Its size. @param {Point} map Its size. @param {Point} agent @returns {Lens} */
  lens([width, height], [columns, rows], agent) {
    const [cos, sin] = [Math.cos(this.yaw), Math.sin(this.yaw)];
    const [tilt, rise] = [Math.sin(this.pitch), Math.cos(this.pitch)];
    // The lagoon is a rectangle with round corners, and this is how far it reaches at this angle.
    const round = Math.min(columns, rows) * ROUNDNESS;
    const reach = (/** @type {number} */ east, /** @type {number} */ south) =>
      Math.abs((columns - 2 * round) * east) + Math.abs((rows - 2 * round) * south) + 2 * (round + MARGIN);
    const [across, down] = [reach(cos, sin) + 1, reach(sin, cos) * tilt + 2];
    const whole = Math.min(width / across, height / down);
    const close = Math.max(whole, FOLLOW_PIXELS, height / FOLLOW_TILES);
    const eased = this.closeness ** 2 * (3 - 2 * this.closeness);
    const mix = (/** @type {number} */ far, /** @type {number} */ near) => far + (near - far) * eased;
    const scale = mix(whole, close) * this.zoom;
    const [x0, y0] = [mix(columns / 2, agent[0]), mix(rows / 2, agent[1])];

    const [a, b, c, d] = [scale * cos, scale * sin * tilt, -scale * sin, scale * cos * tilt];
    const [e, f] = [width / 2 - a * x0 - c * y0, height * mix(0.49, 0.55) - b * x0 - d * y0];
    return {
      at: (x, y, z = 0) => [a * x + c * y + e, b * x + d * y + f - z * scale * rise],
      depth: (x, y) => x * sin + y * cos,
      plane: (z) => [a, b, c, d, e, f - z * scale * rise],
      faces: (x, y, z) => (x * sin + y * cos) * rise + z * tilt > 0,
      scale,
    };
  }
}

/**
 * Dragging orbits, the wheel zooms, and a press that does not move is a click.
 * @param {HTMLElement} element @param {Camera} camera @param {(point: Point) => void} click
 */
export function steer(element, camera, click) {
  let [travelled, x, y] = [0, 0, 0];
  element.addEventListener("pointerdown", (event) => {
    element.setPointerCapture(event.pointerId);
    [travelled, x, y] = [0, event.clientX, event.clientY];
  });
  element.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    if (!element.hasPointerCapture(pointerId)) return;
    travelled += Math.hypot(clientX - x, clientY - y);
    camera.orbit((x - clientX) / 160, (clientY - y) / 240);
    [x, y] = [clientX, clientY];
  });
  element.addEventListener("pointerup", (event) => travelled < 5 && click([event.offsetX, event.offsetY]));
  element.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      camera.magnify(1.002 ** -event.deltaY);
    },
    { passive: false },
  );
}
