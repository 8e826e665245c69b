/** Says so plainly if the course cannot run here. It is ES5, inside every page, and runs first. */

var root = document.documentElement;
/** (module (func (param externref) try catch_all end)): what Pyodide and numpy are built with. */
var WASM = "\0asm\x01\0\0\0\x01\x05\x01`\x01o\0\x03\x02\x01\0\n\b\x01\x06\0\x06@\x19\v\v";

function lacks(): string {
  if (!window.WebAssembly) return "WebAssembly";
  if (!WebAssembly.validate(new Uint8Array(WASM.split("").map((byte) => byte.charCodeAt(0))))) {
    return "WebAssembly exceptions";
  }
  if (!window.Worker) return "Web Workers";
  return window.DecompressionStream ? "" : "DecompressionStream";
}

function warn(title: string, words: string): void {
  var notice = document.createElement("p");
  var heading = notice.appendChild(document.createElement("strong"));
  heading.textContent = title;
  notice.appendChild(document.createTextNode(` ${words}`));
  notice.id = "nn-cannot-run";
  notice.setAttribute("role", "alert");
  // The style sheets may be as far beyond this browser as the script is.
  notice.style.cssText =
    "margin:0;padding:12px 16px;background:#fff1d6;color:#1d2430;font-size:16px;line-height:1.4";
  document.body.insertBefore(notice, document.body.firstChild);
}

function each<T extends Element>(selector: string, act: (element: T) => void): void {
  [].forEach.call(document.querySelectorAll(selector), act);
}

var missing = lacks();
if (missing) root.setAttribute("data-lacks", missing);

document.addEventListener("DOMContentLoaded", function explain() {
  document.removeEventListener("DOMContentLoaded", explain); // head_start.ts sends it again
  var running = window.customElements?.get("nn-question");
  var works = running
    ? "The text, the questions and saved work are fine. Figures are still pictures, and code cannot run."
    : "You can read the text, and see each figure as a still picture. Questions are not marked, and code cannot run.";
  if (running && !missing) return;
  each("nn-demo button, nn-demo input, nn-demo select", (control) =>
    control.setAttribute("disabled", ""),
  );
  if (!running) {
    root.setAttribute("data-no-script", "");
    // As with JavaScript off, each question gets its answer in a fold.
    each("nn-question noscript", (fold) => fold.insertAdjacentHTML("afterend", fold.textContent));
  }
  if (missing || !window.customElements) {
    warn(
      "This browser is too old for the whole course, or has a part switched off.",
      `${works} Use Chrome or Edge 112, Firefox 121, Safari 16.4, or anything newer. (Missing: ${missing || "custom elements"}.)`,
    );
  } else {
    warn(
      "Part of the course did not load.",
      `${works} Reload the page. If the course came as a zip file, unzip all of it first.`,
    );
  }
});
