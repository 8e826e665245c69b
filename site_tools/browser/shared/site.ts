/** Facts about the page that the script finds itself in. */

export const pageScript = (document.currentScript as HTMLScriptElement).src;
export const siteRoot = new URL("../../", pageScript);
export const onDisk = location.protocol === "file:";
/** What Python needs and this browser does not have, as old_browser.ts found. */
export const browserLacks = document.documentElement.dataset.lacks;
export const documentParsed = new Promise((resolve) =>
  addEventListener("DOMContentLoaded", resolve),
);

/** Make an element. Children that are strings stay text. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function offerDownload(name: string, text: string): void {
  const address = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  make("a", { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}
