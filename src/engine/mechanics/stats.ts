import { own, total } from '../collections.ts';
import { equipment, stats as statsTrack } from '../ledger/common-tracks.ts';
import { tidy } from '../ledger/ledger.ts';
import { memo } from '../ledger/tracks.ts';
import type { Stats } from '../ledger/types.ts';
import { memoisedWeakly, storedOr } from '../memoise.ts';
import type { Wording } from '../message.ts';
import { fold } from '../read/names.ts';
import type { Place } from '../read/source.ts';
import type { Game, Unit } from '../replay/game.ts';
import type { Derived, StatChange, System } from '../replay/system.ts';
import type { Formula } from '../rulebook/formula/types.ts';
import { amountOf, scopeOf } from '../rulebook/scope.ts';
import { signed } from '../words.ts';
import { recordRules } from './rules.ts';

/** Changes for good: advances, adjustments, an artifact. */
export const lastingChanges = memo<readonly StatChange[]>('unit', 'lasting changes', () => []);

export interface Hurt {
  readonly name: string;
  readonly changes: readonly StatChange[];
}

/** Results of the club's tables that last until they are healed. */
export const hurts = memo<readonly Hurt[]>('unit', 'hurts', () => []);

/** Settles the spelling of stats that a system does not name: in capitals if anyone typed it so, else as first typed. */
export function learnStatNames(game: Game, spellings: readonly string[]): void {
  for (const typed of game.settings.stats) game.statNames.set(fold(typed) || typed, typed);
  const inCapitals = spellings.filter((typed) => typed === typed.toUpperCase());
  for (const typed of [...inCapitals, ...spellings]) statName(game, typed);
}

const firstSpelling = (typed: string) => (/^[a-z]{1,3}$/.test(typed) ? typed.toUpperCase() : typed);

export function statName(game: Game, typed: string): string {
  if (game.system.stats) return typed;
  return storedOr(game.statNames, fold(typed) || typed, firstSpelling, typed);
}

/** Stat lines laid over one another, in the system's order. */
export function mergeStats(game: Game, ...lines: (Stats | undefined)[]): Stats {
  const rules = game.system.stats;
  const merged = new Map<string, number | string | undefined>();
  for (const stat of rules?.names ?? game.settings.stats) merged.set(stat, undefined);
  for (const line of [rules?.defaults, ...lines]) {
    for (const typed in line) merged.set(statName(game, typed), line[typed] ?? 0);
  }
  for (const [stat, value] of merged) if (value === undefined) merged.delete(stat);
  return Object.fromEntries(merged) as Stats;
}

const ONE_NUMBER = /^(-?\d+(?:\.\d+)?)(\D*)$/;

/** The number in a stat such as `3+` or `6"`. One such as `D6` or `-` has none. */
export function numberIn(value: number | string | undefined): number | undefined {
  const digits = typeof value === 'string' ? ONE_NUMBER.exec(value)?.[1] : value;
  return digits === undefined ? undefined : Number(digits);
}

export function withNumber(value: number | string, number: number): number | string {
  return typeof value === 'number' ? number : value.replace(ONE_NUMBER, (_all, _old, after) => `${number}${after}`);
}

const UNCHANGED = 'As on the roster';

function touches(changes: readonly StatChange[], stat: string): boolean {
  for (const change of changes) if (change.stat === stat) return true;
  return false;
}

/** A stat line with changes applied and, unless it is `terse`, the sum behind each stat that they touch. */
export function applyChanges(
  base: Stats,
  changes: readonly StatChange[],
  floorOf?: (stat: string) => number | undefined,
  terse = false,
): { value: Stats; working: Wording } {
  if (changes.length === 0) return { value: base, working: UNCHANGED };
  const value: Record<string, number | string> = { ...base };
  const sums: string[] = [];
  for (const stat in base) {
    if (!touches(changes, stat)) continue;
    const typed = base[stat] ?? 0;
    const start = numberIn(typed);
    if (start === undefined) continue;
    let total = start;
    let terms = '';
    let unhurt = start;
    for (const change of changes) {
      if (change.stat !== stat) continue;
      total += change.by;
      if (!change.healable) unhurt += change.by;
      if (!terse) terms += `, ${signed(change.by)} ${change.why}`;
    }
    const floor = floorOf?.(stat);
    // No injury takes a stat below 0, though an adjustment or an advance may.
    const least = floor === undefined ? (start > 0 ? Math.min(0, unhurt) : total) : Math.min(floor, start);
    const now = withNumber(typed, tidy(Math.max(total, least)));
    value[stat] = now;
    if (!terse)
      sums.push(`${stat} ${now} (${typed} to start${terms}${total < least ? `, but never below ${least}` : ''})`);
  }
  return { value, working: sums.join('; ') || UNCHANGED };
}

/** A stat without wounds or penalties, as prices, caps and missions read it. */
export function baseValue(game: Game, unit: Unit, stat: string, base = unit.baseStats): number | string | undefined {
  const typed = own(base, stat);
  const start = numberIn(typed);
  if (typed === undefined || start === undefined) return typed;
  const changes = game.ledger.recall(unit, lastingChanges);
  return withNumber(
    typed,
    tidy(changes.reduce((total, change) => (change.stat === stat ? total + change.by : total), start)),
  );
}

export const baseStat = (game: Game, unit: Unit, stat: string): number => numberIn(baseValue(game, unit, stat)) ?? 0;

/** The changes that every system shares. */
export function commonChanges(game: Game, unit: Unit): readonly StatChange[] {
  const lasting = game.ledger.recall(unit, lastingChanges);
  const carried = game.ledger.recall(unit, hurts);
  return carried.length > 0 ? lasting.concat(...carried.map(({ changes }) => changes)) : lasting;
}

