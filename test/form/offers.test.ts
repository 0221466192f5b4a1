import { describe, expect, test } from 'vitest';
import { watch } from '../../src/engine/preview/watch.ts';
import { filesOf } from '../support/campaign.ts';
import { draftContextFor } from './support.ts';

const campaign = (checks: string, more = '') =>
  filesOf(`-- campaign.yaml --
title: T
system: custom
settings:
  tags: [mage]
  counters: { gold: { for: force, start: 100 } }
  currency: gold
  items: { Staff: 1 }
  types: { Seer: { cost: 1, tags: [mage] }, Thug: { cost: 1 } }
  figures: { mages: { for: force, is: count(mage) } }
  checks: { ${checks} }
  ${more}
-- rosters/red.yaml --
units: [{ name: Ada, type: Seer, equipment: [Staff] }, { name: Bo, equipment: [Club] }, Cy, { name: Mob, models: 2, cost: 1 }]
`);

function tried(files, steps = '', waive = '') {
  const text = `date: 2027-01-01\nforce: red\n${waive}\nsteps: [${steps}]`;
  const { questions, entry } = draftContextFor(files).previewer.try({ path: 'orders/o.yaml', text }, watch);
  const { offers } = questions.orders.get('red');
  return { entry, questions, offered: offers.map(({ group, label }) => `${group}: ${label}`) };
}

describe('an offer that would break a check', () => {
  const ONE_MAGE = 'one: { for: force, must: mages <= 1 }';
  const ONE_ITEM = 'hands: { for: unit, must: size(equipment) <= 1 }';

  test.each([
    ['a recruit, by a figure', ONE_MAGE, 'Recruits: Seer', 'Recruits: Thug'],
    ['a model', 'size: { for: force, must: sum(models) <= 5 }', 'Mob: Add models', 'Cy: Buy an item'],
    ['an item', ONE_ITEM, 'Ada: Buy an item', 'Cy: Buy an item'],
    ['a store', 'bare: { for: force, must: size(stores) = 0 }', 'The force: Buy for the stores', 'Cy: Buy an item'],
  ])('is not made: %s', (_what, check, barred, open) => {
    expect(tried(campaign('')).offered).toContain(barred);
    const { offered, entry } = tried(campaign(check));
    expect([offered.includes(barred), offered.includes(open), entry.postings]).toEqual([false, true, []]);
  });

  test('names nobody as the taker of an item who could not carry it', () => {
    const { prompts } = tried(campaign(ONE_ITEM), '{ move: Staff, from: Ada }').questions;
    expect(prompts.at(-1).keys.to.choices.map(({ label }) => label)).toEqual(['Cy', 'Mob']);
  });

  test.each([
    ['an earlier step makes room', ONE_MAGE, '{ retire: Ada }', ''],
    ['the check is waived', ONE_MAGE, '', 'waive: { one: Agreed }'],
    ['the check only warns', 'one: { for: force, must: mages <= 1, warns: true }', '', ''],
  ])('is made where %s', (_when, check, steps, waive) => {
    expect(tried(campaign(check), steps, waive).offered).toContain('Recruits: Seer');
  });
});
