import { checkpointOf } from '../checkpoint/index.ts';
import type { Checkpoint } from '../checkpoint/types.ts';
import type { Chronicle, Entry } from '../chronicle/types.ts';
import { once } from '../memoise.ts';
import type { Problem } from '../problem.ts';
import { type ReadEntry, readCampaign, readEntry } from '../read/campaign.ts';
import type { EntryKind } from '../read/folder.ts';
import { inOrder } from '../read/origin.ts';
import type { SourceFile } from '../read/source.ts';
import { doubtForcesIn } from '../replay/doubt.ts';
import { readFixtures } from '../replay/fixtures.ts';
import type { Meeting } from '../replay/meetings.ts';
import { rulesIn } from '../replay/new-game.ts';
import type { Campaign } from '../replay/opening.ts';
import { distinctInOrder, unclosed } from '../replay/run.ts';
import { type Order, type Slot, schedule } from '../replay/schedule.ts';
import type { System } from '../replay/system.ts';
import { farDates } from '../slips/far-dates.ts';
import { longDate } from '../words.ts';
import { type FixtureFile, noQuestions, type Questions, type Watcher } from './questions.ts';
import { Retrial } from './retrial.ts';
import { Start } from './start.ts';
import { atOnce, type Work } from './work.ts';

/** What came of adding one file to a campaign. */
export interface Preview {
  /** It has no rulebook or notes, and after a checkpoint it starts there. */
  readonly chronicle: Chronicle;
  readonly entry?: Entry;
  /** The file's own, and the errors in any other. */
  readonly problems: readonly Problem[];
  readonly questions: Questions;
  readonly fixtures: readonly FixtureFile[];
  /** The other entries of its day, in order, each with the id of the battle that it is `after`. */
  readonly sameDay: readonly { readonly entry: Entry; readonly after?: string; readonly early: boolean }[];
  /** Every battle, or after a checkpoint those from a few days before it. */
  readonly meetings: readonly Meeting[];
  /** Where there was much else to replay: a quicker way to try the file's next version. */
  readonly retrial?: Retrial;
  /** It came of a retrial, so it says nothing of what the file does to any other. */
  readonly isAlone?: boolean;
}

function fixtureFiles({ fixtures }: Chronicle, slots: readonly Slot[]): FixtureFile[] {
  return fixtures.flatMap(({ id, title, date, seats, source, story }) => {
    const entry = slots.find((slot) => slot.entry.file.id === id)?.entry;
    if (entry?.kind !== 'battle' || !entry.record || seats.some(({ forces }) => forces.length === 0)) return [];
    const sides = inOrder(entry.record.forces).flatMap(([typed, side], index) => {
      const { from, forces = [] } = seats[index] ?? {};
      return forces.map(({ force, name, visitor }) => {
        if (!from) return [visitor ? typed : force, side];
        const allied = forces.length > 1 && { side: forces[0]?.force };
        return [visitor ? name : force, { ...allied, ...(visitor && { visitor }) }];
      });
    });
    // When it was meant to be played says nothing of when it was.
    const unplanned = { date: undefined, after: undefined, scheduled: undefined };
    const facts = { ...entry.record, ...unplanned, forces: Object.fromEntries(sides) };
    return [{ id, path: source.file, day: date, told: !!story, label: title, detail: date && longDate(date), facts }];
  });
}

/** With no more other entries than this to replay, a whole trial is quick enough for every keystroke. */
const FEW_ENTRIES = 8;

/** A campaign, read once, on which one new file after another can be tried. */
export class Previewer {
  readonly #campaign: Campaign;
  readonly #files: readonly SourceFile[];
  readonly #checkpoint?: Checkpoint;
  readonly #replayed: ReadonlySet<string>;
  readonly #start: Start;
  /** The state just before the last file to be tried again, by the entries that lead up to it. */
  #before?: { readonly entries: string; readonly start: Start };

  /** With a checkpoint, `files` are those that it needs, and any that are newer. */
  constructor(system: System, files: readonly SourceFile[], checkpoint?: Checkpoint) {
    const standIns = checkpoint?.standIns ?? [];
    const { campaign, problems } = readCampaign([...standIns, ...files], [system]);
    if (!campaign) throw new Error(problems[0]?.message);
    // The form is offered only while a campaign is open.
    this.#campaign = unclosed(campaign);
    this.#files = files;
    this.#checkpoint = checkpoint;
    this.#start = new Start(checkpoint);
    this.#replayed = new Set(standIns.map(({ path }) => path));
  }

  /** The named checks, the club's own among them, by the code that waives each. */
  get checks(): { check: string; title: string }[] {
    const { system, versions } = this.#campaign;
    return rulesIn(system, versions).flatMap(({ check, id, code = id, title }) =>
      check ? { check: code, title } : [],
    );
  }

