import { abilities, equipment, injuries, stores } from '../ledger/common-tracks.ts';
import type { Holder } from '../mechanics/purse.ts';
import { fold } from '../read/names.ts';
import { inOrder, placeOf } from '../read/origin.ts';
import type { StepRecord } from '../read/schemas.ts';
import type { Place } from '../read/source.ts';
import type { Battle, Force, Game } from '../replay/game.ts';
import { onRoster } from '../replay/in-service.ts';
import { called } from '../replay/lookup.ts';
import type { Offer, RollPrompt } from '../replay/prompts.ts';
import { battleOwedIn, canOwe, debtsOf } from '../rulebook/debts.ts';
import { holds } from '../rulebook/effects.ts';
import { isRerolled, scopeOfRow } from '../rulebook/roll.ts';
import type { Rolling, RollOutcome } from '../rulebook/rolls.ts';
import { countFrom, holderIn, scopeOf } from '../rulebook/scope.ts';
import { timesTaken } from '../rulebook/taken.ts';
import { capitalised, counted, joined } from '../words.ts';
import { canRoll, ofKey, stepOffer } from './choices.ts';

/** The `key` of the roll that a `roll` step is there to make. */
export const OWN_ROLL = 'is';

/** A roll that the file being written can answer. */
export interface RollQuestion extends RollPrompt {
  /** Names it by whose it is and by all that led to it, so that it keeps its answer while others come and go. */
  readonly key: string;
  /** The force's part of the report, or the step, that holds its answer. */
  readonly at: Place;
  /** In a force's part: its key under `units`, for a unit's roll. */
  readonly unit?: string;
  /** How many rolls led to it. */
  readonly depth: number;
  /** Where its answer is in the file. */
  readonly typed?: Place;
  outcome?: RollOutcome;
}

/** All that a force or unit has by name. */
export const namesHeld = (game: Game, holder: Holder): string[] => [
  ...new Set(
    (holder.kind === 'unit' ? [abilities, equipment, injuries] : [stores]).flatMap((track) =>
      game.ledger.get(holder, track),
    ),
  ),
];

function promptFor({ table, scope: given, terms: { reason, pool, reroll } }: Omit<Rolling, 'typed'>): RollPrompt {
  const { game, unit } = given;
  const holder = holderIn(given);
  const { dice, note } = table.record;
  const scopeWith = (answer: string) =>
    scopeOf(game, holder, {
      battle: given.battle,
      values: { ...given.values, answer, taken: timesTaken(game, holder, table.id) },
    });
  const allowed = table.rows.filter((row) => {
    const scope = scopeWith(row.label);
    if (dice || isRerolled(row, undefined, reroll)) return false;
    return holds(table.effects, scope) && holds(row.effects, scopeOfRow(row, scope));
  });
  // The form asks for the facts that rules read, and this roll will read its own once it is made.
  table.reads?.value(scopeWith(''));
  const rerolled = dice && reroll && `Roll again on ${joined(reroll, 'or')}.`;
  return {
    table: table.id,
    label: capitalised(table.label),
    whose: unit && called(game, unit),
    why: reason === undefined || fold(table.label).includes(fold(reason)) ? undefined : capitalised(reason),
    hint: [note, rerolled].filter(Boolean).join(' ') || undefined,
    dice,
    pool,
    choices: dice || table.rows.length === 0 ? undefined : allowed.map(({ label }) => ({ value: label, label })),
    suggestions: table.effects.loses.some(({ input }) => input) ? namesHeld(game, holder) : undefined,
  };
}

/** Follows the rolls of one entry as they are called for, and words those that its file can answer. */
export class RollWatcher {
  readonly questions: RollQuestion[] = [];
  battle?: Battle;
  readonly #game: Game;
  #step?: { readonly record: StepRecord; rolled: boolean };
  /** The rolls being applied, outermost first. One that is not asked about is there as `undefined`. */
  readonly #open: (RollQuestion | undefined)[] = [];
  readonly #keys = new Map<string, number>();
  /** The debts that this file could have settled where they arose. */
  readonly #inPlace = new Set<object>();

  constructor(game: Game) {
    this.#game = game;
  }

