// Playback and its controls. This is all that the playground needs of the player.

import { find, part } from "./dom.js";
import { listenToKeys } from "./keys.js";
import { inLang, initialLang, say, translate } from "./language.js";
import { Picture } from "./picture.js";
import { clamp, settings, unpack } from "./scene.js";
import { describeQueue, describeScene } from "./text.js";

const GLIDE_MILLISECONDS = 220;

export class Player {
  /** After setting the language or the theme, call `restyle`. */
  lang = initialLang();
  /** @type {import("./scene.js").Theme} */
  theme = settings.theme ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
  reducesMotion = matchMedia("(prefers-reduced-motion: reduce)").matches;
  /** @type {import("./scene.js").Scene | null} */
  scene = null;
  cells = new Uint16Array();
  /** The step that is shown. */
  tick = 0;
  timer = 0;
  glide = 0;
  loads = 0;
  /** These follow the reader's own choice of a language or a theme, and each change of the tick. */
  afterLangChange = () => {};
  afterThemeChange = () => {};
  afterStep = () => {};

  picture = new Picture();
  canvas = this.picture.canvas;
  slider = find("slider", HTMLInputElement);
  unit = find("unit", HTMLSelectElement);
  speed = find("speed", HTMLSelectElement);
  languages = find("lang", HTMLSelectElement);

  constructor() {
    part("play").onclick = () => this.toggle();
    part("back").onclick = () => this.pauseAt(this.previous());
    part("forward").onclick = () => this.pauseAt(this.next());
    this.slider.oninput = () => this.pauseAt(this.stops()[this.slider.valueAsNumber]);
    this.unit.onchange = () => this.describeStep();
    for (const code of settings.languages) {
      this.languages.add(Object.assign(new Option(say("page-language-name", code), code), { lang: code }));
    }
    this.languages.onchange = () => {
      this.lang = this.languages.value;
      this.restyle();
      this.afterLangChange();
    };
    part("theme").onclick = () => {
      this.theme = this.theme === "dark" ? "light" : "dark";
      this.restyle();
      this.afterThemeChange();
    };
    addEventListener("resize", () => this.describeStep());
    listenToKeys(this.actions());
    this.restyle();
  }

  actions() {
    const { picture, speed, unit } = this;
    const faster = (/** @type {number} */ step) => () => (speed.selectedIndex = clamp(speed.selectedIndex + step, 0, speed.length - 1));
    return {
      " ": () => this.toggle(),
      ArrowLeft: () => this.pauseAt(this.previous()),
      ArrowRight: () => this.pauseAt(this.next()),
      Home: () => this.pauseAt(0),
      End: () => this.pauseAt(this.last()),
      "+": faster(1),
      "=": faster(1),
      "-": faster(-1),
      KeyL: () => {
        unit.selectedIndex ^= 1;
        this.describeStep();
      },
      KeyZ: () => picture.zoomStep(1),
      KeyX: () => picture.zoomStep(-1),
      0: () => picture.zoomBy(0),
      "Shift+ArrowLeft": () => picture.panStep([-1, 0]),
      "Shift+ArrowRight": () => picture.panStep([1, 0]),
      "Shift+ArrowUp": () => picture.panStep([0, -1]),
      "Shift+ArrowDown": () => picture.panStep([0, 1]),
    };
  }

  /** What a press on a cell paints with. Without one, a drag pans. */
  get tool() {
    return this.picture.tool;
  }

  set tool(tool) {
    this.picture.tool = tool;
    this.canvas.classList.toggle("editable", Boolean(tool));
  }

  /** @param {import("./scene.js").Cell | null} cell The keyboard's cursor, which is brought into view. */
  outline(cell) {
    this.picture.outline(cell);
  }

  /** Whether it stands still before the answer. */
  get isPausedMidSearch() {
    return !this.timer && this.tick < this.last();
  }

