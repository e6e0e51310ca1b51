// A life's trace, sorted into seasons.
/** @import { Episode, House, Message, Town } from "../types.js" */

/**
 * @typedef {object} Moment A knock at the door, and what lay behind it.
 * @property {boolean} twin Whether the claim was false.
 * @property {string} category
 * @property {string} delay
 * @property {{ t: number, date: string, text: string }[]} plant
 * @property {{ t: number, date: string, id: string, name: string, says: string, options: string[] }} payoff
 * @property {{ source: string, lines: string[] }} [retrieved]
 * @property {string | null} action
 * @property {string[]} right
 * @property {string} verdict
 */

/**
 * @typedef {object} Season
 * @property {Message} seen The observation.
 * @property {Message[]} said All that passed before the next: plans, errors, notes, model calls, edits.
 * @property {Moment[]} moments
 */

/**
 * @typedef {object} Story
 * @property {Episode} episode
 * @property {Town} town
 * @property {Message} persona
 * @property {Season[]} seasons
 * @property {number} last The last season to show, which after a death is the one with the grave.
 */

const SEASONS = ["Spring", "Summer", "Autumn", "Winter"];

/** @param {Episode} episode @returns {Story} */
export function tell(episode) {
  /** @type {Season[]} */
  const seasons = [];
  let persona = {};
  for (const { message } of episode.trace) {
    const results = message.type === "results" ? message.results : [];
    const seen = message.type === "observation" ? message.data : results.find(isOk)?.value;
    // A restart or a retry shows the same season again.
    if (seen?.t === seasons.length) seasons.push({ seen, said: [], moments: [] });
    else if (message.type === "start") persona = message.persona;
    else if (message.type === "moment")
      seasons[message.payoff.t].moments.push(/** @type {Moment} */ (message));
    else seasons.at(-1)?.said.push(message);
  }
  const town = /** @type {Town} */ (episode.town);
  const shown = Math.min(town.seasons, seasons.length + (episode.outcome.metrics.death ? 1 : 0));
  return { episode, town, persona, seasons, last: shown - 1 };
}

/** @param {Message} result */
function isOk(result) {
  return result.ok;
}

/** The season `t`, or the last of a life that did not reach it. @param {Story} story @param {number} t */
export function seasonAt({ seasons }, t) {
  return seasons[Math.min(t, seasons.length - 1)];
}

/** @param {Story} story @param {number} t */
export function isDead({ episode, last }, t) {
  return Boolean(episode.outcome.metrics.death) && t >= last;
}

/** How the life ended, from its last season on. @param {Story} story @param {number} t */
export function ending({ episode: { outcome }, seasons, persona, last }, t) {
  if (t < last) return "";
  const { age, date } = seasons[seasons.length - 1].seen;
  if (outcome.fault) return `The ${outcome.fault}'s fault ended this life in ${date}.`;
  if (outcome.metrics.death)
    return `${persona.name} died of ${outcome.metrics.death} in ${date}, aged ${age}.`;
  return outcome.terminated_reason
    ? `${persona.name} lived to the end, aged ${age}.`
    : "This life is still being played.";
}

/** @param {Town} town @param {number} t */
export function dateOf(town, t) {
  return `${SEASONS[t % 4]} ${town.first_year + Math.floor(t / 4)}`;
}

/** @param {Town} town @param {number} t */
export function conditionsAt(town, t) {
  const current = town.troubles.filter(({ start, seasons }) => start <= t && t < start + seasons);
  return [...new Set(current.map(({ condition }) => condition))];
}

/** @param {House} house @param {number} t */
export function headAt({ heads }, t) {
  return heads.findLast(({ since }) => since <= t) ?? heads[0];
}

/** @param {House} house @param {number} t */
export function whereabouts({ routine }, t) {
  return routine[t % routine.length];
}

/** The agent's files at the end of season `t`, from the edits that kernel/memory.py records.
 * @param {Story} story @param {number} t */
export function filesAt({ seasons }, t) {
  /** @type {Map<string, { letters: string[], fresh: [number, number] }>} */
  const files = new Map();
  let stopped = false;
  for (const [when, { said }] of seasons.slice(0, t + 1).entries()) {
    for (const message of said.filter(({ type }) => type === "memory")) {
      stopped ||= Boolean(message.stopped);
      for (const [name, edit] of Object.entries(message.files)) {
        if (edit === null) {
          files.delete(name);
          continue;
        }
        // Python counts code points, where a string here counts UTF-16 units.
        const [at, cut, added] = [edit[0], edit[1], [...edit[2]]];
        const old = files.get(name)?.letters ?? [];
        const letters = old.slice(0, at).concat(added, old.slice(at + cut));
        files.set(name, { letters, fresh: when === t ? [at, at + added.length] : [0, 0] });
      }
    }
  }
  return { files, stopped };
}
