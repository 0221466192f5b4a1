import { owed, unitStatus } from '../ledger/common-tracks.ts';
import type { Account } from '../ledger/ledger.ts';
import type { Cause } from '../ledger/posting.ts';
import { memo } from '../ledger/tracks.ts';
import type { Holder } from '../mechanics/purse.ts';
import { msg, strung } from '../message.ts';
import { fold } from '../read/names.ts';
import type { Place } from '../read/source.ts';
import type { Force, Game, Unit } from '../replay/game.ts';
import { onRoster } from '../replay/in-service.ts';
import { isGone } from '../replay/lookup.ts';
import type { Derived } from '../replay/system.ts';
import { inSentence, spaced } from '../words.ts';
import type { BattleView } from './battle-view.ts';
import type { Data } from './formula/types.ts';
import { houseRules } from './rules.ts';

/** A roll that is owed, with all that it will read when it is made. */
export interface Debt {
  readonly table: string;
  /** What owed it, in words. */
  readonly reason: string;
  readonly source: Place;
  /** The id of the battle that it was owed in. */
  readonly battle?: string;
  readonly values?: Data;
  /** How many dice, which is fixed when it is owed. */
  readonly pool?: number;
  readonly reroll?: readonly string[];
}

const debts = memo<readonly Debt[]>('unit', 'rolls owed', () => []);

/** The battles that a force's waiting rolls were owed in, by id. */
const views = memo<ReadonlyMap<string, BattleView>>('force', 'battles with rolls owed', () => new Map());

/** The dead and retired owe nothing, and neither does a guest or a visitor. */
export function canOwe(game: Game, holder: Account): boolean {
  return !holder.temporary && (holder.kind !== 'unit' || !isGone(game, holder as Unit));
}

export const debtsOf = (game: Game, holder: Account): readonly Debt[] =>
  holder.memory.has(debts.id) && canOwe(game, holder) ? game.ledger.recall(holder, debts) : [];

const forceOf = (holder: Holder) => (holder.kind === 'unit' ? holder.force : holder);

/** A guest leaves with his battle. */
const withoutGuests = <Key extends Account, Value>(byAccount: ReadonlyMap<Key, Value>) =>
  new Map([...byAccount].filter(([account]) => !account.temporary));

export function addDebt(game: Game, holder: Holder, debt: Debt, battle?: BattleView): void {
  const { ledger } = game;
  const waiting = debtsOf(game, holder);
  ledger.work(waiting.length, debt.source);
  ledger.remember(holder, debts, [...waiting, debt], debt.source);
  const kept = battle && ledger.recall(forceOf(holder), views);
  if (!kept || kept.has(battle.id)) return;
  const view = { ...battle, units: withoutGuests(battle.units), before: withoutGuests(battle.before) };
  ledger.remember(forceOf(holder), views, new Map(kept).set(battle.id, view));
}

/** Takes the oldest roll that is owed on a table, with the battle that it reads. */
export function takeDebt(
  game: Game,
  holder: Holder,
  table: string,
  at: Place,
): { debt: Debt; battle?: BattleView } | undefined {
  const waiting = debtsOf(game, holder);
  const index = waiting.findIndex((other) => fold(other.table) === fold(table));
  const debt = waiting[index];
  if (!debt) return undefined;
  game.ledger.remember(holder, debts, waiting.toSpliced(index, 1), at);
  return { debt, battle: battleOwedIn(game, holder, debt) };
}

export const battleOwedIn = (game: Game, holder: Holder, { battle }: Debt): BattleView | undefined =>
  battle === undefined ? undefined : game.ledger.recall(forceOf(holder), views).get(battle);

/** Those who fought in the battles that a force's waiting rolls read. */
export const unitsStillRead = (game: Game, force: Force): Account[] =>
  force.memory.has(views.id)
    ? [...game.ledger.recall(force, views).values()].flatMap(({ units }) => [...units.keys()])
    : [];

/** Leaves just these rolls owed. Any that was owed already still reads what it did. */
export function setDebts(game: Game, holder: Holder, tables: readonly string[], { working, source }: Cause): void {
  const before = [...debtsOf(game, holder)];
  const after = tables.map((table): Debt => {
    const index = before.findIndex((debt) => debt.table === table);
    return (index < 0 ? undefined : before.splice(index, 1)[0]) ?? { table, reason: String(working), source };
  });
  game.ledger.remember(holder, debts, after, source);
}

/** Lets go of the battles that no waiting roll reads. */
export function forgetSettledBattles(game: Game, force: Force): void {
  if (!force.memory.has(views.id) || game.ledger.recall(force, views).size === 0) return;
  const needed = new Set(
    [force, ...onRoster(game, force)].flatMap((holder) => debtsOf(game, holder).map(({ battle }) => battle)),
  );
  game.ledger.remember(force, views, new Map([...game.ledger.recall(force, views)].filter(([id]) => needed.has(id))));
}

export const tableLabel = (game: Game, id: string): string => game.rules.tables.get(fold(id))?.label ?? spaced(id);

const MOST_EXPLAINED = 10;

export const owedRolls = (kind: 'force' | 'unit'): Derived => ({
  track: owed[kind],
  rule: houseRules.tables,
  inputs: [{ id: debts.id, for: kind }, ...(kind === 'unit' ? [unitStatus] : [])],
  derive(game, holder) {
    const waiting = debtsOf(game, holder);
    const each = waiting.slice(-MOST_EXPLAINED).map(({ table, reason }) => {
      const label = tableLabel(game, table);
      return fold(label) === fold(reason) ? label : msg`${label} (${inSentence(reason)})`;
    });
    return {
      value: waiting.map(({ table }) => table),
      working: each.length > 0 ? msg`Owes ${strung(each, '; ')}` : 'Nothing is owed',
    };
  },
});
