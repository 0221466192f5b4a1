import { expect, test } from 'vitest';
import { exportCampaign, systems } from '../../src/engine/index.ts';
import { Previewer } from '../../src/engine/preview/previewer.ts';
import { watch } from '../../src/engine/preview/watch.ts';
import { readStories } from '../../src/story/index.ts';
import { campaignOf, dataOf, siteOf } from '../site/support/publish.ts';
import { chronicleOf, codesOf, filesOf, stateOf } from '../support/campaign.ts';

const MARSH = `-- campaign.yaml --
system: custom
settings:
  counters: { xp: { for: unit, start: 1 } }
  awards: [{ when: won, for: unit, gives: { xp: 6 } }]
  figures: { heads: { for: force, is: count(models > 0) } }
  advances: { AG: { costs: { xp: 3 } } }
  actions: { train: { for: unit, once: battle, gives: { xp: 1 } }, gamble: { for: unit, owes: injury } }
  tables: { injury: { dice: d6, rows: [{ roll: 1-6, name: Bad leg, stats: { MA: -1 }, misses: 1 }] } }
-- index.md --
Everyone wants [[Wick]].
-- rosters/red.yaml --
units: [Troll, { name: Wick, cost: 20, stats: { AG: 3, MA: 6 }, equipment: [Club], bio: "A friend of [[Troll]]." }]
-- rosters/blue.yaml --
units: [{ name: Crew, members: [Grub] }]
-- battles/2027-01-01-ford.yaml --
{ title: The Ford, winner: red, forces: { red: {}, blue: {} } }
`;
const orders = (day, force, ...steps) =>
  `-- orders/2027-01-0${day}-${force}.yaml --\n{ force: ${force}, steps: [${steps.map((step) => `{ ${step} }`)}] }\n`;
const LIFE = orders(2, 'red', 'advance: wick, stat: AG', 'do: gamble, of: wick, rolls: { injury: 1 }');
const moved = (where = 'to: blue') => MARSH + LIFE + orders(3, 'red', `transfer: wick, ${where}`);

test.each([
  ['to: blue', null],
  ['into: blue', null],
  ['into: blue/crew', 'crew'],
  ['to: blue, into: crew', 'crew'],
])('"%s" takes a trooper to another force with all that he has', (where, squad) => {
  const { units, forces } = stateOf(moved(where));
  expect(units['blue/wick']).toEqual({ ...stateOf(MARSH + LIFE).units['red/wick'], squad });
  expect(units['blue/wick']).toMatchObject({ xp: 4, battles: 1, stats: { AG: 4, MA: 5 }, 'battles-to-miss': 1 });
  expect(units['red/wick']).toMatchObject({ status: 'transferred', equipment: [] });
  expect([forces.red.heads, forces.blue.heads]).toEqual([1, 2]);
});

test('his injury heals in his new force, and he may go back', () => {
  const { units } = stateOf(moved() + orders(4, 'blue', 'heal: wick, injury: Bad leg', 'transfer: wick, to: red'));
  expect(units['red/wick-2']).toMatchObject({ status: 'active', stats: { AG: 4, MA: 6 }, equipment: ['Club'] });
});

test.each([
  [orders(2, 'red', 'transfer: wick'), 'missing'],
  [orders(2, 'red', 'transfer: wick, to: green'), 'unknown-name'],
  [orders(2, 'red', 'do: gamble, of: wick', 'transfer: wick, to: blue'), 'impossible'],
  [orders(2, 'red', 'rename: wick, to: Grub', 'transfer: grub, to: blue'), 'duplicate-id'],
  [orders(2, 'red', 'transfer: wick, to: blue', 'retire: wick'), 'not-active'],
  [orders(2, 'blue', 'withdraw: true') + orders(3, 'red', 'transfer: wick, to: blue'), 'not-active'],
])('%s is %s', (steps, code) => {
  expect(codesOf(MARSH + steps).map((problem) => problem.split(' ')[1])).toEqual([code]);
});

test('what he may do once a battle is not renewed by moving to a force that has fought more', () => {
  const raid = '-- battles/2027-01-02.yaml --\n{ winner: blue, forces: { blue: {}, crows: { visitor: true } } }\n';
  const steps = orders(3, 'red', 'do: train, of: wick', 'transfer: wick, to: blue');
  expect(codesOf(MARSH + raid + steps + orders(4, 'blue', 'do: train, of: wick'))).toHaveLength(1);
});

test('a Warzone sergeant brings his wounds and leaves his rank', () => {
  const squad = (name) => `units: [{ name: Squad, stats: { W: 1 }, members: [{ name: ${name}, sergeant: true }] }]`;
  const war = `-- campaign.yaml --
system: warzone
-- rosters/red.yaml --
${squad('Voss')}
-- rosters/blue.yaml --
${squad('Grub')}
-- battles/2027-01-01.yaml --
{ winner: red, forces: [red, blue], wounds: [{ by: grub, victim: voss, roll: 9, recovery: 20 }] }
`;
  const before = stateOf(war).units['red/voss'];
  const after = stateOf(war + orders(2, 'red', 'transfer: voss, into: blue/squad')).units['blue/voss'];
  expect(Object.values(before)).toContainEqual(expect.stringMatching(/light|severe|critical/));
  expect(after).toEqual({ ...before, sergeant: false });
});

test('a checkpoint after the move gives what a whole replay does', () => {
  const files = filesOf(moved() + orders(5, 'red', 'rename: troll, to: Ogre'));
  const next = filesOf(orders(6, 'blue', 'heal: wick, injury: Bad leg', 'advance: wick, stat: AG'))[0];
  const custom = systems.find(({ info }) => info.id === 'custom');
  const { chronicle } = new Previewer(custom, files).from('2027-01-05').try(next, watch);
  expect(exportCampaign(chronicle).units['blue/wick']).toEqual(stateOf([...files, next]).units['blue/wick']);
});

test('a story that named him still does', () => {
  expect(readStories(chronicleOf(moved()), []).problems).toEqual([]);
});

test("his pages and both forces' tell of the move, and of his battles before it", () => {
  const data = dataOf(siteOf([campaignOf(moved())]));
  const page = (path) => data.get(`campaigns/war/${path}/index.html`);
  const [old, now] = [page('forces/red/units/wick'), page('forces/blue/units/wick')];
  expect(now.history.episodes.map(({ summary }) => summary).filter(Boolean)).toEqual([
    'Enlisted with Red',
    'Victory against Blue, for Red',
  ]);
  const { happenings, sums } = now.history.episodes.at(-1);
  expect([happenings.length, sums.filter(([, minor]) => !minor)]).toEqual([1, []]);
  expect(now.story).toBeDefined();
  expect([old.elsewhere[0].href, now.elsewhere[0].href]).toEqual([
    '/campaigns/war/forces/blue/units/wick/',
    '/campaigns/war/forces/red/units/wick/',
  ]);
  const roster = (force) =>
    page(`forces/${force}`).roster.groups.flatMap(({ rows }) => rows.map(({ name }) => name.text));
  expect([roster('red'), roster('blue')]).toEqual([['Troll'], ['Grub', 'Wick']]);
  expect(['red', 'blue'].map((force) => page(`forces/${force}`).transfers[0].text)).toEqual([
    'Wick, to Blue',
    'Wick, from Red',
  ]);
  const boards = page('honours').halls[0].boards;
  expect(boards[0].places.filter(({ name }) => name.text === 'Wick')).toHaveLength(1);
});
