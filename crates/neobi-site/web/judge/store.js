// Drafts and passed problems, kept in the browser. docs/stored-formats.md gives the format.
//
// Each has a key of its own, so two tabs never rewrite each other's. What cannot be read is left as it is, and what
// cannot be written stays in memory, where an export finds it.

const VERSION = 1;
const PREFIX = "neobi-judge/";

/** @typedef {{problem: string, language: string, text: string, time: number}} Draft `time` is in seconds since 1970. */
/** @typedef {{id: string, time: number}} Pass */

const isTime = (/** @type {any} */ value) => Number.isSafeInteger(value?.time) && value.time >= 0;
const isDraft = (/** @type {any} */ value) => isTime(value) && ["problem", "language", "text"].every((key) => typeof value[key] === "string");
const isPass = (/** @type {any} */ value) => isTime(value) && typeof value.id === "string";
const now = () => Math.floor(Date.now() / 1000);

export class Store {
  /** @type {Map<string, string>} */
  #unsaved = new Map();

  /** Whether storage is full or blocked, so that something would be lost with the page. */
  get hasUnsaved() {
    return this.#unsaved.size > 0;
  }

  /** Whether a later release has stored something. */
  get hasNewer() {
    return this.#all().some(([, value]) => value?.version > VERSION);
  }

  /** @returns {[key: string, Draft][]} The newest first. */
  drafts() {
    return this.#readable("draft/", isDraft).sort(([, a], [, b]) => b.time - a.time);
  }

  /** @returns {Pass[]} */
  passed() {
    return this.#readable("passed/", isPass).map(([, pass]) => pass);
  }

  /**
   * Replaces the draft `earlier`, if it still has the text that the caller knows. Otherwise this becomes a new draft.
   * @param {Omit<Draft, "time">} draft
   * @param {{key: string, text: string} | null} earlier
   * @returns {string} Its key.
   */
  save(draft, earlier) {
    const stored = earlier && this.#get(earlier.key);
    const isOurs = earlier && stored?.version === VERSION && stored.text === earlier.text;
    const key = isOurs ? earlier.key : newKey();
    this.#set(key, { ...(isOurs && stored), ...draft, time: now() });
    return key;
  }

  /** @param {string} key */
  remove(key) {
    this.#unsaved.delete(key);
    attempt(() => localStorage.removeItem(PREFIX + key));
  }

  /** @param {string} id */
  pass(id) {
    this.#addPass({ id, time: now() });
  }

  export() {
    const bare = (/** @type {object} */ record) => ({ ...record, version: undefined });
    const passed = this.passed().sort((a, b) => a.time - b.time);
    return `${JSON.stringify({ version: VERSION, passed: passed.map(bare), drafts: this.drafts().map(([, draft]) => bare(draft)) }, null, 2)}\n`;
  }

  /**
   * Adds what an export has and the store lacks. Nothing is added from a file that cannot be read whole.
   * @param {string} text
   * @returns {"imported" | "newer" | "damaged"}
   */
  import(text) {
    const { version, passed, drafts = [] } = attempt(() => JSON.parse(text)) ?? {};
    if (version > VERSION) return "newer";
    if (version !== VERSION || !Array.isArray(passed) || !Array.isArray(drafts) || !passed.every(isPass) || !drafts.every(isDraft)) return "damaged";
    const identity = (/** @type {Draft} */ { problem, language, text }) => JSON.stringify([problem, language, text]);
    const known = new Set(this.drafts().map(([, draft]) => identity(draft)));
    for (const draft of drafts) if (!known.has(identity(draft))) this.#set(newKey(), draft);
    for (const pass of passed) this.#addPass(pass);
    return "imported";
  }

  /** @param {Pass} pass */
  #addPass(pass) {
    if (!this.#get(`passed/${pass.id}`)) this.#set(`passed/${pass.id}`, pass);
  }

  /** @type {(kind: string, isWhole: (value: unknown) => boolean) => [string, any][]} */
  #readable = (kind, isWhole) => this.#all().filter(([key, value]) => key.startsWith(kind) && value?.version === VERSION && isWhole(value));

  /** @returns {[string, any][]} */
  #all() {
    const stored = (attempt(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(PREFIX));
    const keys = new Set([...stored.map((key) => key.slice(PREFIX.length)), ...this.#unsaved.keys()]);
    return [...keys].sort().map((key) => [key, this.#get(key)]);
  }

  /** @param {string} key */
  #get(key) {
    return attempt(() => JSON.parse(this.#unsaved.get(key) ?? localStorage.getItem(PREFIX + key) ?? "null"));
  }

  /** @type {(key: string, value: object) => void} */
  #set = (key, value) => {
    this.#unsaved.set(key, JSON.stringify({ ...value, version: VERSION }));
    // There may be room again for those that failed before.
    for (const [key, text] of this.#unsaved) attempt(() => (localStorage.setItem(PREFIX + key, text), this.#unsaved.delete(key)));
  };
}

/** Of two drafts from the same second, the later has the smaller key. */
const newKey = () => `draft/${(2 ** 47 - Date.now()).toString(36)}-${Math.random().toString(36).slice(2)}`;

/**
 * Storage throws when it is full or blocked, and parsing when a text is damaged.
 * @template T
 * @param {() => T} work
 */
function attempt(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}
