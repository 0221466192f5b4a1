import { rank } from '../ledger/common-tracks.ts';
import { memo } from '../ledger/tracks.ts';
import type { Value } from '../ledger/types.ts';
import type { Holder } from '../mechanics/purse.ts';
import { memoisedWeakly } from '../memoise.ts';
import { msg } from '../message.ts';
import { fold } from '../read/names.ts';
import type { Place } from '../read/source.ts';
import type { Force, Game, Side } from '../replay/game.ts';
import { onRoster } from '../replay/in-service.ts';
import { called } from '../replay/lookup.ts';
import { asSentence } from './allowed.ts';
import type { BattleView } from './battle-view.ts';
import { whyNot } from './formula/operators.ts';
import { type Formula, isTrue, type Scope } from './formula/types.ts';
import { holderIn, scopeOf } from './scope.ts';
import type { Check } from './types.ts';

/** The checks that a force or unit broke when it was last tested. */
export const broken = memo<readonly string[]>('force', 'checks broken', () => []);

function report(check: Check, scope: Scope, at: Place, onlyWarn: boolean): void {
  const { game, force } = scope;
  const { says, warns } = check.record;
  const message = msg`${says ? `${asSentence(says)} ` : ''}For ${called(game, holderIn(scope))}, ${whyNot(check.must, scope, game.rules.words)}.`;
  if (!warns && !onlyWarn) game.problems.breach(check, at, message, force);
  else if (!game.problems.excuses(check, true)) game.problems.warn(check.id, at, message, force);
}

const byKind = memoisedWeakly((checks: readonly Check[]) => Map.groupBy(checks, ({ record }) => record.for));

function test(game: Game, holder: Holder, checks: readonly Check[], at: Place, onlyWarn: boolean): void {
  const scope = scopeOf(game, holder, { at });
  const failing: Check[] = [];
  for (const check of checks) if (!isTrue(check.must.value(scope))) failing.push(check);
  if (failing.length === 0 && !holder.memory.has(broken.id)) return;
  const before = game.ledger.recall(holder, broken);
  for (const check of failing) if (!before.includes(check.id)) report(check, scope, at, onlyWarn);
  game.ledger.remember(
    holder,
    broken,
    failing.map(({ id }) => id),
  );
}

/**
 * Tests a force and its units, and reports each check where it turns false. Without `at`, that is on the roster.
 * `onlyWarn` is for an amendment, which has nowhere to waive one.
 */
export function checkForce(game: Game, force: Force, at?: Place, onlyWarn = false): void {
  const checks = byKind(game.rules.checks);
  const [ofForce, ofUnits] = [checks.get('force'), checks.get('unit')];
  if (ofForce) test(game, force, ofForce, at ?? force.source, onlyWarn);
  if (ofUnits) for (const unit of onRoster(game, force)) test(game, unit, ofUnits, at ?? unit.source, onlyWarn);
}

const readsRank: (formula: Formula) => boolean = memoisedWeakly(
  ({ tree, parts }: Formula) =>
    (tree.kind === 'name' && tree.path.map(fold).includes(rank.id)) || parts.some(readsRank),
);

/** Tests each force that the entry being replayed has changed. */
export function checkChangedForces(game: Game, involved: readonly Force[], at: Place): void {
  if (game.rules.checks.length === 0) return;
  const changed = new Set(involved);
  // One result moves many forces in the table, and few checks care.
  const ignored = game.rules.checks.some(({ must }) => readsRank(must)) ? undefined : rank.id;
  function add(id: Value): void {
    const force = game.forces.byId.get(String(id));
    if (force) changed.add(force);
  }
  for (const { kind, track, subject, before, after } of game.ledger.postings) {
    // A new working for the same value is no change, and a terse replay has none.
    if (kind === 'force' && before === after && game.tracks.find(kind, track)?.derived) continue;
    if (kind === 'force' && track !== ignored) add(subject);
    else if (kind === 'region') [before, after].forEach(add);
  }
  for (const force of changed) checkForce(game, force, at);
}

export function checkSide(game: Game, { force, source }: Side, battle?: BattleView): void {
  const scope = scopeOf(game, force, { battle, at: source });
  for (const check of byKind(game.rules.checks).get('side') ?? [])
    if (!isTrue(check.must.value(scope))) report(check, scope, source, false);
}
