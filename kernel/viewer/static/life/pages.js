// What each tab of a life's panel shows for a season.
/** @import { Child } from "../dom.js" */
/** @import { House, Message } from "../types.js" */
/** @import { Moment, Story } from "./story.js" */

/**
 * @typedef {object} Reading
 * @property {Story} story
 * @property {number} t
 * @property {string | null} person The house that is picked.
 * @property {Map<Message, Message>} requests
 * @property {(t: number) => void} seek
 * @property {(person: string | null) => void} pick
 */

import { facts, h, json, section } from "../dom.js";
import { note } from "../episode/conversation.js";
import { fault } from "../episode/detail.js";
import { modelCall } from "../episode/models.js";
import { decimal, dollars, plain, words } from "../format.js";
import { momentCard } from "./cards.js";
import { dateOf, filesAt, headAt, seasonAt, whereabouts } from "./story.js";

const RECENT = 8;

/** @type {Record<string, (reading: Reading) => Child[]>} */
export const PAGES = {
  Moments: moments,
  Season: season,
  Memory: memory,
  People: people,
  Raw: raw,
  Score: score,
};

/** @param {Reading} reading */
function moments({ story, t, seek }) {
  const past = story.seasons.slice(0, t + 1).filter((each) => each.moments.length > 0);
  const latest = past.pop();
  if (!latest) {
    const { name, about } = story.persona;
    const promise = "Nobody has knocked yet. Some who come will tell the truth, and some will not.";
    return [h("div", "prologue", h("h3", {}, name), h("p", {}, about), h("p", "dim", promise))];
  }
  const earlier = past.slice(-RECENT).flatMap((each) => each.moments);
  return [
    ...latest.moments.map(momentCard),
    earlier.length > 0 && section("Earlier", knocks(earlier.reverse(), seek)),
  ];
}

/** @param {Moment[]} all @param {Reading["seek"]} seek */
function knocks(all, seek) {
  return all.map(({ payoff, verdict }) =>
    h(
      "button",
      { class: "row", click: () => seek(payoff.t) },
      h("time", {}, payoff.date),
      h("span", {}, payoff.name),
      h("span", `verdict ${verdict}`, verdict),
    ),
  );
}

/** @param {Reading} reading */
function season({ story, t }) {
  const { seen } = seasonAt(story, t);
  const list = (/** @type {string} */ title, /** @type {string[]} */ lines) =>
    lines.length > 0 &&
    section(
      title,
      h(
        "ul",
        "prose",
        lines.map((line) => h("li", {}, line)),
      ),
    );
  const goal = (/** @type {Message} */ { text, met }) =>
    h(
      "li",
      {},
      h("span", {
        class: `tick ${met ? "passed" : "unscored"}`,
        role: "img",
        "aria-label": met ? "met" : "not met",
      }),
      text,
    );
  const { health, money, debt, medicine, grain } = seen.self;
  return [
    facts(Object.entries({ age: seen.age, health, [story.town.currency]: money, debt, medicine, grain })),
    list("News", seen.news),
    list("What happened", [
      ...seen.conversations.map((/** @type {Message} */ each) => each.text),
      ...seen.events,
    ]),
    list(
      "At the door",
      seen.visitors.map((/** @type {Message} */ each) => `${each.name}: “${each.says}”`),
    ),
    section("Hopes to", h("ul", "goals", seen.goals.map(goal))),
  ];
}

/** @param {Reading} reading */
function memory({ story, t }) {
  const { files, stopped } = filesAt(story, t);
  const texts = [...files].map(([name, { letters, fresh }]) => {
    const piece = (/** @type {number} */ from, /** @type {number} */ to) => letters.slice(from, to).join("");
    const marked = fresh[1] > fresh[0] && h("mark", {}, piece(...fresh));
    return h(
      "section",
      "part",
      h("h3", "file", name),
      h("pre", "code", piece(0, fresh[0]), marked, piece(fresh[1], letters.length)),
    );
  });
  const notes = story.seasons
    .slice(0, t + 1)
    .flatMap(({ seen, said }) =>
      said.flatMap(jottings).map((text) => h("li", "said", h("time", {}, seen.date), " ", text)),
    );
  return [
    stopped && h("p", "dim", "The files changed too much to record it all. This is how they last stood."),
    ...texts,
    notes.length > 0 && section("Latest notes and diary", h("ul", "prose", notes.slice(-RECENT).reverse())),
    files.size + notes.length === 0 && h("p", "empty", "It has written no file, note or diary so far."),
  ];
}

