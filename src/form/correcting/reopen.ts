import type { BattleEntry, Result } from '../../engine/chronicle/types.ts';
import { OWN_ROLL } from '../../engine/preview/roll-questions.ts';
import { watch } from '../../engine/preview/watch.ts';
import { timeOf } from '../../engine/read/dates.ts';
import { fold } from '../../engine/read/names.ts';
import type { SourceFile } from '../../engine/read/source.ts';
import type { Choice } from '../../engine/replay/prompts.ts';
import { DRAW } from '../../engine/replay/sides.ts';
import { blankDraft, type Draft, OFFERED } from '../model/draft.ts';
import {
  type Fact,
  type Facts,
  factAt,
  factFrom,
  factsIn,
  itemsIn,
  type Path,
  textIn,
  withFact,
} from '../model/facts.ts';
import { everyField, type GroupField } from '../model/field.ts';
import { ANSWERS, type AskedRoll, LATER } from '../model/rolls.ts';
import { twinsOf } from '../model/sequence.ts';
import { stepPaths } from '../model/steps.ts';
import { type DraftContext, workOut } from '../model/worksheet.ts';

/** Notes how a file spelt each name that the form spells otherwise. */
class Respelling {
  readonly spellings: [typed: string, own: string][] = [];

  to(own: string | undefined, typed: string): string {
    if (own !== undefined && own !== typed) this.spellings.push([typed, own]);
    return own ?? typed;
  }

  /** The one choice that a name means. Any other name is left as typed, for the engine to find. */
  among(choices: readonly Choice[], typed: string): string {
    if (choices.some(({ value }) => value === typed)) return typed;
    const meant = choices.filter(({ value, label, group = '' }) =>
      [value, label, `${group}/${label}`].some((name) => fold(name) === fold(typed)),
    );
    return this.to(meant.length === 1 ? meant[0]?.value : undefined, typed);
  }
}

const rekeyed = (fact: Fact | undefined, rename: (key: string, index: number) => string): Facts =>
  new Map([...factsIn(fact)].map(([key, value], index) => [rename(key, index), value]));

/** A draft's step starts with its verb, where a record names it. */
function withVerbsFirst(record: Facts): Facts {
  return stepPaths(record).reduce((facts, path) => {
    const step = new Map(factsIn(factAt(facts, path)));
    const verb = textIn(step.get('verb'));
    step.delete('verb');
    return withFact(facts, path, new Map([[verb, ''], ...step]));
  }, record);
}

function withSides(draft: Draft, { sides }: BattleEntry, names: Respelling): Draft {
  const forces = rekeyed(draft.facts.get('forces'), (typed, index) =>
    names.to(sides[index]?.visitor ? undefined : sides[index]?.force, typed),
  );
  // Some rules break a draw, and the file still says what happened on the table.
  const drawn = itemsIn(draft.facts.get('winner')).some((typed) => DRAW.test(fold(textIn(typed))));
  const results = [...forces.keys()].map((force, index): [string, Result] => [
    force,
    drawn && !draft.facts.has('lost') ? 'drew' : (sides[index]?.result ?? 'drew'),
  ]);
  const facts = new Map(draft.facts).set('forces', forces);
  for (const key of ['winner', 'lost']) facts.delete(key);
  return { ...draft, facts, results: new Map(results) };
}

/** Each name as its menu has it. Inner fields go first, since a new name for an outer one changes their paths. */
function withOwnNames(typed: Facts, root: GroupField, names: Respelling): Facts {
  return everyField(root).reduceRight((facts, field) => {
    const value = factAt(facts, field.path);
    const set = (own: Fact) => (value === undefined ? facts : withFact(facts, field.path, own));
    if (field.type === 'choice' && typeof value === 'string') return set(names.among(field.choices, value));
    if (field.type === 'choices') return set(itemsIn(value).map((item) => names.among(field.choices, textIn(item))));
    if (field.type === 'named') return set(rekeyed(value, (key) => names.among(field.choices, key)));
    if (field.type !== 'group') return facts;
    const unused = field.fields.flatMap(({ path, label, value: given }) =>
      given === undefined ? { value: String(path.at(-1)), label } : [],
    );
    const isOwnKey = (key: string) => !field.keyed || !unused.some(({ value }) => fold(value) === fold(key));
    return set(rekeyed(value, (key) => (isOwnKey(key) ? key : names.among(unused, key))));
  }, typed);
}

/** Moves each die from its table's list to the roll that it answered. Rolls that were left for later stay so. */
function withRollsAsked(typed: Facts, rolls: readonly AskedRoll[], names: Respelling): Facts {
  return rolls.reduce((facts, { record, unit, table, label, key, pool = 1, choices = [], typed: at }) => {
    if (!at) return withFact(facts, [...record, ANSWERS, LATER], true);
    const tables = [...record, ...(unit === undefined ? [] : ['units', unit]), 'rolls'];
    const listed = [...factsIn(factAt(facts, tables)).keys()].find((name) => fold(name) === fold(table));
    const path: Path = key === OWN_ROLL ? [...record, 'is'] : [...tables, listed ?? table];
    const dice = itemsIn(factAt(facts, path));
    const answer = dice.slice(0, pool).map((die) => names.among(choices, textIn(die)));
    const left = withFact(facts, path, dice.length > pool ? dice.slice(pool) : undefined);
    const answered = withFact(left, [...record, ANSWERS, key], answer);
    if (key !== OWN_ROLL) return answered;
    // Without its dice a `roll` step is not replayed, and is known only by the offer that it fits.
    return withFact(withFact(answered, [...record, 'roll'], table), [...record, OFFERED], [label, '', 'roll', 'of']);
  }, typed);
}

/** A published report or orders as a draft. Nothing if the context does not reach back to it. */
export function reopened(context: DraftContext, original: SourceFile, today: string): Draft | undefined {
  const { entry: read } = context.previewer.read(original);
  const published = context.previewer.entries(read?.kind ?? 'battle').some(({ file }) => file.id === read?.file.id);
  const entry = published ? context.previewer.try(original, watch)?.entry : undefined;
  if (!read?.record || !entry?.date) return undefined;

  const names = new Respelling();
  const corrects = {
    path: original.path,
    text: original.text,
    id: read.file.id,
    title: entry.title,
    day: entry.date,
    record: new Map(),
    spellings: [],
  };
  const plain: Draft = {
    ...blankDraft(read.kind, entry.date),
    dated: today,
    time: timeOf(read.record.date ?? '') ?? '',
    facts: withVerbsFirst(withFact(factsIn(factFrom(read.record)), ['date'], undefined)),
    story: read.story?.text.trimEnd() ?? '',
    corrects,
  };
  const passes = [
    (draft: Draft, { root }: { root: GroupField }) => withOwnNames(draft.facts, root, names),
    (draft: Draft, { rolls }: { rolls: readonly AskedRoll[] }) => withRollsAsked(draft.facts, rolls, names),
  ];
  let draft = entry.kind === 'battle' ? withSides(plain, entry, names) : plain;
  if (entry.kind === 'orders') draft = { ...draft, facts: withFact(draft.facts, ['force'], entry.force) };
  let sheet = workOut(context, draft);
  for (const pass of passes) {
    if (!sheet) return undefined;
    draft = { ...draft, facts: pass(draft, sheet) };
    sheet = workOut(context, draft);
  }
  return (
    sheet && {
      ...draft,
      apart: twinsOf(sheet.preview).map(({ id }) => id),
      corrects: { ...corrects, record: sheet.record, spellings: names.spellings },
    }
  );
}
