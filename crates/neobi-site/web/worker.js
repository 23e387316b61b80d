// Runs the request handler, so that a long search cannot freeze the page. `host.js` is the other side.

import { load } from "./load.js";
import * as searches from "./neobi.js";
import * as problems from "./problems.js";

/** WebAssembly never gives memory back, so a worker that has taken more than this is replaced. */
const MAX_KEPT_BYTES = 256 << 20;

const loading = load(searches);
/** The judge's module, which is loaded when it is first needed. @type {typeof loading | undefined} */
let loadingProblems;

/**
 * @param {string} path
 * @param {Uint8Array} bytes
 */
function isForJudge(path, bytes) {
  if (path === "/lesson" || path === "/text") return path === "/lesson";
  try {
    return JSON.parse(new TextDecoder().decode(bytes)).kind === "judge";
  } catch {
    // The handler says what is wrong with it.
    return false;
  }
}

/**
 * @param {import("./host.js").Question} question
 * @returns {Promise<import("./host.js").Answer>}
 */
async function answer({ path, body, lang }) {
  const bytes = new Uint8Array(await new Response(body).arrayBuffer());
  const { failure, handle, memory } = await (isForJudge(path, bytes) ? (loadingProblems ??= load(problems)) : loading);
  const message = failure(lang);
  try {
    const reply = handle(path, bytes, lang);
    return { status: reply.status(), kind: reply.kind(), body: reply.body(), isLast: memory.buffer.byteLength > MAX_KEPT_BYTES };
  } catch (trap) {
    // A panic, or memory that ran out. Nothing was unwound, so the module cannot be used again.
    console.error(trap);
    return { status: 500, kind: "text/plain; charset=utf-8", body: message, isLast: true };
  }
}

onmessage = async ({ data }) => {
  const reply = await answer(data).catch(console.error);
  postMessage(reply, { transfer: reply?.body instanceof Uint8Array ? [reply.body.buffer] : [] });
};
