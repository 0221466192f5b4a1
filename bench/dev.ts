import { writeFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { campaignUrls } from '../src/site/urls.ts';
import { CAMPAIGN, type Club } from './club.ts';
import { type Figure, median } from './measure.ts';
import { whileServing } from './serve.ts';

/** Each puts `words` in a report. A change to the facts needs a replay, and one to the story does not. */
const EDITS = {
  story: (text: string, words: string) => `${text}\n${words}\n`,
  facts: (text: string, words: string) => text.replace(/^title: .*/m, `title: ${words}`),
};

/** Across all servers, so that no page has the words before they are saved. */
let saves = 0;

/** From writing the latest report until its page comes back with the change. */
export function timeSave(club: Club, runs: number, edit: keyof typeof EDITS): Promise<Figure> {
  const report = club.reports.at(-1);
  if (!report) throw new Error('There is no report to save.');
  const file = join(club.campaign, report.path);
  const href = campaignUrls('/', CAMPAIGN).battle(parse(file).name);

  return whileServing(club, 'dev', async (url) => {
    const page = async () => (await fetch(new URL(href, url))).text();
    await page();
    return median(runs, async () => {
      await setTimeout(500);
      const words = `Revision ${++saves} of the ${edit}`;
      const start = performance.now();
      writeFileSync(file, EDITS[edit](report.text, words));
      while (!(await page()).includes(words)) {
        if (performance.now() - start > 120_000) throw new Error('The saved report never reached its page.');
        await setTimeout(5);
      }
      return { seconds: (performance.now() - start) / 1000 };
    });
  });
}
