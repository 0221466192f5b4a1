import { execFileSync } from 'node:child_process';
import { CAMPAIGN, type Club } from './club.ts';
import { addLatest, importSheet, timeOnCopy } from './commands.ts';
import { timeSave } from './dev.ts';
import { timeKeystroke } from './form.ts';
import { timeIntegration } from './integration.ts';
import { type Figure, median } from './measure.ts';
import { peers } from './peers.ts';
import { timeWorkflow } from './workflow.ts';

/** How many battles a real club's campaign has. */
export const REAL_CLUB = 30;

interface Row {
  readonly label: string;
  /** It reads the site that a full build leaves. */
  readonly needsSite?: boolean;
  /** It is left out above this many battles. */
  readonly upTo?: number;
  /** It is not measured again for an earlier release. */
  readonly once?: boolean;
  /** Its runs share a server, and the first is the slowest. */
  readonly serves?: boolean;
  /** The one system that it can be measured in. */
  readonly system?: string;
  measure(club: Club, runs: number): Promise<Figure>;
}

const command = (label: string, ...args: string[]): Row => ({
  label,
  measure: (club, runs) => median(runs, () => club.time(...args)),
});

const writing = (label: string, argsFor: (club: Club) => (folder: string) => string[]): Row => ({
  label,
  once: true,
  upTo: 1000,
  measure: (club, runs) => median(runs, () => timeOnCopy(club, argsFor(club))),
});

const peer = (label: string, name: keyof typeof peers): Row => ({
  label,
  once: true,
  upTo: 1000,
  measure: (club, runs) => median(runs, () => peers[name](club.workload)),
});

function timeDiff(club: Club, runs: number): Promise<Figure> {
  const identity = ['-c', 'user.name=Bench', '-c', 'user.email=bench@example.com', '-c', 'gc.auto=0'];
  const git = (...args: string[]) => execFileSync('git', [...identity, ...args], { cwd: club.folder });
  git('init', '--quiet');
  git('add', '--all');
  git('commit', '--quiet', '--message', 'The campaign so far');
  // A clone's objects are packed.
  git('repack', '-adq');
  club.addReport();
  return median(runs, () => club.time('diff', '--base', 'HEAD'));
}

/** All that can be measured, in the order that it runs. */
export const ROWS = {
  check: command('`check`, from nothing', 'check'),
  export: { ...command('`export`', 'export'), upTo: 1000 },
  standings: { ...command('`standings`', 'standings'), upTo: 1000 },
  add: writing('`add`, one report', addLatest),
  fixtures: writing('`new fixtures --swiss`', () => () => ['new', 'fixtures', '--swiss']),
  season: writing('`new campaign --from`', () => () => ['new', 'campaign', 'Next', '--from', CAMPAIGN]),
  sheet: writing('`import --results`, a row for each battle', importSheet),
  bare: {
    label: 'Cold build, cards and search off',
    upTo: 1000,
    measure: (club, runs) => median(runs, () => club.timeCold('--no-cards', '--no-search')),
  },
  cold: { label: 'Cold build', measure: (club, runs) => median(runs, () => club.timeCold()) },
  integration: {
    label: 'Cold `astro build`, through the integration',
    once: true,
    upTo: 1000,
    system: 'warzone',
    measure: (club, runs) => median(runs, () => timeIntegration(club)),
  },
  hugo: peer('Hugo', 'hugo'),
  eleventy: peer('Eleventy', 'eleventy'),
  astro: peer('Stock Astro', 'astro'),
  'astro-cards': peer('Stock Astro with cards', 'astro-cards'),
  unchanged: { ...command('A build with no change', 'build'), needsSite: true },
  recheck: {
    label: "`check` after one new report, with the last build's cache",
    needsSite: true,
    measure(club, runs) {
      club.addReport();
      return median(runs, () => club.time('check'));
    },
  },
  rebuild: {
    label: 'Rebuild after one new report',
    needsSite: true,
    measure: (club, runs) =>
      median(runs, () => {
        club.addReport();
        return club.time('build');
      }),
  },
  diff: { label: '`diff` for one new report', needsSite: true, measure: timeDiff },
  'dev-story': {
    label: '`dev`, from saving a story to its page',
    upTo: 1000,
    serves: true,
    measure: (club, runs) => timeSave(club, runs, 'story'),
  },
  'dev-facts': {
    label: "`dev`, from saving a report's facts to its page",
    upTo: 1000,
    serves: true,
    measure: (club, runs) => timeSave(club, runs, 'facts'),
  },
  form: {
    label: 'The form, from a keystroke to its preview',
    needsSite: true,
    upTo: 1000,
    once: true,
    system: 'warzone',
    measure: (club) => timeKeystroke(club, false),
  },
  'form-early': {
    label: 'The form, a keystroke in a back-dated report',
    needsSite: true,
    upTo: 1000,
    once: true,
    system: 'warzone',
    measure: (club) => timeKeystroke(club, true),
  },
  workflow: { label: "A club's workflow, with 200 photos", upTo: REAL_CLUB, measure: timeWorkflow },
} satisfies Record<string, Row>;

export type RowName = keyof typeof ROWS;

export const ROW_NAMES = Object.keys(ROWS) as RowName[];

export const rowNamed = (name: RowName): Row => ROWS[name];
