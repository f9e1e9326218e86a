// Looks things up in the deck that came with the game, and names its cards.

import { BACK, JOKER } from "../../cards/card.js";
import { t } from "../text.js";

export const HIDDEN = "?";

const courtName = (text) =>
  ({ A: t("ace"), J: t("jack"), Q: t("queen"), K: t("king") })[text] || text;

const suitName = (suit) =>
  ({ C: t("clubs"), D: t("diamonds"), H: t("hearts"), S: t("spades") })[suit];

export class Deck {
  constructor({ faces, total }) {
    this.faces = faces;
    this.total = total;
    this.ranks = [...new Set(Object.values(faces).map((face) => face.rank))];
  }

  /** A want is a card or a rank. */
  rankOf(want) {
    return want in this.faces ? this.faces[want].rank : want;
  }

  partnerOf(rank) {
    return this.total ? String(this.total - Number(rank)) : rank;
  }

  facesOf(rank) {
    return Object.values(this.faces).filter((face) => face.rank === rank);
  }

  /** A rank is pictured by its first card, without a suit. */
  face(want) {
    if (want === HIDDEN) return BACK;
    if (want === "JOKER") return JOKER;
    return this.faces[want] || { ...this.facesOf(want)[0], suit: "" };
  }

  /** What a want is called in a sentence. */
  name(want) {
    const { style, text, suit } = this.face(want);
    if (style === "back") return t("a secret card");
    if (style === "joker") return t("a joker");
    if (suit) return t("{rank} of {suit}", { rank: courtName(text), suit: suitName(suit) });
    return style === "playing" ? courtName(text) : text;
  }

  /** For a screen reader, which also needs to tell the faces of one number apart. */
  label(want) {
    const { style, text: number } = this.face(want);
    if (style === "dots") return t("{number} in dots", { number });
    if (style === "frame") return t("{number} on a ten-frame", { number });
    if (style === "fish") return t("{number} in fish", { number });
    return style === "word" ? t("{number} as a word", { number }) : this.name(want);
  }
}
