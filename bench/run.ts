import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { Command, Option } from 'commander';
import { compile } from '../scripts/compile.js';
import { GENERATED_SYSTEMS, type GeneratedSystem } from '../test/support/generate/index.ts';
import { Club } from './club.ts';
import { duration, headingOf, type Results, report } from './report.ts';
import { REAL_CLUB, ROW_NAMES, rowNamed } from './rows.ts';
import { remove, WORK } from './work.ts';

const options = new Command('npm run bench --')
  .description('Times whole processes on generated campaigns, beside other generators, and prints Markdown.')
  .option('--battles <counts...>', 'the sizes of campaign', [String(REAL_CLUB), '100', '1000'])
  .addOption(new Option('--only <rows...>', 'what to measure').choices(ROW_NAMES).default(ROW_NAMES, 'all'))
  .addOption(
    new Option('--systems <ids...>', 'the rule systems; all but the first are timed only at the largest size')
      .choices(GENERATED_SYSTEMS)
      .default(['warzone', 'mordheim']),
  )
  .option('--runs <count>', 'the most runs to take a median of', Number, 5)
  .option(
    '--earlier <checkout>',
    'an installed checkout of an earlier release, to time at the smallest and largest sizes',
  )
  .option('--write', 'also put the results under "Figures" in docs/performance.md')
  .parse()
  .opts();

async function measure(system: GeneratedSystem, battles: number, earlier?: string): Promise<Results> {
  const club = new Club(system, battles, 2 * options.runs + 2, earlier && resolve(earlier));
  const results: Results = { system, battles, isEarlier: Boolean(earlier), figures: new Map() };
  for (const name of ROW_NAMES.filter((one) => options.only.includes(one))) {
    const row = rowNamed(name);
    if (battles > (row.upTo ?? battles) || (earlier && row.once) || system !== (row.system ?? system)) continue;
    if (row.needsSite && !results.site) club.timeCold();
    if (row.needsSite) results.site ??= club.count();
    const figure = await row.measure(club, options.runs);
    if (name === 'cold') results.site = club.count();
    results.figures.set(name, figure);
    const cpu = figure.cpuSeconds === undefined ? '' : ` (${duration(figure.cpuSeconds)} of CPU)`;
    console.error(`${headingOf(results)}, ${name}: ${duration(figure.seconds)}${cpu}`);
  }
  return results;
}

await compile(['cli', 'renderer']);
const results: Results[] = [];
const [first, ...others] = options.systems;
const sizes: number[] = options.battles.map(Number);
for (const battles of sizes) {
  if (options.earlier && [Math.min(...sizes), Math.max(...sizes)].includes(battles))
    results.push(await measure(first, battles, options.earlier));
  results.push(await measure(first, battles));
}
for (const system of others) results.push(await measure(system, Math.max(...sizes)));
const markdown = report(results);
console.log(markdown);
if (options.write) {
  const page = new URL('../docs/performance.md', import.meta.url);
  writeFileSync(
    page,
    readFileSync(page, 'utf8').replace(/(?<=^## Figures\n)[\s\S]*?(?=^## )/m, () => `\n${markdown}\n\n`),
  );
}
remove(WORK, 'club', 'copy');
