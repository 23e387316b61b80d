// The playground. Its controls change one state, which the picture, the address and the controls then follow.

import { Address } from "./address.js";
import { part } from "./dom.js";
import { MAZE, TRAINS } from "./examples.js";
import { connectForm } from "./form.js";
import * as host from "./host.js";
import { connectLesson, listProblems, markPassed, opening } from "./lesson.js";
import { connectOpening } from "./open.js";
import { Painting } from "./painting.js";
import { Player } from "./player.js";
import { connectReading } from "./reading.js";
import { connectSaving } from "./save.js";
import { Search } from "./search.js";
import { isEqual } from "./state.js";
import { Store } from "./store.js";

export const player = new Player();
const usual = { lang: player.lang, theme: player.theme };
listProblems();

const address = new Address({ tab: "grid", lang: "", theme: "", linked: null, grid: MAZE.section, graph: TRAINS.section, judge: opening(0) });
const store = new Store((await address.read()) ?? address.initial);

// This follower is the first, since the others use the page's language.
store.follow(({ lang, theme }) => {
  const style = { lang: lang || usual.lang, theme: theme || usual.theme };
  if (style.lang !== player.lang || style.theme !== player.theme) Object.assign(player, style).restyle();
});
player.afterLangChange = () => store.change({ lang: player.lang });
player.afterThemeChange = () => store.change({ theme: player.theme });

const search = new Search(store, player);
const painting = new Painting(store, player, search);
address.connect(store);
connectForm(store);
connectReading(store);
connectLesson(store);
connectOpening(store);
connectSaving(store, player, search, address);

store.follow(() => {
  painting.show();
  part("undo").ariaDisabled = String(store.past.length === 0);
  part("redo").ariaDisabled = String(store.future.length === 0);
});
search.afterRequest = () => {
  painting.show();
  const [names, list] = [search.contents.get(store.state.graph)?.names, part("vertices")];
  // Replacing the names would close the list from which one is being chosen.
  if (names && !isEqual(names, Array.from(list.children, (option) => option.textContent))) list.replaceChildren(...names.map((name) => new Option(name)));
};

part("undo").onclick = () => store.undo();
part("redo").onclick = () => store.redo();
addEventListener("keydown", (event) => {
  const { target, key, code, shiftKey } = event;
  if (!(event.ctrlKey || event.metaKey) || event.altKey || (target instanceof Element && target.closest("#solution-panel"))) return;
  // In a Korean input mode a letter goes by its place on the keyboard.
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace("Key", "");
  if (letter !== "Z" && letter !== "Y") return;
  event.preventDefault();
  if (letter === "Z" && !shiftKey) store.undo();
  else store.redo();
});

/** @type {import("./host.js").PanelApi} */
const api = {
  problem: () => store.state.judge.problem,
  lang: () => player.lang,
  theme: () => player.theme,
  onChange: (callback) =>
    store.follow((state, before, { isFromAddress }) => {
      const [now, then] = [state, before].map(({ judge, lang, theme, linked }) => [judge.problem, lang, theme, isFromAddress && linked]);
      if (!isEqual(now, then)) callback();
    }),
  showInput: (text) => store.change({ judge: { ...store.state.judge, text } }),
  showScene: async (scene) => (store.state.tab === "judge" ? search.show(scene) : undefined),
  dropScene: () => void (store.state.tab === "judge" && search.repeat()),
  markPassed,
  linked: {
    get: () => store.state.linked,
    set: (linked) => {
      store.change({ linked });
      return address.written;
    },
  },
};
document.body.classList.toggle("judging", Boolean(host.judgePanel));
await host.judgePanel?.(part("solution-panel"), api);
