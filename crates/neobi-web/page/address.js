// Keeps the state in the address, and follows the address when the reader goes back or forward.

import { part } from "./dom.js";
import { canShow } from "./form.js";
import { NewerLink, decode, encode } from "./link.js";
import { warn } from "./notice.js";
import { TABS, isEqual } from "./state.js";

/** @typedef {import("./state.js").State} State */

/** Firefox takes no address of more than a mebibyte. A longer link goes in the history's entry, which survives a reload. */
const MAX_LINK = 1_000_000;
/** Browsers refuse a page that changes its address too often. */
const PAUSE_MILLISECONDS = 120;

export class Address {
  /** @type {{state: State, isVisit: boolean}[]} */
  #waiting = [];
  /** Whether the address has a link that could not be opened, which must then stay in the history. */
  #isUnread = false;
  /** Settles when the address has caught up. */
  written = Promise.resolve();

  /** @param {State} initial The state of an address without a link. */
  constructor(initial) {
    this.initial = initial;
  }

  /** The state that the address holds, or null once the reader has been told why it holds none. */
  async read() {
    const link = location.hash.slice(1) || history.state?.link;
    try {
      const state = link ? await decode(link, this.initial) : this.initial;
      if (!canShow(state)) throw new NewerLink();
      this.#isUnread = false;
      warn(null);
      return state;
    } catch (error) {
      this.#isUnread = true;
      warn(error instanceof NewerLink ? "playground-newer-link" : "playground-damaged-link");
      return null;
    }
  }

  /** @param {import("./store.js").Store} store */
  connect(store) {
    store.follow((state, before, { isFromAddress, isVisit = false }) => {
      if (!isFromAddress && !isEqual(state, before)) this.#queue(state, isVisit || this.#isUnread);
    });
    addEventListener("popstate", async () => {
      this.#waiting.length = 0;
      part("copy-link").ariaBusy = "false";
      const state = await this.read();
      if (!state) return;
      const unchanged = TABS.filter((tab) => isEqual(state[tab], store.state[tab])).map((tab) => [tab, store.state[tab]]);
      store.change({ ...state, ...Object.fromEntries(unchanged) }, { isFromAddress: true });
    });
  }

  /**
   * The address of a state, unless it is too long.
   * @param {State} state
   */
  async of(state) {
    const link = await encode(state, this.initial);
    return link.length > MAX_LINK ? null : new URL(`#${link}`, location.href).href;
  }

  /**
   * @param {State} state
   * @param {boolean} isVisit
   */
  #queue(state, isVisit) {
    this.#isUnread = false;
    const last = this.#waiting.at(-1);
    if (last && !isVisit) last.state = state;
    else this.#waiting.push({ state, isVisit });
    part("copy-link").ariaBusy = "true";
    this.written = this.written.then(() => this.#write()).catch(() => warn("playground-no-link"));
  }

  async #write() {
    const next = this.#waiting[0];
    if (!next) return;
    const { state } = next;
    const link = await encode(state, this.initial);
    // Meanwhile the reader may have gone back.
    if (next !== this.#waiting[0]) return;
    const method = next.isVisit ? "pushState" : "replaceState";
    if (next.state === state) this.#waiting.shift();
    next.isVisit = false;
    if (link.length > MAX_LINK && !history.state?.link) warn("playground-no-link");
    if (link.length > MAX_LINK) history[method]({ link }, "", location.pathname + location.search);
    else history[method](null, "", `#${link}`);
    part("copy-link").ariaBusy = String(this.#waiting.length > 0);
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MILLISECONDS));
  }
}
