// One agent's life: the town with its captions, and the panel beside or below it.
/** @import { Camera } from "../town/camera.js" */
/** @import { Player } from "./player.js" */
/** @import { Story } from "./story.js" */

/** @typedef {{ tab: string, person: string | null }} Focus What the panels show. Lanes share one. */

import { fill, h, press } from "../dom.js";
import { wholeRequests } from "../episode/models.js";
import { diorama } from "../town/diorama.js";
import { PAGES } from "./pages.js";
import { conditionsAt, dateOf, ending, isDead, seasonAt } from "./story.js";

/**
 * @param {Story} story
 * @param {{ name: string, index: number, player: Player, camera: Camera, focus: Focus }} setting
 */
export function lane(story, { name, index, player, camera, focus }) {
  const { town, persona } = story;
  const requests = wholeRequests(story.episode.trace);
  const pick = (/** @type {string | null} */ person) => Object.assign(focus, { person, tab: "People" });
  const seek = (/** @type {number} */ t) => {
    player.play(false);
    player.seek(t);
    focus.tab = "Moments";
  };

  const scene = diorama(story, camera, index, pick);
  const [heading, caption] = [h("div", "hud"), h("p", "caption")];
  const stage = h("div", { class: "stage", tabindex: -1 }, scene.canvas, heading, caption);
  const tabs = Object.keys(PAGES).map((tab) =>
    h("button", { value: tab, click: () => Object.assign(focus, { tab }) }, tab),
  );
  const page = h("div", { class: "page", tabindex: 0, role: "region", "aria-label": `About ${name}` });
  let shown = "";

  /** @param {number} t */
  function write(t) {
    const { seen } = seasonAt(story, t);

    const chips = conditionsAt(town, t).map((condition) => h("span", `chip ${condition}`, condition));
    const self = isDead(story, t)
      ? `† ${persona.name}`
      : `${persona.name}, ${seen.age}, ${town.jobs[seen.self.job]}`;
    fill(heading, h("p", "who", name), h("h2", {}, dateOf(town, t), chips), h("p", "dim", self));
    const end = ending(story, t);
    const visitors = seen.visitors.map((/** @type {{ name: string }} */ { name }) => name);
    const knock = `${new Intl.ListFormat("en-GB").format(visitors)} ${visitors.length > 1 ? "are" : "is"} at the door.`;
    const trouble = town.troubles.find(({ start }) => start === t)?.news;
    fill(caption, end || trouble || (visitors.length > 0 ? knock : seen.news[0]));
    caption.classList.toggle("end", Boolean(end));

    for (const button of tabs) press(button, button.value === focus.tab);
    const focused = page.contains(document.activeElement);
    fill(page, PAGES[focus.tab]({ story, t, person: focus.person, requests, seek, pick })).scrollTo(0, 0);
    for (const file of page.querySelectorAll(".file + pre")) {
      file.scrollTop = (file.querySelector("mark")?.offsetTop ?? file.scrollHeight) - file.clientHeight / 2;
    }
    if (focused) page.focus({ preventScroll: true });
  }

  return {
    element: h(
      "div",
      `lane life-${index}`,
      stage,
      h("aside", { class: "panel", "aria-label": name }, h("div", "tabs", tabs), page),
    ),
    stage,
    draw() {
      const wanted = [player.season, focus.tab, focus.person].join();
      if (wanted !== shown) write(player.season);
      shown = wanted;
      scene.draw(player.time, focus.person);
    },
  };
}