  /**
   * Shows a scene, paused. The zoom and the pan stay if it is of the same size as the last.
   * @param {import("./scene.js").Scene} scene
   * @param {"first" | "last" | "same" | number} where `same` keeps the step, or the answer if that was shown.
   */
  async load(scene, where) {
    const load = ++this.loads;
    const cells = await unpack(scene.image);
    if (load !== this.loads) return;
    const same = this.tick < this.last() ? this.tick : Infinity;
    const tick = typeof where === "number" ? where : { first: 0, last: Infinity, same }[where];
    [this.scene, this.cells] = [scene, cells];
    this.tick = clamp(Math.trunc(tick) || 0, 0, this.last());
    this.pause();
    this.restyle();
    this.afterStep();
  }

  last() {
    return (this.scene?.steps.length ?? 1) - 1;
  }

  isByLayer() {
    return this.unit.value === "layer" && !this.unit.hidden;
  }

  stops() {
    const [ticks, isByLayer] = [Array.from({ length: this.last() + 1 }, (_, tick) => tick), this.isByLayer()];
    return ticks.filter((tick) => !isByLayer || tick === 0 || tick === this.last() || this.scene?.steps[tick].layer);
  }

  next() {
    return this.stops().find((stop) => stop > this.tick) ?? this.tick;
  }

  previous() {
    return this.stops().findLast((stop) => stop < this.tick) ?? 0;
  }

  toggle() {
    if (this.timer) return this.pause();
    if (this.tick === this.last()) this.go(0);
    this.play();
  }

  play() {
    if (!this.scene || this.tick === this.last()) return this.pause();
    const seconds = this.scene.paces[Number(this.isByLayer())] / Number(this.speed.value);
    this.timer = setTimeout(() => {
      this.go(this.next());
      this.play();
    }, 1000 * seconds);
    this.describePlay();
  }

  pause() {
    clearTimeout(this.timer);
    this.timer = 0;
    this.describePlay();
  }

  /** @param {number} tick */
  pauseAt(tick) {
    this.pause();
    this.go(tick);
  }

  /** @param {number} tick */
  go(tick) {
    const [from, began] = [this.tick, performance.now()];
    const glides = !this.reducesMotion && Math.abs(tick - from) === 1 && this.scene?.marks.some((mark) => mark.track);
    this.tick = tick;
    const frame = () => {
      const share = glides ? Math.min(1, (performance.now() - began) / GLIDE_MILLISECONDS) : 1;
      this.paint(from + (tick - from) * share);
      if (share < 1) this.glide = requestAnimationFrame(frame);
    };
    frame();
    this.describeStep();
    this.afterStep();
  }

  /** @param {number} time Where the pieces are. */
  paint(time = this.tick) {
    const { scene, cells, tick, lang } = this;
    cancelAnimationFrame(this.glide);
    if (scene) this.picture.show({ scene, cells, tick, time, lang, palette: settings.palettes[this.theme] });
  }

  restyle() {
    document.documentElement.dataset.theme = this.theme;
    this.languages.value = this.lang;
    translate(this.lang);
    this.describePlay();
    if (!this.scene) return;
    describeScene(this.scene, this.lang, settings.palettes[this.theme]);
    this.unit.hidden = !this.scene.steps.some((step) => step.layer);
    this.describeStep();
    this.paint();
  }

  describePlay() {
    const button = part("play");
    button.classList.toggle("playing", Boolean(this.timer));
    button.title = button.ariaLabel = say(this.timer ? "page-pause" : "page-play", this.lang);
    // A screen reader could not keep up with the playing.
    part("caption").ariaLive = this.timer ? "off" : "polite";
  }

  describeStep() {
    if (!this.scene) return;
    const [step, stops] = [this.scene.steps[this.tick], this.stops()];
    const place = stops.findLastIndex((stop) => stop <= this.tick);
    this.slider.max = String(stops.length - 1);
    this.slider.valueAsNumber = place;
    part("position").textContent = `${place} / ${stops.length - 1}`;
    part("caption").textContent = inLang((this.isByLayer() && step.layer) || step.caption, this.lang);
    describeQueue(step.queue, this.lang);
  }
}
