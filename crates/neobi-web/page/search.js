// Keeps the picture up with the state. One request runs at a time, and the edits made meanwhile are sent together.

import { make, part } from "./dom.js";
import { parseDraft } from "./draft.js";
import { inLang } from "./language.js";
import { button, dim, showError, work, worded } from "./notice.js";
import { choiceButtons } from "./reading.js";
import { Refusal, askJson, requestOf } from "./request.js";

/**
 * @typedef {import("./state.js").State} State
 * @typedef {import("./state.js").Section} Section
 * @typedef {import("./scene.js").Scene & {reader_notes?: import("./scene.js").Words[]}} Scene
 * @typedef {{draft?: import("./draft.js").Draft, names?: string[]}} Contents What a file holds, for editing it.
 */

const TYPING_PAUSE_MILLISECONDS = 200;
/** An outdated request is stopped only this long after the last edit, since on the site that restarts the worker. */
const MAX_OUTDATED_MILLISECONDS = 1000;

export class Search {
  /** @type {WeakMap<Section, Contents>} */
  contents = new WeakMap();
  /** The state whose file is in the picture. @type {State | null} */
  drawn = null;
  /** Settles when the requests that were begun have ended. */
  ended = Promise.resolve();
  afterRequest = () => {};
  /** What has had its answer or its error. @type {Section | null} */
  #answered = null;
  /** @type {{section: Section, controller: AbortController} | null} */
  #running = null;
  /** @type {import("./scene.js").Words[]} */
  #notes = [];
  #timers = [0];

  /**
   * @param {import("./store.js").Store} store
   * @param {import("./player.js").Player} player
   */
  constructor(store, player) {
    this.store = store;
    this.player = player;
    store.follow((state, before, { isTyped }) => {
      // An error comes in the language of its request.
      if (state.lang !== before.lang && !part("error").hidden) this.#answered = null;
      this.#listNotes();
      this.#schedule(isTyped ? TYPING_PAUSE_MILLISECONDS : 0);
    });
  }

  get #wanted() {
    return this.store.state[this.store.state.tab];
  }

  /** The board of the open tab, if it has been read and can be painted. */
  get draft() {
    return this.contents.get(this.#wanted)?.draft;
  }

  /** The same, once it has been read. */
  async readDraft() {
    if (!this.contents.has(this.#wanted)) await this.#catchUp();
    return this.draft;
  }

  /** @param {Scene} scene It stands for the answer to the open tab. */
  async show(scene) {
    this.#answered = this.#wanted;
    this.#running?.controller.abort();
    this.#running = null;
    showError(null);
    await this.#draw(scene, this.store.state);
  }

  /** Asks for the answer again, in place of whatever is shown. */
  repeat() {
    this.#answered = null;
    showError(null);
    this.#schedule(0);
  }

  /** @param {number} delay */
  #schedule(delay) {
    if (this.#wanted === this.#answered && !this.#running) return;
    part("stage").ariaBusy = "true";
    this.#timers.forEach(clearTimeout);
    const supersede = () => this.#running?.section === this.#wanted || this.#running?.controller.abort();
    this.#timers = [setTimeout(() => this.#catchUp(), delay), setTimeout(supersede, MAX_OUTDATED_MILLISECONDS)];
  }

  #catchUp() {
    return (this.ended = this.ended.then(async () => {
      if (this.#wanted !== this.#answered) await this.#answer(this.store.state).catch(reportError);
      part("stage").ariaBusy = String(this.#wanted !== this.#answered);
      this.afterRequest();
    }));
  }

  /** @param {State} state */
  async #answer(state) {
    const running = { section: state[state.tab], controller: new AbortController() };
    const body = JSON.stringify(requestOf(state));
    this.#running = running;
    try {
      const scene = await work(async (signal) => {
        await this.#read(state, body, signal);
        return askJson("/scene.json", body, signal);
      }, running.controller);
      // An outdated answer still shows how a stroke is coming along.
      if (this.#running !== running || state.tab !== this.store.state.tab) return;
      showError(null);
      await this.#draw(scene, state);
      this.#answered = running.section;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (this.#running === running && running.section === this.#wanted) await this.#refuse(state, error);
    } finally {
      this.#running = null;
    }
  }

  /**
   * @param {State} state
   * @param {string} body
   * @param {AbortSignal} signal
   */
  async #read(state, body, signal) {
    if (state.tab === "judge" || this.contents.has(state[state.tab])) return;
    const { draft, names } = await askJson("/contents", body, signal);
    this.contents.set(state[state.tab], { draft: draft ? parseDraft(draft) : undefined, names });
  }

  /**
   * @param {State} state
   * @param {Refusal} refusal
   */
  async #refuse(state, refusal) {
    this.#answered = state[state.tab];
    const again = button(worded(make("span", ""), "playground-again"), () => this.repeat());
    showError(refusal.message, refusal.isTemporary ? [again] : choiceButtons(refusal, this.store));
    this.#notes = [];
    this.#listNotes();
    dim(true);
    // A board that has no answer must still be seen, so that it can be mended.
    const isDrawn = this.drawn?.tab === "grid" && this.drawn.grid.text === state.grid.text && this.drawn.grid.bytes === state.grid.bytes;
    if (refusal.isTemporary || !this.draft || isDrawn) return;
    const map = await askJson("/scene.json", JSON.stringify({ ...requestOf(state), question: "info", moves: undefined })).catch(() => null);
    if (map && this.#answered === this.#wanted) await this.#draw(map, state);
  }

  /**
   * @param {Scene} scene
   * @param {State} state
   */
  async #draw(scene, state) {
    [this.drawn, this.#notes] = [state, scene.reader_notes ?? []];
    await this.player.load(scene, "last");
    this.#listNotes();
    dim(false);
  }

  #listNotes() {
    const notes = this.drawn?.tab === this.store.state.tab ? this.#notes : [];
    part("file-notes").replaceChildren(...notes.map((note) => make("li", inLang(note, this.player.lang))));
  }
}
