// Knows whether and how the site can be installed as an app, which a browser takes more care of than of a page.

import { build } from "../engine/assets.js";
import { change } from "../state.js";
import { isInstalled, isIOS, isMacSafari } from "../ui/device.js";

/**
 * The browser's offer to install, which can be taken up once. Safari and Firefox make none.
 * @type {(Event & {prompt?: () => Promise<unknown>}) | null}
 */
let offer = null;

/**
 * Starts to follow the browser's offers.
 * @param {() => void} onInstalled
 */
export function watchInstalling(onInstalled) {
  addEventListener("beforeinstallprompt", (event) => {
    offer = event;
    change();
  });
  addEventListener("appinstalled", () => {
    offer = null;
    onInstalled();
    change();
  });
}

/**
 * Says how to install: by the browser's offer, or by Safari's menu to the Home Screen or to the Dock.
 * @returns {"offer" | "home screen" | "dock" | ""} It is "" if there is no way, or no need.
 */
export function wayToInstall() {
  if (!build?.isSite || isInstalled()) return "";
  if (offer) return "offer";
  if (isIOS()) return "home screen";
  return isMacSafari() ? "dock" : "";
}

/** Has the browser ask whether to install. */
export async function takeOffer() {
  const taken = offer;
  offer = null;
  await taken?.prompt?.();
}
