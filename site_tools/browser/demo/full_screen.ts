/** A demo on a projector: the same figure, enlarged as far as the screen allows. */

/** A demo is taller when it is laid out narrower. One of these suits the screen's shape. */
const WIDTHS = [760, 860, 960, 1100, 1280];
const MARGIN = 16;

export async function toggleFullScreen(demo: HTMLElement, button: HTMLElement): Promise<void> {
  if (document.fullscreenElement) return document.exitFullscreen();
  const stage = demo.parentElement as HTMLElement;
  const figure = stage.parentElement as HTMLElement;
  const label = button.firstElementChild as Element;
  const words = label.textContent;
  figure.style.minHeight = `${figure.offsetHeight}px`; // so that the page keeps its place
  await stage.requestFullscreen();
  label.textContent = "Leave full screen";

  const stopFitting = keepFitted(demo, stage);
  stage.onfullscreenchange = () => {
    if (document.fullscreenElement) return;
    stopFitting();
    label.textContent = words;
    figure.style.minHeight = "";
  };
}

function keepFitted(demo: HTMLElement, stage: HTMLElement): () => void {
  let scale = 1;
  const room = () =>
    Math.min(
      (stage.offsetWidth - 2 * MARGIN) / demo.offsetWidth,
      (stage.offsetHeight - 2 * MARGIN) / demo.offsetHeight,
    );
  const layOut = (width: number) => stage.style.setProperty("--width", `${width}px`);
  const enlarge = (wanted: number) => {
    scale = Math.max(wanted, 1); // a demo that is too tall scrolls, and stays readable
    stage.style.setProperty("--scale", String(scale));
  };
  const screen = new ResizeObserver(() => {
    const fits = WIDTHS.map((width) => {
      layOut(width);
      return { width, scale: room() };
    });
    const best = fits.reduce((a, b) => (b.scale > a.scale ? b : a));
    layOut(best.width);
    enlarge(best.scale);
  });
  // It only ever shrinks to fit a taller step, or it would pulse as the class watched.
  const content = new ResizeObserver(() => enlarge(Math.min(scale, room())));
  screen.observe(stage, { box: "border-box" });
  content.observe(demo);
  return () => {
    screen.disconnect();
    content.disconnect();
  };
}
