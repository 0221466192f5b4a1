import { type ReadEntry, readEntry } from '../read/campaign.ts';
import type { SourceFile } from '../read/source.ts';
import type { Campaign } from '../replay/opening.ts';
import { distinctInOrder } from '../replay/run.ts';
import type { Slot } from '../replay/schedule.ts';
import type { Preview } from './previewer.ts';
import type { Watcher } from './questions.ts';
import type { Start } from './start.ts';

/** All that decides where an entry is replayed, and which others it has to do with. */
function placementOf(entry: ReadEntry): string {
  const { date, after, round } = entry.record ?? {};
  if (entry.kind === 'orders') return JSON.stringify([date, after, round, entry.record?.early, entry.record?.force]);
  const forces = entry.kind === 'battle' ? Object.keys(entry.record?.forces ?? {}) : [];
  return JSON.stringify([entry.kind, date, after, round, entry.record?.stage, forces]);
}

/** Replays later versions of a file by themselves, from the state that the last whole trial found just before it. */
export class Retrial {
  readonly #campaign: Campaign;
  readonly #slot: Slot;
  readonly #whole: Omit<Preview, 'retrial'>;
  /** Works that state out, the first time that it is called. */
  readonly prepare: () => Start;

  constructor(campaign: Campaign, slot: Slot, whole: Omit<Preview, 'retrial'>, prepare: () => Start) {
    this.#campaign = campaign;
    this.#slot = slot;
    this.#whole = whole;
    this.prepare = prepare;
  }

  /** Gives nothing if the file has moved in time or changed forces, or the state is not enough. */
  try(file: SourceFile, watch: Watcher, shown: string): Preview | undefined {
    const { entry, problems } = readEntry(file, this.#campaign);
    if (!entry?.record || placementOf(entry) !== placementOf(this.#slot.entry)) return undefined;
    const slot = { ...this.#slot, entry };
    const { game, replay, lacks, compile } = this.prepare().run(this.#campaign);
    const questions = watch(game, slot.day ?? game.today, () => replay.play(slot));
    if (lacks(entry, shown)) return undefined;
    const { fixtures, sameDay, meetings } = this.#whole;
    return {
      chronicle: compile([], [slot]),
      entry: replay.entries.at(-1),
      problems: distinctInOrder([...problems, ...game.problems.found]).filter((each) => each.file === file.path),
      questions,
      fixtures,
      sameDay,
      meetings: [
        ...meetings.filter(({ path }) => path !== this.#slot.entry.file.path),
        ...game.meetings.since('').filter(({ path }) => path === file.path),
      ],
      retrial: this,
      isAlone: true,
    };
  }
}
