import { describe, expect, it, vi } from 'vitest';
import { diffMarkdown } from '../../src/cli/diff/markdown.ts';
import { run } from '../../src/engine/replay/run.ts';
import { writeFiles } from '../support/cli.ts';
import { GENERATED_SYSTEMS, generateCampaign } from '../support/generate/index.ts';
import { changesOf, diffOf, flagsOf, MARSH, repository } from './support.ts';

vi.mock('../../src/engine/replay/run.ts', { spy: true });

const FORD = 'battles/2027-01-09-ford.mdx';
const MILL = { 'battles/2027-01-16-mill.yaml': 'title: The Mill\nforces: [blue, green]\nwinner: green\n' };
const orders = (steps, force = 'red') => ({ 'orders/2027-01-20-x.yaml': `force: ${force}\nsteps:\n  - ${steps}\n` });

describe('a new report', () => {
  it('gives its result, the table, and who was hurt, from a single replay', async () => {
    vi.mocked(run).mockClear();
    const report =
      'winner: green\nforces:\n  green: {}\n  blue: { units: { odo: { rolls: { injury: 1 } }, pip: { rolls: { injury: 2 } } } }\n';
    const found = await diffOf({ 'battles/2027-01-16 Мельница.yaml': report }, 'Blue-Plays');
    expect(run).toHaveBeenCalledOnce();
    expect(found).toMatchObject({ flags: [], today: [], confirm: [{ name: 'Green', player: 'Kit' }] });
    expect(found.entries).toMatchObject([{ status: 'added', result: 'Green beat Blue' }]);
    expect(changesOf(found.entries[0].affected)).toEqual(
      expect.arrayContaining(['Green gold 100 > 130', 'Odo fallen', 'Pip stats 4 > 3']),
    );
    expect(found.table.moves).toMatchObject([
      { force: 'green', before: { rank: 2, score: 0 }, after: { rank: 1, score: 3 } },
      { force: 'blue', before: { rank: 2, score: 0 }, after: { rank: 3, score: 0 } },
    ]);
  });

  it('needs no second look when it is sent in late and changes nothing else', async () => {
    const found = await diffOf({ 'battles/2027-01-02-early.yaml': 'forces: [blue, green]\nwinner: blue\n' });
    expect(found).toMatchObject({
      flags: [],
      entries: [{ status: 'added' }],
      confirm: [{ force: 'blue' }, { force: 'green' }],
    });
    expect(found.table.moves[0]).toMatchObject({ force: 'blue', before: { rank: 2 }, after: { rank: 1 } });
  });

  it('is new, not a correction, when it fills in a fixture', async () => {
    const [path] = Object.keys(MILL);
    const found = await diffOf(MILL, undefined, { ...MARSH, [path]: 'scheduled: true\nforces: [blue, green]\n' });
    expect(found).toMatchObject({ flags: [], entries: [{ status: 'added' }] });
  });

  it('is compared with where its branch began, not with what main has gained since', async () => {
    const { commit, git, diff } = repository();
    commit(orders('{ advance: grim, stat: WS }'), 'mine');
    git('switch', 'main');
    commit(MILL);
    git('switch', 'mine');
    expect((await diff()).campaigns).toMatchObject([{ flags: [], entries: [{ kind: 'orders' }] }]);
  });

  it.each(GENERATED_SYSTEMS)('in %s reads the same from one replay as from two', async (system) => {
    const files = generateCampaign(system, { seed: 3, battles: 8 }).files.map(({ path, text }) => [path, text]);
    const { write, diff } = repository(Object.fromEntries(files.slice(0, -2)));
    write(Object.fromEntries(files.slice(-2)));
    const [quick] = (await diff()).campaigns;
    const [path, text] = files.find(([path]) => path === 'campaign.yaml');
    write({ [path]: `${text}\n# Only a comment.\n` });
    const [full] = (await diff()).campaigns;
    expect(quick.entries).toHaveLength(2);
    expect(full.flags.filter(({ kind }) => kind !== 'rules')).toEqual(quick.flags);
    expect([full.entries, full.table]).toEqual([quick.entries, quick.table]);
  });
});

