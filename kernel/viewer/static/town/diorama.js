// The town on a canvas. It draws only when something has changed, and keeps the scenery while the camera rests.
/** @import { Story } from "../life/story.js" */
/** @import { Camera, Lens, Point } from "./camera.js" */
/** @import { Figure } from "./crowd.js" */
/** @import { Pen } from "./figures.js" */

import { h } from "../dom.js";
import { conditionsAt, headAt, isDead } from "../life/story.js";
import { isDark } from "../theme.js";
import { steer } from "./camera.js";
import { crowd } from "./crowd.js";
import { labeller, SHAPES, shape } from "./figures.js";
import { palette } from "./palette.js";
import { scenery } from "./scenery.js";
import { troubles } from "./troubles.js";

const COATS = ["#33506b", "#4d3f63", "#3c5a48", "#5b4636", "#3a3f4a"];
const AGENT_COATS = ["#1f5fd0", "#9a3fc0"];
const VISITOR_COAT = "#e9a820";
const [INK, PAPER] = ["#26211e", "#fffaf0"];
const PROMINENCE = ["palace", "church", "market", "workshop", "quay", "tavern", "square", "homes"];
const REACH = 16;

/** @param {Story} story @param {Camera} camera @param {number} index Of its lane. @param {(house: string) => void} pick */
export function diorama(story, camera, index, pick) {
  const { town, persona } = story;
  const canvas = h("canvas", {
    role: "img",
    "aria-label": `${town.name}, with its people. The People tab lists them.`,
  });
  const backdrop = h("canvas");
  const [drawScenery, drawTroubles, figuresAt] = [scenery(town), troubles(town), crowd(story)];
  const places = Object.values(town.places).sort(
    (one, other) => PROMINENCE.indexOf(one.kind) - PROMINENCE.indexOf(other.kind),
  );
  /** @type {{ id: string, at: Point }[]} */
  let targets = [];
  /** @type {string | undefined} */
  let hovered;
  let [drawnScenery, drawn] = ["", ""];

  /** @param {Point} point */
  function nearest([x, y]) {
    const distance = (/** @type {(typeof targets)[0]} */ { at }) => Math.hypot(at[0] - x, at[1] - y);
    return targets
      .filter((each) => distance(each) < REACH)
      .sort((one, other) => distance(one) - distance(other))[0]?.id;
  }
  steer(canvas, camera, (point) => {
    const house = nearest(point);
    if (house) pick(house);
  });
  canvas.addEventListener("pointermove", (event) => {
    hovered = nearest([event.offsetX, event.offsetY]);
    canvas.classList.toggle("pointing", Boolean(hovered));
  });

  /** @param {Pen} pen @param {Lens} lens @param {Point} size @param {Figure[]} figures @param {number} t @param {string | null} picked */
  function drawPeople(pen, lens, size, figures, t, picked) {
    const tall = Math.max(8, Math.min(22, lens.scale * 0.5));
    const dead = isDead(story, t);
    const isNamed = (/** @type {Figure} */ { house, knocking }) =>
      !house || knocking || [picked, hovered].includes(house.id);
    const order = (/** @type {Figure} */ figure) => lens.depth(...figure.at) + 1000 * Number(isNamed(figure));
    targets = [];
    for (const figure of figures.toSorted((one, other) => order(one) - order(other))) {
      const { house, afloat, knocking } = figure;
      const [at, height] = [lens.at(...figure.at), isNamed(figure) ? tall * 1.5 : tall];
      const coat = house
        ? knocking
          ? VISITOR_COAT
          : COATS[town.houses.indexOf(house) % COATS.length]
        : AGENT_COATS[index];
      if (afloat) shape(pen, at, tall, SHAPES.boat, INK);
      else if (isNamed(figure)) shape(pen, at, height, SHAPES.ring, coat, PAPER);
      shape(pen, at, height, !house && dead ? SHAPES.cross : SHAPES.person, coat, PAPER);
      if (house) targets.push({ id: house.id, at: [at[0], at[1] - height / 2] });
    }

    const label = labeller(pen, size);
    for (const { house, at, knocking } of figures.filter(isNamed)) {
      const [x, y] = lens.at(...at);
      /** @type {Point[]} */
      const spots = [
        [x, y - 1.5 * tall - 13],
        [x, y + tall / 2 + 12],
        [x, y + tall / 2 + 32],
        [x, y - 1.5 * tall - 33],
      ];
      if (house)
        label(headAt(house, t).name, spots, knocking ? INK : PAPER, knocking ? VISITOR_COAT : INK, 600);
      else label(persona.name, spots, PAPER, AGENT_COATS[index], 600);
    }
    const [ink, paper] = isDark() ? ["#e9e2d4", "rgb(16 20 28 / 0.72)"] : [INK, "rgb(255 250 240 / 0.82)"];
    const agent = lens.at(...figures[0].at);
    // The smaller the town is drawn, the fewer of its places are named.
    for (const { name, kind, x, y } of places.slice(0, Math.floor(lens.scale ** 2 / 55))) {
      const [left, top] = lens.at(x + 0.5, y + 0.5, ["church", "square"].includes(kind) ? 2.1 : 1.2);
      if (Math.hypot(agent[0] - left, agent[1] - top) > 45)
        label(name.replace(/^the /, ""), [[left, top - 12]], ink, paper, 500);
    }
  }

  /** @param {number} time @param {string | null} picked */
  function draw(time, picked) {
    /** @type {Point} */
    const size = [canvas.clientWidth, canvas.clientHeight];
    const view = [size, devicePixelRatio, isDark(), Object.values(camera)].join();
    const wanted = [view, time, picked, hovered].join();
    if (wanted === drawn || size.includes(0)) return;
    drawn = wanted;

    const [t, figures] = [Math.floor(time), figuresAt(time)];
    const conditions = conditionsAt(town, t);
    const lens = camera.lens(size, [town.tiles[0].length, town.tiles.length], figures[0].at);
    const paint = palette(isDark(), t, conditions);
    const wantedScenery = [view, lens.at(0, 0), t % 4, conditions].join();
    if (wantedScenery !== drawnScenery) drawScenery(cleared(backdrop, size), lens, paint, size);
    drawnScenery = wantedScenery;

    const pen = cleared(canvas, size);
    pen.drawImage(backdrop, 0, 0, ...size);
    drawTroubles(pen, lens, paint, time, conditions);
    drawPeople(pen, lens, size, figures, t, picked);
  }

  return { canvas, draw };
}

/** @param {HTMLCanvasElement} canvas @param {Point} size In the page's pixels. */
function cleared(canvas, size) {
  const sharpness = Math.min(2, devicePixelRatio);
  const [width, height] = size.map((length) => Math.round(length * sharpness));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  pen.setTransform(sharpness, 0, 0, sharpness, 0, 0);
  pen.clearRect(0, 0, ...size);
  return pen;
}
