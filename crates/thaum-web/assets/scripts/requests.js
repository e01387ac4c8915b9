// Every request that a page makes, other than its event stream.

import { make, parse } from "./dom.js";

const TRIES = 2;
// How long the answer to a post and to a look may take, in milliseconds.
export const POST_PATIENCE = 7000;
export const LOOK_PATIENCE = 15000;

/**
 * @typedef {object} Answer
 * @property {Element} content The main part of the page that came.
 * @property {number} status
 * @property {string | undefined} sentOnTo Where it was redirected, if it was.
 */

/** The last post that got no answer. Sent again, it has the same key. */
let unanswered = { body: "", key: "" };

/** @param {string} url @param {RequestInit} request @param {number} patience @returns {Promise<Answer | undefined>} */
async function ask(url, request, patience) {
  const ending = new AbortController();
  request.signal?.addEventListener("abort", () => ending.abort());
  const timer = setTimeout(() => ending.abort(), patience);
  try {
    const response = await fetch(url, { ...request, headers: { "Thaum-Fragment": "yes" }, signal: ending.signal });
    const page = parse(await response.text());
    const content = page.querySelector(".content") ?? make("div", "content", ...(page.querySelector("main")?.childNodes ?? []));
    if (!content.hasChildNodes()) return undefined;
    return { content, status: response.status, sentOnTo: response.redirected ? response.url : undefined };
  } catch {
    return undefined;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Asks for a page, which changes nothing. It gives nothing if the table is out of reach.
 * @param {string} url @param {{ signal?: AbortSignal, body?: URLSearchParams }} [request] @returns {Promise<Answer | undefined>}
 */
export function look(url, request = {}) {
  return ask(url, { ...request, method: request.body ? "POST" : "GET" }, LOOK_PATIENCE);
}

/**
 * Posts a form. Every try has the same key, so it takes effect once however often the network drops it.
 * @param {string} url @param {URLSearchParams} fields @returns {Promise<Answer | undefined>}
 */
export async function post(url, fields) {
  const body = new URLSearchParams(fields);
  const key = unanswered.body === String(fields) ? unanswered.key : crypto.getRandomValues(new Uint32Array(4)).join("-");
  body.set("key", key);
  unanswered = { body: "", key: "" };
  for (let tried = 0; tried < TRIES; tried++) {
    await new Promise((resolve) => setTimeout(resolve, 500 * tried));
    const answer = await ask(url, { method: "POST", body }, POST_PATIENCE);
    if (answer) return answer;
  }
  unanswered = { body: String(fields), key };
  return undefined;
}
