/** Firefox gives each page on a disk its own storage. So they all keep work in this one page. */

import { openStorage } from "./storage";

// On the web it must stay silent, or any site that framed it could read the work.
if (location.protocol === "file:") {
  const send = (message: unknown) => parent.postMessage(message, "*");
  const write = openStorage(send);
  addEventListener("message", async ({ source, data }) => {
    if (source === parent) send({ kind: "written", stored: await write(data) });
  });
}
