import { expect, test } from 'vitest';
import { exportCampaign, replayCampaign } from '../../src/engine/index.ts';
import { GENERATED_SYSTEMS, generateCampaign } from '../support/generate/index.ts';
import { under } from './rulebook/support.ts';

const inFull = (files) => replayCampaign(files);
const tersely = (files) => replayCampaign(files, undefined, { terse: true });

const changesIn = ({ entries }) =>
  entries.map(({ postings }) =>
    postings
      .map(({ subject, track, before, after }) => [subject, track, JSON.stringify(before), JSON.stringify(after)])
      .filter(([, , before, after]) => before !== after)
      .join('\n'),
  );

const workingsOf = ({ entries }, wanted: string) =>
  entries.flatMap(({ postings }) => postings.filter(({ track }) => track === wanted).map(({ working }) => working));

test.each(GENERATED_SYSTEMS)('a terse replay of %s makes the same changes at every entry', (system) => {
  for (let seed = 1; seed <= 5; seed++) {
    const { files } = generateCampaign(system, { seed, battles: 12, words: 0 });
    const [full, terse] = [inFull(files), tersely(files)];
    expect(JSON.stringify(terse.problems)).toBe(JSON.stringify(full.problems));
    expect(changesIn(terse.chronicle)).toEqual(changesIn(full.chronicle));
    for (const at of [5, undefined])
      expect(exportCampaign(terse.chronicle, at)).toEqual(exportCampaign(full.chronicle, at));
  }
});

const crowd = (size: number) => `units:\n${Array.from({ length: size }, (_, n) => `- Trooper number ${n}`).join('\n')}`;

const summing = (formula: string, size: number) =>
  under(`figures: { it: { for: force, is: "${formula}" } }`, { red: crowd(size), blue: 'units: []' });

test('a terse replay words no formula', () => {
  const files = summing('sum(models)', 2);
  expect(workingsOf(inFull(files).chronicle, 'it')).toEqual(['Trooper number 0 1 + Trooper number 1 1']);
  expect(workingsOf(tersely(files).chronicle, 'it')).toEqual(['']);
});

test.each([
  ['sum(sum(models))', 1000],
  ['sum(sum(models))', 1400],
  ['max(1, max(1, max(1, max(1, sum(sum(models))))))', 1000],
])('%s over %d units, near the limit of work, passes both replays', (formula, size) => {
  const files = summing(formula, size);
  for (const { problems, chronicle } of [inFull(files), tersely(files)]) {
    expect(problems).toEqual([]);
    expect(exportCampaign(chronicle).forces.red.it).toBe(size * size);
  }
});

test('a working that is past the limit of work says so', () => {
  const { chronicle } = inFull(summing('max(1, max(1, max(1, max(1, sum(sum(models))))))', 1000));
  expect(workingsOf(chronicle, 'it')).toContain('a sum too long to show');
});

test('a value that is past the limit of work is refused alike by both replays', () => {
  const files = summing('sum(sum(sum(models)))', 200);
  expect(inFull(files).problems).toMatchObject([{ code: 'too-large' }]);
  expect(JSON.stringify(tersely(files).problems)).toBe(JSON.stringify(inFull(files).problems));
});

test('a price that is past the limit of work costs only the list of what can be bought', () => {
  const actions = 'actions: { feast: { for: force, costs: { gold: "0 * sum(sum(sum(models))) + 1" } } }';
  const files = under(`counters: { gold: { for: force, start: 5 } }\n${actions}`, { red: crowd(200) });
  for (const { problems, chronicle } of [inFull(files), tersely(files)]) {
    expect(problems).toEqual([]);
    expect(chronicle.notes.map(({ text }) => text)).toContain(
      'The rules take too long to work out what Red can spend.',
    );
  }
});
