import { type Consequences, consequencesOf } from '../../engine/changes/entry.ts';
import { LIMITS } from '../../engine/limits.ts';
import type { Preview, Previewer } from '../../engine/preview/previewer.ts';
import type { FixtureFile } from '../../engine/preview/questions.ts';
import { watch } from '../../engine/preview/watch.ts';
import { atOnce, type Work } from '../../engine/preview/work.ts';
import type { Problem } from '../../engine/problem.ts';
import type { SourceFile } from '../../engine/read/source.ts';
import type { Meeting } from '../../engine/replay/meetings.ts';
import type { Prompts } from '../../engine/replay/prompts.ts';
import type { System } from '../../engine/replay/system.ts';
import { type Draft, figuresIn } from './draft.ts';
import { factsIn, keyOf, type Path } from './facts.ts';
import { childrenOf, everyField, type Field, fieldAt, type GroupField, isBlank, type Remark } from './field.ts';
import { groupField } from './fields.ts';
import { factsOf, fileOf, idOf, recordOf } from './file.ts';
import { fixtureFor } from './openings.ts';
import { Places, spotOf } from './places.ts';
import { isDecided } from './results.ts';
import { type AskedRoll, rollsAsked, rollsPresumed, withAnswers } from './rolls.ts';
import { type Placing, placingOf, twinsOf } from './sequence.ts';
import { promptsOf, settingOf } from './setting.ts';

/** What a draft is tried on. */
export interface DraftContext {
  readonly system: System;
  readonly previewer: Previewer;
  /** A quicker one, for entries of that day. */
  from(day: string): Previewer | undefined;
  /** The paths of files that have been sent from this device, and are not on the site yet. */
  readonly sent: ReadonlySet<string>;
}

/** What one preview teaches about how to write the next. */
interface Hints {
  readonly prompts: ReadonlyMap<string, Prompts>;
  readonly placing: Placing;
  readonly rolls: readonly AskedRoll[];
  /** What decided who was on the field. */
  readonly lineUp?: { readonly context: DraftContext; readonly text: string };
}

/** A rule that the entry breaks, or would without the reason given. */
export interface Breach {
  readonly check: string;
  readonly title: string;
}

interface Trial {
  readonly preview: Preview;
  readonly previewer: Previewer;
  /** For a correction: the campaign as it stands, on the same previewer. */
  readonly baseline?: Preview;
}

/** A draft, worked out: all that the form shows but for the story. */
export interface Worksheet extends Hints, Trial {
  readonly context: DraftContext;
  /** The file's keys. */
  readonly record: ReadonlyMap<string, unknown>;
  /** Battles that may be this very game, and that the player has yet to tell from it. */
  readonly twins: readonly Meeting[];
  /** A fixture between these forces, which the player has neither taken up nor turned down. */
  readonly listed?: FixtureFile;
  /** Its fixture has been reported or removed since it was taken up. */
  readonly lapsed: boolean;
  readonly root: GroupField;
  /** Fields that are due and empty. */
  readonly blanks: readonly Field[];
  readonly breaches: readonly Breach[];
  /** Errors that this entry would cause in later files. */
  readonly elsewhere: readonly Problem[];
  /** Present once there is enough to replay, and while that would not count a game twice. */
  readonly consequences?: Consequences;
  /** The rules ask for a story, and there is none. */
  readonly wantsStory: boolean;
  /** The engine accepts it. */
  readonly valid: boolean;
  write(story: string): SourceFile;
}

/** Dropping one key can change what another needs, and each roll that is answered can call for the next. */
const MOST_TRIES = 6 + LIMITS.rollChain;
const NO_HINTS: Hints = { prompts: new Map(), placing: { sequence: {} }, rolls: [] };

function lineUpOf(context: DraftContext, { day, time, facts }: Draft): Hints['lineUp'] {
  const sides = [...factsIn(facts.get('forces')).values()].map(factsIn);
  const named = sides.map((side) => [side.get('fielded'), side.get('benched'), [...factsIn(side.get('units')).keys()]]);
  return { context, text: JSON.stringify([day, time, facts.get('after'), facts.get('forfeit'), named]) };
}