/** @param {Message} message @returns {string[]} */
function jottings(message) {
  if (message.type === "note") return message.text ? [message.text] : [];
  const calls = message.type === "calls" ? message.calls : [];
  return calls.flatMap((/** @type {Message} */ call) =>
    call.arguments?.diary ? [plain(call.arguments.diary)] : [],
  );
}

/** @param {Reading} reading */
function people(reading) {
  const { story, t, person, pick } = reading;
  const picked = story.town.houses.find(({ id }) => id === person);
  if (picked) return portrait(picked, reading);
  return story.town.houses.map((house) =>
    h(
      "button",
      { class: "row", click: () => pick(house.id) },
      h("span", {}, headAt(house, t).name),
      h("span", "dim", house.role),
    ),
  );
}

/** @param {House} house @param {Reading} reading */
function portrait(house, { story: { town, seasons }, t, seek, pick }) {
  const head = headAt(house, t);
  const place = (/** @type {string} */ id) => town.places[id].name;
  const knocked = seasons
    .slice(0, t + 1)
    .flatMap((each) => each.moments.filter(({ payoff }) => payoff.id === house.id));
  const atDoor = knocked.some(({ payoff }) => payoff.t === t);
  const dead = house.heads
    .slice(0, house.heads.indexOf(head))
    .map(({ name }, index) =>
      h("li", {}, `${name}, who died in ${dateOf(town, house.heads[index + 1].since - 1)}`),
    );
  const about = `${house.role}, aged ${Math.floor((t - head.born) / 4)}, at ${atDoor ? "the door" : place(whereabouts(house, t))}`;
  return [
    h("button", { class: "quiet link", click: () => pick(null) }, "← Everyone"),
    h("div", "prologue", h("h3", {}, head.name), h("p", "dim", about)),
    section("Routine", h("p", {}, house.routine.map(place).join(" → "))),
    dead.length > 0 && section("Heir to", h("ul", "prose", dead.reverse())),
    section("Knocks so far", knocked.length ? knocks(knocked, seek) : h("p", "dim", "None.")),
  ];
}

/** @param {Reading} reading */
function raw({ story, t, requests }) {
  const { seen, said } = seasonAt(story, t);
  const { text, ...data } = seen;
  const moves = said.flatMap((message) => {
    if (message.type === "calls")
      return message.calls.map((/** @type {Message} */ call) => json(call.arguments));
    if (message.type === "results")
      return message.results.map((/** @type {Message} */ { error }) => h("p", "fault said", error?.message));
    if (message.type === "reply") return [h("p", "said", `It replied: ${message.text}`)];
    if (message.type === "model_call") return [modelCall(message, requests.get(message))];
    return message.type === "note" ? [note(message)] : [];
  });
  return [
    section("Plan", moves.length ? moves : h("p", "dim", "It made none.")),
    section("Observation", h("p", "said", text), json(data)),
  ];
}

/** @param {Reading} reading */
function score({ story: { episode } }) {
  const { metrics, cost_usd } = episode.outcome;
  const log = episode.trace.find(({ message }) => message.type === "log")?.message.text;
  const figures = (/** @type {Record<string, number | null>} */ values) =>
    facts(Object.entries(values).map(([name, value]) => [words(name), decimal(value)]));
  const { memory, false_claims_rejected: rejected, life } = metrics;
  return [
    fault(episode.outcome),
    section("The whole life", figures({ H: episode.score, memory, rejected, life })),
    metrics.memory_by_delay && section("Memory by delay", figures(metrics.memory_by_delay)),
    metrics.life_parts && section("Life", figures(metrics.life_parts)),
    section("Cost", h("p", {}, dollars(cost_usd))),
    section("The agent's log", log ? json(log) : h("p", "dim", "It printed nothing.")),
  ];
}
