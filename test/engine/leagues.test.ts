import { describe, expect, test } from 'vitest';
import { exportCampaign, postingAt, replayCampaign, systems } from '../../src/engine/index.ts';
import { Previewer } from '../../src/engine/preview/previewer.ts';
import { watch } from '../../src/engine/preview/watch.ts';
import { chronicleOf, codesOf, filesOf, problemsOf, stateOf } from '../support/campaign.ts';

/** A campaign of some forces, with each of `files` as `path: text`. */
function league(files: Record<string, string>, { settings = '{}', system = 'custom', more = '' } = {}) {
  const rosters = ['red', 'blue', 'green', 'amber'].map((id) => [`rosters/${id}`, 'units: [Tavi]']);
  const all = {
    campaign: `system: ${system}\nsettings: ${settings}\n${more}`,
    ...Object.fromEntries(rosters),
    ...files,
  };
  return Object.entries(all).map(([path, text]) => ({ path: `${path}.yaml`, text: String(text) }));
}

const game = (day: number, winner: string, loser: string, more = '') =>
  `{ date: 2027-01-${String(day).padStart(2, '0')}, winner: ${winner}, forces: [${winner}, ${loser}], ${more} }`;
const fixture = (forces: string, more = '') => `{ scheduled: true, forces: [${forces}], ${more} }`;
const ENDED = { more: 'ended: 2027-02-01' };
const DIVIDED = {
  'rosters/red': 'division: Division 10',
  'rosters/blue': 'division: division 10',
  'rosters/green': 'division: Division 2',
  'rosters/amber': 'division: Division 2',
};

describe('outside the league', () => {
  const settings = `
  counters: { gold: { for: force } }
  awards:
    - { when: won, for: force, gives: { points: 1, gold: 5 }, owes: prize }
    - { when: won, for: unit, gives: { points: 1, scored: 1 } }
    - { when: won, for: force, if: 'battle.stage = "friendly"', gives: { gold: 100 } }
  thresholds: { rich: { counter: gold, at: [5, 106], gives: { points: 10 } } }
  tables: { prize: { dice: d6, rows: [{ roll: 1-6, name: Cup, gives: { points: 100, gold: 1 } }] } }`;

  test('no rule pays the table, even by a late roll or a threshold, and a typed gift does', () => {
    const chronicle = chronicleOf(
      league(
        {
          'battles/a':
            '{ date: 2027-01-01, stage: friendly, winner: red, forces: { red: { score: 4, gives: { points: 0.5 } }, blue: {} } }',
          'orders/a': '{ force: red, after: a, steps: [{ roll: prize, is: 3 }] }',
        },
        { settings },
      ),
    );
    expect(exportCampaign(chronicle).forces.red).toMatchObject({
      points: 0.5,
      gold: 106,
      played: 0,
      won: 0,
      scored: 0,
    });
    expect(chronicle.forces.get('red').history.get('points')[0].working).toBe(
      'Beat Blue, but a friendly does not count in the table',
    );
  });

  test.each(['head-to-head', 'opponents'])('%s hears of no friendly and no bye', (tieBreak) => {
    const { forces } = stateOf(
      league(
        {
          'battles/a': game(1, 'red', 'blue', 'stage: friendly'),
          'battles/b': '{ date: 2027-01-02, bye: true, forces: [red] }',
          'battles/c': game(3, 'blue', 'green'),
        },
        { settings: `{ ranking: [points, ${tieBreak}] }` },
      ),
    );
    expect([forces.red.rank, forces.blue.rank]).toEqual([1, 1]);
  });

  test("a battle's stage outranks its round's, which it may name before the round opens", () => {
    const { battles } = stateOf(
      league({
        'rounds/1': 'date: 2027-01-01',
        'rounds/2': '{ date: 2027-01-10, stage: knockout }',
        'battles/early': game(2, 'red', 'blue', 'round: 2'),
        'battles/own': game(11, 'red', 'blue', 'stage: league'),
        'battles/dated': game(12, 'red', 'blue'),
      }),
    );
    expect([battles.early.stage, battles.own.stage, battles.dated.stage]).toEqual(['knockout', 'league', 'knockout']);
  });

  test('casualties in a Blood Bowl play-off leave the last tie-break alone', () => {
    const report = (stage) =>
      `{ date: 2027-01-01, stage: ${stage}, winner: red, forces: { red: { units: { tavi: { deeds: { cas: 2 } } } }, blue: {} } }`;
    const casualties = (stage) =>
      exportCampaign(replayCampaign(league({ 'battles/a': report(stage) }, { system: 'blood-bowl-2025' })).chronicle)
        .forces.red['team-cas'];
    expect(['league', 'knockout'].map(casualties)).toEqual([2, 0]);
  });
});