/** As much of the last worksheet's hints as cannot mislead. */
function carriedOver(context: DraftContext, draft: Draft, { prompts, placing, rolls, lineUp }: Hints): Hints {
  // To write a unit's roll puts it on the field, where it would go on owing that roll.
  const sameField = lineUp?.context === context && lineUp.text === lineUpOf(context, draft)?.text;
  return {
    prompts,
    // An `after` from the last draft could hold orders to a day that the player has since changed.
    placing: (placing.follows?.date ?? draft.day) === draft.day ? placing : NO_HINTS.placing,
    rolls: [...rollsPresumed(draft.facts, rolls), ...rolls.filter(({ unit }) => sameField || unit === undefined)],
  };
}

function written({ system, previewer }: DraftContext, draft: Draft, { prompts, placing, rolls }: Hints) {
  const facts = withAnswers(factsOf(draft, placing.sequence), rolls);
  // What is asked of `rolls` is about the free tables, and no bar to those that are owed.
  const barred = (record: Path, key: string) => key !== 'rolls' && prompts.get(keyOf(record))?.[key]?.need === 'never';
  const record = recordOf(system, draft.kind, facts, barred);
  const id = idOf(draft, new Set(previewer.entries(draft.kind).map(({ file }) => file.id)));
  const write = (story: string) => fileOf(draft, id, record, story);
  // The rules ask only whether there is a story, so writing one needs no new preview.
  return { facts, record, write, file: write(draft.story.trim() || draft.fixture?.told ? '…' : '') };
}

/** A file that is being corrected is replayed as it was only once. */
const baselines = new WeakMap<Previewer, { readonly text: string; readonly preview?: Preview }>();

function* baselineOn(previewer: Previewer, original: SourceFile): Work<Preview | undefined> {
  if (baselines.get(previewer)?.text !== original.text)
    baselines.set(previewer, { text: original.text, preview: yield* previewer.trying(original, watch) });
  return baselines.get(previewer)?.preview;
}

/** Tries a file on the quickest previewer that can be sure of it. */
function* tried(context: DraftContext, { day, corrects, story }: Draft, file: SourceFile): Work<Trial | undefined> {
  for (const previewer of [context.from(corrects && corrects.day < day ? corrects.day : day), context.previewer]) {
    if (!previewer) continue;
    const baseline = corrects && (yield* baselineOn(previewer, corrects));
    const preview = corrects && !baseline ? undefined : yield* previewer.trying(file, watch, figuresIn(story));
    if (preview) return { previewer, baseline, preview };
  }
  return undefined;
}

function retried({ previewer, baseline, preview: last }: Trial, { story }: Draft, file: SourceFile): Trial | undefined {
  const preview = last.retrial?.try(file, watch, figuresIn(story));
  return preview && { previewer, baseline, preview };
}

function* settle(context: DraftContext, draft: Draft, hints: Hints, tries: number, last?: Trial) {
  const { facts, file, record, write } = written(context, draft, hints);
  const trial = (last && retried(last, draft, file)) ?? (yield* tried(context, draft, file));
  if (!trial) return undefined;
  const { preview } = trial;
  const places = new Places(file, facts);
  const learnt = {
    prompts: promptsOf(preview, places),
    rolls: rollsAsked(preview, places, draft.facts),
    lineUp: lineUpOf(context, draft),
    placing: placingOf(draft, preview, context.system, ({ source }) => context.sent.has(source.file)),
  };
  const settled = tries === 1 || written(context, draft, learnt).file.text === file.text;
  return { settled, learnt, trial, places, file, record, write };
}

/**
 * Tries a draft on the campaign. `earlier` is the last worksheet, which usually saves a second preview.
 * Gives nothing if the context's checkpoint is not enough.
 */
export const workOut = (context: DraftContext, draft: Draft, earlier?: Hints): Worksheet | undefined =>
  atOnce(workingOut(context, draft, earlier));

