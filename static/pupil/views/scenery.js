// The fish that swim behind every scene. The rest of the scenery is in styles/scenery.css.

import { span } from "../dom.js";
import { icon } from "./icons.js";

const FISH = 4;

export function stockPond() {
  const water = document.querySelector(".water");
  for (let count = 0; count < FISH; count += 1) water.append(span("swimmer", icon("fish")));
}