describe('a final', () => {
  const files = { 'battles/a': game(1, 'red', 'blue'), 'battles/cup': game(2, 'blue', 'red', 'stage: final') };

  test('names the champion at once, and the winner once the campaign has ended', () => {
    const open = chronicleOf(league(files));
    expect([open.champions, open.winners, open.finished]).toEqual([['blue'], [], false]);
    expect(open.notes[0]).toEqual({ kind: 'verdict', text: 'Blue won the final, and the title.' });
    expect(stateOf(league(files, ENDED))).toMatchObject({ winners: ['blue'], forces: { red: { rank: 1 } } });
  });

  test('may be one of several, or be won by allies', () => {
    const pairs =
      '{ date: 2027-01-03, stage: final, winner: green, forces: { green: {}, amber: { side: green }, red: {} } }';
    expect(stateOf(league({ ...files, 'battles/pairs': pairs }, ENDED)).winners).toEqual(['amber', 'blue', 'green']);
  });

  test.each(['draw', '[red, blue]'])('cannot be won by %s', (winner) => {
    const report = `{ date: 2027-01-01, stage: final, winner: ${winner}, forces: [red, blue] }`;
    expect(codesOf(league({ 'battles/a': report }))).toEqual(['battles/a.yaml:1 impossible']);
  });
});

describe('a bye', () => {
  const bye = (more = '', side = '') => `{ date: 2027-01-09, bye: true, forces: { red: { ${side} } }, ${more} }`;

  test.each(['custom', 'warzone', 'chronopia-veterans', 'mordheim'])('in %s is played and won by nobody', (system) => {
    const files = league({ 'battles/a': bye() }, { system, settings: '{ scoring: { bye: 2 } }' });
    const { postings, title } = replayCampaign(files).chronicle.entries.at(-1);
    expect(title).toBe('A bye for Red');
    expect(postings.filter(({ track }) => track !== 'rank').map(({ track, after }) => `${track} ${after}`)).toEqual([
      'played 1',
      'won 1',
      'points 2',
    ]);
  });

  test('obeys its stage, and takes its steps', () => {
    const { forces, units } = stateOf(league({ 'battles/a': bye('stage: knockout', 'steps: [{ retire: tavi }]') }));
    expect([forces.red.played, forces.red.points, units['red/tavi'].status]).toEqual([0, 0, 'retired']);
  });

  test.each([
    [bye('winner: red'), 'impossible'],
    [bye('forfeit: true'), 'impossible'],
    [bye('', 'units: { tavi: { fell: true } }'), 'impossible'],
    [bye('', 'score: 3'), 'no-effect'],
    ['{ date: 2027-01-09, bye: true, forces: [red, blue] }', 'impossible'],
    ['{ date: 2027-01-09, bye: true, forces: { crows: { visitor: true } } }', 'impossible'],
    ['{ date: 2027-01-09, bye: true }', 'missing'],
  ])('%s is %s', (report, code) => {
    expect(codesOf(league({ 'battles/a': report }))).toEqual([`battles/a.yaml:1 ${code}`]);
  });

  test('is not paid twice for being sent twice', () => {
    expect(codesOf(league({ 'battles/a': bye(), 'battles/b': bye() }))).toEqual(['battles/b.yaml:1 duplicate-report']);
  });
});

describe('divisions', () => {
  const files = { ...DIVIDED, 'battles/a': game(1, 'red', 'blue'), 'battles/b': game(2, 'green', 'amber') };

  test('match as names do, stand in order of name, and each have a first', () => {
    const chronicle = chronicleOf(league(files, ENDED));
    expect(chronicle.divisions).toEqual(['Division 2', 'division 10']);
    expect(chronicle.standings).toEqual(['green', 'amber', 'red', 'blue']);
    expect(chronicle.winners).toEqual(['green', 'red']);
    expect(postingAt(chronicle.forces.get('amber'), 'rank').working).toMatch(/^2nd in Division 2\. Below Green/);
  });

  test('hold in a table that is counted again for a late game', () => {
    const { rounds } = chronicleOf(
      league({
        ...DIVIDED,
        'battles/a': game(1, 'red', 'blue', 'round: 1'),
        'battles/b': game(2, 'blue', 'red', 'round: 2'),
        'battles/c': game(3, 'green', 'amber', 'round: 1'),
      }),
    );
    const places = [...rounds[0].close.recount.places].map(([id, { rank }]) => `${id} ${rank}`);
    expect(places).toEqual(['green 1', 'amber 2', 'red 1', 'blue 2']);
  });

  test('are for every roster or none', () => {
    expect(codesOf(league({ ...DIVIDED, 'rosters/blue': 'name: Blue' }))).toEqual(['rosters/blue.yaml:1 missing']);
  });
});

