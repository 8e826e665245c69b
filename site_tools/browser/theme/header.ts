/** A warning in the header makes it taller, so whatever is pinned beneath it must move down. */

export function watchHeader(): void {
  const header = document.querySelector<HTMLElement>(".md-header");
  const bar = header?.querySelector<HTMLElement>(".md-header__inner");
  if (!header || !bar) return;
  let known = 0;
  new ResizeObserver(() => {
    const warnings = header.clientHeight - bar.offsetHeight;
    if (warnings === known) return;
    known = warnings;
    document.documentElement.style.setProperty("--header-warnings", `${warnings}px`);
    requestAnimationFrame(() => dispatchEvent(new Event("nn-header-resized")));
  }).observe(header);
}
