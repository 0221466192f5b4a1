import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { consequencesOf } from '../../src/engine/changes/entry.ts';
import { type Chronicle, type Entry, exportCampaign, type Problem, replayCampaign } from '../../src/engine/index.ts';
import { watch } from '../../src/engine/preview/watch.ts';
import { systems } from '../../src/engine/systems/index.ts';
import { loadSystem } from '../../src/engine/systems/lazy.ts';
import { checkpointIn } from '../../src/form/data.ts';
import { filesOf } from '../support/campaign.ts';
import { GENERATED_SYSTEMS, generateCampaign } from '../support/generate/index.ts';
import { dataOf, draftContextFor } from './support.ts';

/** An entry's work, but for its position in the replay. */
const workOf = (chronicle: Chronicle, entry: Entry) => ({
  postings: entry.postings.map(({ index: _index, entry: _entry, ...posting }) => posting),
  incidents: entry.incidents,
  waivers: entry.waivers,
  round: entry.round,
  consequences: consequencesOf(chronicle, entry),
});

/** A checkpoint does not keep where its values came from, so a message cites "an earlier file". */
const uncited = (problems: readonly Problem[]) =>
  problems.map(({ wording: _, ...problem }) => ({
    ...problem,
    message: problem.message.replace(/an earlier file|[\w-]+\/[^\s:]+:\d+/g, ''),
  }));

function stateOf(chronicle: Chronicle) {
  const { forces, units, regions, standings, finished, winners } = exportCampaign(chronicle);
  const kept = Object.entries(units).map(([id, unit]) => [
    id,
    ['dead', 'retired'].includes(String(unit.status)) ? unit.status : unit,
  ]);
  return { forces, units: Object.fromEntries(kept), regions, standings, finished, winners };
}

describe.each(GENERATED_SYSTEMS)('resuming %s from a checkpoint', (system) => {
  const cases = fc.record({
    seed: fc.nat(9999),
    again: fc.boolean(),
    held: fc.integer({ min: 1, max: 6 }),
    recent: fc.integer({ min: 1, max: 5 }),
  });

  test('gives every later entry what a full replay gives it', async () => {
    let resumed = 0;
    const property = fc.property(cases, ({ seed, held, recent, again }) => {
      const { files } = generateCampaign(system, { seed, battles: 24, words: 5 });
      const [before, [added]] = [files.slice(0, -held), files.slice(-held)];
      const { chronicle, problems } = replayCampaign([...before, added]);
      const { previewer } = draftContextFor(before, recent);
      // The browser makes a later checkpoint of its own from the one that it is sent.
      const day = chronicle.entries.find(({ source }) => source.file === added.path).date;
      const preview = ((again && previewer.from(day)) || previewer).try(added, watch);
      if (!preview) return;
      const later = preview.chronicle.entries.slice(1);
      resumed += Number(later.length < chronicle.entries.length - 1);
      expect(later.map((entry) => workOf(preview.chronicle, entry))).toEqual(
        chronicle.entries.slice(-later.length).map((entry) => workOf(chronicle, entry)),
      );
      expect(stateOf(preview.chronicle)).toEqual(stateOf(chronicle));
      expect(preview.problems).toEqual(problems.filter(({ file }) => file === added.path));
      expect(preview.questions).toEqual(draftContextFor(before).previewer.try(added, watch)?.questions);
    });
    await fc.assert(property, { numRuns: 6, seed: 1 });
    expect(resumed).toBeGreaterThan(3);
  });

  test('gives an entry that is tried again by itself what a full replay gives it', () => {
    const { files } = generateCampaign(system, { seed: 3, battles: 24, words: 5 });
    const { previewer } = draftContextFor(files);
    const filed = files.filter(({ path }) => /^(?:battles|orders|rounds)/.test(path));
    const compared = filed.filter((file, index) => {
      const whole = index % 5 === 0 ? previewer.try(file, watch) : undefined;
      const alone = whole?.retrial?.try(file, watch, '');
      if (!alone) return false;
      expect(alone.chronicle.entries.length).toBeLessThan(4);
      expect(workOf(alone.chronicle, alone.entry)).toEqual(workOf(whole.chronicle, whole.entry));
      expect([alone.questions, uncited(alone.problems)]).toEqual([whole.questions, uncited(whole.problems)]);
      const moved = {
        ...file,
        text: file.text.replace(/^(?:date|after): .*\n/gm, '').replace(/^(---\n)?/, '$1date: 2099-01-01\n'),
      };
      expect(whole.retrial.try(moved, watch, '')).toBeUndefined();
      return true;
    });
    expect(compared.length).toBeGreaterThan(3);
  });

  test('finds the same faults in an old file that is sent in again', async () => {
    let faults = 0;
    const property = fc.property(cases, fc.nat(), ({ seed, recent }, pick) => {
      const files = generateCampaign(system, { seed, battles: 24, words: 5 }).files.slice(0, -3);
      const old = files.filter(({ path }) => /^(?:battles|orders)/.test(path));
      const { path, text } = old[pick % old.length];
      const added = {
        path: path.replace(/\/.*\./, '/2099-01-01-again.'),
        text: text.replace(/^(?:date|after|round): .*\n/gm, ''),
      };
      const preview = draftContextFor(files, recent).previewer.try(added, watch);
      if (!preview) return;
      faults += preview.problems.length;
      expect(uncited(preview.problems)).toEqual(
        uncited(replayCampaign([...files, added]).problems.filter(({ file }) => file === added.path)),
      );
    });
    await fc.assert(property, { numRuns: 6, seed: 1 });
    expect(faults).toBeGreaterThan(0);
  });
});

