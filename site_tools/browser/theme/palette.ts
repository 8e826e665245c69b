/** Material follows the device's dark mode only once its script runs, which may be seconds late. */

export interface Colours {
  media?: string;
  scheme?: string;
  primary?: string;
  accent?: string;
}

/** Material's name for "whatever the device prefers". */
const AUTOMATIC = "(prefers-color-scheme)";

/** Colours the body as soon as there is one, which is before anything is painted. */
export function colourFirstPaint(): void {
  const observer = new MutationObserver(() => {
    if (!document.body) return;
    observer.disconnect();
    for (const [key, value] of Object.entries(firstColours() ?? {}))
      document.body.setAttribute(`data-md-color-${key}`, value);
  });
  observer.observe(document.documentElement, { childList: true });
}

function firstColours(): Colours | undefined {
  const chosen = __md_get("__palette")?.color;
  if (chosen && chosen.media !== AUTOMATIC) return chosen;
  const listed = document.querySelector<HTMLMetaElement>("meta[name=nn-palette]")?.content;
  const options: Colours[] = JSON.parse(listed ?? "[]");
  return options.find(({ media }) => media && media !== AUTOMATIC && matchMedia(media).matches);
}