  /** One more entry, read by this campaign's rules and not replayed. */
  read(file: SourceFile) {
    return readEntry(file, this.#campaign);
  }

  /** The entries of a kind that a new one could be mistaken for, or could name. */
  entries<Kind extends EntryKind>(kind: Kind): (ReadEntry & { kind: Kind })[] {
    return this.#campaign.entries.filter((entry): entry is ReadEntry & { kind: Kind } => entry.kind === kind);
  }

  hasFixture(id: string): boolean {
    return this.entries('battle').some(({ file, record }) => file.id === id && record?.scheduled);
  }

  /** Whether everything still to be replayed comes after the checkpoint, and leaves what came before it in its place. */
  #followsCheckpoint({ played, undated, problems }: Order, added?: ReadEntry): boolean {
    if (!this.#checkpoint) return true;
    const { day: reached, roundNumber: round } = this.#checkpoint;
    const inTurn = (slot: Slot) => !this.#campaign.system.roundByRound || slot.roundNumber >= round;
    const firstRound = added?.kind === 'round' && this.entries('round').length === 0;
    const inPlace = problems.length + undated.length === 0 && !firstRound;
    return inPlace && played.every((slot) => (slot.day ?? '') > reached && inTurn(slot));
  }

  /** The entries that the checkpoint does not hold, as they replay. */
  replayed(): readonly Entry[] {
    const campaign = this.#campaign;
    const { played } = schedule(campaign.entries, campaign.drafts, campaign.system.roundByRound ?? false);
    const { replay } = this.#start.run(campaign);
    for (const slot of played) if (!this.#replayed.has(slot.entry.file.path)) replay.play(slot);
    return replay.entries;
  }

  /** The same campaign with the days before `day` replayed once and for all, if they can be. */
  from(day: string): Previewer | undefined {
    const campaign = this.#campaign;
    const whole = schedule(campaign.entries, campaign.drafts, campaign.system.roundByRound ?? false);
    const past = whole.played.filter((slot) => (slot.day ?? '') < day);
    const unplayed = past.filter(({ entry }) => !this.#replayed.has(entry.file.path));
    if (unplayed.length === 0 || past.some((slot, index) => whole.played[index] !== slot)) return undefined;
    if (!this.#followsCheckpoint({ ...whole, played: unplayed })) return undefined;
    const { game, replay, lacks } = this.#start.run(campaign);
    for (const slot of unplayed) replay.play(slot);
    if (lacks() || game.problems.found.some(({ severity }) => severity === 'error')) return undefined;
    const checkpoint = checkpointOf(game, campaign, whole, past.length);
    const needed = new Set(checkpoint.needs);
    return new Previewer(
      campaign.system,
      this.#files.filter(({ path }) => needed.has(path)),
      checkpoint,
    );
  }

  #startBefore(own: Slot, campaign: Campaign, order: Order): Start {
    const count = order.played.indexOf(own);
    const earlier = order.played.slice(0, count).filter(({ entry }) => !this.#replayed.has(entry.file.path));
    if (earlier.length === 0) return this.#start;
    const entries = earlier.map(({ entry, roundNumber }) => `${entry.file.path} ${roundNumber}`).join();
    if (this.#before?.entries !== entries) {
      const { game, replay } = this.#start.run(campaign);
      for (const slot of earlier) replay.play(slot);
      this.#before = { entries, start: new Start(checkpointOf(game, campaign, order, count)) };
    }
    return this.#before.start;
  }

  /**
   * Gives nothing if the checkpoint does not hold enough to be sure, and the whole campaign must be replayed.
   * `shown` is text that names any units whose figures will be read.
   */
  try(file: SourceFile, watch: Watcher, shown = ''): Preview | undefined {
    return atOnce(this.trying(file, watch, shown));
  }

  /** The same, an entry at a time. */
  *trying(file: SourceFile, watch: Watcher, shown = ''): Work<Preview | undefined> {
    const { system } = this.#campaign;
    const read = this.read(file);
    const added = read.entry;
    const replaced = this.#campaign.entries.find(({ kind, file }) => kind === added?.kind && file.id === added.file.id);
    if (replaced && this.#replayed.has(replaced.file.path)) return undefined;
    const others = this.#campaign.entries.filter((entry) => entry !== replaced);
    const campaign = { ...this.#campaign, entries: added ? [...others, added] : others };
    const whole = schedule(campaign.entries, campaign.drafts, system.roundByRound ?? false);
    const order = { ...whole, played: whole.played.filter(({ entry }) => !this.#replayed.has(entry.file.path)) };
    if (!this.#followsCheckpoint(order, added)) return undefined;

    const { game, replay, lacks, compile } = this.#start.run(campaign);
    let questions = noQuestions();
    for (const slot of order.undated) doubtForcesIn(game, slot);
    for (const slot of [...order.played, ...order.undated]) {
      yield;
      if (slot.entry !== added) replay.play(slot);
      else questions = watch(game, slot.day ?? game.today, () => replay.play(slot));
    }
    const fixtures = readFixtures(game, order.fixtures);
    const problems = distinctInOrder([
      ...read.problems,
      ...order.problems,
      ...game.problems.found,
      ...farDates(whole.played, []),
    ]).filter((problem) => problem.file === file.path || problem.severity === 'error');
    if (this.#checkpoint && problems.some((problem) => problem.file !== file.path)) return undefined;
    if (lacks(added, shown)) return undefined;

    const chronicle = compile(fixtures, [...order.played, ...order.fixtures]);
    const entryOf = (slot?: Slot) => chronicle.entries.findLast(({ source }) => source.file === slot?.entry.file.path);
    const own = order.played.find((slot) => slot.entry === added);
    const sameDay = order.played.flatMap((slot) => {
      const entry = slot !== own && slot.day === own?.day ? entryOf(slot) : undefined;
      const early = slot.entry.kind === 'orders' && !!slot.entry.record?.early && !slot.time && !slot.after;
      return entry ? [{ entry, after: slot.after?.entry.file.id, early }] : [];
    });
    const preview = {
      chronicle,
      entry: entryOf(own),
      problems,
      questions,
      fixtures: fixtureFiles(chronicle, order.fixtures),
      sameDay,
      meetings: game.meetings.since(''),
    };
    if (!own || own.misplaced || order.played.length - 1 <= FEW_ENTRIES) return preview;
    const prepare = once(() => this.#startBefore(own, campaign, whole));
    return { ...preview, retrial: new Retrial(campaign, own, preview, prepare) };
  }
}