describe('a checkpoint', () => {
  const days = [1, 2, 3, 4, 5, 6].map(
    (day) => `-- battles/2027-01-0${day}-b.yaml --\nwinner: red\nforces: [red, blue]\n`,
  );
  const campaign = (settings = '') =>
    filesOf(`-- campaign.yaml --
title: T
system: warzone
${settings}
-- rosters/red.yaml --
units: [Kessler, Voss]
-- rosters/blue.yaml --
units: [Grub]
-- battles/2026-12-01-first.yaml --
winner: red
forces: [red, blue]
wounds: [{ by: grub, victim: voss, roll: 20 }]
${days.join('')}`);
  const orders = (date: string, step: string) => ({
    path: `orders/${date}-red.yaml`,
    text: `force: red\nsteps: [${step}]`,
  });
  const tried = (file, settings?: string) => draftContextFor(campaign(settings), 2).previewer.try(file, watch);

  test('leaves only the last entries to replay, and of the dead only the name and fate', () => {
    const { data } = dataOf(campaign(), 2);
    const [{ files }, checkpoint] = [data, checkpointIn(data)];
    expect(files.map(({ path }) => path)).toEqual([
      'campaign.yaml',
      'battles/2027-01-05-b.yaml',
      'battles/2027-01-06-b.yaml',
    ]);
    expect(checkpoint.forces[1].members[1]).toEqual('Voss');
  });

  test('still numbers a recruit who takes a dead name', () => {
    expect(tried(orders('2027-01-07', '{ recruit: Voss }'))?.chronicle.units.has('red/voss-2')).toBe(true);
  });

  test.each([
    ['an entry from before it', orders('2027-01-04', '{ retire: Kessler }')],
    ['a change to someone trimmed', orders('2027-01-07', '{ adjust: xp, of: Voss, by: 1, reason: Late }')],
    [
      'an entry after a battle that it has forgotten',
      { path: 'orders/x.yaml', text: 'force: red\nafter: 2027-01-01-b' },
    ],
    ['a first round, which could renumber earlier battles', { path: 'rounds/1.yaml', text: 'date: 2027-01-07' }],
  ])('declines %s', (_what, file) => {
    expect(tried(file)).toBeUndefined();
    expect(draftContextFor(campaign()).previewer.try(file, watch)?.problems).toEqual([]);
  });

  test('carries on under the amendments in force, and into those to come', () => {
    const amendments = `amendments:
  - { from: 2027-01-02, settings: { scoring: { win: 10 } } }
  - { from: 2027-01-07, settings: { scoring: { win: 100 }, counters: { gold: { for: unit, start: 1 } } } }`;
    const preview = tried({ path: 'battles/2027-01-08-b.yaml', text: 'winner: red\nforces: [red, blue]' }, amendments);
    expect(exportCampaign(preview.chronicle).forces.red.points).toBe(3 + 3 + 5 * 10 + 100);
  });
});

test('every system can be loaded alone', async () => {
  for (const { info, rulebook } of systems) {
    const alone = await loadSystem(info.id);
    expect([alone.info, alone.rulebook]).toEqual([info, rulebook]);
  }
});
