// One document serves from choosing a seat to the end of the lesson, so that the seating tap
// unlocks sound for all of it.

import { recall, remember } from "./device/server.js";
import { Seating } from "./seating.js";
import { Tablet } from "./tablet.js";
import { stockPond } from "./views/scenery.js";

const tablet = new Tablet(chooseSeat);
let seating = null;

function chooseSeat() {
  seating = new Seating(recall("seats"), play);
}

function play() {
  seating = null;
  history.replaceState(null, "", "/play");
  // A spare entry, so that a stray Back stays in the game.
  history.pushState(null, "", "/play");
  tablet.start();
}

window.addEventListener("popstate", () => history.pushState(null, "", location.href));
window.addEventListener("resize", () => (seating || tablet).draw());

stockPond();
if (document.body.dataset.seatsUrl) {
  remember("seats", document.body.dataset.seatsUrl);
  chooseSeat();
} else {
  play();
}
