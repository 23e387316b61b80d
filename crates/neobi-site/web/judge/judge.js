// Judges a program: the hunt runs in a worker, and asks this side for each run. `hunt.js` is the other side.

// @ts-expect-error The build takes this from `course` in `src/judge/mod.rs`.
import { words } from "neobi:course";
import { LANGUAGES } from "./languages.js";
import { Runner } from "./runner.js";

/** @typedef {Record<string, string>} Worded A text in each language. */
/** @typedef {{problem: string, language: string, source: string, cases?: number, milliseconds?: number}} Request The last two replace the usual number of cases and time limit. */
/** @typedef {{kind: "line" | "remark" | "note" | "section" | "diagnosis", heading?: string, text: string}} Block */
/** @typedef {{verdict: string, report: Record<string, Block[]>, input?: string, line?: number | null, scene?: unknown}} Result */
/** @typedef {{text: Worded, share?: number}} Progress */

export class Judge {
  /** @type {Record<string, Runner>} */
  #runners = {};
  /** @type {Worker | null} */
  #hunt = null;

  /** @param {string} language */
  isLoaded(language) {
    return language in this.#runners;
  }

  /**
   * One at a time. It rejects when `signal` aborts, or if something cannot be loaded.
   * @param {Request} request
   * @param {{signal?: AbortSignal, onProgress?: (progress: Progress) => void}} options
   * @returns {Promise<Result>}
   */
  async judge(request, { signal = new AbortController().signal, onProgress } = {}) {
    const runner = (this.#runners[request.language] ??= new Runner(request.language));
    const hunt = (this.#hunt ??= new Worker(new URL("judge-hunt.js", import.meta.url), { type: "module" }));
    /** @type {import("./runner.js").Job} */
    let job;
    /** @type {string | undefined} */
    let missing;
    /** @type {Record<string, (value: any) => unknown>} */
    const calls = {
      async compile(text) {
        const compiled = await runner.compile(JSON.parse(text), signal);
        if (typeof compiled === "string") return compiled;
        job = compiled;
        return runner.scale;
      },
      async run(task) {
        const run = await runner.run({ ...task, job }, signal);
        if (run.status !== 0) missing ??= LANGUAGES[request.language].missingModule.exec(run.errors)?.[1];
        return JSON.stringify(run);
      },
    };
    try {
      /** @type {Result} */
      const result = await new Promise((resolve, reject) => {
        signal.addEventListener("abort", () => reject(signal.reason));
        hunt.onerror = (error) => reject(new Error(error.message ?? "judge-hunt.js"));
        hunt.onmessage = ({ data: { kind, value } }) => {
          if (kind === "progress") onProgress?.(JSON.parse(value));
          else if (kind === "done") resolve(JSON.parse(value));
          else if (kind === "failed") reject(new Error(value));
          else Promise.resolve(calls[kind](value)).then((answer) => hunt.postMessage({ answer }), reject);
        };
        hunt.postMessage({ request });
        runner.load().catch(reject);
      });
      return missing && result.verdict === "crash" ? { ...withoutModule(request, missing), line: result.line } : result;
    } catch (error) {
      hunt.terminate();
      runner.close();
      this.#hunt = null;
      delete this.#runners[request.language];
      throw error;
    } finally {
      runner.releaseMemory();
    }
  }
}

/**
 * A program that needs a module which the page lacks may be right, so it gets no verdict.
 * @param {Request} request
 * @param {string} name
 * @returns {Result}
 */
function withoutModule({ problem, language }, name) {
  /** @type {(words: Record<string, string>) => Block[]} */
  const blocks = (words) => [
    { kind: "line", text: words["editor-no-module"] },
    { kind: "section", heading: words["editor-module"], text: name },
    { kind: "section", heading: words["editor-command"], text: `neobi judge stress ${problem} main.${LANGUAGES[language].extension}` },
  ];
  return { verdict: "undecided", report: Object.fromEntries(Object.keys(words).map((lang) => [lang, blocks(words[lang])])) };
}
