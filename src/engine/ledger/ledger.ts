import { LIMITS } from '../limits.ts';
import { memoised } from '../memoise.ts';
import { msg, type Wording } from '../message.ts';
import type { Place } from '../read/source.ts';
import { unitStatus } from './common-tracks.ts';
import { type Cause, Posted, reworded } from './posting.ts';
import type { Memo, Track } from './tracks.ts';
import type { Posting, Subject, SubjectKind, Value } from './types.ts';

/**
 * Each track's present value, by the slot of its id. It only saves looking through the history, which is several
 * times as slow, and is under a symbol so that no saved copy of an account has it.
 */
const PRESENT = Symbol('present');
const UNTOUCHED = Symbol('untouched');

const slots = new Map<string, number>();
const slotCalled = memoised((_id: string) => slots.size, slots);

function slotOf(track: Track): number {
  track.slot ??= slotCalled(track.id);
  return track.slot;
}

/** A subject during the replay. Only the ledger writes to it. */
export interface Account extends Subject {
  [PRESENT]?: (Value | typeof UNTOUCHED | undefined)[];
  readonly history: Map<string, Posting[]>;
  readonly memory: Map<string, unknown>;
  /** A guest or visitor: it has values while its battle replays, and leaves no record. */
  readonly temporary: boolean;
}

export function openAccount<Kind extends SubjectKind>(kind: Kind, id: string, name: string, temporary = false) {
  const account: Account & { readonly kind: Kind } = {
    kind,
    id,
    name,
    history: new Map(),
    memory: new Map(),
    temporary,
    [PRESENT]: undefined,
  };
  return account;
}

/** Makes a posting from an earlier replay the whole history of its track. */
export function bringForward(account: Account, posting: Posting): void {
  account.history.set(posting.track, [posting]);
  account[PRESENT] = undefined;
}

/** With room for `slot`. A list with holes, or one that starts as numbers, is slower to read. */
function presentOf(account: Account, slot: number) {
  const present = account[PRESENT];
  if (present && slot < present.length) return present;
  const grown = new Array<Value | typeof UNTOUCHED | undefined>(slots.size).fill(undefined);
  // A callback here would cost an allocation on every call, and this is called millions of times.
  if (present) for (let index = 0; index < present.length; index++) grown[index] = present[index];
  account[PRESENT] = grown;
  return grown;
}

/** Keeps sums of halves and tenths exact. */
export const tidy = (value: number): number => (Number.isInteger(value) ? value || 0 : Math.round(value * 1e6) / 1e6);

/** Ends a replay that has outgrown a limit, at the place that took it there. */
export class LedgerFull extends Error {
  readonly source: Place;
  readonly wording: Wording;

  constructor(source: Place, wording: Wording) {
    super('too-large');
    this.source = source;
    this.wording = wording;
  }
}

const TOO_MUCH = msg`By here the campaign has too much to record: its ledger holds at most ${LIMITS.ledger} values, and ${LIMITS.ledgerPerEntry} more for each entry. Use fewer units, rules or purchases.`;

const TOO_LONG = msg`By here the rules have too much to work out: at most ${LIMITS.work} steps, and ${LIMITS.workPerEntry} more for each entry. Look for a threshold that feeds its own counter, or for sums within sums.`;

const GAINS = 'All that this entry added';

/** A rise in a counter's earned total, or in the counter if it has none. */
export interface Gain {
  readonly account: Account;
  readonly track: Track<number>;
  readonly before: number;
  readonly after: number;
  readonly source: Place;
}

export class Ledger {
  /** The index of the entry being replayed, and its postings so far. */
  entry = -1;
  postings: Posting[] = [];
  posted = 0;
  /** Only values and problems are wanted, so rules word no formula or roll, and next to no working is kept. */
  terse = false;
  /** By track or memo, the accounts with a change that some derived value reads, and where the last came from. */
  readonly stale = new Map<string, Map<Account, Place>>();
  /** By derived track, the accounts whose value is out of date and has yet to be posted. */
  readonly due = new Map<Track, Map<Account, Place>>();
  /** The forces in which a status has been posted since each last had a list made of who serves. */
  readonly toMuster = new Set<unknown>();
  /** Those that may have passed a threshold, until it is fired. */
  readonly gains: Gain[] = [];
  #watched: ReadonlySet<string> = new Set();
  #watchedSlots: boolean[] = [];
  #laddered: ReadonlySet<Track> = new Set();
  #room: number = LIMITS.ledger;
  #work: number = LIMITS.work;
  #workOfWords: number = LIMITS.work;

  /** Says which tracks and memos derived values read, and which counters have thresholds. */
  watch(inputs: Iterable<string>, laddered: Iterable<Track>): void {
    this.#watched = new Set(inputs);
    this.#watchedSlots = [];
    this.#laddered = new Set(laddered);
  }

  /** Whether no derived value or threshold is waiting, as between two entries. */
  get isSettled(): boolean {
    return this.due.size + this.gains.length === 0;
  }

