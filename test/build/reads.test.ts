import { hash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkCampaign } from '../../src/build/load/campaign.ts';
import { hasErrors } from '../../src/build/load/problems.ts';
import { readSettings } from '../../src/build/load/settings.ts';
import { keyedData, recalledKey } from '../../src/build/output/fill.ts';
import { digest } from '../../src/build/reads/digest.ts';
import { Recorder } from '../../src/build/reads/recorder.ts';
import { watchedRoutes } from '../../src/build/reads/site.ts';
import { replayCampaign, systems } from '../../src/engine/index.ts';
import { routesOf } from '../../src/site/routes.ts';
import { EXAMPLES, filesIn } from '../support/cli.ts';
import { EDIT_NAMES, edited, editsArbitrary, propertyRuns, startingClub, youngClub } from '../support/edits.ts';
import { SITE_SYSTEMS } from '../support/generate/index.ts';

/** Nothing, if the club has errors. */
function siteOf({ files, settings: text = '' }) {
  const stored = [...files].map(([path, text]) => ({ path, size: () => text.length, read: () => Buffer.from(text) }));
  const { campaign, problems } = checkCampaign({ id: 'front', name: 'front', stored }, systems);
  if (!campaign || hasErrors(problems)) return undefined;
  const { settings } = readSettings({ path: 'site.yaml', text }, 'campaigns');
  return { settings, campaigns: [{ ...campaign, photos: new Map() }], pages: [] };
}

const isRecorded = ({ page }) => page?.inputs;

/**
 * A builder that keeps pages' data where a real one keeps files. Each call rebuilds, checks every recorded page against
 * one made afresh with no recording, and gives the paths of those that it reused, and of those that it made.
 */
function builder() {
  const cache = new Map<string, string>();
  const posted = new Map<string, string>();
  let saved = 'null';
  return (site, label = '') => {
    const { base } = site.settings;
    const cold = new Map(routesOf(site).map(({ path, page }) => [path, page]));
    const recorder = new Recorder();
    recorder.restore(JSON.parse(saved));
    const built = { reused: [], made: [] };
    const routes = watchedRoutes(recorder, site).filter(isRecorded);
    for (const route of routes) {
      let key = recalledKey(route, recorder, base);
      built[cache.has(key) ? 'reused' : 'made'].push(route.path);
      if (!cache.has(key)) {
        const made = keyedData(route, recorder, base);
        key = made.key;
        if (!cache.has(key)) cache.set(key, JSON.stringify(made.data.page));
      }
      const right = cold.get(route.path)();
      if (cache.get(key) !== JSON.stringify(right))
        expect(JSON.parse(cache.get(key)), `${label}: ${route.path}`).toEqual(right);
    }
    // An entry's digest takes the files for what they post, so the replay must never look ahead.
    for (const entry of recorder.ignoring(() => [...routes[0].page.inputs[1].chronicle.entries])) {
      const effects = hash('sha1', JSON.stringify([entry.postings, entry.incidents]));
      expect(effects, `${label}: what ${entry.source.file} posts`).toBe(posted.get(digest(entry)) ?? effects);
      posted.set(digest(entry), effects);
    }
    saved = JSON.stringify(recorder.saved());
    return built;
  };
}

/** Builds one club and then another, and gives the second build. */
function rebuilt(before, after) {
  const build = builder();
  build(siteOf(before));
  return build(siteOf(after));
}

describe('a cached rebuild equals a cold one', { timeout: 3_600_000 }, () => {
  const applied = new Set<string>();

  /** Counts the pages that were reused. */
  async function afterEdits(clubs, edits: number, runs) {
    let reused = 0;
    const property = fc.property(clubs, editsArbitrary(edits), (start, edits) => {
      const build = builder();
      let club = start();
      if (siteOf(club)) build(siteOf(club));
      for (const edit of edits) {
        const next = edited(club, edit);
        const site = siteOf(next);
        // A map can name forces whose rosters are still to come in.
        if (site || edit[0].startsWith('send')) club = next;
        if (!site) continue;
        applied.add(edit[0]);
        reused += build(site, String(edit)).reused.length;
      }
    });
    await fc.assert(property, runs);
    return reused;
  }

  test.each(SITE_SYSTEMS)('in young %s campaigns', async (system) => {
    const clubs = fc.tuple(fc.nat(), fc.integer({ min: 2, max: 8 }), fc.constantFrom(1, 2, 8, 8)).map(
      ([seed, forces, rosters]) =>
        () =>
          youngClub(system, { seed, battles: 4, forces, words: 20, wounds: 3 }, rosters),
    );
    expect(await afterEdits(fc.noBias(clubs), 7, propertyRuns(6, SITE_SYSTEMS.indexOf(system)))).toBeGreaterThan(20);
  });

  // Few forces and many battles, so that ledgers outgrow their pages and the chronicle runs to several.
  test.each(SITE_SYSTEMS)('in mature %s campaigns', async (system) => {
    const clubs = fc.tuple(fc.nat(), fc.integer({ min: 10, max: 45 })).map(
      ([seed, kept]) =>
        () =>
          startingClub(system, { seed, battles: kept + 15, forces: 4, words: 30, wounds: 12 }, kept),
    );
    expect(await afterEdits(fc.noBias(clubs), 6, propertyRuns(2, 10 + SITE_SYSTEMS.indexOf(system)))).toBeGreaterThan(
      20,
    );
  });

  test('and those had every kind of edit', () => expect(EDIT_NAMES.filter((name) => !applied.has(name))).toEqual([]));

  test.each(readdirSync(EXAMPLES))('as %s is taken apart entry by entry', (example) => {
    const files = new Map([...filesIn(join(EXAMPLES, example))].map(([path, bytes]) => [path, String(bytes)]));
    const { entries } = replayCampaign([...files].map(([path, text]) => ({ path, text }))).chronicle;
    // Stories may name those who enlist later, so the facts are left to stand alone.
    for (const [path, text] of files)
      files.set(path, text.replace(/\[\[|<\/?(?:Trooper|Quote)[^>]*>|\]\([^)]*\.mdx?\)/g, ''));
    const build = builder();
    build(siteOf({ files }));
    let reused = 0;
    for (const { kind, source } of entries.toReversed()) {
      if (!['battle', 'orders', 'round'].includes(kind)) continue;
      files.delete(source.file);
      const site = siteOf({ files });
      if (site) reused += build(site, `without ${source.file}`).reused.length;
    }
    expect(reused).toBeGreaterThan(10);
  });
});

