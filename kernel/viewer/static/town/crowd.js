// Where everyone is at any time: in their place as a season begins, then on their way to the next.
/** @import { Story } from "../life/story.js" */
/** @import { House, Town } from "../types.js" */
/** @import { Point } from "./camera.js" */

/** @typedef {{ house: House | null, at: Point, afloat: boolean, knocking: boolean }} Figure With no house, the agent. */

import { seasonAt, whereabouts } from "../life/story.js";
import { isLand, noise } from "./buildings.js";

const SETS_OUT = 0.3;
const BOAT_COST = 3;
const STEPS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** @param {Story} story @returns {(time: number) => Figure[]} The agent comes first. */
export function crowd(story) {
  const { town, persona } = story;
  const route = router(town);
  const visitors = (/** @type {number} */ t) =>
    /** @type {{ id: string }[]} */ (story.seasons[t]?.seen.visitors ?? []);
  const atDoor = (/** @type {House} */ house, /** @type {number} */ t) =>
    visitors(t).findIndex(({ id }) => id === house.id);

  /** @param {House | null} house @param {number} t @param {number} index @returns {{ place: string, offset: Point }} */
  function stand(house, t, index) {
    if (!house) {
      const { visitors, self } = seasonAt(story, t).seen;
      return { place: visitors.length ? persona.home : self.place, offset: [0, 0] };
    }
    const queue = atDoor(house, t);
    if (queue >= 0)
      return { place: persona.home, offset: [queue % 2 ? -0.75 : 0.75, 0.3 * Math.floor(queue / 2)] };
    const [angle, far] = [index * 2.4, 0.4 + 0.45 * noise(index)];
    const [place, east, south] = [whereabouts(house, t), far * Math.cos(angle), 0.7 * far * Math.sin(angle)];
    const [x, y] = doorstep(town, place);
    // On a waterfront there is less room to spread out.
    const room = isLand(town.tiles, Math.round(x + 1.3 * east), Math.round(y + 1.3 * south)) ? 1 : 0.36 / far;
    return { place, offset: [east * room, south * room] };
  }

  return (time) => {
    const t = Math.floor(time);
    return [null, ...town.houses].map((house, index) => {
      const [from, to] = [stand(house, t, index), stand(house, t + 1, index)];
      const late = SETS_OUT + 0.2 * noise(index, t);
      const share = Math.max(0, (time - t - late) / (1 - late));
      const way = route(from.place, to.place);
      const walked = share * (way.length - 1);
      const [x, y] = between(way[Math.floor(walked)], way[Math.ceil(walked)], walked % 1);
      // They leave the crowd for the middle of the lane, and join the next crowd at the end.
      const [leaving, joining] =
        way.length > 1 ? [Math.max(0, 1 - walked), Math.max(0, walked - way.length + 2)] : [1 - share, share];
      const aside = (/** @type {number} */ axis) => from.offset[axis] * leaving + to.offset[axis] * joining;
      return {
        house,
        at: [x + 0.5 + aside(0), y + 0.5 + aside(1)],
        afloat: town.tiles[Math.round(y)][Math.round(x)] === "~",
        knocking: house !== null && atDoor(house, t) >= 0 && share === 0,
      };
    });
  };
}

/** @param {Point} from @param {Point} to @param {number} share @returns {Point} */
function between(from, to, share) {
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

/** @param {Town} town @param {string} place @returns {Point} */
function doorstep({ tiles, places }, place) {
  const { x, y } = places[place];
  return isLand(tiles, x, y + 1) ? [x, y + 1] : [x, y];
}

/** The tiles from one place to another: on foot, or by boat where that saves a long way round. @param {Town} town */
function router(town) {
  /** @type {Map<string, Map<string, Point[]>>} */
  const known = new Map();

  /** Dijkstra's, with a list of ways for each whole cost. @param {Point} start */
  function explore(start) {
    /** @type {Map<string, Point[]>} */
    const ways = new Map();
    const byCost = [[[start]]];
    for (let cost = 0; cost < byCost.length; cost++) {
      for (const way of byCost[cost] ?? []) {
        const [x, y] = way[way.length - 1];
        if (ways.has(`${x},${y}`)) continue;
        ways.set(`${x},${y}`, way);
        for (const [east, south] of STEPS) {
          const tile = town.tiles[y + south]?.[x + east];
          if (!tile || ways.has(`${x + east},${y + south}`)) continue;
          const total = cost + (tile === "~" ? BOAT_COST : 1);
          byCost[total] ??= [];
          byCost[total].push([...way, [x + east, y + south]]);
        }
      }
    }
    return ways;
  }

  return (/** @type {string} */ from, /** @type {string} */ to) => {
    const ways = known.get(from) ?? explore(doorstep(town, from));
    known.set(from, ways);
    return ways.get(String(doorstep(town, to))) ?? [doorstep(town, to)];
  };
}
