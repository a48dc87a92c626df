// What is asked for, and the server's latest answer. The request lives in the address, so a reload shows the same.

import { preload } from "./preload.js";

export const asked = new URLSearchParams(location.hash.slice(1));
export const events = new EventTarget();
export let view = null;
let latestRequest = 0;
let latestRefresh = null;

export const section = () => asked.get("section") ?? "cards";
/** False until the game's files have been read once. */
export const wasRead = () => Boolean(view.own_language);
/** A place from the game's folder. */
export const shortPlace = (place) =>
  view.folder && place.startsWith(`${view.folder}/`) ? place.slice(view.folder.length + 1) : place;
export const on = (name, listener) => events.addEventListener(name, (event) => listener(event.detail));
export const announce = (name, detail) => events.dispatchEvent(new CustomEvent(name, { detail }));

/** The request as the server takes it. Play has no pictures of its own, so it asks for the cards. */
export function query(more = {}) {
  const wanted = new URLSearchParams(asked);
  wanted.delete("choices");
  if (section() === "play") wanted.set("section", "cards");
  for (const [name, value] of Object.entries(more)) wanted.set(name, value);
  return wanted;
}

/** Change the address. A false value removes its name, and a list gives it several times. */
export function note(changes) {
  for (const [name, value] of Object.entries(changes)) {
    asked.delete(name);
    for (const each of [value].flat()) if (each) asked.append(name, each);
  }
  history.replaceState(null, "", `#${asked}`);
}

// Only the reader's own change to the address fires this, as when another address of the page is pasted.
addEventListener("hashchange", () => location.reload());

/** Change the request, and fetch its answer. With `key`, the page that holds that item is shown. */
export function ask(changes, key) {
  note(changes);
  announce("asked");
  return refresh(key);
}

/** Throws an Error with the server's explanation, if it gives one. */
export async function fetchJson(address, body) {
  const response = await (body ? post(address, body) : fetch(address));
  const answer = await response.json().catch(() => ({ error: response.statusText }));
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

export function post(address, body) {
  return fetch(address, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) });
}

let wantedKey = null;

/** `prepare` is given the answer's items, and is waited for before they are shown. */
export function refresh(key, prepare) {
  latestRefresh = fetchView(++latestRequest, key, prepare);
  return latestRefresh;
}

async function fetchView(request, key, prepare) {
  wantedKey = key ?? wantedKey;
  let answer;
  try {
    answer = await fetchJson(`/view?${query(wantedKey ? { key: wantedKey } : {})}`);
    await prepare?.(answer.exhibits);
  } catch (error) {
    return announce("lost", error);
  }
  // A later request has overtaken this one, and the caller needs that one's answer.
  if (request !== latestRequest) return latestRefresh;
  if (wantedKey) {
    note({ page: answer.page });
    wantedKey = null;
  }
  view = answer;
  announce("view", view);
}

export async function follow() {
  for (let version = -1; ; ) {
    try {
      const next = await fetchJson(`/version?after=${version}`);
      if (next !== version) await refresh(null, preload);
      version = next;
    } catch (error) {
      announce("lost", error);
      version = -1;
      await new Promise((resume) => setTimeout(resume, 1000));
    }
  }
}
