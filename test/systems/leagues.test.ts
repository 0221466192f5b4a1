import { describe, expect, test } from 'vitest';
import { exportCampaign, systems } from '../../src/engine/index.ts';
import { Previewer } from '../../src/engine/preview/previewer.ts';
import { watch } from '../../src/engine/preview/watch.ts';
import { daysAfter } from '../../src/engine/read/dates.ts';
import { writeYaml } from '../../src/engine/write/yaml.ts';
import { campaignOf, dataOf, siteOf } from '../site/support/publish.ts';
import { chronicleOf, stateOf } from '../support/campaign.ts';
import { Dice } from '../support/generate/dice.ts';
import { times } from '../support/generate/league.ts';

const STAGES = ['league', 'league', 'league', 'friendly', 'knockout', 'final'];
const dayOf = (number: number) => daysAfter('2027-01-01', 4 * number);

/** A season of every stage, with byes, divisions and transfers, and its outcome by a model of its own. */
function season(system: string, seed: number) {
  const dice = new Dice(seed);
  const file = (path, record) => ({ path: `${path}.yaml`, text: writeYaml(record) });
  const forces = times(dice.between(3, 8), (number) => ({
    id: `force-${number}`,
    division: dice.pick(['East', 'West']),
    row: { played: 0, won: 0, points: 0, scored: 0, gold: 0 },
    units: [{ name: `Scout ${number}`, battles: 0 }],
  }));
  const awards = [{ when: 'won', for: 'force', gives: { points: 1, gold: 1 } }];
  const settings = { scoring: { bye: 2 }, ranking: ['points'], counters: { gold: { for: 'force' } }, awards };
  const files = [
    file('campaign', { system, settings, ended: '2028-01-01' }),
    ...forces.map(({ id, division, units }) => file(`rosters/${id}`, { division, units: [units[0].name] })),
  ];
  const champions = new Set();
  let ofRound = 'league';
  for (let number = 0; number < 30; number++) {
    const date = dayOf(number);
    if (number % 6 === 0) {
      ofRound = dice.pick(STAGES.slice(0, -1));
      files.push(file(`rounds/${number}`, { date, stage: ofRound }));
    }
    const winner = dice.pick(forces);
    const loser = dice.pick(forces.filter((force) => force !== winner));
    const stated = dice.maybe(3, dice.pick(seed % 2 ? STAGES : STAGES.slice(0, -1)));
    const [stage, bye] = [stated ?? ofRound, dice.maybe(5, true)];
    for (const force of bye ? [winner] : [winner, loser]) {
      if (!bye) for (const unit of force.units) unit.battles++;
      if (stage === 'league') force.row.played++;
    }
    if (!bye) winner.row.gold++;
    if (stage === 'final') champions.add(winner.id);
    if (stage === 'league') {
      winner.row.won++;
      winner.row.points += bye ? 2 : 4;
      winner.row.scored += bye ? 0 : 7;
    }
    const moving = dice.oneIn(3) ? winner.units.splice(0, 1) : [];
    loser.units.push(...moving);
    const steps = moving.map(({ name }) => ({ transfer: name, to: loser.id }));
    const sides = bye ? { [winner.id]: { steps } } : { [winner.id]: { score: 7, steps }, [loser.id]: { score: 0 } };
    files.push(
      file(`battles/${number}`, { date, stage: stated, bye, winner: bye ? undefined : winner.id, forces: sides }),
    );
  }
  const rankOf = ({ division, row }) =>
    1 + forces.filter((other) => other.division === division && other.row.points > row.points).length;
  const expected = {
    winners: champions.size > 0 ? [...champions].sort() : forces.filter((it) => rankOf(it) === 1).map(({ id }) => id),
    standings: forces
      .toSorted((a, b) => a.division.localeCompare(b.division) || rankOf(a) - rankOf(b))
      .map(({ id }) => id),
    forces: Object.fromEntries(forces.map((force) => [force.id, { ...force.row, rank: rankOf(force) }])),
  };
  const serving = forces.flatMap(({ id, units }) => units.map(({ name, battles }) => `${id} ${name} ${battles}`));
  return { files, expected, serving };
}

describe.each(['custom', 'warzone', 'chronopia-veterans'])('a season of %s', (system) => {
  const seeds = times(12, (seed) => seed);

  test.each(seeds)('comes out as its model says: %i', (seed) => {
    const { files, expected, serving } = season(system, seed);
    const state = stateOf(files);
    expect(state).toMatchObject(expected);
    const active = Object.entries(state.units).filter(([, { status }]) => status === 'active');
    expect(active.map(([id, { name, battles }]) => `${id.split('/')[0]} ${name} ${battles}`).sort()).toEqual(
      serving.sort(),
    );
  });

  test.each(seeds.slice(0, 4))('has a past that later files leave alone, and resumes from a checkpoint: %i', (seed) => {
    const [rules, ...rest] = season(system, seed).files;
    const files = [{ ...rules, text: rules.text.replace(/^ended.*\n/m, '') }, ...rest];
    const [whole, earlier] = [files, files.slice(0, -9)].map((some) => chronicleOf(some));
    expect(exportCampaign(whole, earlier.entries.length - 1)).toEqual(exportCampaign(earlier));

    const game = systems.find(({ info }) => info.id === system);
    const { chronicle } = new Previewer(game, files.slice(0, -1)).from(dayOf(27)).try(files.at(-1), watch);
    expect(exportCampaign(chronicle).forces).toEqual(exportCampaign(whole).forces);
  });

  test('gives every page of its site', () => {
    const data = dataOf(siteOf([campaignOf(season(system, 1).files)]));
    expect(data.has('campaigns/war/play-offs/index.html')).toBe(true);
    expect(JSON.stringify([...data.values()])).not.toMatch(/undefined|NaN|\[object /);
  });
});