describe('a fixture', () => {
  const titles = (files) => chronicleOf(league(files)).fixtures.map(({ title }) => title);
  const cup = { 'battles/cup': fixture('{ winner-of: semi }, { loser-of: semi }', 'stage: final') };

  test('names a winner and a loser once their battle is played', () => {
    expect(titles({ ...cup, 'battles/semi': fixture('red, blue') })[1]).toBe(
      'Winner of Red vs Blue vs Loser of Red vs Blue',
    );
    expect(titles({ ...cup, 'battles/semi': game(1, 'blue', 'red') })).toEqual(['Blue vs Red']);
  });

  test('names a place once that division has no league game left, and one force holds it', () => {
    const places = '{ rank: 1, division: division 10 }, { rank: 1, division: Division 2 }';
    const files = { ...DIVIDED, 'battles/cup': fixture(places, 'stage: final'), 'battles/a': game(1, 'red', 'blue') };
    expect(titles(files)).toEqual(['Red vs 1st in Division 2']);
    expect(titles({ ...files, 'battles/z': fixture('red, blue') })[1]).toBe('1st in division 10 vs 1st in Division 2');
    expect(titles({ ...files, 'battles/b': game(2, 'blue', 'red') })).toEqual([
      '1st in division 10 vs 1st in Division 2',
    ]);
  });

  test('leaves the list when the force that earned its place withdraws', () => {
    const orders = '{ force: blue, date: 2027-01-05, steps: [{ withdraw: Moved away }] }';
    const { chronicle, problems } = replayCampaign(
      league({ ...cup, 'battles/semi': game(1, 'blue', 'red'), 'orders/a': orders }),
    );
    expect([chronicle.fixtures, problems.map(({ code }) => code)]).toEqual([[], ['no-effect']]);
  });

  test.each([
    [fixture('{ winner-of: nothing }, red'), 'unknown-name'],
    [fixture('{ winner-of: a }, red'), 'bad-order'],
    [fixture('{ rank: 1 }, red'), 'missing'],
    [fixture('{ rank: 1, division: East }, red'), 'unknown-name'],
    [fixture('{ rank: 0, division: Division 2 }, red'), 'bad-value'],
    [fixture('{ rank: 3, division: Division 2 }, red'), 'no-effect'],
    [fixture('{ division: Division 2 }, red'), 'impossible'],
    ['{ date: 2027-01-09, winner: red, forces: [red, { rank: 1, division: Division 2 }] }', 'impossible'],
  ])('%s is %s', (report, code) => {
    expect(codesOf(league({ ...DIVIDED, 'battles/a': report }))).toEqual([`battles/a.yaml:1 ${code}`]);
  });

  test('reaches the form with its forces filled in, from before a checkpoint too', () => {
    const later = Object.fromEntries([20, 21, 22].map((day) => [`battles/${day}`, game(day, 'green', 'amber')]));
    const rounds = { 'rounds/1': '{ date: 2027-01-01, stage: knockout }' };
    const files = league({ ...cup, ...rounds, 'battles/semi': game(1, 'blue', 'red'), ...later });
    const custom = systems.find(({ info }) => info.id === 'custom');
    const { fixtures, entry } = new Previewer(custom, files)
      .from('2027-01-22')
      .try({ path: 'battles/new.yaml', text: game(25, 'red', 'green') }, watch);
    expect(fixtures[0].facts).toMatchObject({ stage: 'final', forces: { blue: {}, red: {} } });
    expect(entry).toMatchObject({ stage: 'knockout' });
  });
});

test.each(['chronopia', 'immoren'])('%s says that it has no leagues', (system) => {
  const problems = problemsOf(
    filesOf(`
      -- campaign.yaml --
      system: ${system}
      settings: { scoring: { bye: 1 } }
      -- rosters/red.yaml --
      division: North
      -- rounds/1.yaml --
      stage: final
      -- battles/a.yaml --
      { stage: final, bye: true, scheduled: true, forces: [red, { rank: 1 }] }
    `),
  );
  expect(problems.filter(({ message }) => message.includes('no stages, byes or divisions'))).toHaveLength(6);
});
