/** Firefox gives each page on a disk its own storage. So they all keep work in this one page. */

import { openShelf } from "./shelf";

// On the web it must stay silent, or any site that framed it could read the work.
if (location.protocol === "file:") {
  const write = openShelf((report) => parent.postMessage(report, "*"));
  addEventListener("message", ({ source, data }) => source === parent && write(data));
}
