// The page's own words. A scene brings those that describe it.

import { inLang } from "./scene.js";

/** @type {Record<string, [string, string]>} */
const WORDS = {
  otherLanguage: ["한국어", "English"],
  theme: ["Light or dark", "밝게 또는 어둡게"],
  zoom: ["Enlarge the picture", "그림 확대"],
  player: ["Player", "재생기"],
  play: ["Play", "재생"],
  pause: ["Pause", "멈춤"],
  back: ["Step back", "한 단계 뒤로"],
  forward: ["Step forward", "한 단계 앞으로"],
  step: ["Step", "단계"],
  speed: ["Speed", "속도"],
  unit: ["Size of a step", "한 단계의 크기"],
  byState: ["By state", "하나씩"],
  byLayer: ["By layer", "층 단위"],
  empty: ["empty", "비어 있음"],
  keys: [
    "Space plays or pauses · ← → step · Home and End jump · L steps by layer · + − change the speed",
    "Space 재생/멈춤 · ← → 한 단계 · Home, End 처음과 끝 · L 층 단위 · + − 속도",
  ],
  playground: ["playground", "놀이터"],
  input: ["Kind of input", "입력 종류"],
  grid: ["Grid", "격자"],
  graph: ["Graph", "그래프"],
  judge: ["Judge", "문제"],
  question: ["Question", "질문"],
  path: ["Shortest path", "최단 경로"],
  distances: ["Distances", "모든 거리"],
  islands: ["Islands", "섬"],
  components: ["Components", "연결 요소"],
  melt: ["Melting", "치즈 녹이기"],
  moves: ["Moves", "이동"],
  four: ["4 ways", "4방향"],
  eight: ["8 ways", "8방향"],
  octile: ["Octile (√2)", "8방향(√2)"],
  knight: ["Knight", "나이트"],
  hex: ["Hexagonal", "육각"],
  sides: ["Sides to melt", "녹는 데 필요한 면"],
  rows: ["Rows", "행"],
  columns: ["Columns", "열"],
  clear: ["Clear", "지우기"],
  scatter: ["Random", "무작위"],
  paintHint: [
    "Drag on the picture to paint or erase, and drag S and E to move them. By keyboard, Tab to the picture: " +
      "the arrows move, Enter paints, and S and E set the ends.",
    "그림 위를 끌어 칠하거나 지우고, S와 E를 끌어 옮깁니다. 키보드로는 Tab으로 그림에 간 뒤 " +
      "화살표로 움직이고, Enter로 칠하고, S와 E로 양 끝을 정합니다.",
  ],
  edges: ["Edges, or any graph file", "간선 목록 또는 그래프 파일"],
  from: ["From", "출발"],
  to: ["To", "도착"],
  firstVertex: ["the first", "첫 정점"],
  lastVertex: ["the last", "마지막 정점"],
  directed: ["One-way", "방향 있음"],
  weighted: ["Use weights", "가중치 사용"],
  firstLine: ["The first line is", "첫 줄"],
  guess: ["Recognised", "자동"],
  counts: ["Counts: n m", "개수: n m"],
  names: ["Column names", "열 이름"],
  anEdge: ["An edge", "간선"],
  problem: ["Problem", "문제"],
  pasteInput: ["Paste an input", "입력을 붙여 넣으세요"],
  open: ["Open a file, or drop one", "파일 열기 또는 끌어다 놓기"],
  save: ["Save", "저장"],
  offline: ["The playground has stopped. Run neobi serve again.", "놀이터가 멈췄습니다. neobi serve를 다시 실행하세요."],
  tooLarge: ["The playground takes files of up to 4 MiB.", "놀이터에는 4 MiB까지의 파일만 올릴 수 있습니다."],
};

/** @type {(key: string, lang: import("./scene.js").Lang) => string} */
export const say = (key, lang) => inLang(WORDS[key], lang);

/** @param {import("./scene.js").Lang} lang */
export function translate(lang) {
  document.documentElement.lang = lang;
  for (const element of document.querySelectorAll("[data-say], [data-label], [data-placeholder]")) {
    if (!(element instanceof HTMLElement)) continue;
    const { say: text, label, placeholder } = element.dataset;
    if (text) element.textContent = say(text, lang);
    if (label) element.ariaLabel = say(label, lang);
    if (label && element instanceof HTMLButtonElement) element.title = say(label, lang);
    if (placeholder) element.setAttribute("placeholder", say(placeholder, lang));
  }
}
