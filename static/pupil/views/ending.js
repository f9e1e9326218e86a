// The end of a game. The table celebrates what it made together, unless the teacher names winners.

import { div, el, span } from "../dom.js";
import { language, t } from "../text.js";
import { curtain, figure } from "./curtains.js";
import { fitGrid, gridStyle } from "./grid.js";
import { sparks } from "./happening.js";
import { icon } from "./icons.js";
import { bigButton, callButton, card, isPortrait, rem } from "./pieces.js";
import { setFace } from "./seats.js";

function endingLine({ game, screen }, made) {
  if (screen.tutorial) return t("Well done! Now you know how to play.");
  if (screen.nameWinners) {
    const names = game.ending.winners.map((seat) => screen.players[seat].name);
    if (names.length === 1) return t("{name} wins. Well played, everyone!", { name: names[0] });
    const list = Intl.ListFormat ? new Intl.ListFormat(language).format(names) : names.join(", ");
    return t("{names} win together. Well played, everyone!", { names: list });
  }
  if (made === 0) return t("Thank you for playing together!");
  return made === 1
    ? t("Together we made a set!")
    : t("Together we made {count} sets!", { count: made });
}

function score({ game, rules }, seat) {
  const [sets, left] = [game.sets[seat].length, game.handSizes[seat]];
  const points = String(game.ending.scores[seat]).replace("-", "−");
  return span(
    "points",
    icon("star"),
    rules.penalty && left ? `${sets} − ${left} = ${points}` : points,
  );
}

function haul({ deck }, sets) {
  const unit = rem();
  const box = { width: (isPortrait() ? 36 : 48) * unit, height: (isPortrait() ? 24 : 13) * unit };
  const grid = fitGrid(sets.length, {
    ...box,
    shape: 1.4,
    largest: 7 * unit,
    gap: 0.7 * unit,
    target: 0,
  });
  const cards = sets.map((set, at) =>
    el("span", "tile", { "--at": at }, span("lift", card(setFace(deck, set)))),
  );
  const leaping = [span("leaping", icon("fish")), span("leaping", icon("fish"))];
  return div("haul", el("div", "grid", gridStyle(grid), cards), leaping, sparks());
}

export function endingScene(table) {
  const { game, screen } = table;
  const sets = game.sets.flat();
  const player = (_, seat) => {
    if (!screen.nameWinners) return figure(screen.players[seat], "cheering");
    const crown = game.ending.winners.includes(seat) && icon("crown", "crown");
    return figure(screen.players[seat], "cheering", crown, score(table, seat));
  };
  const pictures = [
    div("row boat", game.sets.map(player)),
    sets.length ? haul(table, sets) : div("porthole", icon("fish")),
  ];
  const { muted, speaks, tutorial } = screen;
  const beside = tutorial ? bigButton("green", "leave", "tick", t("Done")) : callButton(screen);
  return curtain("over", endingLine(table, sets.length), pictures, { muted, speaks, beside });
}
