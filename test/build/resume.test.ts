import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import * as fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { prepareNextRun, Resumer, saveReplay } from '../../src/build/resume/resumer.ts';
import { shelfIn } from '../../src/build/resume/shelf.ts';
import { replayCampaign } from '../../src/engine/index.ts';
import { EXAMPLES, filesIn, scratchFolder } from '../support/cli.ts';
import { edited, editsArbitrary, propertyRuns, startingClub } from '../support/edits.ts';
import { GENERATED_SYSTEMS, generateCampaign } from '../support/generate/index.ts';

const EAGER = { recent: 1, worthStoring: 1 };

/** Everything that a run gives, with maps in their order, and every posting in words. */
const written = (replayed) =>
  JSON.stringify(replayed, (key, value) => {
    if (key === 'wording') return String(value);
    return value instanceof Map || value instanceof Set ? [...value] : value;
  });

/** Runs as a build would, and holds each result to a cold run's. Gives how many entries were not replayed. */
function builder(prepares = false) {
  let saved;
  const shelf = {
    load: () => saved,
    save(replay) {
      // Between builds it is a file, while dev holds on to it.
      saved = prepares ? replay : deserialize(serialize(replay));
    },
  };
  return (files: Iterable<[string, string]>, label = '') => {
    const sources = [...files].map(([path, text]) => ({ path, text }));
    const shortcut = new Resumer(shelf, EAGER);
    const [resumed, cold] = [{ shortcut }, {}].map((options) =>
      written(replayCampaign(sources, undefined, { ...options, checkpoint: 1 })),
    );
    saveReplay(shelf);
    if (resumed !== cold) expect(JSON.parse(resumed), label).toEqual(JSON.parse(cold));
    expect(resumed === cold, `${label}: the order of keys`).toBe(true);
    if (prepares) prepareNextRun(shelf);
    return shortcut.skipped;
  };
}

describe('a resumed run gives exactly what a cold one does', { timeout: 3_600_000 }, () => {
  test.each(GENERATED_SYSTEMS)('in %s, after any edits, valid or not', (system) => {
    fc.assert(
      fc.property(fc.noBias(fc.nat(9999)), editsArbitrary(6), (seed, edits) => {
        let club = startingClub(system, { seed, battles: 16, words: 5 }, 9);
        const build = builder(seed % 2 === 0);
        build(club.files);
        club = edited(club, ['send in reports', seed]);
        expect(build(club.files, 'new reports')).toBeGreaterThan(0);
        for (const edit of edits) {
          club = edited(club, edit);
          build(club.files, edit.join(' '));
        }
      }),
      propertyRuns(2, 1),
    );
  });

  test('in the examples, as their files come in day by day', () => {
    const all = [...filesIn(EXAMPLES)].filter(([path]) => /\.(?:ya?ml|mdx?)$/.test(path));
    let skipped = 0;
    for (const [name, own] of Map.groupBy(all, ([path]) => path.split('/')[0])) {
      const files = own.map(([path, text]): [string, string] => [path.slice(name.length + 1), String(text)]);
      const dayOf = (path) => /\d{4}-\d\d-\d\d/.exec(path)?.[0] ?? '';
      const build = builder(true);
      for (const day of new Set(files.map(([path]) => dayOf(path)).sort()))
        skipped += build(
          files.filter(([path]) => dayOf(path) <= day),
          `${name} on ${day}`,
        );
    }
    expect(skipped).toBeGreaterThan(100);
  });
});

