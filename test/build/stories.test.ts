import { deserialize, serialize } from 'node:v8';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkCampaign } from '../../src/build/load/campaign.ts';
import { digestAsJson } from '../../src/build/reads/digest.ts';
import { StoryRecall } from '../../src/build/resume/stories.ts';
import { systems } from '../../src/engine/index.ts';
import { edited, editsArbitrary, propertyRuns, startingClub } from '../support/edits.ts';

/** Checks as a build would, and holds each result to one with nothing stored. Gives how many stories it did not read. */
function builder() {
  let saved;
  const drawer = {
    load: () => saved,
    save(stories) {
      saved = deserialize(serialize(stories));
    },
  };
  return (files: Iterable<[string, string]>, label = '') => {
    const stored = [...files].map(([path, text]) => ({ path, size: () => text.length, read: () => Buffer.from(text) }));
    const recall = new StoryRecall(drawer);
    const [recalled, cold] = [{ readStory: recall.read }, {}].map((options) => {
      const { campaign, problems, pictures } = checkCampaign({ id: 'front', name: 'front', stored }, systems, options);
      const stories = [...(campaign?.stories.values() ?? [])];
      return { problems, pictures, digests: stories.map(digestAsJson), stories: JSON.stringify(stories) };
    });
    expect(JSON.stringify(recalled), label).toBe(JSON.stringify(cold));
    recall.store(1);
    return recall.recalled;
  };
}

test.each(['warzone', 'mordheim'])('recalled stories are those of a cold run in %s, after any edits', (system) => {
  fc.assert(
    fc.property(fc.noBias(fc.nat(9999)), editsArbitrary(6), (seed, edits) => {
      let club = startingClub(system, { seed, battles: 12, words: 80 }, 7);
      const build = builder();
      build(club.files);
      club = edited(club, ['send in reports', seed]);
      expect(build(club.files, 'new reports')).toBeGreaterThan(0);
      for (const edit of edits) {
        club = edited(club, edit);
        build(club.files, edit.join(' '));
      }
    }),
    propertyRuns(4, 1),
  );
});

describe('a story whose text is unchanged', () => {
  const report = (day: string, story: string) => `---\ndate: ${day}\nforces: [Red, Blue]\nwinner: Red\n---\n${story}\n`;
  const league = {
    'campaign.yaml': 'system: custom\n',
    'rosters/red.yaml': 'name: Red\nunits:\n  - name: Biscuit\n',
    'rosters/blue.yaml': 'name: Blue\n',
    'battles/a.md': report('2027-01-09', '[[Biscuit]] ran. ![The ford](ford.jpg) [Earlier](first.yaml)'),
    'battles/ford.jpg': 'a photo',
    'battles/first.yaml': 'date: 2027-01-02\nforces: [Red, Blue]\nwinner: Blue\n',
  };

  function recalledAfter(changes) {
    const build = builder();
    build(Object.entries(league));
    return build(Object.entries({ ...league, ...changes }).filter(([, text]) => text !== undefined));
  }

  test.each([
    ['nothing', {}],
    ['a new report', { 'battles/b.md': report('2027-01-16', 'Rain.') }],
    ['a new trooper', { 'rosters/blue.yaml': 'name: Blue\nunits:\n  - name: Crumb\n' }],
  ])('is not read again after %s', (_name, changes) => expect(recalledAfter(changes)).toBe(1));

  test.each([
    ['its trooper is gone', { 'rosters/red.yaml': 'name: Red\n' }],
    ['its trooper has a namesake', { 'rosters/blue.yaml': 'name: Blue\nunits:\n  - name: Biscuit\n' }],
    ['its photo is gone', { 'battles/ford.jpg': undefined }],
    ['the report that it links to is gone', { 'battles/first.yaml': undefined }],
  ])('is read again once %s', (_name, changes) => expect(recalledAfter(changes)).toBe(0));
});
