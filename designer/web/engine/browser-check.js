// Tells the player if this browser cannot run the designer. It is a script of its own, in the JavaScript of 2009, so
// that it runs in a browser that cannot even parse the rest. main.js does not start if it has marked the page.

(function () {
  var tooOld =
    "This browser is too old for fleetsheet, which needs Safari or iPadOS 16.4, Chrome or Edge 111, " +
    "or Firefox 121, or anything newer. Update it, or use another device. On an iPad or an iPhone, " +
    "every browser is updated under Settings, General, Software Update.";
  var switchedOff =
    "fleetsheet needs WebAssembly, which is switched off in this browser. Lockdown Mode does that on an iPad, " +
    "an iPhone or a Mac. Turn it off for this site, or use another browser.";

  /**
   * Tries the features that came last to each browser: unpacking to Safari, mixed colours to Chrome, and the selector
   * :has to Firefox.
   */
  function isNewEnough() {
    return (
      typeof DecompressionStream === "function" &&
      CSS.supports("color", "color-mix(in srgb, red, blue)") &&
      CSS.supports("selector(:has(a))")
    );
  }

  /** Returns what is wrong, or "". */
  function trouble() {
    if (!isNewEnough()) return tooOld;
    // Under serve, Go runs outside the browser.
    var needsWebAssembly = Boolean(document.getElementById("build"));
    return needsWebAssembly && typeof WebAssembly !== "object" ? switchedOff : "";
  }

  var words = trouble();
  var meter = document.querySelector(".loading progress");
  if (!words || !meter || !meter.parentNode) return;
  var message = document.createElement("p");
  message.id = "unfit-browser";
  message.setAttribute("role", "alert");
  message.textContent = words;
  meter.parentNode.replaceChild(message, meter);
})();
