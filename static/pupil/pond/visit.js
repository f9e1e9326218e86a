// The way in to a pond. Its data, scripts and styles are fetched only when a scene shows one, and
// the scene works without them.

import { request } from "../device/server.js";
import { div } from "../dom.js";
import { addStyles } from "../load-game.js";

const RETRY_MS = 2000;

/** @typedef {{ key: string, speaks: boolean, pool?: import("./pool.js").Pool, hatched?: string }} Visit */

/** @type {Visit | null} */
let visit = null;
/** @type {Promise<[typeof import("./pool.js"), ...unknown[]]> | undefined} */
let loading;

/**
 * Call at each drawing. `view` fills the room that a curtain has left, and `line` is its news.
 * @param {string} url Answers with {ponds, hatched}.
 * @param {string | number} occasion The pond is fetched again when this changes.
 * @param {() => void} draw
 * @param {boolean} [speaks] Whether the news is said, after the scene's own line.
 */
export function pondAt(url, occasion, draw, speaks = false) {
  const key = `${url} ${occasion}`;
  if (visit?.key !== key) arrive((visit = { key, speaks }), url, draw);
  const { pool, hatched } = visit;
  return { view: pool?.view() ?? div("own-pond"), line: pool?.line ?? "", hatched };
}

/** @param {string} value Of a button whose action is "swim". */
export const touchPond = (value) => visit?.pool?.touch(value);

/** Whoever comes next gets a pond that is fetched afresh. */
export const leavePond = () => void (visit = null);

/** @param {Visit} begun @param {string} url @param {() => void} draw */
async function arrive(begun, url, draw) {
  const { status, body } = await request(url);
  if (begun !== visit || status === 403) return;
  if (status !== 200) return void setTimeout(() => arrive(begun, url, draw), RETRY_MS);
  // Only once the server has answered, since a page never asks again for a script that failed.
  loading ??= Promise.all([import("./pool.js"), ...["pond/styles.css", "../pond/fish.css"].map(addStyles)]);
  const loaded = await loading.catch(() => null);
  if (begun !== visit) return;
  begun.hatched = body.hatched;
  if (loaded) begun.pool = new loaded[0].Pool(body.ponds, () => begun === visit && draw());
  draw();
  if (begun.speaks) begun.pool?.sayNews();
}
