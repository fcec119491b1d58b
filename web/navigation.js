// The browser's Back and its reload. While the game has somewhere to go back to, the history has one
// entry of ours on top, which Back uses up in place of leaving the site.

import { ifAllowed } from "./storage.js";

const KEY = "fangyuan:place";

/** A link that has just been followed comes before the last place. */
let lastPlace = location.hash ? undefined : (ifAllowed(() => sessionStorage.getItem(KEY)) ?? undefined);
let keptPlace = "";
let isGuarded = history.state === KEY;
let isDroppingGuard = false;
/** A place is not kept or left until the game has had the frames to get there. */
let framesToWait = 3;

export function takePlace() {
  const place = lastPlace;
  lastPlace = undefined;
  return place;
}

/**
 * @param {string} place
 * @param {boolean} canGoBack
 */
export function keepPlace(place, canGoBack) {
  if (framesToWait-- > 0 || isDroppingGuard) return;
  if (place !== keptPlace) ifAllowed(() => sessionStorage.setItem(KEY, (keptPlace = place)));
  if (canGoBack && !isGuarded) history.pushState(KEY, "");
  if (!canGoBack && isGuarded && history.state === KEY) {
    isDroppingGuard = true;
    history.back();
  }
  isGuarded = canGoBack;
}

addEventListener("popstate", () => {
  // Following a link is a change of history too.
  if (isGuarded && !location.hash && history.state !== KEY) dispatchEvent(new Event("back"));
  [isGuarded, isDroppingGuard, framesToWait] = [history.state === KEY, false, 2];
});