/** The same, but where much else would be replayed, the draft may be tried alone. Its preview then says so. */
export const sketch = (context: DraftContext, draft: Draft, earlier?: Worksheet): Worksheet | undefined =>
  atOnce(workingOut(context, draft, earlier, earlier?.context === context ? earlier : undefined));

export function* workingOut(
  context: DraftContext,
  entered: Draft,
  earlier: Hints = NO_HINTS,
  last?: Trial,
): Work<Worksheet | undefined> {
  const lapsed = !!entered.fixture && !context.previewer.hasFixture(entered.fixture.id);
  // Under the fixture's name, it would take the place of someone else's report.
  const draft = lapsed ? { ...entered, fixture: undefined } : entered;
  let found = yield* settle(context, draft, carriedOver(context, draft, earlier), MOST_TRIES, last);
  for (let left = MOST_TRIES - 1; found && !found.settled; left--)
    found = yield* settle(context, draft, found.learnt, left, last);
  if (!found) return undefined;
  const { learnt, trial, places, file, record, write } = found;
  const { preview } = trial;
  const { system, previewer } = context;
  const { kind } = draft;

  const setting = settingOf({ system, draft, previewer, preview, places, ...learnt });
  const root = groupField(setting, system.schemas[kind], { path: [], label: '', need: 'due', value: draft.facts });
  const blanks = everyField(root).filter(isBlank);
  const decided = kind !== 'battle' || isDecided(draft);
  const unfinished = blanks.length > 0 || !decided;

  const own = preview.problems.filter((problem) => problem.file === file.path);
  const rolls = new Map(
    everyField(root).flatMap((field) =>
      field.type === 'roll' && field.roll.typed ? [[spotOf(field.roll.typed), field]] : [],
    ),
  );
  // An empty field says for itself what is missing, and warnings can wait until there is a whole entry to warn of.
  const shown = own.filter(({ code, severity }) => !unfinished || (code !== 'missing' && severity === 'error'));
  const storyCheck = system.guide?.storyCheck?.id;
  for (const problem of shown.filter(({ code }) => code !== storyCheck)) {
    const remark: Remark = {
      severity: problem.severity,
      text: String(problem.wording),
    };
    const path = places.of(problem);
    const isOfResult = path[0] === 'winner' || path[0] === 'lost';
    (rolls.get(spotOf(problem)) ?? fieldAt(root, isOfResult ? ['forces'] : path)).remarks.push(remark);
  }
  // A roll shows its own result.
  const told = preview.entry?.incidents.filter(({ source, verb }) => verb !== 'roll' && !rolls.has(spotOf(source)));
  for (const { text, source } of told ?? []) {
    const field = fieldAt(root, source.file === file.path ? places.itemAt(source) : []);
    if (field.type === 'group' && !blanks.some((blank) => childrenOf(field).includes(blank))) field.outcomes.push(text);
  }
  const waived = factsIn(draft.facts.get('waive'));
  const broken = new Set(shown.flatMap(({ code, waivable }) => (waivable && code !== storyCheck ? code : [])));
  const breaches = previewer.checks.filter(({ check }) => waived.has(check) || broken.has(check));
  const remarks = everyField(root).flatMap((field) => field.remarks);
  const faulted = [...own, ...remarks].some(({ severity }) => severity === 'error');
  const elsewhere = faulted || unfinished ? [] : preview.problems.filter((problem) => !own.includes(problem));
  const twins = twinsOf(preview).filter(({ id }) => !draft.apart?.includes(id));
  const isSettled = decided && !lapsed && twins.length === 0;
  return {
    ...learnt,
    ...trial,
    context,
    record,
    twins,
    lapsed,
    listed: kind === 'battle' ? fixtureFor(draft, preview.fixtures) : undefined,
    root,
    blanks,
    breaches,
    elsewhere,
    consequences: preview.entry && isSettled ? consequencesOf(preview.chronicle, preview.entry) : undefined,
    wantsStory: own.some(({ code }) => code === storyCheck),
    valid: !unfinished && !faulted && elsewhere.length === 0,
    write,
  };
}
