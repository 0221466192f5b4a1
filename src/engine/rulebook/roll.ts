import { tidy } from '../ledger/ledger.ts';
import { why } from '../ledger/posting.ts';
import { msg, quoted, type Wording } from '../message.ts';
import { impossibleRoll, rollRange } from '../read/dice.ts';
import { fold } from '../read/names.ts';
import type { Place } from '../read/source.ts';
import { suggestion } from '../read/suggestions.ts';
import { called, isGone, party } from '../replay/lookup.ts';
import { joined } from '../words.ts';
import { checkAllowed } from './allowed.ts';
import { applyEffects, tell } from './effects.ts';
import { numberOf, workingOf } from './formula/operators.ts';
import type { Data, Datum, Scope } from './formula/types.ts';
import { Injury } from './injuries.ts';
import type { RollOutcome } from './rolls.ts';
import { houseRules } from './rules.ts';
import { holderIn, narrowed } from './scope.ts';
import { noteTaken, timesTaken } from './taken.ts';
import type { Row, Table } from './types.ts';

/** A die, a choice or a name, where it was typed. */
export interface Typed {
  readonly value: Datum;
  readonly at: Place;
}

function diceValues({ game }: Scope, dice: string, typed: readonly Typed[]) {
  const values = { roll: 0, alike: 0, face: 0, taken: 0 };
  for (const { value, at } of typed) {
    const fault =
      typeof value === 'number'
        ? impossibleRoll(dice, value)
        : msg`This is a roll of ${dice.toUpperCase()}, so it is a number, not ${quoted(value)}.`;
    if (fault) return game.problems.error('impossible-roll', at, fault);
    const face = Number(value);
    let alike = 0;
    for (const other of typed) if (other.value === value) alike++;
    values.roll += face;
    if (alike < values.alike || (alike === values.alike && face < values.face)) continue;
    values.alike = alike;
    values.face = face;
  }
  return values;
}

/** The first and last rows are open-ended, and a table that only the dice pick has been checked for gaps. */
export const rowFor = ({ rows }: Table, result: number): Row | undefined =>
  rows.find(({ range }) => range && range[0] <= result && result <= range[1]) ??
  rows.find(({ range }) => range && result <= range[1]) ??
  rows.at(-1);

export const isRerolled = (row: Row, result: number | undefined, reroll?: readonly string[]): boolean =>
  !!reroll?.some((typed) => {
    const range = rollRange(typed);
    return range ? result !== undefined && range[0] <= result && result <= range[1] : fold(typed) === row.id;
  });

const withValues = (outer: Data | undefined, own: Data): Data => (outer ? { ...outer, ...own } : own);

/** A row's rules read how often its subject has had it before. */
export function scopeOfRow(row: Row, scope: Scope): Scope {
  const { game, at, values } = scope;
  if (!game.readsTaken) return scope;
  return narrowed(scope, at, { ...values, taken: timesTaken(game, holderIn(scope), row.tally) });
}

interface Result {
  readonly scope: Scope;
  readonly row?: Row;
  /** The number that picked the row. */
  readonly read?: number;
  /** "rolled 8 for advance". */
  readonly deed: Wording;
  readonly working: Wording;
}

function resultOf(table: Table, outer: Scope, typed: readonly [Typed, ...Typed[]]): Result | undefined {
  const { value, at } = typed[0];
  const { game } = outer;
  const { label, rows, reads, dice } = table;
  const chosen = dice ? undefined : rows.find(({ id }) => id === fold(String(value)));
  const own: Record<string, Datum> | undefined = dice
    ? diceValues(outer, dice, typed)
    : { answer: chosen?.label ?? String(value) };
  if (!own) return undefined;
  if (game.readsTaken) own.taken = timesTaken(game, holderIn(outer), table.id);
  const scope = narrowed(outer, at, withValues(outer.values, own));
  if (!dice) {
    if (chosen || rows.length === 0)
      return {
        scope,
        row: chosen,
        deed: msg`chose ${own.answer} for ${label}`,
        working: msg`Chose ${own.answer} for ${label}`,
      };
    const advice = suggestion(
      String(value),
      rows.map((row) => row.label),
    );
    return game.problems.error(
      'unknown-name',
      at,
      msg`${quoted(String(value))} is not a choice for ${label}.${advice}`,
    );
  }
  const read = reads ? tidy(numberOf(reads, scope)) : Number(own.roll);
  const row = rowFor(table, read);
  if (game.ledger.terse) return { scope, row, read, deed: '', working: '' };
  const shown = typed.length > 1 ? joined(typed.map((die) => die.value)) : value;
  const modified = reads && read !== own.roll && !table.pool ? msg` (${workingOf(reads, scope)} = ${read})` : '';
  const rest = msg`${shown} for ${label}${modified}${row ? `: ${row.label}` : ''}`;
  return { scope, row, read, deed: msg`rolled ${rest}`, working: msg`Rolled ${rest}` };
}

/** Applies one roll, choice or name: the table's own effects, and then its row's. */
export function applyRoll(
  table: Table,
  outer: Scope,
  typed: readonly [Typed, ...Typed[]],
  reroll?: readonly string[],
): RollOutcome | undefined {
  const result = resultOf(table, outer, typed);
  if (!result) return undefined;
  const { scope, row, read, deed, working } = result;
  const { at } = typed[0];
  const { game, unit } = scope;
  const holder = holderIn(scope);
  const who = called(game, holder);
  const cause = why(houseRules.tables, at, working);
  const again = table.dice ? ' Roll again, and type the roll that stands.' : '';
  if (table.effects.if) checkAllowed(table, scope, at, msg`${who} cannot have this for ${table.label}`);
  const ofRow = row && scopeOfRow(row, scope);
  if (row?.effects.if && ofRow) checkAllowed(row, ofRow, at, msg`${who} cannot have ${quoted(row.label)}`, again);
  if (row && isRerolled(row, read, reroll))
    game.problems.breach(
      houseRules['not-allowed'],
      at,
      msg`${quoted(row.label)} does not count for this roll.${again}`,
      holder,
    );
  if (game.readsTaken) noteTaken(game, holder, table.id);
  if (game.readsTaken && row) noteTaken(game, holder, row.tally);
  const wasGone = !unit || isGone(game, unit);
  let fatal = false;
  const effects = tell(
    game,
    (told) => {
      applyEffects(table.effects, scope, { cause, name: table.label, told });
      if (row && ofRow)
        applyEffects(row.effects, ofRow, {
          cause,
          // "+1 from WS" would say nothing.
          name:
            row.effects.lasting === false && Object.hasOwn(row.record.stats ?? {}, row.label) ? table.label : row.label,
          told,
          injury: new Injury(row.label),
        });
      const kills = table.effects.dead === true || row?.effects.dead === true;
      fatal = kills && !wasGone && !!unit && isGone(game, unit);
    },
    (outcome) => ({
      text: deed && `${who} ${deed}${outcome && ` (${outcome})`}.`,
      on: unit && party(game, unit),
      fatal,
      source: at,
    }),
  );
  return { row: row?.label, effects };
}
