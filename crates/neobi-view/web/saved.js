// The saved page, which plays the scene that it holds.

import { Player } from "./player.js";
import { embedded } from "./scene.js";

const player = new Player();
await player.load(/** @type {import("./scene.js").Scene} */ (embedded("content")), player.reducesMotion ? "last" : "first");
if (!player.reducesMotion) player.play();
