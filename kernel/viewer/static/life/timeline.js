// The whole life at a glance: history, each knock and its stamp, health and money. It is also the scrubber.
/** @import { Story } from "./story.js" */
/** @import { Player } from "./player.js" */

import { fill, h, svg } from "../dom.js";
import { dateOf, isDead, seasonAt } from "./story.js";

/** @param {Story[]} stories @param {string[]} names For the row of each. @param {Player} player */
export function timeline(stories, names, player) {
  const { town } = stories[0];
  const share = (/** @type {number} */ seasons) => `${(100 * seasons) / town.seasons}%`;
  const at = (/** @type {number} */ t) => `left: ${share(t + 0.5)}`;

  /** @param {Story} story @param {number} index */
  function knocks({ seasons }, index) {
    const marks = [...new Set(town.knocks)].map((t) => {
      const moments = seasons[t]?.moments ?? [];
      const dots = moments.map(({ verdict, twin, payoff }) =>
        h("i", {
          class: `dot ${verdict}${twin ? " twin" : ""}`,
          title: `${payoff.date}: ${payoff.name}, ${verdict}`,
        }),
      );
      return h("span", { class: "knock", style: at(t) }, dots.length ? dots : h("i", "dot unfaced"));
    });
    return h("div", `track knocks life-${index}`, marks);
  }

  /** @param {string} name @param {number} least The lowest top that its scale may have. */
  function curves(name, least) {
    const series = stories.map((story) =>
      Array.from({ length: story.last + 1 }, (_, t) => reading(story, name, t)),
    );
    const top = Math.max(least, ...series.flat());
    const shapes = series.map((values, index) => {
      const line = values.map((value, t) => `${t + 0.5} ${(100 - (92 * value) / top).toFixed(1)}`).join("L");
      const area = svg("path", { class: "area", d: `M.5 100L${line}V100z` });
      return svg("g", `life-${index}`, area, svg("path", { class: "curve", d: `M${line}` }));
    });
    const box = { class: `track ${name}`, viewBox: `0 0 ${town.seasons} 100`, preserveAspectRatio: "none" };
    return svg("svg", box, shapes);
  }

  const troubles = town.troubles.map(({ condition, start, seasons, news }) => {
    const style = `left: ${share(start)}; width: ${share(Math.min(seasons, town.seasons - start))}`;
    return h("span", { class: `trouble ${condition}`, style, title: `${condition}: ${news}` });
  });
  const every = town.seasons > 60 ? 20 : 4;
  const years = Array.from({ length: Math.ceil(town.seasons / every) }, (_, n) =>
    h("span", { style: `left: ${share(n * every)}` }, town.first_year + (n * every) / 4),
  );
  const playhead = h("div", "playhead");
  const tracks = h(
    "div",
    { class: "tracks", role: "slider", tabindex: 0, "aria-label": "Season", "aria-valuemin": 0 },
    troubles,
    h("div", "track years", years),
    stories.map(knocks),
    curves("health", 100),
    curves("money", 1),
    playhead,
  );
  tracks.ariaValueMax = String(player.last);

  /** @param {PointerEvent} event */
  function scrub(event) {
    if (event.type === "pointerdown") tracks.setPointerCapture(event.pointerId);
    if (!tracks.hasPointerCapture(event.pointerId)) return;
    const { left, width } = tracks.getBoundingClientRect();
    player.play(false);
    player.seek(Math.floor(((event.clientX - left) / width) * town.seasons));
  }
  tracks.addEventListener("pointerdown", scrub);
  tracks.addEventListener("pointermove", scrub);

  const readings = { health: h("b"), money: h("b") };
  const labels = h(
    "div",
    "labels",
    h("div", "track years"),
    names.map((name, index) => h("div", `track knocks life-${index}`, h("span", "gist", name))),
    h("div", "track health", "Health", readings.health),
    h("div", "track money", "Money", readings.money),
  );
  let shown = -1;
  return {
    element: h("div", "timeline", labels, tracks),
    draw() {
      const t = player.season;
      playhead.style.left = share(player.time + 0.5);
      if (t === shown) return;
      shown = t;
      [tracks.ariaValueNow, tracks.ariaValueText] = [String(t), dateOf(town, t)];
      for (const [name, label] of Object.entries(readings)) {
        const value = (/** @type {Story} */ story) => (t <= story.last ? reading(story, name, t) : "–");
        fill(
          label,
          stories.map((story, index) => h("span", `life-${index}`, value(story))),
        );
      }
    },
  };
}

/** @param {Story} story @param {string} name @param {number} t @returns {number} */
function reading(story, name, t) {
  return name === "health" && isDead(story, t) ? 0 : seasonAt(story, t).seen.self[name];
}

export function timelineKey() {
  const dot = (/** @type {string} */ classes, /** @type {string} */ name) =>
    h("span", {}, h("i", `dot ${classes}`), name);
  const band = (/** @type {string} */ name) => h("span", {}, h("i", `swatch ${name}`), name);
  const dots = [
    dot("remembered", "remembered"),
    dot("forgot", "forgot"),
    dot("twin rejected", "rejected"),
    dot("twin confabulated", "confabulated"),
  ];
  return h("p", "timeline-key", dots, ["plague", "war", "famine"].map(band));
}
