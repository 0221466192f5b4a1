import { checkTable } from '../mechanics/roll-table.ts';
import { msg, quoted } from '../message.ts';
import { rollRange } from '../read/dice.ts';
import { fold } from '../read/names.ts';
import { inOrder, placeOf } from '../read/origin.ts';
import { inSentence, spaced } from '../words.ts';
import type { Compiler } from './compiler.ts';
import { effectsOfSales, effectsOfTable, everyEffect, withFurther } from './every-effect.ts';
import type { Context, DatumType } from './formula/types.ts';
import type { ActionRecord, EffectsRecord, Language, RowRecord, TableRecord } from './schema.ts';
import type { Row, Rules, Table } from './types.ts';

type Supplied = [name: string, type: DatumType][];

export const inputsOf = ({ asks }: ActionRecord): Supplied =>
  inOrder(asks).map(([id, kind]) => [fold(id), kind === 'number' ? 'number' : 'text']);

/** A roll reads the price and the inputs of whatever owed it, however many rolls lie between. */
function handedDown(settings: Language): Map<string, Map<string, DatumType>> {
  const tables = new Map(inOrder(settings.tables).map(([id, table]) => [fold(id), effectsOfTable(table)]));
  const handed = new Map<string, Map<string, DatumType>>();
  function hand(from: readonly EffectsRecord[], [name, type]: Supplied[number]): void {
    for (const { owes } of from) {
      const id = fold(owes ?? '');
      if (!id || handed.get(id)?.has(name)) continue;
      handed.set(id, (handed.get(id) ?? new Map()).set(name, type));
      hand(tables.get(id) ?? [], [name, type]);
    }
  }
  for (const action of Object.values(settings.actions))
    for (const input of inputsOf(action)) hand(withFurther(action), input);
  hand(effectsOfSales(settings), ['price', 'number']);
  return handed;
}

function ownNames({ dice, pool }: TableRecord): Supplied {
  const ofDice = pool === undefined ? ['roll'] : ['roll', 'alike', 'face'];
  return [
    ['taken', 'number'],
    ...(dice ? ofDice.map((name): Supplied[number] => [name, 'number']) : [['answer', 'text'] as Supplied[number]]),
  ];
}

/** Rows that a formula picks need only be in order, with no gap. */
function checkOrder(compiler: Compiler, id: string, rows: readonly { roll: string }[]): void {
  rows.forEach((row, index) => {
    const [above, own] = [rollRange(rows[index - 1]?.roll ?? ''), rollRange(row.roll)];
    if (!above || !own || own[0] === above[1] + 1) return;
    const start = Number.isFinite(above[1]) ? `this one must start at ${above[1] + 1}` : 'only the last is open-ended';
    compiler.refuse(
      placeOf(row, 'roll'),
      msg`The rows of ${quoted(id)} go from the lowest up, with no gap, so ${start}.`,
    );
  });
}

function checkRows(compiler: Compiler, id: string, record: TableRecord): void {
  const { dice, rows = [], pool, reads } = record;
  const unrolled = dice === undefined && (pool === undefined ? reads !== undefined && 'reads' : 'pool');
  if (unrolled) compiler.refuse(placeOf(record, unrolled), msg`${quoted(unrolled)} needs "dice".`);
  const misfit = rows.find(({ roll }) => (roll === undefined) !== (dice === undefined));
  if (misfit) {
    const remedy = dice
      ? 'has dice, so each row needs its "roll"'
      : 'has no "dice", so it is a choice, and its rows have no "roll"';
    if (!compiler.setup.problems.isUnread(compiler.setup.campaign))
      compiler.refuse(placeOf(misfit), msg`The table ${quoted(id)} ${remedy}.`);
    return;
  }
  const rolled = rows as readonly { roll: string }[];
  if (dice === undefined) {
    const twice = rows.find(({ name }, index) => rows.findIndex((other) => fold(other.name) === fold(name)) < index);
    if (twice)
      compiler.refuse(
        placeOf(twice, 'name'),
        msg`${quoted(twice.name)} is a choice of ${quoted(id)} twice. Give each its own name.`,
      );
  } else if (reads !== undefined || pool !== undefined) checkOrder(compiler, id, rolled);
  else if (record.rows) checkTable(compiler.setup, `the table "${id}"`, dice, rolled);
}

/** A row of plain numbers reads nothing else, so it means the same under every amendment. */
function isPlain({ record }: Row): boolean {
  const { roll: _roll, name: _name, dead: _dead, misses = 0, stats = {}, gives = {}, ...others } = record;
  const amounts = [misses, ...Object.values(stats), ...Object.values(gives)];
  return Object.keys(others).length === 0 && amounts.every((amount) => typeof amount === 'number');
}

export function compileTables(compiler: Compiler, earlier?: Rules['tables']): Map<string, Table> {
  const { settings } = compiler;
  const owed = new Set(everyEffect(settings).map(({ owes = '' }) => fold(owes)));
  const handed = handedDown(settings);
  return new Map(
    inOrder(settings.tables).map(([id, record]) => {
      const last = earlier?.get(fold(id));
      const unchanged = last?.record === record ? last : undefined;
      if (!unchanged) checkRows(compiler, id, record);
      const before: Context = { subject: record.for ?? 'either', battle: true, supplied: handed.get(fold(id)) };
      const context = { ...before, supplied: new Map([...(before.supplied ?? []), ...ownNames(record)]) };
      const rowOf = (row: RowRecord): Row => ({
        id: fold(row.name),
        tally: `${id}/${fold(row.name)}`,
        label: row.name,
        record: row,
        effects: compiler.effects(row, context, true),
        range: rollRange(row.roll ?? ''),
      });
      const rows =
        unchanged?.rows.map((row) => (isPlain(row) ? row : rowOf(row.record))) ?? (record.rows ?? []).map(rowOf);
      const table: Table = {
        id,
        label: inSentence(record.label ?? spaced(id)),
        record,
        effects: compiler.effects(record, context),
        for: record.for,
        dice: record.dice,
        rows,
        pool: compiler.number(record, 'pool', before),
        reads: compiler.number(record, 'reads', context),
        free: !owed.has(fold(id)),
      };
      return [fold(id), table];
    }),
  );
}
