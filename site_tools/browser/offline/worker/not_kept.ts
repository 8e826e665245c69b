/** The page for a page that was not kept. It stands alone, because nothing else may be here. */

import { addressOf } from "./scope";
import { state } from "./state";
import { held } from "./store";

/** A teacher's copy may not have it. */
const KEEP_PAGE = "offline.html";

const STYLE = `
:root { color-scheme: light dark; --page: #fdfcfa; --card: #fff; --rule: #e2e0da; --ink: #1d2430;
  --muted: #5b6472; --action: #27344d }
@media (prefers-color-scheme: dark) { :root { --page: #12161d; --card: #1a2029; --rule: #323b49;
  --ink: #e7eaf0; --muted: #a3adbd; --action: #dbe3f3 } }
body { margin: 0; background: var(--page); color: var(--ink); font: 17px/1.5 system-ui, sans-serif }
header { padding: 12px 16px; border-block-end: 1px solid var(--rule); font-weight: 600 }
main { max-width: 34rem; margin: min(6vh, 48px) auto; padding-inline: 16px }
h1 { margin: 0; font-size: 1.7rem; line-height: 1.15 }
h2 { margin-block: 32px 10px; font-size: 1.1rem }
p + p { color: var(--muted); font-size: 15px }
button { min-height: 44px; padding-inline: 18px; border: 0; border-radius: 9px; font: inherit;
  font-weight: 600; background: var(--action); color: var(--page); cursor: pointer }
ul { margin: 0; padding: 0; border: 1px solid var(--rule); border-radius: 12px; list-style: none;
  background: var(--card) }
li + li { border-block-start: 1px solid var(--rule) }
a { display: block; padding: 10px 16px; color: inherit; text-underline-offset: 3px }`;

/** Material's earlier pages in this tab's history share this document, so Back must load them. */
const SCRIPT = `const again = () => location.reload();
document.querySelector("button").onclick = again;
addEventListener("online", again);
addEventListener("popstate", again);`;

const escaped = (text: string) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

export async function notKept(path: string, request: Request): Promise<Response> {
  const { name = "", titles = {} } = state.current ?? {};
  const here = new Set((await held()).map((file) => file.path));
  const links = Object.entries(titles)
    .filter(([page]) => here.has(page))
    .map(([page, title]) => `<li><a href="${escaped(addressOf(page))}">${escaped(title)}</a></li>`);
  const what = titles[path] ? `“${escaped(titles[path])}”` : "This page";
  const advice = titles[KEEP_PAGE]
    ? `<p>To have every page next time, connect, open “${escaped(titles[KEEP_PAGE])}” in the menu, and keep the course on this device.</p>`
    : "";
  const html = `<!doctype html><html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">
<title>This page was not kept</title><style>${STYLE}</style></head><body>
<header>${escaped(name)}</header><main><h1>This page was not kept</h1>
<p>${what} is not on this device, and the website cannot be reached. Your saved work is safe.</p>
${advice}
<button>Try again</button>
${links.length ? `<h2>These pages are here</h2><ul>${links.join("")}</ul>` : ""}
</main><script>${SCRIPT}</script></body></html>`;
  // After a failure, Material would only move to the link's anchor. Given a page, theme/page_turns.ts
  // sees that it is not one of the course's, and loads it properly.
  const status = request.mode === "navigate" ? 503 : 200;
  return new Response(html, { status, headers: { "content-type": "text/html; charset=utf-8" } });
}
