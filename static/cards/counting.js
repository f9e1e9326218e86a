// Numbers as things to count. Everything is grouped in fives, so that it can be seen at a glance.
// A colour belongs to a kind of face, never to a number, so colour gives no match away.

import { circle, path, placed, svg, times } from "./svg.js";

const DICE = [
  [],
  [[0, 0]],
  [
    [-1, -1],
    [1, 1],
  ],
  [
    [-1, -1],
    [0, 0],
    [1, 1],
  ],
  [
    [-1, -1],
    [1, -1],
    [-1, 1],
    [1, 1],
  ],
  [
    [-1, -1],
    [1, -1],
    [0, 0],
    [-1, 1],
    [1, 1],
  ],
  [
    [-1, -1],
    [1, -1],
    [-1, 0],
    [1, 0],
    [-1, 1],
    [1, 1],
  ],
];

/** A fish about 40 wide, around the origin. */
export function fish(className = "card-fish") {
  return svg(
    "g",
    { class: className },
    path("card-fin", "M-8 0-20-10Q-16 0-20 10ZM-4-9Q1-17 9-10Z"),
    path("card-body", "M-12 0C-6-14 14-15 20 0 14 15-6 14-12 0Z"),
    path("card-gill", "M4-7Q0 0 4 7"),
    circle("card-eye", 11.5, -2.5, 3.4),
    circle("card-pupil", 12.2, -2.5, 1.8),
  );
}

const inFives = (count) => times(Math.ceil(count / 5), (group) => Math.min(5, count - group * 5));

const die = (count, x, y, across, down, radius) =>
  DICE[count].map(([column, row]) =>
    circle("card-dot", x + column * across, y + row * down, radius),
  );

export function dots(count) {
  if (count <= 6) return die(count, 50, 70, 23, count === 6 ? 36 : 30, count === 1 ? 17 : 12);
  const line = path("card-rule", "M14 70H86");
  if (count <= 10) {
    return [line, ...inFives(count).flatMap((n, half) => die(n, 50, 38 + half * 64, 21, 17, 9))];
  }
  const quarter = (n, index) =>
    die(n, 26.5 + (index % 2) * 47, index < 2 ? 38 : 102, 10.5, 13, 5.8);
  return [line, path("card-rule", "M50 14V126"), ...inFives(count).flatMap(quarter)];
}

/** An upright ten-frame with its top left corner at (x, y). */
function tenFrame(count, x, y, cell) {
  const at = (index) => [x + Math.floor(index / 5) * cell, y + (index % 5) * cell];
  const cells = times(10, (index) => {
    const [left, top] = at(index);
    return svg("rect", { class: "card-cell", x: left, y: top, width: cell, height: cell });
  });
  const counters = times(count, (index) => {
    const [left, top] = at(index);
    return circle("card-counter", left + cell / 2, top + cell / 2, cell * 0.35);
  });
  return [...cells, ...counters];
}

export function frames(count) {
  if (count <= 10) return tenFrame(count, 26.5, 11.25, 23.5);
  return [...tenFrame(10, 8, 21, 19.5), ...tenFrame(count - 10, 53, 21, 19.5)];
}

export function shoal(count) {
  if (count <= 6) {
    const size = [0, 1.8, 1.25, 1.05, 0.98, 0.95, 0.95][count];
    const [across, down] = count < 4 ? [count * 6, count * 6 + 19] : [21, count === 4 ? 25 : 37];
    return DICE[count].map(([x, y]) => placed(50 + x * across, 71 + y * down, size, fish()));
  }
  const columns = count <= 10 ? [29, 71] : [17.5, 38, 62, 82.5];
  const size = count <= 10 ? 0.82 : 0.49;
  return times(count, (index) =>
    placed(columns[Math.floor(index / 5)], 23 + (index % 5) * 24, size, fish()),
  );
}
