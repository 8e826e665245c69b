/** A release is the list of one build's files, as outputs/offline/release.py writes it. */

export const FORMAT = 1;
/** The choice that holds every page, Python and search. Each large file is a choice of its own. */
export const COURSE = "course";

export type Listing = [hash: string, bytes: number, gzippedBytes: number];

export interface Release {
  format: number;
  version: string;
  name: string;
  /** Those in the menu, in its order, by their paths. */
  titles: Record<string, string>;
  /** Each choice's files, by their paths from the top of the site. */
  choices: Record<string, Record<string, Listing>>;
}

/** One version of one file. */
export interface SiteFile {
  path: string;
  hash: string;
}

export function listingOf(release: Release | undefined, path: string): Listing | undefined {
  return Object.values(release?.choices ?? {}).find((files) => Object.hasOwn(files, path))?.[path];
}

export function filesOf(release: Release, choices = Object.keys(release.choices)): SiteFile[] {
  return choices.flatMap((choice) =>
    Object.entries(release.choices[choice] ?? {}).map(([path, [hash]]) => ({ path, hash })),
  );
}

/** Hosts serve a folder's index.html for the folder, and many let ".html" be left off. */
export const pathsFor = (address: string) =>
  address === "" || address.endsWith("/")
    ? [`${address}index.html`]
    : [address, `${address}.html`, `${address}/index.html`];

export const isPage = (path: string) => path.endsWith(".html");

const HASH_IN_NAME = /^(assets\/.*?)(?:-\d\d)?\.(?:[0-9a-f]{8,}|[0-9A-Z]{8})((?:\.\w+)+)$/;

export const isNamedByContent = (path: string) => HASH_IN_NAME.test(path);

/** What all the pieces of an asset are called, in any release. */
const assetOf = (path: string) => path.replace(HASH_IN_NAME, "$1$2");
const isPython = (path: string) => path.startsWith("assets/course/python-");

/** The files of `next` that whatever works with `held` will need, to go on working. */
export function successors(held: SiteFile[], last: Release, next: Release): SiteFile[] {
  const outdated = held.filter(({ path, hash }) => listingOf(next, path)?.[0] !== hash);
  const replaced = new Set(outdated.map(({ path }) => assetOf(path)));
  const known = new Set(filesOf(last).map(({ path }) => assetOf(path)));
  // Changed code may import a part of Python that the last release did not have.
  const pythonChanged = outdated.some(({ path }) => isPython(path));
  return filesOf(next).filter(
    ({ path }) =>
      replaced.has(assetOf(path)) || (pythonChanged && isPython(path) && !known.has(assetOf(path))),
  );
}
