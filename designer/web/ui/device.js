// Tells apart the devices and browsers whose ways the page cannot find out by trying.

/** Says whether this is an iPhone or an iPad, where every browser is Safari inside. An iPad calls itself a Mac. */
export function isIOS() {
  const { userAgent = "", maxTouchPoints } = navigator;
  return /iPhone|iPad|iPod/.test(userAgent) || (userAgent.includes("Macintosh") && maxTouchPoints > 1);
}

/** Says whether this is Safari on a Mac. */
export function isMacSafari() {
  return !isIOS() && navigator.userAgent.includes("Macintosh") && navigator.vendor.startsWith("Apple");
}

/** Says whether the page is running as an installed app, and not in a browser's tab. */
export function isInstalled() {
  return Reflect.get(navigator, "standalone") === true || matchMedia("(display-mode: standalone)").matches;
}
