// Playing cards, with the usual pip layouts. Both corner numerals are upright, so a 6 is never a 9.

import { fish } from "./counting.js";
import { numeral } from "./numerals.js";
import { circle, path, placed, svg } from "./svg.js";

const SUITS = {
  H: "M0 10C-4 5-10 1-10-4-10-11-2-12 0-5 2-12 10-11 10-4 10 1 4 5 0 10Z",
  D: "M0-11Q4-5 8.5 0 4 5 0 11-4 5-8.5 0-4-5 0-11Z",
  S: "M0-11C4-6 10-2 10 2.5 10 8 3 9 1 4.5Q1.5 9 4 11H-4Q-1.5 9-1 4.5C-3 9-10 8-10 2.5-10-2-4-6 0-11Z",
  C: "M-3-2A5 5 0 1 1 3-2 5 5 0 1 1 1 4.5Q1.5 9 4 11H-4Q-1.5 9-1 4.5A5 5 0 1 1-3-2Z",
};

// Rows run from -1 (top) to 1 (bottom).
const PIPS = {
  2: { middle: [-1, 1] },
  3: { middle: [-1, 0, 1] },
  4: { sides: [-1, 1] },
  5: { sides: [-1, 1], middle: [0] },
  6: { sides: [-1, 0, 1] },
  7: { sides: [-1, 0, 1], middle: [-0.5] },
  8: { sides: [-1, 0, 1], middle: [-0.5, 0.5] },
  9: { sides: [-1, -1 / 3, 1 / 3, 1], middle: [0] },
  10: { sides: [-1, -1 / 3, 1 / 3, 1], middle: [-2 / 3, 2 / 3] },
};

const HATS = {
  J: "M-2-10Q0-20 9-19 16-18 15-9ZM8-18Q4-27-4-25 0-19 8-18Z",
  Q: "M-1-10Q-3-15-3-18 2-17 3-15 4-21 7-23 10-21 11-15 12-17 17-18 17-15 14-9Z",
  K: "M-1-10-4-25 3-18 7-28 11-18 18-25 14-9Z",
};

const colourOf = (suit) => ("HD".includes(suit) ? "card-red" : "card-black");

const pip = (suit, x, y, scale) => placed(x, y, scale, path(colourOf(suit), SUITS[suit]));

function pips(rank, suit) {
  const { sides = [], middle = [] } = PIPS[rank];
  const size = sides.length > 3 ? 0.95 : 1.08;
  const at = (x) => (row) => pip(suit, x, 83 + row * 38, row > 0 ? -size : size);
  return [...sides.map(at(27)), ...sides.map(at(73)), ...middle.map(at(50))];
}

const court = (rank, suit) => [
  svg("rect", { class: "card-panel", x: 12, y: 37, width: 76, height: 90, rx: 8 }),
  placed(50, 95, 1.7, fish(`card-fish ${colourOf(suit)}`), path("card-hat", HATS[rank])),
];

/** With no suit, the card stands for a whole rank, as in an ask. */
export function playingCard({ text, suit }) {
  if (!suit) {
    const suits = [..."SHCD"].map((each, index) => pip(each, 21.5 + index * 19, 118, 0.75));
    return [numeral(text, 50, 57, 62, 66), ...suits];
  }
  const corners = [
    numeral(text, 20, 19, 25, 21, colourOf(suit)),
    numeral(text, 80, 19, 25, 21, colourOf(suit)),
  ];
  if (text === "A") return [...corners, pip(suit, 50, 78, 2.7)];
  if (text in HATS) return [...corners, pip(suit, 50, 19, 0.95), ...court(text, suit)];
  return [...corners, ...pips(text, suit)];
}

export function joker() {
  const hat = path(
    "card-jester",
    "M-1-10Q-3-19-10-19-3-25 4-17 4-26 8-29 12-25 11-17 18-24 23-18 16-18 14-9Z",
  );
  const bells = [
    [-10, -19],
    [8, -29],
    [23, -18],
  ].map(([x, y]) => circle("card-hat", x, y, 2.4));
  const swap = path("card-swap", "M24 112Q50 128 76 112M65 110 76 112 73 123");
  return [placed(47, 74, 1.8, fish(), hat, bells), swap];
}
