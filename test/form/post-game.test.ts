import { describe, expect, test } from 'vitest';
import { consequencesOf } from '../../src/engine/changes/entry.ts';
import { watch } from '../../src/engine/preview/watch.ts';
import { blankDraft, type Draft, itemFrom } from '../../src/form/model/draft.ts';
import { factAt, factFrom, itemsIn, withFact } from '../../src/form/model/facts.ts';
import { everyField } from '../../src/form/model/field.ts';
import { withResult } from '../../src/form/model/results.ts';
import { ANSWERS, LATER } from '../../src/form/model/rolls.ts';
import { workOut } from '../../src/form/model/worksheet.ts';
import { chronicleOf, filesOf } from '../support/campaign.ts';
import { campaignOf, TODAY } from './campaigns.ts';
import { gameOf } from './games.ts';
import { dataOf, draftContextFor } from './support.ts';

const draftOf = (kind: Draft['kind'], facts) => ({ ...blankDraft(kind, TODAY), facts: factFrom(facts) }) as Draft;
const battle = (red = {}, blue = {}) =>
  withResult(withResult(draftOf('battle', { forces: { red, blue } }), 'red', 'won'), 'blue', 'lost');

const [RED, BLUE] = [
  ['forces', 'red'],
  ['forces', 'blue'],
];

/** A draft being filled in, one change after another. */
function filling(files, first: Draft, recent?: number) {
  const context = draftContextFor(files, recent);
  let [draft, sheet] = [first, workOut(context, first)];
  const under = (path) => everyField(sheet.root).filter((field) => path.every((step, at) => field.path[at] === step));
  const find = (...path) => under(path)[0];
  const rolls = (path = []) => under(path).filter(({ type }) => type === 'roll');
  const roll = (label: string, nth = 0) => rolls().filter((field) => field.label === label)[nth];
  const stepsOf = (side) => find(...side, 'steps');
  function set(path, value) {
    draft = { ...draft, facts: withFact(draft.facts, path, value === undefined ? value : factFrom(value)) };
    sheet = workOut(context, draft, sheet);
  }
  return {
    find,
    roll,
    set,
    sheet: () => sheet,
    text: () => sheet.write('').text,
    reloaded: () => workOut(context, draft).write('').text,
    rolls: (path?) => rolls(path).map(({ label, roll }) => '> '.repeat(roll.depth) + label),
    answer: (label: string, typed, nth = 0) => set(roll(label, nth).path, [typed].flat()),
    offers: (side = []) => stepsOf(side).offers.map(({ group, label }) => `${group}: ${label}`),
    pick(name: string, side = []) {
      const { offers, path } = stepsOf(side);
      const steps = [...itemsIn(factAt(draft.facts, path))];
      steps.push(itemFrom(offers.find(({ group, label }) => `${group}: ${label}` === name)));
      draft = { ...draft, facts: withFact(draft.facts, path, steps) };
      sheet = workOut(context, draft, sheet);
      return [...path, steps.length - 1];
    },
    choices: (...path) => find(...path).choices.map(({ label }) => label),
  };
}

