/** The settings that Material writes at the foot of a page, and reads as its script starts. */

const holder = () => document.getElementById("__config") as Element;

export const themeSettings = (): { features: string[] } => JSON.parse(holder().textContent ?? "");

export function turnOffFeature(feature: string): void {
  const settings = themeSettings();
  const features = settings.features.filter((name) => name !== feature);
  holder().textContent = JSON.stringify({ ...settings, features });
}