/** What a stat is now, but for gear and for the system's own wounds and penalties. */
function valueNow(game: Game, unit: Unit, stat: string): number | undefined {
  const start = numberIn(own(unit.baseStats, stat));
  return start === undefined
    ? undefined
    : tidy(start + total(commonChanges(game, unit), (change) => (change.stat === stat ? change.by : 0)));
}

/** How much of a change leaves a value within its limits. One that is past a limit already is not moved back. */
const cutTo = (now: number, by: number, least: number, most: number) =>
  tidy(by < 0 ? Math.min(0, Math.max(by, least - now)) : Math.max(0, Math.min(by, most - now)));

/**
 * A change to a stat, cut to fit as it is made, so that a later one counts in full and healing gives back only what was
 * taken. A stat that the unit lacks is untouched.
 */
export function fitted(game: Game, unit: Unit, stat: string, by: number, why: string): StatChange | undefined {
  const now = valueNow(game, unit, stat);
  if (now === undefined) return undefined;
  const limits = game.rules.statLimits.get(fold(stat));
  const limit = (formula?: Formula) => formula && amountOf(formula, scopeOf(game, unit));
  const least = limit(limits?.min) ?? ((numberIn(unit.baseStats[stat]) ?? 0) > 0 ? 0 : Number.NEGATIVE_INFINITY);
  const most = limit(limits?.max) ?? Number.POSITIVE_INFINITY;
  const cut = cutTo(now, by, least, most);
  return { stat, by: cut, why: cut === by ? why : `${why}, which stops at ${by < 0 ? least : most}` };
}

/** What listed items do while they are carried. Only a limit that is a plain number binds them. */
function gearChanges(game: Game, unit: Unit): StatChange[] {
  const changes: StatChange[] = [];
  for (const name of game.rules.gearInputs ? game.ledger.get(unit, equipment) : []) {
    for (const [typed, formula] of game.rules.items.get(fold(name))?.stats ?? []) {
      const stat = statName(game, typed);
      const now =
        (valueNow(game, unit, stat) ?? 0) + total(changes, (change) => (change.stat === stat ? change.by : 0));
      const { min, max } = game.rules.statLimits.get(fold(stat)) ?? {};
      const plain = (limit: Formula | undefined, otherwise: number) =>
        limit?.tree.kind === 'number' ? limit.tree.value : otherwise;
      const by = cutTo(
        now,
        amountOf(formula, scopeOf(game, unit)),
        plain(min, Number.NEGATIVE_INFINITY),
        plain(max, Number.POSITIVE_INFINITY),
      );
      changes.push({ stat, by, why: name, healable: true });
    }
  }
  return changes;
}

export function currentStats(game: Game, unit: Unit): { value: Stats; working: Wording } {
  const own = game.system.statChanges?.(game, unit);
  const common = commonChanges(game, unit);
  const changes = own || game.rules.gearInputs ? [...common, ...(own ?? []), ...gearChanges(game, unit)] : common;
  const floorOf = (stat: string) =>
    game.rules.statLimits.get(fold(stat))?.min ? Number.NEGATIVE_INFINITY : game.system.stats?.floor;
  return applyChanges(unit.baseStats, changes, floorOf, game.ledger.terse);
}

export const statNow = (game: Game, unit: Unit, stat: string): number =>
  numberIn(own(currentStats(game, unit).value, stat)) ?? 0;

const directionsIn = memoisedWeakly(
  (limits: Game['settings']['stat-limits']) =>
    new Map(Object.entries(limits).map(([stat, { better }]) => [fold(stat), better])),
);

/** The change that one improvement makes to a stat. */
function stepOf(game: Game, unit: Unit, stat: string): number {
  const step = game.rules.advances.get(fold(stat))?.record;
  const better = directionsIn(game.settings['stat-limits']).get(fold(stat));
  const lower = better ? better === 'lower' : step ? (step.by ?? 1) < 0 : String(unit.baseStats[stat]).endsWith('+');
  return Math.abs(step?.by ?? 1) * (lower ? -1 : 1);
}

/** How many steps a stat has been improved for good. */
export function improvementsTo(game: Game, unit: Unit, stat: string): number {
  const step = stepOf(game, unit, stat);
  return tidy(
    total(game.ledger.recall(unit, lastingChanges), (change) =>
      change.stat === stat ? Math.max(0, change.by / step) : 0,
    ),
  );
}

/** Whether a stat could improve a step within its limits. One that the roster leaves out is not known to be at them. */
export function hasRoom(game: Game, unit: Unit, stat: string, by = stepOf(game, unit, stat)): boolean {
  if (!game.rules.statLimits.has(fold(stat)) || own(unit.baseStats, stat) === undefined) return true;
  return fitted(game, unit, stat, by, '')?.by === by;
}

/** Changes with one stat and reason add up, so that a veteran's working stays short. */
export function changeForGood(game: Game, unit: Unit, change: StatChange, source: Place): void {
  const before = game.ledger.recall(unit, lastingChanges);
  const same = before.find(({ stat, why }) => stat === change.stat && why === change.why);
  const after = same
    ? before.map((old) => (old === same ? { ...same, by: tidy(same.by + change.by) } : old))
    : [...before, change];
  game.ledger.remember(unit, lastingChanges, after, source);
}

export const statsOf = (system: System, gearInputs: Derived['inputs'] = []): Derived => ({
  track: statsTrack,
  rule: recordRules.profile,
  inputs: [lastingChanges, hurts, ...(system.statInputs ?? []), ...gearInputs],
  derive: currentStats,
});
