// Runs programs of one language in a sandbox. Times going in and out are a judge's, and are scaled here.

import { LANGUAGES, plainJob } from "./languages.js";
import { Sandbox } from "./sandbox.js";

/**
 * @typedef {object} Job A program with all that starts it.
 * @property {string} source As the user wrote it.
 * @property {Record<string, string>} files
 * @property {string[]} argv The file to run, and its arguments. A driver's first is the source's copy.
 * @property {boolean} keepsEnds Whether only the ends of the output matter, so that it has no limit.
 */
/** @typedef {{job: Job, input: string, milliseconds: number, bytes: number, isTiny?: boolean}} Task */
/** @typedef {"exit" | "time" | "memory" | "output" | "stack"} Ending */
/** @typedef {{ending: Ending, status: number, output: string, errors: string, milliseconds: number, bytes: number}} Run */

/** Some programs lose more speed in a browser than the benchmark does. */
const MARGIN = 1.5;
/** No right program comes near its limit on a tiny input, so an endless one gets only this share of the scale. */
const TINY_SHARE = 1 / 4;
/** A worker stops its own program in time, unless that is inside one long call. It is ended this much later. */
const GRACE = 1000;
/** After a time-out this long, the browser's speed is measured again, since the time-out may be due to a change in it. */
const LONG_RUN = 1000;
/** What compiling and measuring may use. */
const AMPLE = { milliseconds: 60_000, bytes: 512 << 20 };
/** WebAssembly never gives memory back, so a worker that has taken more than this is not kept. */
const MAX_KEPT_BYTES = 256 << 20;

export class Runner {
  /** What a judge's time limits are multiplied by. */
  scale = 1;
  #language;
  /** @type {Promise<{script: string, files: Record<string, ArrayBuffer>}> | null} */
  #fetched = null;
  /** @type {Sandbox | null} */
  #sandbox = null;
  /** @type {Promise<import("./sandbox.js").Confined> | null} The worker for the next run. */
  #next = null;
  #peakBytes = 0;

  /** @param {string} language */
  constructor(language) {
    this.#language = LANGUAGES[language];
  }

  /** Resolves when a program can start at once. */
  async load() {
    try {
      return await (this.#next ??= this.#start());
    } catch (error) {
      this.#fetched = null;
      this.close();
      throw error;
    }
  }

  /**
   * The job to run, or why its source does not compile.
   * @param {Job} job
   * @param {AbortSignal} signal
   */
  async compile(job, signal) {
    await this.#measure(signal);
    return this.#language.compile(job, (check) => this.#run({ job: check, input: job.source, ...AMPLE }, signal));
  }

  /**
   * @param {Task} task
   * @param {AbortSignal} signal
   * @returns {Promise<Run>}
   */
  async run(task, signal) {
    const scale = task.isTiny ? Math.max(1, this.scale * TINY_SHARE) : this.scale;
    const run = await this.#run({ ...task, milliseconds: task.milliseconds * scale }, signal);
    if (run.ending === "time" && task.milliseconds >= LONG_RUN && !task.isTiny) await this.#measure(signal);
    return { ...run, milliseconds: run.milliseconds / this.scale };
  }

  /** Gives back the memory that a large run took. */
  releaseMemory() {
    if (this.#peakBytes > MAX_KEPT_BYTES) this.close();
  }

  /** Ends whatever is running. The next run starts anew. */
  close() {
    this.#sandbox?.close();
    [this.#sandbox, this.#next, this.#peakBytes] = [null, null, 0];
  }

  async #start() {
    const sandbox = (this.#sandbox ??= new Sandbox());
    const { script, files } = await (this.#fetched ??= fetchAll(this.#language));
    return sandbox.start(script, files);
  }

  /** @param {AbortSignal} signal */
  async #measure(signal) {
    const { source, milliseconds } = this.#language.benchmark;
    const run = await this.#run({ job: plainJob("benchmark", source), input: "", ...AMPLE }, signal);
    this.scale = MARGIN * Math.max(1, run.milliseconds / milliseconds);
  }

  /**
   * @param {Task} task
   * @param {AbortSignal} signal
   * @returns {Promise<Run>}
   */
  async #run(task, signal) {
    signal.throwIfAborted();
    const worker = await this.load();
    signal.throwIfAborted();
    const { resetsItself } = this.#language;
    if (!resetsItself) (this.#next = this.#start()).catch(() => {});
    let timer;
    const overdue = new Promise((resolve) => (timer = setTimeout(resolve, task.milliseconds + GRACE)));
    const said = await Promise.race([worker.ask(task), overdue]);
    clearTimeout(timer);
    signal.throwIfAborted();
    if (!said) {
      const isAlive = await this.#sandbox?.isAlive();
      signal.throwIfAborted();
      this.close();
      return checked({ ending: isAlive ? "time" : "memory", milliseconds: task.milliseconds });
    }
    if (!resetsItself) worker.end();
    const run = checked(said);
    this.#peakBytes = Math.max(this.#peakBytes, run.bytes);
    return run;
  }
}

/** @param {import("./languages.js").Language} language */
async function fetchAll({ script, needs }) {
  const get = async (/** @type {string} */ name) => {
    const response = await fetch(new URL(name, import.meta.url));
    if (!response.ok) throw new Error(`${name}: ${response.status}`);
    return response.arrayBuffer();
  };
  const [code, ...files] = await Promise.all([script, ...needs].map(get));
  return { script: new TextDecoder().decode(code), files: Object.fromEntries(needs.map((name, index) => [name, files[index]])) };
}

/**
 * A program can send anything in its worker's name.
 * @param {Partial<Run>} said
 * @returns {Run}
 */
function checked({ ending, status, output, errors, milliseconds, bytes }) {
  // Half of a surrogate pair has no UTF-8, and Rust would refuse it.
  const text = (/** @type {unknown} */ value) => (typeof value === "string" ? new TextDecoder().decode(new TextEncoder().encode(value)) : "");
  const count = (/** @type {unknown} */ value) => (typeof value === "number" ? value >>> 0 : 0);
  return {
    ending: /** @type {Ending} */ (text(ending)),
    status: count(status) & 255,
    output: text(output),
    errors: text(errors),
    milliseconds: count(milliseconds),
    bytes: count(bytes),
  };
}
