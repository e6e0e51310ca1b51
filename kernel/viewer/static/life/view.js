// A life, or two on one seed, played back. The path is RUN/EPISODE/SEASON, then a rival's RUN/EPISODE.
/** @import { Line, Run, View } from "../types.js" */
/** @import { Story } from "./story.js" */

import { load } from "../data.js";
import { fill, h, legend, notice } from "../dom.js";
import { fault } from "../episode/detail.js";
import { entrant, reason } from "../format.js";
import { Camera } from "../town/camera.js";
import { choosers } from "./choosers.js";
import { KEYS, obey } from "./keys.js";
import { lane } from "./lane.js";
import { Player } from "./player.js";
import { tell } from "./story.js";
import { timeline, timelineKey } from "./timeline.js";

const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {Run} run @param {string[]} path @param {Run[]} runs @returns {Promise<View>} */
export async function lifeView(run, [, number, season, rivalId, rivalNumber], runs) {
  /** @type {Line[]} */
  const lines = (await load(`runs/${run.id}`)).episodes;
  const line = number ? lines.find((each) => String(each.number) === number) : lines[0];
  if (!line) throw new Error("There is no such life in this run.");
  const rival = runs.find(({ id }) => id === rivalId);
  const entrants = rival ? [run, rival] : [run];
  const names = [`${run.id}/${line.number}`, `${rivalId}/${rivalNumber}`].slice(0, entrants.length);

  const player = new Player();
  const camera = new Camera();
  // Beside another, or on a phone, the town is too small to be seen whole.
  player.follow(Boolean(rival) || innerWidth < 600);
  const focus = { tab: "Moments", person: null };
  const link = (/** @type {number} */ t) => ["#", names[0], t, ...names.slice(1)].join("/");
  const [menus, body] = [h("div", "choosers"), h("div", `theatre${rival ? " pair" : ""}`)];
  /** @type {Story[]} */
  let stories = [];
  /** @type {{ draw: () => void }[]} */
  let parts = [];
  let [frame, before, linked] = [0, 0, Number(season)];

  async function build() {
    const known = extent(stories);
    try {
      stories = await Promise.all(names.map(async (name) => tell(await load(`runs/${name}`))));
      if (extent(stories) === known) return;
    } catch (error) {
      [stories, parts] = [[], []];
      fill(body, notice("This life can't be shown", reason(error)));
      return;
    }
    const unborn = stories.find(({ seasons }) => seasons.length === 0);
    if (unborn) {
      const waiting = notice("Not played yet", "A life appears here when it ends, and at each restart.");
      fill(body, fault(unborn.episode.outcome) || waiting);
      return;
    }
    player.last = Math.max(...stories.map(({ last }) => last));
    player.knocks = [...new Set(stories[0].town.knocks)].filter((t) => t <= player.last);
    const lanes = stories.map((story, index) =>
      lane(story, { name: entrant(entrants[index]), index, player, camera, focus }),
    );
    const times = timeline(stories, rival ? entrants.map(entrant) : ["Knocks"], player);
    const deck = h(
      "div",
      "deck",
      h("div", "controls", player.element, timelineKey()),
      times.element,
      legend(KEYS),
    );
    fill(
      body,
      lanes.map(({ element }) => element),
      deck,
    );
    parts = [...lanes, times];
  }

  /** @param {number} now */
  function tick(now) {
    // A frame's time can be earlier than the call that asked for it, and long after if the tab was hidden.
    const seconds = Math.max(0, Math.min(0.25, (now - before) / 1000));
    before = now;
    player.advance(seconds);
    camera.approach(player.following, calm.matches ? Infinity : seconds);
    for (const part of parts) part.draw();
    // Browsers limit how often the address may change, so it waits until the player rests.
    if (parts.length > 0 && !player.playing && linked !== player.season && !body.querySelector(":active")) {
      linked = player.season;
      history.replaceState(null, "", link(linked));
    }
    frame = requestAnimationFrame(tick);
  }

  const toStage = () =>
    /** @type {HTMLElement | null} */ (body.querySelector(".stage"))?.focus({ preventScroll: true });

  const offer = async () => fill(menus, await choosers({ run, line, runs, rival: names[1], player }));

  await Promise.all([offer(), build()]);
  player.seek(Math.floor(Number(season)) || 0);
  if (season === undefined && !calm.matches && player.last > 0) player.play(true);
  return {
    element: body,
    menus,
    title: entrants.map(entrant).join(" and "),
    key: (event) => parts.length > 0 && obey(event, player, camera, toStage),
    shown() {
      toStage();
      tick(performance.now());
    },
    leave: () => cancelAnimationFrame(frame),
    async update(now) {
      runs = now;
      if (!menus.contains(document.activeElement)) await offer();
      if (stories.length === 0 || stories.some(({ episode }) => episode.score === null)) await build();
    },
  };
}

/** How much has been played, so that the page is built again only when there is more. @param {Story[]} stories */
function extent(stories) {
  return stories.map(({ episode }) => [episode.trace.length, episode.score]).join();
}
