// The scenes that are shown in place of the table.

import { div, el, span } from "../dom.js";
import { linesAbout } from "../names.js";
import { pondAt } from "../pond/visit.js";
import { t } from "../text.js";
import { icon } from "./icons.js";
import { avatar, bigButton, callButton, caption, nameTag } from "./pieces.js";

/** `beside` is a button to go next to the caption. */
export function curtain(name, line, pictures, { muted, beside, ...scene } = {}) {
  const footer = div("footer", caption(line, { muted }), beside);
  const view = el("div", ["curtain", name], { "data-key": name }, pictures, footer);
  return { name, view, line, focus: ".big", ...scene };
}

export const figure = (player, classes, ...extras) =>
  div(["figure", classes], avatar(player), nameTag(player), ...extras);

/** Names are written smaller when they are long, so that six fit across an upright tablet. */
export function boat(players, figures) {
  const letters = players.reduce((sum, { name }) => sum + Math.min(14, Math.max(9, name.length)), 0);
  return el("div", "row boat", { "--letters": letters }, figures);
}

export function waitingScene(screen, draw) {
  const { players, you, table, muted, passesTablet } = screen;
  const friend = (player) =>
    figure(player, !player.seated && "absent", !player.seated && span("unseen", t("not here yet")));
  const crew = players.map((each, seat) => (seat === you ? figure(each, "you") : friend(each)));
  const pond = pondAt("/play/pond", [table, you, passesTablet, players.map((each) => each.animal)].join(), draw);
  const pictures = [
    div("row afloat", boat(players, crew)),
    pond.view,
    span("table-number", t("Table {number}", { number: table })),
  ];
  const greet = (name) =>
    passesTablet
      ? t("Hello, everyone! Wait for the game to start.")
      : t("Hello, {name}! Wait for the game to start.", { name });
  const { line, aloud } = linesAbout(greet, players[you]);
  const beside = [bigButton("blue", "learn", "bulb", t("Learn to play")), callButton(screen)];
  return curtain("waiting", line, pictures, { muted, aloud, speaks: true, again: `${aloud} ${pond.line}`, beside });
}

export const pausedScene = () => {
  const line = t("Eyes on your teacher!");
  const view = div("curtain paused", div("moonlit", icon("eyes")), el("p", "headline", {}, line));
  return { name: "paused", view, line };
};

export const offlineScene = () =>
  curtain("offline", t("One moment. Your cards are safe."), [
    div("porthole", icon("fish"), span("bubbles", span("air"), span("air"), span("air"))),
  ]);

export const goodbyeScene = () =>
  curtain("goodbye", t("All done. Thank you for playing!"), [
    div("porthole", icon("fish"), icon("moon", "asleep")),
    el("a", "grown-ups", { href: "/" }, t("Join a lesson")),
  ]);

export const newCodeScene = () =>
  curtain("new-code", t("Ask your teacher for the new code."), [
    div("porthole", icon("hand")),
    el("a", "grown-ups", { href: "/" }, t("Join a lesson")),
  ]);