describe('the rolls of a battle', () => {
  const mordheim = (red = {}, blue = {}) => filling(gameOf('mordheim'), battle(red, blue));

  test('are those that are owed, in order, each saying whose it is and why', () => {
    const form = mordheim({ units: { brandt: { fell: true }, spearmen: { fell: 2 } } });
    expect(form.rolls(RED)).toEqual([
      'Brandt: Serious injury',
      'Spearmen: Henchman injury',
      'Spearmen: Henchman injury',
      'Exploration',
      'Voss: Hero advance',
    ]);
    expect(form.roll('Brandt: Serious injury').roll).toMatchObject({ why: 'Out of action', dice: 'd66' });
    expect(form.roll('Voss: Hero advance').roll.why).toBe('Reaching 2 XP');
    expect([form.roll('Exploration').roll.pool, form.roll('Exploration', 1).roll.pool]).toEqual([3, 2]);
  });

  test('open as they arise, and leave the file once they are no longer owed', () => {
    const form = mordheim({ units: { brandt: { fell: true } } });
    form.answer('Brandt: Serious injury', 23);
    form.answer('Brandt: Arm wound', 4);
    expect(form.rolls(RED).slice(0, 2)).toEqual(['Brandt: Serious injury', '> Brandt: Arm wound']);
    expect(form.roll('Brandt: Arm wound').roll.outcome).toEqual({ row: 'Light wound', effects: 'misses 1 battle' });
    expect(form.text()).toContain('rolls: { injury: 23, arm-wound: 4 }');
    expect(form.reloaded()).toBe(form.text());

    form.answer('Brandt: Serious injury', 41);
    expect(form.text()).toContain('rolls: { injury: 41 }');
    form.set([...RED, 'units', 'brandt', 'fell'], undefined);
    expect(form.text()).not.toContain('injury');
  });

  test('keep their own dice when an earlier one on the same table goes', () => {
    const form = filling(gameOf('frostgrave-2'), battle({ deeds: { treasures: 2 } }));
    for (const [nth, gold] of [5, 17].entries()) {
      form.answer('Treasure', 2, nth);
      form.answer('Gold × 10', gold, nth);
    }
    form.answer('Treasure', 1);
    expect(form.text()).toContain('rolls: { treasure: [1, 2], gold-x10: 17 }');
  });

  test('are written only once whole and possible, and never ahead of an earlier one on their table', () => {
    const form = mordheim({ units: { brandt: { fell: true }, spearmen: { fell: 2 } } });
    form.answer('Exploration', [6, 5]);
    form.answer('Spearmen: Henchman injury', 4, 1);
    form.answer('Brandt: Serious injury', 2);
    expect(form.roll('Brandt: Serious injury').remarks).toEqual([]);
    form.answer('Brandt: Serious injury', 27);
    expect(form.roll('Brandt: Serious injury').remarks[0].text).toContain('cannot show 27');
    expect(form.roll('Spearmen: Henchman injury', 1).queued).toBe(true);
    expect(form.text()).not.toContain('rolls');
  });

  test('ask for a refused result again, and nothing follows from it meanwhile', () => {
    const form = mordheim({ units: { brandt: { fell: true } } });
    form.answer('Brandt: Serious injury', 16);
    form.answer('Brandt: Multiple injuries', 1);
    form.answer('Brandt: Further injury', 21);
    expect(form.roll('Brandt: Further injury').remarks[0].text).toContain('Roll again');
    expect(form.rolls(RED).filter((label) => label.includes('Multiple'))).toHaveLength(1);
    expect(form.sheet().breaches.map(({ check }) => check)).toEqual(['not-allowed']);
  });

  test('give a choice only its allowed rows', () => {
    const form = filling(gameOf('crusade-10'), battle({ units: { kessler: { deeds: { marked: 1 } } } }));
    expect(form.roll('Kessler: Honour').roll.choices.map(({ label }) => label)).toEqual([
      'Battle trait',
      'Weapon modification',
      'Artificer relic',
      'Declined',
    ]);
  });

  test('do not keep a unit on the field once it is taken off', () => {
    const form = filling(gameOf('necromunda-2023'), battle({ fielded: ['kessler', 'brandt'] }));
    form.answer('Brandt: Ganger advance', 7);
    expect(form.text()).toContain('brandt: { rolls');
    form.set([...RED, 'fielded'], ['kessler']);
    expect(form.text()).not.toContain('brandt');
  });

  test('keep their order when a later one is answered first', () => {
    const more =
      '-- orders/2027-03-01-red.yaml --\nforce: red\nsteps: [{ adjust: xp, of: spearmen, by: 1, reason: x }]';
    const form = filling(gameOf('mordheim', more), battle());
    const order = form.rolls(RED);
    form.answer('Spearmen: Henchman advance', 5);
    expect([order.length, form.rolls(RED)]).toEqual([3, order]);
  });

  test('hold the file back until each is made or left for later', () => {
    const form = mordheim();
    expect(form.sheet().valid).toBe(false);
    for (const side of [RED, BLUE]) form.set([...side, ANSWERS, LATER], true);
    expect([form.sheet().valid, form.text()]).toEqual([true, 'date: 2027-03-10\nwinner: red\nforces: [red, blue]\n']);
    expect(form.offers(RED).filter((offer) => offer.startsWith('Still owed'))).toEqual([]);
  });
});

describe('what happened', () => {
  test('is a count for a group and a tick for one model, where falling matters', () => {
    const form = filling(gameOf('mordheim'), battle({ units: { brandt: {}, spearmen: {} } }));
    expect(form.find(...RED, 'units', 'brandt', 'fell').type).toBe('flag');
    expect(form.find(...RED, 'units', 'spearmen', 'fell')).toMatchObject({ type: 'number', max: 3 });
    expect(form.find(...RED, 'units', 'brandt', 'deeds', 'kills').need).toBe('likely');
    expect(form.find(...RED, 'units', 'spearmen', 'deeds', 'kills').need).toBe('rare');
  });

  test('has no falling, facts or rolls in a system with no use for them', () => {
    const form = filling(campaignOf('warzone'), battle({ units: { kessler: {} } }));
    const keys = everyField(form.sheet().root).map(({ path }) => path.at(-1));
    expect(keys.filter((key) => ['fell', 'facts', 'rolls', ANSWERS].includes(key))).toEqual([]);
  });

  test('puts a fact up front only where a rule reads it', () => {
    const form = filling(gameOf('frostgrave-2'), battle({ units: { kessler: {}, voss: { fell: true } } }));
    const fact = (unit: string) => form.find(...RED, 'units', unit, 'facts', 'plain-roll');
    expect(fact('kessler').need).toBe('rare');
    form.set([...RED, 'units', 'kessler', 'fell'], true);
    expect([fact('kessler').type, fact('kessler').need, fact('voss').need]).toEqual(['flag', 'likely', 'rare']);
  });
});

