// Runs in the page: lists text in a demo that is tiny, cut off, or on top of other text.
window.layoutFaults = (demo) => {
  const faults = [];
  const frame = demo.getBoundingClientRect();
  const walker = document.createTreeWalker(demo, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement: parent, data: words } = walker.currentNode;
    if (!words.trim() || !parent.checkVisibility()) continue;
    const size = Number.parseFloat(getComputedStyle(parent).fontSize);
    const pixels = size * (parent.getScreenCTM?.().a ?? 1);
    if (pixels > 0 && pixels < 12) faults.push(`"${words}" is ${pixels.toFixed(1)} px`);
    const { left, right } = parent.getBoundingClientRect();
    const panel = parent.closest(".nn-panel")?.getBoundingClientRect();
    if (!panel) continue;
    const [least, most] = [
      Math.max(frame.left + 4, panel.left - 10),
      Math.min(frame.right - 4, panel.right + 10),
    ];
    if (left < least || right > most) faults.push(`"${words}" runs off the side`);
  }
  for (const svg of demo.querySelectorAll(".nn-figure > svg")) {
    // Letters fill about the middle half of their line's height.
    const labels = [...svg.querySelectorAll("text")].map((text) => {
      const { x, y, width, height } = text.getBBox();
      return {
        text: text.textContent,
        x,
        right: x + width,
        y: y + height * 0.24,
        bottom: y + height * 0.76,
      };
    });
    labels.forEach((a, index) => {
      if (a.x < -3 || a.right > svg.viewBox.baseVal.width + 3)
        faults.push(`"${a.text}" is cut off`);
      for (const b of labels.slice(index + 1)) {
        if (a.x < b.right && b.x < a.right && a.y < b.bottom && b.y < a.bottom) {
          faults.push(`"${a.text}" overlaps "${b.text}"`);
        }
      }
    });
  }
  return faults;
};
