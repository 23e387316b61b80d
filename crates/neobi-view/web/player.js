// Playback, the controls, and the text around the picture.

import { inLang, initialLang, say, translate } from "./language.js";
import { paintScene } from "./paint.js";
import { find, make, part, settings, unpack } from "./scene.js";

/** In CSS pixels. */
const MAX_UNIT = 84;
const CANVAS_MARGIN = 6;
const GLIDE_MILLISECONDS = 220;

export class Player {
  lang = initialLang();
  /** @type {import("./scene.js").Theme} */
  theme = settings.theme ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
  reducesMotion = matchMedia("(prefers-reduced-motion: reduce)").matches;
  /** @type {import("./scene.js").Scene | null} */
  scene = null;
  cells = new Uint16Array();
  tick = 0;
  time = 0;
  /** Device pixels in a unit of the scene. */
  scale = 1;
  isZoomed = false;
  timer = 0;
  glide = 0;
  /** @type {(context: CanvasRenderingContext2D) => void} */
  afterPaint = () => {};
  afterLangChange = () => {};

  canvas = find("canvas", HTMLCanvasElement);
  slider = find("slider", HTMLInputElement);
  unit = find("unit", HTMLSelectElement);
  speed = find("speed", HTMLSelectElement);

  constructor() {
    part("play").onclick = () => this.toggle();
    part("back").onclick = () => this.pauseAt(this.previous());
    part("forward").onclick = () => this.pauseAt(this.next());
    this.slider.oninput = () => this.pauseAt(this.stops()[this.slider.valueAsNumber]);
    this.unit.onchange = () => this.describeStep();
    const languages = find("lang", HTMLSelectElement);
    for (const code of settings.languages) {
      languages.add(Object.assign(new Option(say("page-language-name", code), code), { lang: code }));
    }
    languages.value = this.lang;
    languages.onchange = () => {
      this.lang = languages.value;
      this.restyle();
      this.afterLangChange();
    };
    part("theme").onclick = () => {
      this.theme = this.theme === "dark" ? "light" : "dark";
      this.restyle();
    };
    part("zoom").onclick = () => {
      this.isZoomed = !this.isZoomed;
      part("zoom").ariaPressed = String(this.isZoomed);
      this.fit();
    };
    addEventListener("resize", () => this.fit());
    addEventListener("keydown", (event) => this.press(event));
    this.restyle();
  }

  /**
   * Shows a scene, paused at its first or last tick.
   * @param {import("./scene.js").Scene} scene
   * @param {"first" | "last"} where
   */
  async load(scene, where) {
    this.cells = await unpack(scene.image);
    this.scene = scene;
    this.tick = this.time = where === "first" ? 0 : this.last();
    this.pause();
    this.restyle();
  }

  last() {
    return (this.scene?.steps.length ?? 1) - 1;
  }

  isByLayer() {
    return this.unit.value === "layer" && !this.unit.hidden;
  }

  stops() {
    const ticks = Array.from({ length: this.last() + 1 }, (_, tick) => tick);
    return ticks.filter((tick) => !this.isByLayer() || tick === 0 || tick === this.last() || this.scene?.steps[tick].layer);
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
    cancelAnimationFrame(this.glide);
    const frame = () => {
      const share = glides ? Math.min(1, (performance.now() - began) / GLIDE_MILLISECONDS) : 1;
      this.time = from + (tick - from) * share;
      this.paint();
      if (share < 1) this.glide = requestAnimationFrame(frame);
    };
    frame();
    this.describeStep();
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const isIn = (/** @type {string} */ selector) => event.target instanceof Element && event.target.matches(selector);
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (isIn("textarea, select, input:not([type=range])") || (event.code === "Space" && isIn("button"))) return;
    /** @type {(step: number) => void} */
    const changeSpeed = (step) => {
      this.speed.selectedIndex = Math.max(0, Math.min(this.speed.length - 1, this.speed.selectedIndex + step));
    };
    /** @type {Record<string, (() => void) | undefined>} */
    const actions = {
      " ": () => this.toggle(),
      ArrowLeft: () => this.pauseAt(this.previous()),
      ArrowRight: () => this.pauseAt(this.next()),
      Home: () => this.pauseAt(0),
      End: () => this.pauseAt(this.last()),
      "+": () => changeSpeed(1),
      "=": () => changeSpeed(1),
      "-": () => changeSpeed(-1),
      KeyL: () => {
        this.unit.selectedIndex ^= 1;
        this.describeStep();
      },
    };
    // A letter goes by its place on the keyboard, so that it works in a Korean input mode too.
    const action = actions[event.key] ?? actions[event.code];
    if (action) event.preventDefault();
    action?.();
  }