  /** Once steps begin, the battle's own rolls are over. */
  turnTo(record?: StepRecord): void {
    this.battle = undefined;
    this.#step = record && { record, rolled: false };
    this.#keys.clear();
  }

  #placeFor(holder: Holder): Pick<RollQuestion, 'at' | 'unit'> | undefined {
    const step = this.#step?.record;
    if (step) return Array.isArray(step.rolls) ? undefined : { at: placeOf(step) };
    const side = this.battle?.sides.find(({ force }) => force === (holder.kind === 'unit' ? holder.force : holder));
    if (!side) return undefined;
    if (holder.kind === 'force') return { at: placeOf(side.record) };
    // To name a unit that stayed at home would field it, so its roll waits for a step.
    const fighter = side.fighters.find(({ unit }) => unit === holder);
    const [unit = holder.key] = inOrder(side.record.units).find(([, facts]) => facts === fighter?.facts) ?? [];
    return fighter && { at: placeOf(side.record), unit };
  }

  #isRefused({ typed }: RollQuestion): boolean {
    return this.#game.problems.found.some(
      ({ severity, file, line, column }) =>
        severity === 'error' && file === typed?.file && line === typed.line && column === typed.column,
    );
  }

  #keyFor({ table, scope, terms: { reason } }: Rolling): string | undefined {
    const step = this.#step;
    if (step?.record.verb === 'roll' && !step.rolled) {
      step.rolled = true;
      return reason !== undefined || table.free ? OWN_ROLL : undefined;
    }
    const holder = holderIn(scope);
    if (reason === undefined || !canOwe(this.#game, holder)) return undefined;
    const line = JSON.stringify([this.#open.at(-1)?.key ?? '', holder.id, reason, table.id]).replace(/["\\]/g, '');
    const count = (this.#keys.get(line) ?? 0) + 1;
    this.#keys.set(line, count);
    return `${line}${count}`;
  }

  roll(rolling: Rolling): (outcome?: RollOutcome) => void {
    const place = this.#placeFor(holderIn(rolling.scope));
    const key = this.#keyFor(rolling);
    if (place) this.#inPlace.add(rolling.terms);
    // A result that must be rolled again leads to nothing.
    const stands = !this.#open.some((outer) => outer && this.#isRefused(outer));
    const question: RollQuestion | undefined =
      place && key && stands
        ? { ...promptFor(rolling), ...place, key, depth: this.#open.length, typed: rolling.typed[0]?.at }
        : undefined;
    if (question) this.questions.push(question);
    this.#open.push(question);
    return (outcome) => {
      this.#open.pop();
      if (question) question.outcome = outcome;
    };
  }

  /** The `roll` steps that a force could take: for rolls that wait from earlier, and on free tables. */
  offers(force: Force): Offer[] {
    const game = this.#game;
    const tables = [...game.rules.tables.values()];
    return [force, ...(tables.length > 0 ? onRoster(game, force) : [])].flatMap((holder) => {
      const waiting = debtsOf(game, holder).filter((debt) => !this.#inPlace.has(debt));
      const owed = [...Map.groupBy(waiting, ({ table }) => fold(table))].flatMap(([id, debts]): Offer[] => {
        const [table, [debt]] = [game.rules.tables.get(id), debts];
        if (!table || !debt) return [];
        const scope = scopeOf(game, holder, { battle: battleOwedIn(game, holder, debt), values: debt.values });
        const roll = promptFor({ table, scope, terms: debt });
        const facts = { roll: table.id, of: ofKey(holder) };
        const detail = debts.length > 1 ? counted(debts.length, 'roll') : roll.why;
        return [{ group: 'Still owed', label: `${called(game, holder)}: ${roll.label}`, detail, facts, roll }];
      });
      const free = tables.flatMap((table): Offer[] => {
        if (!table.free || !canRoll(table, holder.kind)) return [];
        const scope = scopeOf(game, holder);
        const roll = promptFor({ table, scope, terms: { pool: table.pool && countFrom(table.pool, scope) } });
        const facts = { roll: table.id, of: ofKey(holder) };
        const offer = stepOffer(game, holder, roll.label, facts, roll.dice?.toUpperCase());
        return roll.pool === 0 ? [] : [{ ...offer, roll, rare: true }];
      });
      return [...owed, ...free];
    });
  }
}
