/** Every course on an origin shares its caches, so each is named by the course's own path. */
export const cacheName = (root: URL) => `nncourse ${root.pathname}`;