  /** All that a settled ledger holds apart from its accounts. */
  get progress() {
    const { entry, posted, stale } = this;
    return { entry, posted, stale, room: this.#room, work: this.#work, workOfWords: this.#workOfWords };
  }

  set progress({ stale, room, work, workOfWords, ...counts }) {
    Object.assign(this, counts);
    for (const [id, accounts] of stale) this.stale.set(id, accounts);
    [this.#room, this.#work, this.#workOfWords] = [room, work, workOfWords];
  }

  /** A problem may quote why the campaign ended. */
  keepsWordsOf({ kind }: Account): boolean {
    return !this.terse || kind === 'campaign';
  }

  isWatched(track: Track): boolean {
    return this.#watched.has(track.id);
  }

  /** A derived value as it was last posted, unless something that it reads may have changed since. */
  standing(account: Account, track: Track): Value | undefined {
    if (this.stale.size > 0 || this.due.get(track)?.has(account)) return undefined;
    return this.last(account, track)?.after;
  }

  /** Counts work that may post nothing, so that no rule can run for long. */
  work(steps: number, source: Place): void {
    this.#work -= steps;
    if (this.#work < 0) throw new LedgerFull(source, TOO_LONG);
  }

  /** Finds words on an allowance of their own, so that they never decide whether a campaign is refused. */
  inWords<Words>(words: () => Words, ifTooLong: Words): Words {
    const work = this.#work;
    this.#work = this.#workOfWords;
    try {
      return words();
    } catch (error) {
      if (error instanceof LedgerFull) return ifTooLong;
      throw error;
    } finally {
      this.#workOfWords = Math.max(0, this.#work);
      this.#work = work;
    }
  }

  /** Counts values toward the most that the ledger holds. */
  takeRoom(values: number, source: Place): void {
    this.#room -= values;
    if (this.#room < 0) throw new LedgerFull(source, TOO_MUCH);
  }

  #changed(account: Account, id: string, source: Place): void {
    if (!this.#watched.has(id) || account.temporary) return;
    const accounts = this.stale.get(id);
    if (accounts) accounts.set(account, source);
    else this.stale.set(id, new Map([[account, source]]));
  }

  beginEntry(): void {
    this.entry += 1;
    this.#room += LIMITS.ledgerPerEntry;
    this.#work += LIMITS.workPerEntry;
    this.#workOfWords += LIMITS.workPerEntry;
    this.postings = [];
  }

  last(account: Account, track: { readonly id: string }): Posting | undefined {
    const postings = account.history.get(track.id);
    return postings?.[postings.length - 1];
  }

  get<T extends Value>(account: Account, track: Track<T>): T {
    const slot = slotOf(track);
    const present = presentOf(account, slot);
    let value = present[slot];
    if (value === undefined) {
      const posting = this.last(account, track);
      value = posting ? posting.after : UNTOUCHED;
      present[slot] = value;
    }
    return value === UNTOUCHED ? track.start : (value as T);
  }

  #post(account: Account, track: Track, after: Value, cause: Cause): void {
    this.takeRoom(Array.isArray(after) ? after.length : 1, cause.source);
    const kept = this.keepsWordsOf(account) || cause.working === GAINS ? cause : reworded(cause, '');
    const posting = new Posted(this.posted, this.entry, account, track.id, this.get(account, track), after, kept);
    const slot = slotOf(track);
    presentOf(account, slot)[slot] = after;
    const history = account.history.get(track.id);
    if (history) history.push(posting);
    else account.history.set(track.id, [posting]);
    if (account.temporary) return;
    this.posted += 1;
    this.postings.push(posting);
  }

  set<T extends Value>(account: Account, track: Track<T>, after: NoInfer<T>, cause: Cause): void {
    this.#post(account, track, after, cause);
    if (account.temporary) return;
    if (track.id === unitStatus.id && 'force' in account) this.toMuster.add(account.force);
    const slot = slotOf(track);
    this.#watchedSlots[slot] ??= this.isWatched(track);
    if (this.#watchedSlots[slot]) this.#changed(account, track.id, cause.source);
  }

  /** Posts a new working for the same value. Nothing follows from that, since a terse replay may go without it. */
  restate(account: Account, track: Track, cause: Cause): void {
    this.#post(account, track, this.get(account, track), cause);
  }

  /** A gain counts toward the counter's earned total. */
  add(account: Account, track: Track<number>, amount: number, cause: Cause): void {
    if (amount > 0 && this.#laddered.size > 0 && this.#laddered.has(track) && !account.temporary) {
      const before = this.get(account, track.earned ?? track);
      this.gains.push({ account, track, before, after: tidy(before + amount), source: cause.source });
    }
    this.set(account, track, tidy(this.get(account, track) + amount), cause);
    if (amount > 0 && track.earned) this.#earn(account, track.earned, amount, cause);
  }

  /** The counter's own postings tell each gain, so its total has one posting for all of an entry's. */
  #earn(account: Account, earned: Track<number>, amount: number, { rule, source }: Cause): void {
    const last: { entry: number; wording: Wording; after: Value } | undefined = this.last(account, earned);
    if (last?.entry !== this.entry || last.wording !== GAINS || this.#laddered.has(earned)) {
      this.add(account, earned, amount, { rule, source, working: GAINS });
      return;
    }
    last.after = tidy(this.get(account, earned) + amount);
    const slot = slotOf(earned);
    presentOf(account, slot)[slot] = last.after;
    this.#changed(account, earned.id, source);
  }

  recall<T>(account: Account, memo: Memo<T>): T {
    const kept = account.memory.get(memo.id);
    if (kept !== undefined) return kept as T;
    const fresh = memo.start();
    account.memory.set(memo.id, fresh);
    return fresh;
  }

  remember<T>(account: Account, memo: Memo<T>, value: NoInfer<T>, source?: Place): void {
    account.memory.set(memo.id, value);
    if (source) this.#changed(account, memo.id, source);
  }
}
