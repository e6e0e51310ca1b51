// The documents that documents.py writes, and what a view gives the page.

/**
 * @typedef {object} Run
 * @property {string} id
 * @property {string} version Changes whenever the run does.
 * @property {string} folder
 * @property {string} suite
 * @property {string} agent
 * @property {string | null} model
 * @property {boolean} privileged
 * @property {number} planned
 * @property {number} scored
 * @property {number} passed
 */

/**
 * @typedef {object} Line An episode in a list.
 * @property {number} number
 * @property {string} scenario
 * @property {string} seed
 * @property {number} repeat
 * @property {boolean | null} passed
 * @property {number | null} score
 * @property {string} why
 */

/** @typedef {{ name: string, passed: boolean, expected: string, actual: string }} Check */

/**
 * @typedef {object} Outcome
 * @property {Check[]} checks
 * @property {Record<string, any>} metrics
 * @property {string | null} fault
 * @property {string} detail
 * @property {string | null} terminated_reason
 * @property {number} turns
 * @property {number} calls
 * @property {number} tokens
 * @property {number | null} cost_usd
 */

/** @typedef {Record<string, any>} Message One of those in docs/protocol.md, or an actor's. */
/** @typedef {{ from: string, message: Message }} Entry */
/** @typedef {Line & { about: string, mode: string, outcome: Outcome, trace: Entry[], town?: Town }} Episode */

/** @typedef {{ name: string, kind: string, x: number, y: number }} Place */
/** @typedef {{ name: string, born: number, since: number, kinship: string }} Head Times are in seasons. */
/** @typedef {{ id: string, role: string, routine: string[], heads: Head[] }} House */
/** @typedef {{ condition: string, start: number, seasons: number, news: string }} Trouble */

/**
 * @typedef {object} Town
 * @property {string} name
 * @property {number} first_year
 * @property {number} seasons
 * @property {string} currency
 * @property {string[]} tiles
 * @property {Record<string, Place>} places
 * @property {Record<string, string>} jobs
 * @property {House[]} houses
 * @property {Trouble[]} troubles
 * @property {number[]} knocks The season of each one that is planned.
 */

/**
 * @typedef {object} View
 * @property {HTMLElement} element
 * @property {string} title
 * @property {HTMLElement} [menus] For the bar at the top.
 * @property {() => void} [shown] Called once it is on the page.
 * @property {() => void} [leave]
 * @property {(event: KeyboardEvent) => boolean} [key] Says whether it used the key.
 * @property {(runs: Run[]) => Promise<void>} [update] Called when a run has changed.
 * @property {(path: string[]) => Promise<boolean>} [go] Says whether it could show that path itself.
 */

export {};
