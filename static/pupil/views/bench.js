// The middle of the pond during the pupil's own step: the move as pictures, and how to send it.

import { times } from "../../cards/svg.js";
import { div, span } from "../dom.js";
import { isGoFishStarred } from "../play/help.js";
import { t } from "../text.js";
import { askClue, ideas, rankClue } from "./clues.js";
import { icon } from "./icons.js";
import { avatar, bigButton, card, roundButton, star } from "./pieces.js";

const sign = (text) => span("sign", text);
const cardOrGap = (deck, want) => (want ? card(deck.face(want)) : span("card gap", "?"));
const finger = () => icon("finger", "finger");

function sum({ deck }, first, second) {
  return [cardOrGap(deck, first), sign("+"), cardOrGap(deck, second), sign(`= ${deck.total}`)];
}

function askBench(table) {
  const { choice, deck, game, screen } = table;
  if (choice.isEmpty && game.hints.suggestions.length) return ideas(table);
  const needs = choice.askNeeds;
  const [held] = choice.cards;
  if (needs === "ranks" && deck.total && held) {
    return div("bubble bench", sum(table, held, ""), rankClue(table, deck.rankOf(held)));
  }
  const ready = needs === "sending" || needs === "saying";
  const friend = screen.players[choice.friend];
  const send = choice.saying
    ? bigButton("green", "send", "talk", t("I said it"))
    : bigButton("green", "send", "tick", t("Ask"), finger());
  return div(
    ["bubble bench", choice.saying && "saying"],
    !choice.isEmpty && roundButton("undo", "back", t("Choose again")),
    choice.saying && icon("talk", "large"),
    deck.total && held && !choice.saying && [card(deck.face(held), "small"), sign("+")],
    cardOrGap(deck, choice.want),
    friend ? avatar(friend) : span("avatar gap", "?"),
    ready ? send : askClue(table),
  );
}

/** Both answers are always there, in the same places, whatever the hand holds. */
function answerBench(table) {
  const { deck, game, screen } = table;
  return div(
    "bubble bench answering",
    avatar(screen.players[game.ask.seat]),
    card(deck.face(game.ask.want), "wanted"),
    rankClue(table, game.hints.rank),
    bigButton("blue", "fish", "fish", t("Go fish"), isGoFishStarred(game) && star()),
    bigButton("green", "send", "give", t("Give")),
  );
}

function layBench(table) {
  const { choice, deck, game, rules } = table;
  const slots = times(rules.set_size, (at) => cardOrGap(deck, choice.cards[at]));
  const full = choice.picked.length === rules.set_size;
  return div(
    "bubble bench laying",
    div("slots", deck.total ? sum(table, ...choice.cards) : slots),
    rankClue(table, game.hints.rank),
    bigButton("green", "send", "tick", t("Done"), full && finger()),
  );
}

const drawBench = () =>
  div(
    "bubble bench fishing",
    icon("arrow", "large to-pond"),
    icon("rod", "large"),
    icon("fish", "large"),
  );

export const bench = (table) =>
  ({ ask: askBench, answer: answerBench, lay: layBench, draw: drawBench })[table.game.yourStep](
    table,
  );
