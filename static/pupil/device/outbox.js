// A move is kept, across reloads too, until the server answers it. It names the position that it
// was made at, so one that arrives twice is played once.

import { post, recall, remember } from "./server.js";

const RETRY_MS = 500;

/** Resolves to the server's verdict: "done", "wrong", "stale" or "refused". */
export async function sendMove(tap) {
  remember("move", tap);
  for (;;) {
    const { status, body } = await post("/play/tap", tap);
    if (status > 0 && status < 500) {
      if (JSON.stringify(recall("move")) === JSON.stringify(tap)) remember("move", null);
      return body.result || "refused";
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

/** For help, reminders and out-of-turn tries, which mean nothing later and are not sent again. */
export const sendNote = (tap) => post("/play/tap", tap);

export const unsentMove = () => recall("move");
