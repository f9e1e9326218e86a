// Numerals as children are taught to write them, drawn as strokes so that no font can change them:
// a plain 1, an open 4, a curled 6 and a straight-backed 9.

import { path, placed } from "./svg.js";

const HEIGHT = 60;
const SPACE = 13;

const STROKES = {
  0: "M20 2C8 2 3 16 3 30S8 58 20 58 37 44 37 30 32 2 20 2Z",
  1: "M7 2V58",
  2: "M5 14C7 6 13 2 20 2 29 2 35 8 35 16 35 29 16 42 4 58H37",
  3: "M5 9C9 4 14 2 20 2 28 2 34 7 34 15 34 24 26 28 17 28 28 28 36 33 36 43 36 52 29 58 19 58 13 58 7 56 3 51",
  4: "M12 2 2 41H39M29 20V58",
  5: "M34 2H9L6 26C10 23 15 22 19 22 30 22 36 29 36 40 36 51 29 58 19 58 13 58 7 56 3 51",
  6: "M29 2C13 8 4 24 4 41 4 51 11 58 20 58 30 58 36 51 36 42 36 32 30 26 21 26 12 26 5 32 4 41",
  7: "M3 2H37L15 58",
  8: "M20 28C11 28 6 22 6 15 6 7 12 2 20 2S34 7 34 15C34 22 29 28 20 28 10 28 4 35 4 43 4 52 11 58 20 58S36 52 36 43C36 35 30 28 20 28",
  9: "M35 17C35 8 29 2 20 2 11 2 4 8 4 17 4 26 10 32 19 32 28 32 35 26 35 17M35 4V58",
  A: "M1 58 20 2 39 58M8 40H32",
  J: "M32 2V42C32 53 26 58 18 58 10 58 5 53 4 45",
  Q: "M20 2C7 2 1 15 1 29S7 56 20 56 39 43 39 29 33 2 20 2ZM24 42 40 60",
  K: "M5 2V58M35 2 5 35M16 24 37 58",
};

const widthOf = (character) => (character === "1" ? 14 : 40);

/** `text` centred on (x, y), as large as fits the width and height. */
export function numeral(text, x, y, width, height, className = "card-ink") {
  let left = 0;
  const strokes = [...text].map((character) => {
    const stroke = placed(left, 0, 1, path(`card-stroke ${className}`, STROKES[character]));
    left += widthOf(character) + SPACE;
    return stroke;
  });
  const across = left - SPACE;
  const scale = Math.min(width / across, height / HEIGHT);
  return placed(x - (across * scale) / 2, y - (HEIGHT * scale) / 2, scale, strokes);
}
