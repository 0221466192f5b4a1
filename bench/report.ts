import { availableParallelism, cpus, totalmem } from 'node:os';
import type { SiteSize } from './club.ts';
import type { Figure } from './measure.ts';
import { REAL_CLUB, ROW_NAMES, ROWS, type RowName } from './rows.ts';

export interface Results {
  readonly system: string;
  readonly battles: number;
  /** Of an earlier release. */
  readonly isEarlier: boolean;
  readonly figures: Map<RowName, Figure>;
  site?: SiteSize;
}

export const headingOf = ({ system, battles, isEarlier }: Results): string =>
  `${battles} ${system}${isEarlier ? ', earlier' : ''}`;

export const table = (head: readonly string[], rows: readonly (readonly string[])[]): string =>
  [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

export const duration = (seconds: number): string =>
  seconds < 0.1 ? `${Math.round(seconds * 1000)} ms` : `${seconds.toFixed(seconds < 10 ? 2 : 1)} s`;

const inMegabytes = (value: number) => `${Math.round(value)} MB`;
const inKilobytes = (value: number) => `${Math.round(value)} kB`;

export const shown = ({ seconds, megabytes, kilobytes }: Figure): string =>
  [duration(seconds), megabytes && inMegabytes(megabytes), kilobytes && inKilobytes(kilobytes)]
    .filter(Boolean)
    .join(', ');

function figuresTable(results: readonly Results[]): string {
  const names = ROW_NAMES.filter((name) => results.some(({ figures }) => figures.has(name)));
  const rows = names.map((name) => [
    ROWS[name].label,
    ...results.map(({ figures }) => figures.get(name)).map((figure) => (figure ? shown(figure) : '')),
  ]);
  const ofSite = (label: string, show: (site: SiteSize) => string) => [
    label,
    ...results.map(({ site }) => (site ? show(site) : '')),
  ];
  return table(
    ['', ...results.map(headingOf)],
    [
      ofSite('Pages; cards', ({ pages, cards }) => `${pages}; ${cards}`),
      ofSite(
        'HTML; all files',
        ({ htmlMegabytes, megabytes }) => `${htmlMegabytes.toFixed(1)}; ${megabytes.toFixed(1)} MB`,
      ),
      ...rows,
    ],
  );
}

interface Target {
  readonly label: string;
  readonly side: 'least' | 'most';
  readonly bound: number;
  readonly show: (value: number) => string;
  /** From the results at 1000 battles, and all of that system's. */
  value(large: Results | undefined, all: readonly Results[]): number | undefined;
}

const times = (ratio: number) => `${ratio.toFixed(ratio < 10 ? 2 : 1)}x`;
const seconds = (results: Results | undefined, name: RowName) => results?.figures.get(name)?.seconds ?? Number.NaN;
const sized = (all: readonly Results[], battles: number, isEarlier = false) =>
  all.find((one) => one.battles === battles && one.isEarlier === isEarlier);

const atMost = (label: string, bound: number, show: Target['show'], value: Target['value']): Target => ({
  label,
  side: 'most',
  bound,
  show,
  value,
});

const faster = (ours: RowName, peer: RowName, bound: number): Target => ({
  ...atMost(
    `${ROWS[ours].label}: speed against ${ROWS[peer].label}`,
    bound,
    times,
    (large) => seconds(large, peer) / seconds(large, ours),
  ),
  side: 'least',
});

const within = (name: RowName, bound: number) =>
  atMost(ROWS[name].label, bound, duration, (large) => seconds(large, name));

const shorter = (name: RowName, bound: number) =>
  atMost(
    `${ROWS[name].label}, at ${REAL_CLUB} battles: time against the earlier release`,
    bound,
    times,
    (_, all) => seconds(sized(all, REAL_CLUB), name) / seconds(sized(all, REAL_CLUB, true), name),
  );

const TARGETS: readonly Target[] = [
  faster('recheck', 'hugo', 2),
  faster('check', 'hugo', 1.3),
  faster('rebuild', 'hugo', 1),
  faster('cold', 'astro-cards', 8),
  faster('bare', 'astro', 3),
  atMost('HTML written', 130, inMegabytes, (large) => large?.site?.htmlMegabytes),
  atMost('Cold build: peak memory', 600, inMegabytes, (large) => large?.figures.get('cold')?.megabytes),
  atMost('`diff`: time against `check`', 1.5, times, (large) => seconds(large, 'diff') / seconds(large, 'check')),
  within('dev-story', 0.3),
  within('dev-facts', 0.3),
  within('form', 0.05),
  within('form-early', 0.05),
  atMost('The form: loaded, gzipped', 200, inKilobytes, (large) => large?.figures.get('form')?.kilobytes),
  atMost(
    'Size of the site, against 100 battles',
    12,
    times,
    (large, all) => (large?.site?.megabytes ?? Number.NaN) / (sized(all, 100)?.site?.megabytes ?? Number.NaN),
  ),
  shorter('cold', 1 / 2),
  shorter('unchanged', 1 / 3),
  shorter('workflow', 1 / 3),
];

/** A target whose figures were not measured is left out. */
function targetsTable(results: readonly Results[]): string {
  const systems = [...Map.groupBy(results, ({ system }) => system)];
  const rows = TARGETS.flatMap(({ label, side, bound, show, value }) => {
    const cells = systems.map(([, all]) => {
      const found = value(sized(all, 1000), all) ?? Number.NaN;
      const met = side === 'least' ? found >= bound : found <= bound;
      return Number.isNaN(found) ? '' : `${show(found)}, ${met ? 'met' : 'missed'}`;
    });
    return cells.some(Boolean) ? [[label, `at ${side} ${show(bound)}`, ...cells]] : [];
  });
  return table(['At 1000 battles', 'Target', ...systems.map(([system]) => system)], rows);
}

/** The results as Markdown, for docs/performance.md. */
export function report(results: readonly Results[]): string {
  const memory = Math.round(totalmem() / 2 ** 30);
  const machine = `Measured on ${availableParallelism()} cores (${cpus()[0]?.model}), ${memory} GiB, Node ${process.versions.node}.`;
  return [machine, figuresTable(results), targetsTable(results)].join('\n\n');
}