describe('a stored replay', () => {
  const game = (day: string, more = '') => `date: ${day}\nforces: [Red, Blue]\nwinner: Red\n${more}`;
  const league = {
    'campaign.yaml': 'system: custom\n',
    'rosters/red.yaml': 'name: Red\n',
    'rosters/blue.yaml': 'name: Blue\n',
    'battles/a.md': `---\n${game('2027-01-02')}---\nThe first.\n`,
    'battles/b.yaml': game('2027-01-09'),
    'battles/c.yaml': game('2027-01-16'),
    'battles/d.yaml': game('2027-01-23'),
  };

  function skippedAfter(changes, first = {}) {
    const build = builder();
    build(Object.entries({ ...league, ...first }));
    return build(Object.entries({ ...league, ...first, ...changes }).filter(([, text]) => text !== undefined));
  }

  test.each([
    ['a new report', { 'battles/e.yaml': game('2027-01-30') }],
    ['a correction to the latest', { 'battles/d.yaml': game('2027-01-23').replace('winner: Red', 'winner: Blue') }],
    ['a broken new report', { 'battles/e.yaml': game('2027-01-30').replace('winner: Red', 'winner: Green') }],
    ['a report that makes an old date look far', { 'battles/d.yaml': game('2029-01-23') }],
  ])('is used after %s', (_name, changes) => expect(skippedAfter(changes)).toBe(3));

  test.each([
    ['a correction to an old report', { 'battles/b.yaml': game('2027-01-09').replace('winner: Red', 'winner: Blue') }],
    ['a deletion', { 'battles/b.yaml': undefined }],
    ['a back-dated report', { 'battles/e.yaml': game('2027-01-05') }],
    ['a second report of its last day', { 'battles/e.yaml': game('2027-01-16') }],
    ['a report with no date', { 'battles/e.yaml': 'forces: [Red, Blue]\nwinner: Red\n' }],
    ['a new roster', { 'rosters/green.yaml': 'name: Green\n' }],
    ['a change of rules', { 'campaign.yaml': 'system: custom\nsettings: { scoring: { win: 5 } }\n' }],
    ['a change of system', { 'campaign.yaml': 'system: warzone\n' }],
    ['a round that takes in old games', { 'rounds/1.yaml': 'date: 2027-01-01\n' }],
  ])('is not used after %s', (_name, changes) => expect(skippedAfter(changes)).toBe(0));

  test('keeps the warnings of the files that it stands for', () => {
    const warned = {
      'battles/a.md': `---\n${game('2027-01-02')}---\nwinner: Blue\n`,
      'battles/b.yaml': game('2027-01-09', 'waive: { same-day: Why not }\n'),
    };
    expect(skippedAfter({ 'battles/e.yaml': game('2027-01-30') }, warned)).toBe(3);
  });

  test('is not made of a campaign with an error', () => {
    const broken = { 'battles/b.yaml': game('2027-01-09').replace('winner: Red', 'winner: Green') };
    expect(skippedAfter({}, broken)).toBe(0);
  });
});

describe('the file', () => {
  afterEach(() => vi.unstubAllEnvs());

  const { files } = generateCampaign('custom', { seed: 1, battles: 8, words: 5 });
  function skippedWith(cache: string, home: string, writable = false) {
    vi.stubEnv('XDG_CACHE_HOME', home);
    const { replay } = shelfIn(cache, 'front', writable);
    const shortcut = new Resumer(replay, EAGER);
    replayCampaign(files, undefined, { shortcut });
    saveReplay(replay);
    return shortcut.skipped;
  }

  test('is written only by a command that may write', () => {
    const [cache, home] = [scratchFolder({}), scratchFolder({})];
    skippedWith(cache, home);
    expect([existsSync(join(cache, 'replays')), existsSync(join(home, 'campaign-chronicle'))]).toEqual([false, false]);
  });

  test('is believed only where it was made, and only if it is whole', () => {
    const [ours, theirs, home, elsewhere] = [0, 1, 2, 3].map(() => scratchFolder({}));
    skippedWith(ours, home, true);
    expect(skippedWith(ours, home)).toBeGreaterThan(0);

    const file = join(ours, 'replays/front');
    const bytes = readFileSync(file);
    bytes[bytes.length >> 1] ^= 1;
    writeFileSync(file, bytes);
    expect(skippedWith(ours, home)).toBe(0);

    // As a pull request might commit it.
    skippedWith(theirs, elsewhere, true);
    cpSync(join(theirs, 'replays/front'), file);
    expect([skippedWith(ours, home), skippedWith(ours, elsewhere) > 0]).toEqual([0, true]);
  });
});
