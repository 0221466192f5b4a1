import { getHeapStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

/** With fewer, the collector has little to do, and new settings would only cost Node its cache of compiled code. */
export const MANY_FILES = 600;

/** V8 complains of a setting that it lacks. These are known in the versions of Node 22 and 24. */
const isKnownV8 = Number.parseInt(process.versions.v8, 10) <= 13;

/** Suits the garbage collector to the replay of a large club, and gives what to call once that is done. */
const suitCollector = (flags: string, afterwards: () => void) => (files: number) => {
  if (files < MANY_FILES || !isKnownV8) return () => {};
  setFlagsFromString(flags);
  return afterwards;
};

/** Nearly all that outlasts the nursery is kept, so a full collection would find little. */
const SELDOM = '--heap-growing-percent=1200';

const collectAsUsual = () => setFlagsFromString('--heap-growing-percent=40');

const HUGE_HEAP = 400e6;

/** V8 sets the heap's next limit only as it collects, and from a huge heap `SELDOM` has set one gigabytes away. */
function collectBeforePages(): void {
  collectAsUsual();
  if (getHeapStatistics().used_heap_size < HUGE_HEAP) return;
  setFlagsFromString('--heap-growing-percent=10 --expose-gc');
  runInNewContext('gc()');
}

export const collectForReplay = suitCollector(SELDOM, collectAsUsual);

/** V8 would learn from the replay to quadruple its nursery and to treat new objects as lasting, which is wrong for pages. */
export const collectForPages = suitCollector(
  `${SELDOM} --no-allocation-site-pretenuring --semi-space-growth-factor=1`,
  collectBeforePages,
);
