/** Code, tables and maths that scroll sideways must be reachable by keyboard. Safari needs telling. */

const MAY_SCROLL = "pre > code, table, .md-typeset__scrollwrap, .nn-display";

const sizes = new ResizeObserver((entries) => {
  const boxes = entries.map(({ target }) => target);
  const scrolling = boxes.filter((box) => box.scrollWidth > box.clientWidth);
  for (const box of scrolling) box.setAttribute("tabindex", "0");
});

export function watchScrollers(): void {
  sizes.disconnect();
  for (const box of document.querySelectorAll(`.md-content :is(${MAY_SCROLL})`)) sizes.observe(box);
}
