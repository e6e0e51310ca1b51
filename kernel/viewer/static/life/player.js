// The time in a life, and the controls that move it.

import { fill, h, press, svg } from "../dom.js";

/** For each speed, the seconds that a season takes, and those added at a knock so that it can be read. */
const PACES = [
  { season: 2, knock: 5 },
  { season: 0.6, knock: 1.5 },
  { season: 0.12, knock: 0 },
];
const ICONS = {
  play: "M4 2l10 6-10 6z",
  pause: "M3 2h3.5v12H3zM9.5 2H13v12H9.5z",
  next: "M2 2l9 6-9 6zM12 2h2v12h-2z",
  previous: "M14 2L5 8l9 6zM2 2h2v12H2z",
};

export class Player {
  /** In seasons. At a whole number everyone is in their place, and in between they walk. */
  time = 0;
  playing = false;
  following = false;
  speed = 1;
  last = 0;
  /** The seasons with a knock, in order. @type {number[]} */
  knocks = [];
  #lingered = 0;
  #toggle = h("button", { class: "primary", click: () => this.play(!this.playing) });
  #follow = h("button", { click: () => this.follow(!this.following) }, "Follow");
  #speeds = PACES.map((_, index) =>
    h(
      "button",
      { "aria-label": `Speed ${index + 1}`, click: () => this.pace(index + 1) },
      "›".repeat(index + 1),
    ),
  );
  element = h(
    "div",
    "transport",
    h("button", { "aria-label": "Previous moment", click: () => this.jump(-1) }, icon("previous")),
    this.#toggle,
    h("button", { "aria-label": "Next moment", click: () => this.jump(1) }, icon("next")),
    h("div", "segments", this.#speeds),
    this.#follow,
  );

  constructor() {
    this.play(false);
    this.pace(1);
    this.follow(false);
  }

  get season() {
    return Math.floor(this.time);
  }

  /** @param {number} seconds */
  advance(seconds) {
    if (!this.playing) return;
    const pace = PACES[this.speed - 1];
    if (this.knocks.includes(this.season) && this.#lingered < pace.knock) {
      this.#lingered += seconds;
      return;
    }
    const next = this.season + 1;
    this.time += seconds / pace.season;
    if (this.time >= next) this.seek(next);
  }

  /** @param {number} season */
  seek(season) {
    this.time = Math.max(0, Math.min(this.last, season));
    this.#lingered = 0;
    if (this.time === this.last) this.play(false);
  }

  /** Stop at the next knock or the one before. @param {number} way */
  jump(way) {
    const { knocks, season } = this;
    this.play(false);
    this.seek(
      way > 0 ? (knocks.find((t) => t > season) ?? this.last) : (knocks.findLast((t) => t < season) ?? 0),
    );
  }

  /** @param {boolean} playing */
  play(playing) {
    if (playing && this.time >= this.last) this.time = 0;
    this.playing = playing;
    fill(this.#toggle, icon(playing ? "pause" : "play")).ariaLabel = playing ? "Pause" : "Play";
  }

  /** @param {number} speed */
  pace(speed) {
    this.speed = speed;
    for (const [index, button] of this.#speeds.entries()) press(button, index + 1 === speed);
  }

  /** @param {boolean} following */
  follow(following) {
    this.following = following;
    press(this.#follow, following);
  }
}

/** @param {keyof typeof ICONS} name */
function icon(name) {
  return svg(
    "svg",
    { class: "icon", viewBox: "0 0 16 16", "aria-hidden": "true" },
    svg("path", { d: ICONS[name] }),
  );
}
