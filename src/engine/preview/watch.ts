import { unitStatus } from '../ledger/common-tracks.ts';
import { placeOf } from '../read/origin.ts';
import type { Place } from '../read/source.ts';
import type { Battle, Force, Game, Unit } from '../replay/game.ts';
import { isActive } from '../replay/lookup.ts';
import type { Ask } from '../replay/prompts.ts';
import { activeUnits, choiceOf, fighterChoice } from './choices.ts';
import { askOfBattle, askOfNewUnit, countersFor } from './common-guide.ts';
import { askOfFacts, FactsRead } from './fact-questions.ts';
import { guideTo, ordersOf } from './orders.ts';
import { type Questions, whoMayFight } from './questions.ts';
import { RollWatcher } from './roll-questions.ts';

/** Replays one entry with the whole form looking on. */
export function watch(game: Game, day: string, play: () => void): Questions {
  const { guide, stats } = game.system;
  const questions = whoMayFight(game, day);
  const rolls = new RollWatcher(game);
  const read = new FactsRead();
  const served = new Map<Force, Unit[]>();
  let fought: Battle | undefined;
  // A unit that the report says nothing of has no record there, and borrows the place of whatever fielded it.
  const borrowed = (at: Place) =>
    fought?.sides.some(({ source, fighters }) => source === at || fighters.some(({ unit }) => unit.source === at));
  const ask: Ask = (record, keys) => {
    const at = placeOf(record);
    if (!borrowed(at)) questions.prompts.push({ at, keys });
  };
  game.prompter = {
    ask,
    battle(battle) {
      fought = battle;
      rolls.battle = battle;
      askOfBattle(game, battle, ask);
      guide?.battle?.(game, battle, ask);
    },
    round: (round) => guide?.round?.(game, round, ask),
    step(force, step) {
      rolls.turnTo(step);
      served.set(force, [...(served.get(force) ?? []), ...activeUnits(game, force)]);
      ask(step, guideTo(game, step.verb).asks?.(game, force, step) ?? {});
    },
    stepsTaken(force) {
      rolls.turnTo();
      questions.orders.set(force.id, ordersOf(game, force, served.get(force) ?? [], rolls.offers(force)));
    },
    roll: (rolling) => rolls.roll(rolling),
    // Once the battle's rules are done, whatever is read is read of an earlier one.
    read: (name, of) => rolls.battle && read.add(name, of),
  };
  play();
  game.prompter = undefined;

  const battle = fought;
  if (battle) askOfFacts(game, battle, read, ask);
  const fighters = battle?.sides.flatMap((side) =>
    side.fighters.map((fighter) => {
      const fell = isActive(game, fighter.unit) ? undefined : game.ledger.last(fighter.unit, unitStatus)?.source;
      return { ...fighterChoice(game, battle, fighter), fell };
    }),
  );
  return {
    ...questions,
    regions: game.regions.all.map(choiceOf),
    stats: (stats?.names ?? [...game.statNames.values()]).map((stat) => ({ value: stat, label: stat })),
    counters: countersFor(game, 'unit'),
    fighters: fighters ?? [],
    newUnit: askOfNewUnit(game),
    rolls: rolls.questions,
  };
}
