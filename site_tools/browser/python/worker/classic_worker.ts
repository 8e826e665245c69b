// Pyodide refuses to load in a classic worker, which it spots by this function. A page on a
// disk can start no other kind, and everything that Pyodide would import is bundled in.
export const importScript: (address: string) => void = Reflect.get(self, "importScripts").bind(
  self,
);
Object.assign(self, { importScripts: undefined });