describe('a later entry reaches', () => {
  const front = {
    'campaign.yaml': 'title: Front\nsystem: custom\nsettings: { counters: { renown: { for: unit } } }',
    'rosters/red.yaml': 'units: [{ name: First Squad, members: [Kessler, Brandt] }]',
    'rosters/blue.yaml': 'units: [Voss]',
    'battles/2027-01-09.yaml':
      'winner: red\nforces: { red: { units: { kessler: { gives: { renown: 1 } } } }, blue: {} }',
  };
  const afterOrders = (steps: string, more = {}) =>
    rebuilt(
      { files: Object.entries({ ...front, ...more }) },
      { files: Object.entries({ ...front, ...more, 'orders/2027-01-10.yaml': `force: red\nsteps: [${steps}]` }) },
    );

  test('the page of a trooper whose squad it renames, and of no other', () => {
    const { made, reused } = afterOrders('{ rename: First Squad, to: The Old Guard }');
    expect(made).toContain('campaigns/front/forces/red/units/brandt/index.html');
    expect(reused).toContain('campaigns/front/forces/blue/units/voss/index.html');
  });

  test('an old volume of the book, when one of its dead turns out to have lived', () => {
    const battles = Array.from({ length: 101 }, (_, week) => [
      `battles/${new Date(Date.UTC(2025, 0, 1 + 7 * week)).toISOString().slice(0, 10)}.yaml`,
      'winner: red\nforces: { red: {}, blue: {} }',
    ]);
    const death = 'force: red\nsteps: [{ adjust: status, of: Brandt, to: dead, reason: Fever }]';
    const after = (step: string) =>
      afterOrders(step, { ...Object.fromEntries(battles), 'orders/2025-01-02.yaml': death });
    const volume = 'campaigns/front/book/index.html';
    expect(after('{ adjust: renown, of: Kessler, by: 1, reason: Valour }').reused).toContain(volume);
    expect(after('{ adjust: status, of: Brandt, to: active, reason: A slip of the pen }').made).toContain(volume);
  });

  test('a battle whose links it moves, by filling a ledger', () => {
    const praise = (times: number) =>
      `{ adjust: renown, of: Kessler, by: 1, reason: ${'Bravo '.repeat(300)} },`.repeat(times);
    expect(afterOrders(praise(1)).reused).toContain('campaigns/front/battles/2027-01-09/index.html');
    expect(afterOrders(praise(40)).made).toContain('campaigns/front/battles/2027-01-09/index.html');
  });
});

describe('in a long campaign', () => {
  const club = startingClub('warzone', { seed: 1, battles: 130, forces: 20, words: 30, wounds: 4 }, 110);
  const build = builder();
  const madeAfter = (after) => {
    build(siteOf(club));
    return build(siteOf(after));
  };

  test('a new report has few pages made again', () => {
    const { made, reused } = madeAfter(edited(club, ['send in reports', 0]));
    expect(made.length).toBeLessThan(reused.length / 8);
    expect(
      made.filter((path) => /\/(battles|chronicle|book|record|rounds(?!.*gains))\//.test(path)).length,
    ).toBeLessThan(11);
  });

  test('a change to the first story has only the pages that tell it made again', () => {
    const { made } = madeAfter(edited(club, ['add to a story', 0]));
    expect(made.length).toBeLessThan(6);
  });
});

describe.each(SITE_SYSTEMS)('in %s', (system) => {
  const site = siteOf(startingClub(system, { seed: 2, battles: 13, words: 30, wounds: 6 }, 12));

  // A helper that remembered something for the next page would keep its reads from that page's record.
  test('a page reads the same whichever pages were made before it', () => {
    const [forwards, backwards] = ['slice', 'toReversed'].map((order) => {
      const recorder = new Recorder();
      const routes = watchedRoutes(recorder, site)[order]();
      return new Map(routes.map((route) => [route.path, keyedData(route, recorder, '/').key]));
    });
    expect(backwards).toEqual(forwards);
  });

  // Otherwise a page would differ by which thread happened to draw it, or between `build` and `dev`.
  test('every file reaches a worker with the data that it has when nothing is recorded', () => {
    const recorder = new Recorder();
    const sent = watchedRoutes(recorder, site).map((route) => keyedData(route, recorder, '/').data[route.type]);
    expect(JSON.parse(JSON.stringify(sent))).toEqual(routesOf(site).map((route) => route[route.type]()));
  });
});
