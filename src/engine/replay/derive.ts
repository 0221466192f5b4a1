import { sameItems } from '../collections.ts';
import type { Account } from '../ledger/ledger.ts';
import { why } from '../ledger/posting.ts';
import type { Stats, SubjectKind, Value } from '../ledger/types.ts';
import { storedOr } from '../memoise.ts';
import { sameWording } from '../message.ts';
import type { Place } from '../read/source.ts';
import { houseRules } from '../rulebook/rules.ts';
import type { Force, Game, Unit } from './game.ts';
import { inService } from './in-service.ts';
import type { Derived } from './system.ts';

function accountsOf(game: Game, kind: SubjectKind): readonly Account[] {
  if (kind === 'unit') return game.forces.all.flatMap(({ units }) => units);
  if (kind === 'force') return game.forces.all;
  return kind === 'region' ? game.regions.all : kind === 'campaign' ? [game.campaign] : [];
}

/** Whose values of one kind a change can reach. A unit's reaches no force but its own. */
function reachedBy(game: Game, changed: Account, kind: SubjectKind): Account | readonly Account[] {
  if (changed.kind === kind) return changed;
  if (changed.kind === 'unit' && kind === 'force') return (changed as Unit).force;
  if (changed.kind === 'force' && kind === 'unit') return inService(game, changed as Force);
  return accountsOf(game, kind);
}

/** Lists and stat lines hold only numbers and text. */
function sameValue(a: Value, b: Value): boolean {
  if (a === b || typeof a !== 'object' || typeof b !== 'object' || !a || !b) return a === b;
  if (Array.isArray(a) && Array.isArray(b)) return sameItems(a, b);
  const [keys, others] = [Object.keys(a), Object.keys(b)];
  return sameItems(keys, others) && keys.every((key) => (a as Stats)[key] === (b as Stats)[key]);
}

function rederive(game: Game, derived: Derived, account: Account, source: Place): void {
  const { value, working } = derived.derive(game, account, source);
  const { ledger } = game;
  const last = ledger.last(account, derived.track);
  if (!sameValue(last ? last.after : derived.track.start, value))
    ledger.set(account, derived.track, value, why(derived.rule, source, working));
  else if (last && ledger.keepsWordsOf(account) && !sameWording(last.wording, working))
    ledger.restate(account, derived.track, why(derived.rule, source, working));
  // With words, it might have been posted for a new working.
  else if (ledger.terse) ledger.takeRoom(Array.isArray(value) ? value.length : 1, source);
}

const noneDue = () => new Map<Account, Place>();

const dueFor = ({ ledger }: Game, { track }: Derived) => storedOr(ledger.due, track, noneDue, undefined);

function markDue(due: Map<Account, Place>, accounts: Account | readonly Account[], source: Place): void {
  if (Array.isArray(accounts)) for (const account of accounts) due.set(account, source);
  else due.set(accounts as Account, source);
}

/** A unit that joins has none of its derived values yet, though no input of theirs may ever change. */
export function deriveForRecruit(game: Game, unit: Unit): void {
  for (const derived of game.tracks.derived)
    if (derived.track.for === 'unit') dueFor(game, derived).set(unit, unit.source);
}

/** Turns what has changed into the derived values that it puts out of date. */
function traceChanges(game: Game): void {
  const { stale } = game.ledger;
  for (const derived of game.tracks.derived) {
    for (const input of derived.inputs) {
      const changes = stale.get(input.id);
      if (!changes) continue;
      const due = dueFor(game, derived);
      changes.forEach((source, changed) => {
        markDue(due, reachedBy(game, changed, derived.track.for), source);
        // A figure that reads a unit's force may read the force's other units too.
        if (derived.readsComrades && changed.kind === 'unit')
          markDue(due, inService(game, (changed as Unit).force), source);
      });
    }
  }
  stale.clear();
}

function refresh(game: Game, waits: (derived: Derived) => boolean): void {
  const { ledger } = game;
  do {
    traceChanges(game);
    for (const derived of game.tracks.derived) {
      const due = ledger.due.get(derived.track);
      if (!due || waits(derived)) continue;
      due.forEach((source, account) => {
        rederive(game, derived, account, source);
      });
      ledger.due.delete(derived.track);
    }
  } while (ledger.stale.size > 0);
}

/**
 * Posts each derived value whose inputs a step has changed. A formula works a figure out when it reads one, so that
 * waits for the end of the entry, unless a title hangs on it.
 */
export function refreshDerived(game: Game): void {
  if (game.ledger.stale.size > 0)
    refresh(game, ({ rule, track }) => rule === houseRules.figures && !game.ledger.isWatched(track));
}

/** Posts all that is out of date, as an entry ends. */
export function settleDerived(game: Game): void {
  if (game.ledger.stale.size + game.ledger.due.size > 0) refresh(game, () => false);
}

/** For the start, and for when the settings change, which any derived value may read. */
export function refreshEverything(game: Game, source: Place): void {
  settleDerived(game);
  for (const derived of game.tracks.derived)
    markDue(dueFor(game, derived), accountsOf(game, derived.track.for), source);
  settleDerived(game);
}
