/** search.ts replaces `Worker` with one that cannot run Python, so it is saved first. */
export const NativeWorker = window.Worker;
