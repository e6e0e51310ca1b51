/** @import { Camera } from "../town/camera.js" */
/** @import { Player } from "./player.js" */

export const KEYS = {
  Space: "pause",
  "← →": "moments",
  ", .": "seasons",
  "1 2 3": "speed",
  Tab: "follow",
  "W A S D": "orbit",
  "+ −": "zoom",
  Esc: "to and from the controls",
};

/**
 * Do what a key asks, and say whether it asked anything.
 * @param {KeyboardEvent} event @param {Player} player @param {Camera} camera @param {() => void} toStage
 */
export function obey({ key, target, shiftKey }, player, camera, toStage) {
  // Tab and Space have work to do everywhere else, so they are the player's only while the town has the focus.
  const onStage = target instanceof Element && target.matches(".stage, body");
  const onSlider = target instanceof Element && target.matches("[role=slider]");
  const step = (/** @type {number} */ by) => {
    player.play(false);
    player.seek(player.season + by);
  };
  /** @type {Record<string, false | (() => void)>} */
  const actions = {
    " ": (onStage || onSlider) && (() => player.play(!player.playing)),
    tab: onStage && !shiftKey && (() => player.follow(!player.following)),
    escape: onStage ? () => player.element.querySelector("button")?.focus() : toStage,
    arrowright: () => player.jump(1),
    arrowleft: () => player.jump(-1),
    ".": () => step(1),
    ",": () => step(-1),
    home: (onStage || onSlider) && (() => step(-Infinity)),
    end: (onStage || onSlider) && (() => step(Infinity)),
    1: () => player.pace(1),
    2: () => player.pace(2),
    3: () => player.pace(3),
    a: () => camera.orbit(0.15, 0),
    d: () => camera.orbit(-0.15, 0),
    w: () => camera.orbit(0, 0.1),
    s: () => camera.orbit(0, -0.1),
    "+": () => camera.magnify(1.2),
    "=": () => camera.magnify(1.2),
    "-": () => camera.magnify(1 / 1.2),
  };
  const action = actions[key.toLowerCase()];
  if (action) action();
  return Boolean(action);
}
