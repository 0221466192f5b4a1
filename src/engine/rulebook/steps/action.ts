import { why } from '../../ledger/posting.ts';
import { findRule } from '../../mechanics/find-setting.ts';
import type { Holder } from '../../mechanics/purse.ts';
import { memoisedWeakly } from '../../memoise.ts';
import { msg, quoted, type Wording } from '../../message.ts';
import { name, nameOf } from '../../read/fields.ts';
import { fold } from '../../read/names.ts';
import { inOrder, placeOf, placeOfKey } from '../../read/origin.ts';
import { suggestion } from '../../read/suggestions.ts';
import type { Force, Game, Unit } from '../../replay/game.ts';
import { called, findServingUnit } from '../../replay/lookup.ts';
import { stepsOf } from '../../replay/system.ts';
import { joined, spaced } from '../../words.ts';
import { checkAllowed } from '../allowed.ts';
import { paySums } from '../costs.ts';
import { applyEffects } from '../effects.ts';
import { readDatum } from '../facts.ts';
import type { Data, Datum } from '../formula/types.ts';
import { houseRules } from '../rules.ts';
import { scopeOf } from '../scope.ts';
import { noteTaken, setTally, tallyOf, timesTaken } from '../taken.ts';
import type { Action } from '../types.ts';

const BATTLES = 'battles fought';

/** Lets whatever is done once a battle be done again. */
export function noteBattleFought(game: Game, force: Force): void {
  if (game.rules.actions.size > 0) noteTaken(game, force, BATTLES);
}

// Kept, since a key made anew must be hashed anew.
export const actionKey = memoisedWeakly(({ id }: Action) => `do ${id}`);
const lastDone = memoisedWeakly((action: Action) => `${actionKey(action)} after`);
const battlesOf = (game: Game, holder: Holder) =>
  timesTaken(game, holder.kind === 'unit' ? holder.force : holder, BATTLES);

/** The tallies that say what is used up for a battle or a campaign. The next campaign starts without them. */
export const renewedTallies = ({ rules }: Game): string[] => [BATTLES, ...[...rules.actions.values()].map(lastDone)];

/** What a unit has used up until its next battle stays used up, though its new force counts battles apart. */
export function followNewForce(game: Game, unit: Unit, old: Force): void {
  for (const key of [...game.rules.actions.values()].map(lastDone)) {
    const last = tallyOf(game, unit, key);
    if (last !== undefined) setTally(game, unit, key, last - battlesOf(game, old) + battlesOf(game, unit));
  }
}

/** Whether a subject has done an action as often as it may, for now. */
export function isUsedUp(game: Game, holder: Holder, action: Action): boolean {
  const last = tallyOf(game, holder, lastDone(action));
  return (
    last !== undefined &&
    (action.record.once === 'campaign' || (action.record.once === 'battle' && last === battlesOf(game, holder)))
  );
}

const asksOf = memoisedWeakly(({ asks }: Action['record']) => inOrder(asks));

const OWN_KEYS = ['do', 'of', 'rolls', 'reason', 'verb'];

function readInputs(game: Game, { record, label }: Action, step: Readonly<Record<string, unknown>>): Data | undefined {
  const asked = asksOf(record);
  const typed = Object.keys(step).filter((key) => !OWN_KEYS.includes(key));
  if (typed.length + asked.length === 0) return {};
  const stray = typed.filter((key) => !asked.some(([id]) => fold(id) === fold(key)));
  for (const key of stray) {
    const advice = suggestion(key, [
      ...asked.map(([id]) => id),
      ...(record.for === 'unit' ? ['of'] : []),
      'rolls',
      'reason',
    ]);
    game.problems.error('unknown-key', placeOfKey(step, key), msg`${quoted(key)} is not a key of ${label}.${advice}`);
  }
  const values: Record<string, Datum> = {};
  for (const [id, kind] of asked) {
    const key = typed.find((other) => fold(other) === fold(id));
    if (key === undefined && stray.length === 0 && !game.problems.broken) {
      const about = typeof kind === 'object' ? joined(kind, 'or') : `a ${kind}`;
      game.problems.error('missing', placeOf(step), msg`${label} needs ${quoted(id)}: ${about}.`);
    }
    const value =
      key === undefined
        ? undefined
        : readDatum(game, kind === 'number' ? 'count' : kind, id, String(step[key]), placeOf(step, key));
    if (value !== undefined) values[fold(id)] = value;
  }
  return stray.length === 0 && Object.keys(values).length === asked.length ? values : undefined;
}

function subjectOf(game: Game, force: Force, { record, label }: Action, step: { of?: string }): Holder | undefined {
  const at = placeOf(step, 'of');
  if (record.for === 'unit')
    return step.of === undefined
      ? game.problems.error('missing', at, msg`${label} is done of one ${game.nouns.unit}. Say which with "of".`)
      : findServingUnit(game, force, step.of, at);
  if (step.of === undefined || game.forces.find(step.of).includes(force)) return force;
  return game.problems.error('impossible', at, msg`${label} is done by the whole ${game.nouns.force}. Remove "of".`);
}

export const act = stepsOf()({
  verb: 'do',
  summary: "Takes one of the game's own actions, with whatever that action asks for.",
  keys: () => ({
    do: name('The action.').meta({ choices: 'actions' }),
    of: nameOf('unit', "Whose it is, for an action of a unit's.").optional(),
  }),
  others: name('What the action asks for.'),
  run(game, force, step) {
    const at = placeOf(step);
    const action = findRule(game, game.rules.actions, 'action', step.do, placeOf(step, 'do'));
    const holder = action && subjectOf(game, force, action, step);
    const inputs = action && readInputs(game, action, step);
    if (!action || !holder || !inputs) return undefined;
    const { label, record, effects } = action;
    const who = called(game, holder);
    const scope = scopeOf(game, holder, {
      at,
      values: { ...inputs, taken: timesTaken(game, holder, actionKey(action)) },
    });
    checkAllowed(action, scope, at, msg`${label} is not open to ${who}`);
    if (isUsedUp(game, holder, action)) {
      const often = record.once === 'campaign' ? 'in the campaign' : `between one ${game.nouns.battle} and the next`;
      game.problems.breach(
        houseRules.once,
        at,
        msg`${label} is done once ${often}, and ${who} has done it already.`,
        holder,
      );
    }
    noteTaken(game, holder, actionKey(action));
    if (record.once) setTally(game, holder, lastDone(action), battlesOf(game, holder));
    const given = asksOf(record).map(
      ([id, kind]) => `${kind === 'number' && id.length > 1 ? `${spaced(id)} ` : ''}${inputs[fold(id)]}`,
    );
    const what = given.length > 0 ? `${label} (${given.join(', ')})` : label;
    const cause = why(houseRules.actions, at, what);
    const paid = paySums(action.costs, scope, cause);
    const told: Wording[] | undefined = game.ledger.terse ? undefined : [];
    applyEffects(effects, scope, { cause, name: label, told });
    return { text: `${who}: ${what}${paid}${told?.length ? `; ${told.join('; ')}` : ''}.`, unit: scope.unit };
  },
});
