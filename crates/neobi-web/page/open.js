// A file that is chosen, dropped or pasted becomes the input of the open tab.

import { find, part } from "./dom.js";
import { toBase64 } from "./link.js";
import { warn, work } from "./notice.js";
import { Refusal, ask } from "./request.js";
import { withFile } from "./state.js";

const MAX_FILE_BYTES = 4 << 20;

/** @param {Uint8Array} bytes */
function textOf(bytes) {
  try {
    return bytes.includes(0) ? null : new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

/**
 * Anything but UTF-8 text is kept as it is, for the command's reader to recognise. A judge's input is always text.
 * @param {File | undefined} file
 * @param {import("./store.js").Store} store
 */
async function openFile(file, store) {
  if (!file) return;
  if (file.size > MAX_FILE_BYTES) return warn("playground-too-large");
  const [{ name }, { tab }] = [file, store.state];
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const text = textOf(bytes) ?? (tab === "judge" ? await (await work((signal) => ask("/text", file, signal))).text() : null);
    const opened = text === null ? { name, bytes: toBase64(bytes) } : { name, text };
    warn(null);
    store.change({ tab, ...withFile({ ...store.state, tab }, opened) }, { isVisit: true });
  } catch (error) {
    warn(error instanceof Refusal ? { text: error.message } : "playground-unreadable");
  }
}

/** @param {import("./store.js").Store} store */
export function connectOpening(store) {
  const chooser = find("file", HTMLInputElement);
  part("open").onclick = () => chooser.click();
  chooser.onchange = () => void openFile(chooser.files?.[0], store).then(() => (chooser.value = ""));

  document.ondragover = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.add("dropping");
  };
  document.ondragleave = () => document.body.classList.remove("dropping");
  document.ondrop = (event) => {
    document.body.classList.remove("dropping");
    if (event.defaultPrevented || !event.dataTransfer?.files.length) return;
    event.preventDefault();
    void openFile(event.dataTransfer.files[0], store);
  };

  document.addEventListener("paste", (event) => {
    const { target, clipboardData } = event;
    if (target instanceof Element && target.closest("textarea:read-write, input:read-write, #solution-panel")) return;
    // A spreadsheet's cells come both as text and as an image.
    const text = clipboardData?.getData("text/plain") ?? "";
    const [file] = clipboardData?.files ?? [];
    event.preventDefault();
    void openFile(text.trim() && text !== file?.name ? new File([text], "") : file, store);
  });
}
