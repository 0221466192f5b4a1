import { basename, resolve } from 'node:path';
import { Command, Option } from 'commander';
import { median } from 'd3-array';
import { compile } from '../scripts/compile.js';
import { Club } from './club.ts';
import type { Figure } from './measure.ts';
import { shown, table } from './report.ts';
import { ROW_NAMES, rowNamed } from './rows.ts';
import { remove, WORK } from './work.ts';

const comparable = ROW_NAMES.filter((name) => !rowNamed(name).once);

const { earlier, against, battles, runs, only } = new Command('node bench/in-turn.ts')
  .description('Times two contenders, one run of each in turn, so that a slow minute slows them alike.')
  .addOption(new Option('--earlier <checkout>', 'an installed checkout of an earlier release').conflicts('against'))
  .option('--against <system>', 'a rule system to time beside Warzone', 'mordheim')
  .option('--battles <count>', 'the size of campaign', Number, 1000)
  .option('--runs <count>', 'how many runs to take a median of', Number, 7)
  .addOption(new Option('--only <rows...>', 'what to measure').choices(comparable).default(comparable, 'all'))
  .parse()
  .opts();

/** The first run of each fills Node's cache of compiled code and the disk's, and is left out. */
const TURNS = runs + 1;

/** Three rows take in a new report on every run. */
const LATER_REPORTS = 3 * TURNS;

const SAVES = 5;

await compile(['cli', 'renderer']);
const clubs = [
  new Club('warzone', battles, LATER_REPORTS, earlier && resolve(earlier), 'first'),
  new Club(earlier ? 'warzone' : against, battles, LATER_REPORTS, undefined, 'second'),
];

const medianOf = (figures: readonly Figure[]): Figure => ({
  seconds: median(figures, ({ seconds }) => seconds) ?? Number.NaN,
  megabytes: median(figures, ({ megabytes }) => megabytes),
});

const rows: string[][] = [];
for (const row of comparable.filter((name) => only.includes(name)).map(rowNamed)) {
  if (battles > (row.upTo ?? battles)) continue;
  if (row.needsSite) for (const club of clubs) club.time('build');
  const [first = [], second = []]: Figure[][] = [];
  for (let turn = 0; turn < TURNS; turn++)
    for (const club of turn % 2 ? clubs.toReversed() : clubs) {
      const figure = await row.measure(club, row.serves ? SAVES : 1);
      if (turn > 0) (club === clubs[0] ? first : second).push(figure);
    }
  const ratio = median(second, ({ seconds }, turn) => seconds / (first[turn]?.seconds ?? Number.NaN)) ?? Number.NaN;
  rows.push([row.label, shown(medianOf(first)), shown(medianOf(second)), ratio.toFixed(2)]);
  console.error(rows.at(-1)?.join(' | '));
}
console.log(table([`At ${battles} battles`, ...(earlier ? ['Earlier', 'Now'] : ['warzone', against]), 'Ratio'], rows));
remove(WORK, ...clubs.map(({ folder }) => basename(folder)));