  restyle() {
    document.documentElement.dataset.theme = this.theme;
    translate(this.lang);
    this.describePlay();
    const { scene, lang } = this;
    if (!scene) return;
    part("title").textContent = inLang(scene.title, lang);
    part("answer").textContent = inLang(scene.answer, lang);
    part("notes").replaceChildren(...scene.notes.map((note) => make("p", inLang(note, lang))));
    part("legend").replaceChildren(...scene.legend.map((key) => this.legendEntry(key)));
    part("queue-name").textContent = inLang(scene.queue ?? "", lang);
    part("waiting").hidden = !scene.queue;
    this.unit.hidden = !scene.steps.some((step) => step.layer);
    this.describeStep();
    this.fit();
  }

  /** @param {import("./scene.js").LegendEntry} key */
  legendEntry({ swatch, colours, label }) {
    const entry = make("li", "", swatch);
    for (const colour of colours) entry.appendChild(make("i", "")).style.background = settings.palettes[this.theme][colour];
    entry.append(inLang(label, this.lang));
    return entry;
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
    const { caption, layer, queue, waiting } = this.scene.steps[this.tick];
    const stops = this.stops();
    const place = stops.findLastIndex((stop) => stop <= this.tick);
    this.slider.max = String(stops.length - 1);
    this.slider.valueAsNumber = place;
    part("position").textContent = `${place} / ${stops.length - 1}`;
    part("caption").textContent = inLang((this.isByLayer() && layer) || caption, this.lang);
    const entries = queue.map((name) => make("li", name));
    if (waiting > queue.length) entries.push(make("li", `+${(waiting - queue.length).toLocaleString("en")}`, "more"));
    part("queue").replaceChildren(...(waiting ? entries : [make("li", say("page-empty", this.lang), "more")]));
  }

  /** Sizes the canvas so that the controls stay in view. */
  fit() {
    if (!this.scene) return;
    const [width, height] = this.scene.size.map((side) => side + 2 * this.overhang());
    const { clientWidth } = part("stage");
    const tallest = Math.max(260, innerHeight - (clientWidth < 600 ? 440 : 360));
    const fitting = Math.min((clientWidth - 2 * CANVAS_MARGIN) / width, tallest / height, MAX_UNIT);
    this.scale = fitting * (this.isZoomed ? 2.5 : 1) * devicePixelRatio;
    // Whole pixels keep the gaps between cells even.
    if (this.scene.image && this.scale > 4) this.scale = Math.floor(this.scale);
    this.canvas.width = Math.floor(width * this.scale + 2 * Math.floor(CANVAS_MARGIN * devicePixelRatio));
    this.canvas.height = Math.floor(height * this.scale + 2 * Math.floor(CANVAS_MARGIN * devicePixelRatio));
    this.canvas.style.width = `${this.canvas.width / devicePixelRatio}px`;
    this.canvas.style.height = `${this.canvas.height / devicePixelRatio}px`;
    this.paint();
  }

  /** How far a piece may stick out of the scene, in its units: a coin falls off the board. */
  overhang() {
    return this.scene?.image && this.scene.marks.some((mark) => mark.track) ? 0.3 : 0;
  }

  margin() {
    return Math.floor(CANVAS_MARGIN * devicePixelRatio + this.overhang() * this.scale);
  }

  paint() {
    const { scene, cells, tick, time, lang, scale } = this;
    const context = this.canvas.getContext("2d");
    if (!scene || !context) return;
    const palette = settings.palettes[this.theme];
    paintScene(context, { scene, cells, tick, time, lang, scale, palette, margin: this.margin() });
    this.afterPaint(context);
  }

  /**
   * Where a pointer is, in the scene's units.
   * @param {PointerEvent} event
   */
  pointOf({ clientX, clientY }) {
    const { left, top } = this.canvas.getBoundingClientRect();
    return [clientX - left, clientY - top].map((along) => (along * devicePixelRatio - this.margin()) / this.scale);
  }
}
