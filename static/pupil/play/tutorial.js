// A tiny scripted game against a robot, played on the real table. It stands in for the server,
// so nothing is sent and nothing is recorded.

import { t } from "../text.js";
import { FULL_HELP } from "./help.js";
import { Table } from "./table.js";

const [YOU, ROBOT] = [0, 1];
const ROBOT_MS = 3200;

const RULES = { set_size: 2, must_hold: true, ask_for: "rank", hand_over: "all" };

const faces = {};
for (const text of ["1", "2", "3", "4"]) {
  for (const style of ["numeral", "dots"]) faces[`${text}:${style}`] = { rank: text, style, text };
}

const without = (cards, gone) => cards.filter((card) => !gone.includes(card));

/** Yields [seat, step, events, the cards to pick], and is given the tap that answered it. */
function* script(game) {
  const lay = (seat, cards) => {
    game.sets[seat] = [...game.sets[seat], cards];
    game.hands[seat] = without(game.hands[seat], cards);
    return { type: "SetLaid", seat, cards };
  };
  const ask = (seat, want) => (game.ask = { type: "Asked", seat, friend: 1 - seat, want });
  const answer = (cards) => {
    const { seat, friend } = game.ask;
    game.ask = null;
    game.hands[seat] = [...game.hands[seat], ...cards];
    game.hands[friend] = without(game.hands[friend], cards);
    return { type: cards.length ? "Caught" : "Missed", seat, friend, cards };
  };

  // Whichever card the pupil asks for first, the robot turns out to have it.
  const { want } = yield [YOU, "ask", []];
  const other = want === "2" ? "3" : "2";
  const pair = (rank) => [`${rank}:numeral`, `${rank}:dots`];
  game.hands[ROBOT] = [`${want}:dots`, `${other}:dots`, "4:numeral"];
  yield [ROBOT, "answer", [ask(YOU, want)]];
  yield [YOU, "lay", [answer([`${want}:dots`])], pair(want)];
  game.turn = ROBOT;
  yield [ROBOT, "ask", [lay(YOU, pair(want))]];
  yield [YOU, "answer", [ask(ROBOT, other)], [`${other}:numeral`]];
  yield [ROBOT, "lay", [answer([`${other}:numeral`])]];
  game.turn = YOU;
  game.hands[YOU] = ["1:dots"];
  game.pond -= 1;
  yield [YOU, "ask", [lay(ROBOT, pair(other)), { type: "Refilled", seat: YOU, cards: ["1:dots"] }]];
  yield [ROBOT, "answer", [ask(YOU, "1")]];
  yield [YOU, "draw", [answer([])]];
  game.hands[YOU] = pair("1");
  game.pond -= 1;
  yield [YOU, "lay", [{ type: "Fished", seat: YOU, cards: ["1:numeral"], lucky: true }], pair("1")];
  game.turn = ROBOT;
  yield [ROBOT, "ask", [lay(YOU, pair("1"))]];
  yield [YOU, "answer", [ask(ROBOT, "4")], []];
  game.ending = { scores: [2, 1], winners: [] };
  yield [null, null, [answer([])]];
}

export class Tutorial {
  constructor(screen, draw) {
    const robot = { name: t("Robot"), emoji: "🤖", seated: true };
    this.base = {
      you: YOU,
      players: [{ ...screen.players[screen.you], away: false }, robot],
      tutorial: true,
      speaks: true,
      hintSeconds: 0,
    };
    const hands = [["2:numeral", "3:numeral"], Array(3).fill("?")];
    this.game = { hands, sets: [[], []], pond: 6, turn: YOU, ask: null, position: 0 };
    this.steps = script(this.game);
    this.table = new Table({ sendMove: async (tap) => this.judge(tap), sendNote() {} }, draw);
  }

  start() {
    this.advance();
  }

  judge(tap) {
    if (this.highlight && String([...tap.cards].sort()) !== String([...this.highlight].sort())) {
      return "wrong";
    }
    this.timer = setTimeout(() => this.advance(tap));
    return "done";
  }

  advance(tap) {
    const [seat, step, events, highlight] = this.steps.next(tap).value;
    const { hands, sets, ending, ...game } = this.game;
    this.highlight = highlight;
    this.game.position += 1;
    this.table.receive({
      ...this.base,
      phase: ending ? "over" : "playing",
      setup: game.position === 0 && { rules: RULES, deck: { faces } },
      events,
      game: {
        ...game,
        ending,
        sets: [...sets],
        hand: hands[YOU],
        handSizes: hands.map((hand) => hand.length),
        nextTurn: 1 - game.turn,
        prompt: ending ? null : { seat, step },
        yourStep: seat === YOU ? step : null,
        friends: [ROBOT],
        hints: { level: seat === YOU ? FULL_HELP : 0, highlight: highlight || [], suggestions: [] },
      },
    });
    if (seat === ROBOT) this.timer = setTimeout(() => this.advance(), ROBOT_MS);
  }

  close() {
    clearTimeout(this.timer);
    this.table.close();
  }
}