describe('a second look', () => {
  it('shows a corrected result and all that follows from it', async () => {
    const later = { 'battles/2027-01-16-mill.yaml': 'title: The Mill\nforces: [blue, green]\nwinner: blue\n' };
    const correction =
      '---\ntitle: The Ford\nwinner: draw\nforces:\n  red: {}\n  blue: { units: { odo: { rolls: { injury: 1 } } } }\n---\n';
    const found = await diffOf({ [FORD]: correction }, 'red-plays', { ...MARSH, ...later });
    expect(flagsOf(found)).toEqual([
      `[edited] ${FORD} Changes the facts of The Ford, already on record. Was: Red beat Blue, 9 January 2027 Now: Red and Blue fought to a draw, 9 January 2027 Blue, Odo, rolls, injury: now 1`,
      '[later] 1 other entry now comes out differently. The Mill (battles/2027-01-16-mill.yaml)',
    ]);
    expect(changesOf(found.today)).toEqual(
      expect.arrayContaining(['Red points 3 > 1', 'Red gold 130 > 100', 'Grim xp 3 > 0', 'Odo xp 3 > 0']),
    );
    expect(found.confirm).toMatchObject([{ github: ['blue-plays'] }]);
  });

  it('tells a reworded story from a changed result', async () => {
    const found = await diffOf({ [FORD]: `${MARSH[FORD]}And then it snowed.\n` });
    expect(flagsOf(found)).toEqual([`[edited] ${FORD} Edits The Ford, but none of its figures.`]);
    expect(found).toMatchObject({ entries: [], today: [], confirm: [] });
  });

  it.each([null, MARSH[FORD].replace('---\n', '---\ndraft: true\n')])(
    'notices a battle deleted or hidden',
    async (text) => {
      const found = await diffOf({ [FORD]: text }, 'blue-plays');
      expect(flagsOf(found)[0]).toMatch(/^\[removed\] .*Takes The Ford off the record/);
      expect(changesOf(found.today)).toContain('Red points 3 > 0');
      expect(found.confirm).toMatchObject([{ force: 'red' }]);
    },
  );

  it('shows changed rules, and what they do to past battles', async () => {
    const found = await diffOf({ 'campaign.yaml': `${MARSH['campaign.yaml']}  scoring: { win: 7 }\n` });
    expect(flagsOf(found)).toEqual([
      expect.stringMatching(/^\[rules\] campaign.yaml .*Now: .*7.*Was: .*3/),
      expect.stringMatching(/^\[later\] .*The Ford/),
    ]);
    expect(changesOf(found.today)).toContain('Red points 3 > 7');
  });

  it('shows a last day that is still to come', async () => {
    const found = await diffOf({ 'campaign.yaml': `${MARSH['campaign.yaml']}ended: 2027-06-01\n` });
    expect(flagsOf(found)).toEqual([expect.stringMatching(/^\[rules\] .*Now: .*1 June 2027/)]);
  });

  it('lists new adjustments and waivers with their reasons, but not old ones again', async () => {
    const [[path, text]] = Object.entries(
      orders(
        '{ adjust: gold, by: 50, reason: Found it }\n  - { advance: grim, stat: WS, times: 2 }\nwaive: { overspent: On credit }',
      ),
    );
    expect((await diffOf({ [path]: text })).flags).toMatchObject([
      { kind: 'adjustment', file: path, line: 3, details: ['Reason: Found it'] },
      { kind: 'waiver', file: path, line: 5, details: ['Reason: On credit'] },
    ]);
    expect((await diffOf({ [path]: `# Note\n${text}` }, undefined, { ...MARSH, [path]: text })).flags).toMatchObject([
      { kind: 'edited' },
    ]);
  });

  it('flags what the author does to forces that are not theirs', async () => {
    const found = await diffOf({ ...MILL, ...orders('{ retire: odo }', 'blue') }, 'red-plays');
    expect(flagsOf(found)).toEqual([
      '[author] battles/2027-01-16-mill.yaml red-plays is not listed as speaking for Blue or Green.',
      '[author] orders/2027-01-20-x.yaml red-plays is not listed as speaking for Blue.',
    ]);
  });

  it('gives no say to an author who adds their own login to a roster', async () => {
    const roster = MARSH['rosters/blue.yaml'].replace('blue-plays', 'mallory');
    const found = await diffOf({ 'rosters/blue.yaml': roster, ...MILL }, 'mallory');
    expect(found.flags.map(({ kind }) => kind)).toEqual(['roster', 'author', 'author']);
    expect(found.flags[0].details).toEqual(['Github: blue-plays → mallory']);
    expect(found.confirm[0].github).toEqual(['blue-plays']);
  });

  it('lists files outside the campaigns', async () => {
    const { root, diff } = repository();
    writeFiles(root, { '.github/workflows/x.yml': '', '.gitignore': 'dist\n', 'dist/ignored.html': '' });
    const found = await diff();
    expect(found.campaigns).toEqual([]);
    expect(flagsOf(found)).toEqual([
      '[outside] .github/workflows/x.yml Adds a file outside the campaigns.',
      '[outside] .gitignore Edits a file outside the campaigns.',
    ]);
  });
});

describe('an awkward base', () => {
  it('has no campaigns', async () => {
    expect(await diffOf(MARSH, undefined, {})).toMatchObject({ status: 'added', entries: [{ title: 'The Ford' }] });
  });

  it('has errors that the change mends', async () => {
    const found = await diffOf({ [FORD]: MARSH[FORD] }, undefined, { ...MARSH, [FORD]: '---\nforces: [red\n---\n' });
    expect(found.flags.map(({ kind }) => kind)).toEqual(['base', 'edited']);
    expect(found.entries).toMatchObject([{ status: 'edited', result: 'Red beat Blue' }]);
  });

  it('has a file too large to read, before one that is not', async () => {
    const found = await diffOf({ 'battles/0.yaml': null, [FORD]: null }, undefined, {
      ...MARSH,
      'battles/0.yaml': '#'.repeat(3e6),
    });
    expect(found.flags.map(({ kind }) => kind)).toEqual(['base', 'removed', 'removed']);
  });

  it('has a campaign that the change removes', async () => {
    expect(await diffOf({ '.': null })).toMatchObject({ id: 'marsh', status: 'removed', flags: [{ kind: 'removed' }] });
  });

  it.each(['nowhere', '--output=x'])('is not a commit: %s', async (ref) => {
    await expect(repository().diff(undefined, ref)).rejects.toThrow(/git knows no commit/);
  });
});

it('keeps a long report within its size, with what matters first', async () => {
  const battles = Array.from({ length: 200 }, (_, at) => [
    `battles/${2028 + at}-01-01.yaml`,
    'title: 武蔵\nforces: [red, blue]\nwinner: red\n',
  ]);
  const { write, diff } = repository();
  write({ ...Object.fromEntries(battles), ...orders('{ adjust: gold, by: 1, reason: Why not }') });
  const markdown = diffMarkdown(await diff(), 5000);
  expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(5000);
  expect(markdown).toMatch(/Why not.*<\/details>\s+\d+ more lines are left out/s);
});
