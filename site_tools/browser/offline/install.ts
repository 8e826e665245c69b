/** Holds on to the browser's offer to install the course, for the page that has a button for it. */

let offer: (Event & { prompt(): Promise<unknown> }) | undefined;

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault(); // or a phone would put a banner over the lesson
  offer = event as typeof offer;
});

export const canInstall = () => offer !== undefined;

/** An offer can be used once. */
export async function install(): Promise<void> {
  const prompted = offer?.prompt();
  offer = undefined;
  await prompted;
}
