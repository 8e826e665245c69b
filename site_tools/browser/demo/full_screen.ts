/** A demo on a projector: the same figure, enlarged as far as the screen allows. */

/** What this needs of `<nn-stage>`. */
interface Stage extends HTMLElement {
  demo: HTMLElement;
  fitAfresh(): void;
  keepFitted(): void;
  onFitted?: () => void;
}

/** A demo is taller when it is laid out narrower. One of these suits the screen's shape. */
const WIDTHS = [1240, 1100, 960, 860, 760];
const MARGIN = 8;
/** A narrower layout has smaller pictures, so it must be enlarged this much more to be chosen. */
const WORTH_NARROWING = 1.08;

export async function toggleFullScreen(stage: Stage, button: HTMLElement): Promise<void> {
  if (document.fullscreenElement) return document.exitFullscreen();
  const figure = stage.parentElement as HTMLElement;
  const label = button.firstElementChild as Element;
  const words = label.textContent;
  figure.style.minHeight = `${figure.offsetHeight}px`; // so that the page keeps its place
  await stage.requestFullscreen();
  label.textContent = "Leave full screen";

  const stopFitting = keepEnlarged(stage);
  stage.onfullscreenchange = () => {
    if (document.fullscreenElement) return;
    stopFitting();
    label.textContent = words;
    figure.style.minHeight = "";
  };
}

function keepEnlarged(stage: Stage): () => void {
  const { demo } = stage;
  let scale = 1;
  const room = () =>
    Math.min(
      (stage.offsetWidth - 2 * MARGIN) / demo.offsetWidth,
      (stage.offsetHeight - 2 * MARGIN) / demo.offsetHeight,
    );
  const layOut = (width: number) => {
    stage.style.setProperty("--width", `${width}px`);
    stage.fitAfresh();
  };
  const enlarge = (wanted: number) => {
    scale = Math.max(wanted, 1); // a demo that is too tall scrolls, and stays readable
    stage.style.setProperty("--scale", String(scale));
  };
  const screen = new ResizeObserver(() => {
    const widths = WIDTHS.map((width) => Math.min(width, stage.offsetWidth - 2 * MARGIN));
    const fits = [...new Set(widths)].map((width) => {
      layOut(width);
      return { width, scale: room() };
    });
    const best = fits.reduce((a, b) => (b.scale > a.scale * WORTH_NARROWING ? b : a));
    layOut(best.width);
    enlarge(best.scale);
  });
  // It only ever shrinks to fit a taller step, or it would pulse as the class watched.
  stage.onFitted = () => enlarge(Math.min(scale, room()));
  const content = new ResizeObserver(() => requestAnimationFrame(() => stage.keepFitted()));
  screen.observe(stage, { box: "border-box" });
  content.observe(demo);
  return () => {
    screen.disconnect();
    content.disconnect();
    stage.onFitted = undefined;
  };
}
