// The address bar and the Back button. Each of the Workshop's pages is an entry in the history. All
// that lies above a page shares one more, and there Back does what Esc does.

import { send } from "./core";
import type { Frame } from "./view";

const ABOVE = "above a page";

let latest: Frame | undefined;
let hasBegun = false;
let isRewinding = false;

function isPage({ view, dialog }: Frame): boolean {
  return !dialog && view.back === "menu" && !view.board && view.place !== undefined;
}

export function followAddress(frame: Frame): void {
  latest = frame;
  // Until the game has begun, the link may hold an invitation that a reload would still need.
  hasBegun ||= frame.isLoggedIn && frame.view.layout !== "poster";
  if (!hasBegun || isRewinding) return;
  const address = frame.view.place ? `#${frame.view.place}` : location.pathname;
  const isThere = frame.view.place ? location.hash === address : location.hash === "";
  if (!isPage(frame) && history.state !== ABOVE) {
    if (history.state === null) history.replaceState("page", "", location.pathname);
    history.pushState(ABOVE, "", address);
  } else if (isPage(frame) && history.state === ABOVE) {
    isRewinding = true;
    history.back();
  } else if (isPage(frame) && !isThere && history.state !== null && location.hash !== "") {
    history.pushState("page", "", address);
  } else if (!isThere && !(frame.view.board?.isPast ?? false)) {
    history.replaceState(history.state ?? "page", "", address);
  }
}

addEventListener("popstate", (event) => {
  const wasRewinding = isRewinding;
  isRewinding = false;
  if (!latest) return;
  const { screen } = latest.dialog ?? latest.view;
  if (wasRewinding) followAddress(latest);
  else if (event.state === null && !latest.isLoggedIn) location.reload();
  else if (event.state === null || isPage(latest))
    send(screen, { kind: "follow", link: location.href });
  else send(screen, { kind: "key", key: "Escape" });
});
