import { cpSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { DEFAULT_CONTENT } from '../src/build/load/layout.ts';
import type { SourceFile } from '../src/engine/read/source.ts';
import { type GeneratedSystem, generateCampaign } from '../test/support/generate/index.ts';
import { type Figure, timeProcess } from './measure.ts';
import type { Workload } from './peers.ts';
import { remove, WORK, writeFiles } from './work.ts';

export const CHECKOUT = join(import.meta.dirname, '..');
export const CAMPAIGN = 'bench';

/** The size of the site that a campaign made at first, for each battle. The peers keep to it, so fewer pages are a gain. */
const PEERS_MAKE = { pages: 3.751, cards: 3.042 };

const isReport = ({ path }: SourceFile) => path.startsWith('battles/');

export interface SiteSize {
  readonly pages: number;
  readonly cards: number;
  readonly htmlMegabytes: number;
  readonly megabytes: number;
}

/** A club with one generated campaign on disk, and some later reports still to be sent in. */
export class Club {
  /** The installed checkout whose command is timed. */
  readonly checkout: string;
  readonly folder: string;
  readonly campaign: string;
  readonly reports: SourceFile[];
  readonly workload: Workload;
  readonly #later: SourceFile[];

  constructor(system: GeneratedSystem, battles: number, later: number, checkout = CHECKOUT, name = 'club') {
    const { files } = generateCampaign(system, { seed: 1, battles: battles + later, words: 600, wounds: 25 });
    const firstLater = files.filter(isReport)[battles];
    const now = files.slice(0, firstLater && files.indexOf(firstLater));
    this.#later = files.slice(now.length);
    this.reports = now.filter(isReport);
    const [pages, cards] = [Math.round(battles * PEERS_MAKE.pages), Math.round(battles * PEERS_MAKE.cards)];
    this.workload = { reports: [...this.reports], pages, cards };
    this.checkout = checkout;
    this.folder = join(WORK, name);
    this.campaign = join(this.folder, DEFAULT_CONTENT, CAMPAIGN);
    remove(WORK, name);
    writeFiles(this.campaign, now);
    writeFiles(this.folder, [
      { path: 'site.yaml', text: 'address: https://club.example/\nrepository: club/campaigns\n' },
      { path: '.gitignore', text: 'dist/\n' },
    ]);
  }

  get script(): string {
    return join(this.checkout, 'bin/chronicle.js');
  }

  time(...args: string[]): Figure {
    return timeProcess([process.execPath, this.script, ...args], this.folder);
  }

  timeCold(...args: string[]): Figure {
    remove(this.folder, 'dist', '.chronicle');
    return this.time('build', ...args);
  }

  /** Its files in another folder, with no cache. The copy lasts until the next. */
  copy(): string {
    remove(WORK, 'copy');
    for (const name of ['site.yaml', DEFAULT_CONTENT])
      cpSync(join(this.folder, name), join(WORK, 'copy', name), { recursive: true });
    return join(WORK, 'copy');
  }

  /** Adds the next report, with the orders and rounds that come before the one after it. */
  addReport(): void {
    const next = this.#later.findIndex((file, index) => index > 0 && isReport(file));
    const added = this.#later.splice(0, next < 0 ? this.#later.length : next);
    if (added.length === 0) throw new Error('No report is left to add.');
    this.reports.push(...added.filter(isReport));
    writeFiles(this.campaign, added);
  }

  /** What the last build wrote. */
  count(): SiteSize {
    const files = readdirSync(join(this.folder, 'dist'), { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => ({ name, size: statSync(join(parentPath, name)).size }));
    const pages = files.filter(({ name }) => name.endsWith('.html'));
    const megabytes = (some: typeof files) => some.reduce((sum, { size }) => sum + size, 0) / 1e6;
    const cards = files.filter(({ name }) => /^card\.\w+$/.test(name)).length;
    return { pages: pages.length, cards, htmlMegabytes: megabytes(pages), megabytes: megabytes(files) };
  }
}