describe("a force's steps", () => {
  test('are those that it may take and can pay for, once its rolls are in', () => {
    const form = filling(gameOf('mordheim'), battle());
    expect(form.offers(RED)).not.toContain('The warband: Sell wyrdstone');
    form.answer('Exploration', [6, 5, 4, 3]);
    expect(form.offers(RED)).toEqual(expect.arrayContaining(['The warband: Sell wyrdstone', 'Recruits: Youngblood']));
    expect(form.offers(RED).join()).not.toMatch(/Ogre|Add models|Promote|Release/);

    const sale = form.pick('The warband: Sell wyrdstone', RED);
    form.set([...sale, 'n'], 2);
    expect(form.text()).toContain("{ do: sell-wyrdstone, 'n': 2 }");
    expect(form.find(...RED, 'steps').means.toLowerCase()).toBe('75 gold crowns and 2 wyrdstone shards');
    expect(form.offers(RED)).not.toContain('The warband: Sell wyrdstone');

    const purchase = form.pick('Spearmen: Buy an item', RED);
    expect(
      form
        .choices(...purchase, 'buy')
        .join()
        .toLowerCase(),
    ).toBe('sword · 30 gold crowns,helmet · 30 gold crowns');
  });

  test('narrow an input by the others, and by what the force has', () => {
    const bowl = filling(
      gameOf('blood-bowl-2025'),
      battle({ units: { kessler: { deeds: { mvp: 1, touchdowns: 1 } } } }),
    );
    const step = bowl.pick('Kessler: Characteristic', RED);
    bowl.set([...step, 'rolled'], 6);
    expect(bowl.choices(...step, 'stat')).toEqual(['MA', 'AG']);

    const frost = filling(gameOf('frostgrave-2'), battle());
    expect(frost.choices(...frost.pick('The warband: Improve a spell', RED), 'spell')).toEqual(['Leap', 'Fog']);
    expect(frost.offers(BLUE).join()).not.toContain('Improve');
  });

  test("let the club's own checks be waived", () => {
    const files = filesOf(`-- campaign.yaml --
system: custom
settings: { checks: { small: { for: force, must: sum(models) <= 1 } } }
-- rosters/red.yaml --
units: [Kessler]`);
    const form = filling(files, draftOf('orders', { force: 'red', steps: [{ recruit: { name: 'Voss' } }] }));
    expect([form.sheet().valid, form.sheet().breaches]).toEqual([false, [{ check: 'small', title: 'Small' }]]);
    form.set(['waive', 'small'], 'Agreed');
    expect(form.sheet().valid).toBe(true);
  });
});

describe('a roll that was left for later', () => {
  const quiet = [2, 3, 4, 5, 6, 7].map(
    (day) => `-- orders/2027-03-0${day}-blue.yaml --\nforce: blue\ntitle: Day ${day}\n`,
  );
  const files = filesOf(`-- campaign.yaml --
system: custom
settings:
  tags: [hero]
  counters: { gold: { for: force } }
  awards:
    hurt: { when: fell, for: unit, dead: true }
    loot: { when: won, for: force, owes: loot }
  tables:
    loot: { dice: d6, for: force, pool: 2, gives: { gold: "roll + 10 * count(hero and battle.fell) + 100 * battle.score" }, owes: find }
    find: { for: force, gains: answer }
-- rosters/red.yaml --
units: [{ name: Kessler, tags: [hero], equipment: [Sword] }, Voss]
-- rosters/blue.yaml --
name: Blue
-- battles/2027-03-01-ford.yaml --
winner: red
forces: { red: { score: 3, units: { kessler: { fell: true } } }, blue: {} }
${quiet.join('')}`);

  test.each([undefined, 2])('is offered in orders, and reads its battle and its dead (checkpoint: %s)', (recent) => {
    const form = filling(files, draftOf('orders', { force: 'red' }), recent);
    expect(dataOf(files, recent).data.checkpoint?.day).toBe(recent && '2027-03-05');
    form.pick('Still owed: Red: Loot');
    expect(form.offers().join()).not.toContain('Still owed');
    form.answer('Loot', [2, 4]);
    form.answer('Find', 'Map, torn');
    expect(form.text()).toContain("{ roll: loot, is: [2, 4], rolls: { find: ['Map, torn'] } }");
    expect(form.roll('Loot').roll.outcome.effects).toBe('+316 gold');

    const whole = chronicleOf([...files, form.sheet().write('')]);
    expect(form.sheet().consequences).toEqual(consequencesOf(whole, whole.entries.at(-1)));
  });

  test('leaves a move from the long dead to the whole campaign', () => {
    const settled = [
      ...files,
      {
        path: 'orders/2027-03-01-red.yaml',
        text: 'force: red\nsteps: [{ roll: loot, is: [1, 1], rolls: { find: x } }]',
      },
    ];
    const later = [...settled, { path: 'battles/2027-03-02-b.yaml', text: 'winner: draw\nforces: [red, blue]' }];
    const file = { path: 'orders/2027-03-10-red.yaml', text: 'force: red\nsteps: [{ move: Sword, from: Kessler }]' };
    expect(draftContextFor(later, 2).previewer.try(file, watch)).toBeUndefined();
    expect(draftContextFor(later).previewer.try(file, watch).problems).toEqual([]);
  });
});
