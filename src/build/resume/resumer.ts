import { hash } from 'node:crypto';
import { boundaryOf } from '../../engine/checkpoint/index.ts';
import { isOver } from '../../engine/mechanics/ending.ts';
import type { Problem } from '../../engine/problem.ts';
import type { ReadEntry } from '../../engine/read/campaign.ts';
import type { Filed } from '../../engine/read/folder.ts';
import { statsNamed } from '../../engine/replay/new-game.ts';
import type { Slot } from '../../engine/replay/schedule.ts';
import type { Shortcut, Underway } from '../../engine/replay/shortcut.ts';
import { RECENT_ENTRIES } from '../../form/data.ts';
import type { Drawer } from './drawer.ts';
import type { Graph } from './graph.ts';
import { entryFrom, type Head, headOf } from './heads.ts';
import { copierOf, restoreState, type State, savedState } from './state.ts';

/** A replay stopped at the end of a day, with all that it was made from. */
export interface StoredReplay {
  /** The system and language by which its files were read. */
  readonly readBy: string;
  /** A digest of whatever may bear on every entry. */
  readonly shared: string;
  readonly day: string;
  /** In order of replay. A file that was read with a warning has no head, so that the warning is found again. */
  readonly entries: readonly (readonly [path: string, text: string, slot: string, head?: Head])[];
  readonly state: Graph;
}

/** Where one campaign's replay is kept. */
export interface ReplayDrawer extends Drawer<StoredReplay> {
  /** The replay that was last stored or resumed from, with any copy of its state that is ready for the next run. */
  latest?: { readonly of: StoredReplay; readonly copy: () => State; spare?: State };
  /** What the last run has left for `saveReplay`. */
  unsaved?: StoredReplay;
  /** By path, the entries that this command's last run read with no problem. */
  lastRead?: { readonly readBy: string; readonly entries: ReadonlyMap<string, ReadEntry> };
}

/** Apart from the run, so that a command can first collect the litter of flattening: writing takes as much room again. */
export function saveReplay(drawer: ReplayDrawer): void {
  if (drawer.unsaved) drawer.save?.(drawer.unsaved);
  drawer.unsaved = undefined;
}

/** Does the slowest part of the next run ahead of it, for a command that has time on its hands. */
export function prepareNextRun({ latest }: ReplayDrawer): void {
  if (latest) latest.spare ??= latest.copy();
}

export interface Pace {
  /** How many entries are left out, as the likeliest to be corrected. */
  readonly recent: number;
  /** How many entries it takes to make storing them quicker than replaying them a few times. */
  readonly worthStoring: number;
}

const USUAL_PACE: Pace = { recent: RECENT_ENTRIES, worthStoring: 120 };

const digest = (text: string) => hash('sha1', text, 'base64');

/** Other files can move an entry, as a new round's does. */
const placeInTime = ({ day, time, round, roundNumber, stage, after, misplaced }: Slot) =>
  JSON.stringify([day, time, round, roundNumber, stage, after?.entry.file.path, misplaced]);

function sharedBy({ campaign }: Underway): string {
  const { title, language, source, text, ended, map, rosters } = campaign;
  const files = [map, ...rosters].map((read) => [read?.file.path, read?.file.text]);
  return digest(JSON.stringify([title, language, source, text, ended, files, [...statsNamed(campaign, [])].sort()]));
}

const readerOf = (system: string, { language }: { readonly language?: string }) => `${system} ${language}`;

const isError = ({ severity }: Problem) => severity === 'error';

/** Lets one run start from a stored replay, if nothing that went into that has changed, and store a later one. */
export class Resumer implements Shortcut {
  /** How many entries this run did not replay. */
  skipped = 0;
  readonly #drawer: ReplayDrawer;
  readonly #pace: Pace;
  readonly #stored?: StoredReplay;
  readonly #byPath: ReadonlyMap<string, StoredReplay['entries'][number]>;
  /** Of the text of each entry's file. */
  readonly #digests = new Map<string, string>();
  #toStore?: Slot;

  constructor(drawer: ReplayDrawer, pace = USUAL_PACE) {
    this.#drawer = drawer;
    this.#pace = pace;
    this.#stored = drawer.load();
    this.#byPath = new Map(this.#stored?.entries.map((entry) => [entry[0], entry]));
  }

  #digestOf({ path, text }: Filed): string {
    const known = this.#digests.get(path) ?? digest(text);
    this.#digests.set(path, known);
    return known;
  }

  recall(file: Filed, system: string, parse: () => ReadEntry): ReadEntry | undefined {
    const readBy = readerOf(system, file);
    const [, text, , head] = this.#byPath.get(file.path) ?? [];
    if (head && readBy === this.#stored?.readBy && text === this.#digestOf(file)) return entryFrom(head, file, parse);
    const { lastRead } = this.#drawer;
    const entry = lastRead?.readBy === readBy ? lastRead.entries.get(file.path) : undefined;
    return entry?.file.text === file.text ? entry : undefined;
  }

  #fits(stored: StoredReplay, underway: Underway, most: number): boolean {
    const { played, undated } = underway.order;
    // A file with no place in time puts its forces in doubt from the start.
    if (
      stored.entries.length > Math.min(most, played.length) ||
      undated.length > 0 ||
      stored.shared !== sharedBy(underway)
    )
      return false;
    return played.every((slot, index) => {
      const { file } = slot.entry;
      const [path, text, place] = stored.entries[index] ?? [];
      if (path === undefined) return slot.day !== undefined && slot.day > stored.day;
      return path === file.path && text === this.#digestOf(file) && place === placeInTime(slot);
    });
  }

  #noteRead({ campaign, problems }: Underway): void {
    const entries = new Map(campaign.entries.map((entry) => [entry.file.path, entry]));
    for (const { file } of problems) entries.delete(file);
    this.#drawer.lastRead = { readBy: readerOf(campaign.system.info.id, campaign), entries };
  }

  resume(underway: Underway, most: number): number {
    this.#noteRead(underway);
    const { played } = underway.order;
    const stored = this.#stored;
    if (stored && this.#fits(stored, underway, most)) {
      this.skipped = stored.entries.length;
      const { latest } = this.#drawer;
      const copy = copierOf(underway, this.skipped, stored.state);
      this.#drawer.latest = { of: stored, copy };
      restoreState(underway, (latest?.of === stored && latest.spare) || copy());
    }
    const boundary = this.#drawer.save && boundaryOf(played, this.#pace.recent);
    if (boundary && played.indexOf(boundary) >= this.skipped + this.#pace.worthStoring) this.#toStore = boundary;
    return this.skipped;
  }

  reach(slot: Slot, underway: Underway): void {
    if (slot !== this.#toStore) return;
    const { game, campaign, order, problems } = underway;
    if ([problems, order.problems, game.problems.found].some((found) => found.some(isError))) return;
    if (isOver(game) || !game.ledger.isSettled) return;
    const warned = new Set(problems.map(({ file }) => file));
    const played = order.played.slice(0, order.played.indexOf(slot));
    const stored: StoredReplay = {
      readBy: readerOf(campaign.system.info.id, campaign),
      shared: sharedBy(underway),
      day: game.today,
      entries: played.map((one) => {
        const { file } = one.entry;
        return [
          file.path,
          this.#digestOf(file),
          placeInTime(one),
          warned.has(file.path) ? undefined : headOf(one.entry),
        ];
      }),
      state: savedState(underway, played.length),
    };
    this.#drawer.unsaved = stored;
    this.#drawer.latest = { of: stored, copy: copierOf(underway, played.length, stored.state) };
  }
}
