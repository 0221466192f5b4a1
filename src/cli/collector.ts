import { setFlagsFromString } from 'node:v8';

/** With fewer, the collector has little to do, and new settings would only cost Node its cache of compiled code. */
export const MANY_FILES = 600;

/** V8 complains of a setting that it lacks. These are known in the versions of Node 22 and 24. */
const isKnownV8 = Number.parseInt(process.versions.v8, 10) <= 13;

/** Suits the garbage collector to the replay of a large club, and gives what to call once that is done. */
const suitCollector = (flags: string) => (files: number) => {
  if (files < MANY_FILES || !isKnownV8) return () => {};
  setFlagsFromString(flags);
  return () => setFlagsFromString('--heap-growing-percent=40');
};

/** Nearly all that outlasts the nursery is kept, so a full collection would find little. */
const SELDOM = '--heap-growing-percent=1200';

export const collectForReplay = suitCollector(SELDOM);

/** V8 would learn from the replay to quadruple its nursery and to treat new objects as lasting, which is wrong for pages. */
export const collectForPages = suitCollector(`${SELDOM} --no-allocation-site-pretenuring --semi-space-growth-factor=1`);
