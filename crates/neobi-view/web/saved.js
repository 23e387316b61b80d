// The saved page, which plays the scene that it holds.

import { embedded } from "./dom.js";
import { Player } from "./player.js";

const player = new Player();
const scene = /** @type {import("./scene.js").Scene} */ (embedded("content"));
const plays = scene.paused === null && !player.reducesMotion;
await player.load(scene, scene.paused ?? (plays ? "first" : "last"));
if (plays) player.play();
