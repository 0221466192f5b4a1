import { asNumber, asStats, isBlank } from '../../engine/changes/values.ts';
import { nameAt } from '../../engine/chronicle/history.ts';
import type { ChronicleUnit, Prose } from '../../engine/chronicle/types.ts';
import type { TrackInfo } from '../../engine/ledger/types.ts';
import type { Image } from '../../images/photos/types.ts';
import type { BodyArea, CounterData, Livery } from '../../images/types.ts';
import { present } from '../collections.ts';
import type { Edition } from '../edition/edition.ts';
import { careerOf, chartsOf, formerSelf, type Rivals, rivalsOf } from '../parts/career.ts';
import { recordsElsewhere } from '../parts/elsewhere.ts';
import { type End, endOf } from '../parts/fallen.ts';
import { explanationHref, fact, factsOf } from '../parts/figures.ts';
import { campaignFrame, type Frame } from '../parts/frame.ts';
import { type History, historyOf } from '../parts/history.ts';
import { outgoingsOf } from '../parts/ledger.ts';
import { entryLink, linkTo } from '../parts/links.ts';
import { battlesCounted } from '../parts/nouns.ts';
import { type Notice, noticeOf } from '../parts/phrases.ts';
import { imageFor } from '../parts/pictures.ts';
import { talliesOf } from '../parts/remarks.ts';
import { costsOf, distinctionsOf, hasFallen, statCells } from '../parts/roster.ts';
import { type Provenance, provenanceOf } from '../parts/source-links.ts';
import { excerptOf, type Telling, tell } from '../parts/stories.ts';
import { isBookkeeping, isMinor, read, tracksOf } from '../parts/tracks.ts';
import { recordOf, shortenedOn } from '../urls.ts';
import type { Badge, Cell, Fact, Link, Row, Table } from '../view.ts';

const MENTIONS_SHOWN = 30;

export interface UnitPage {
  readonly kind: 'unit';
  readonly frame: Frame;
  readonly force: Badge;
  readonly squad?: Link;
  readonly livery: Livery;
  /** Its force's. */
  readonly emblem: string;
  readonly medallion: string;
  readonly portrait?: Image;
  readonly fallen: boolean;
  readonly summary: readonly string[];
  readonly end?: End;
  /** The ways to its record in another force or campaign. */
  readonly elsewhere: readonly Fact[];
  readonly headline: readonly Fact[];
  readonly story?: Telling;
  readonly stats?: Table;
  readonly facts: readonly Fact[];
  readonly body: readonly BodyArea[];
  readonly conditions: readonly Notice[];
  readonly todo: readonly Notice[];
  /** Earned, spent and left, for each counter that can be spent. */
  readonly purses: readonly (readonly Fact[])[];
  readonly charts: readonly CounterData[];
  readonly history: History;
  /** The last page of what came before that, if it is too long to show whole. */
  readonly record?: string;
  readonly struck: Rivals;
  readonly struckBy: Rivals;
  readonly mentions: readonly Link[];
  /** Says so where only the latest are shown. */
  readonly mentionsNote?: string;
  readonly provenance: Provenance;
}

/** "Hussars", "Sergeant", "Hero". */
export const unitSummary = (edition: Edition, unit: ChronicleUnit): string[] => [
  ...new Set(present([unit.type, ...distinctionsOf(edition, unit)])),
];

/** The counters by which a unit is known. A purse is shown by what was earned, since what is left says little. */
export function headlineTracks(edition: Edition, unit: ChronicleUnit): TrackInfo[] {
  const counters = tracksOf(edition, 'unit').filter(({ type }) => type === 'counter');
  return counters.filter((track) => {
    const { id, column, honours, profile } = track;
    if (profile || isBookkeeping(edition, track) || isMinor(edition, track)) return false;
    if (id === 'battles-to-miss' && read(edition, unit, id) === 0) return false;
    if (id === 'models') return unit.warband;
    const followed = counters.some(({ totalOf }) => totalOf === id);
    return (
      !followed && read(edition, unit, id) !== null && (id === 'battles' || column || honours || unit.history.has(id))
    );
  });
}

function statsTable(edition: Edition, unit: ChronicleUnit, here: (cell: Cell) => Cell): Table | undefined {
  const lines = tracksOf(edition, 'unit').filter(
    ({ type, id }) => type === 'stats' && !isBlank(read(edition, unit, id)),
  );
  const names = [...new Set(lines.flatMap(({ id }) => Object.keys(asStats(read(edition, unit, id)))))];
  if (names.length === 0) return undefined;
  const rows = lines.map((track): Row => {
    const [own, stats] = [track.id === 'stats', asStats(read(edition, unit, track.id))];
    const cells = statCells(names, stats, own ? unit.baseStats : stats, explanationHref(edition, unit, track));
    return {
      name: { text: own ? (hasFallen(edition, unit) ? 'Last' : 'Now') : track.label },
      cells: cells.map(here),
      marked: own,
    };
  });
  const base = { name: { text: 'Base' }, cells: statCells(names, unit.baseStats, unit.baseStats) };
  const columns = names.map((label) => ({ label }));
  return { caption: `${nameAt(unit)}: stats`, names: 'Stats', columns, groups: [{ rows: [base, ...rows] }] };
}

function bodyOf(edition: Edition, unit: ChronicleUnit): BodyArea[] {
  return tracksOf(edition, 'unit').flatMap((track) => {
    const { bodyPart: part, label, states = {} } = track;
    if (!part) return [];
    const level = Math.max(0, Object.keys(states).indexOf(String(read(edition, unit, track.id))));
    return [{ part, label, states: Object.values(states), level, href: explanationHref(edition, unit, track) }];
  });
}

function pursesOf(edition: Edition, unit: ChronicleUnit): Fact[][] {
  return tracksOf(edition, 'unit').flatMap((earned) => {
    const purse = edition.chronicle.tracks.unit.get(earned.totalOf ?? '');
    if (!purse || isBookkeeping(edition, purse) || (isMinor(edition, purse) && !purse.spendable)) return [];
    const left = fact(edition, unit, purse);
    const spent = { ...left, ...outgoingsOf(edition, unit, purse.id) };
    // In many games experience only ever grows, and then the headline has said it all.
    if (purse.sheet && read(edition, unit, earned.id) === read(edition, unit, purse.id)) return [];
    return [[fact(edition, unit, earned), spent, { ...left, label: 'Left' }]];
  });
}

function particularsOf(edition: Edition, unit: ChronicleUnit): Fact[] {
  const tracks = tracksOf(edition, 'unit').filter(
    ({ id, type, bodyPart, profile }) =>
      !bodyPart &&
      !profile &&
      !['counter', 'flag', 'stats'].includes(type) &&
      !['name', 'squad', 'status'].includes(id),
  );
  const names = [unit.name, ...(unit.history.get('name') ?? []).map(({ after }) => String(after))];
  const former = [...new Set(names)].filter((name) => name !== nameAt(unit));
  return present<Fact>([
    former.length > 0 && { label: 'Formerly', text: former.join(', ') },
    ...costsOf(edition, unit),
    ...unit.details,
    ...factsOf(edition, unit, tracks),
    ...talliesOf(edition, unit),
    unit.tags.length > 0 && { label: 'Tags', text: unit.tags.join(', ') },
  ]);
}

function bioOf(edition: Edition, unit: ChronicleUnit): Prose | undefined {
  const former = formerSelf(edition, unit);
  return unit.bio ?? (former && bioOf(edition, former));
}

export function unitPage(edition: Edition, unit: ChronicleUnit): UnitPage {
  const href = edition.unitHref(unit.id);
  const here = shortenedOn(href);
  const force = edition.badge(unit.force);
  const { earlier, latest } = careerOf(edition, unit);
  const squad = read(edition, unit, 'squad');
  const summary = unitSummary(edition, unit);
  const notices = (wanted: string) =>
    edition
      .notesOn(unit.id)
      .filter(({ kind }) => kind === wanted)
      .map((note) => noticeOf(edition, note, unit.id));
  const mentions = edition.mentions().get(unit.id) ?? [];
  const battles = battlesCounted(edition.chronicle, asNumber(read(edition, unit, 'battles')));

  return {
    kind: 'unit',
    frame: campaignFrame(edition, {
      href,
      title: nameAt(unit),
      description: excerptOf(edition, unit.bio) ?? `${[force.text, ...summary, battles].join(', ')}.`,
      card: true,
    }),
    force,
    squad: typeof squad === 'string' ? linkTo(edition, 'squad', squad) : undefined,
    livery: edition.livery(unit.force),
    emblem: edition.urls.emblem(unit.force),
    medallion: edition.urls.medallion(unit.force, hasFallen(edition, unit)),
    portrait: imageFor(edition, unit.portrait),
    fallen: hasFallen(edition, unit),
    summary,
    end: endOf(edition, unit),
    elsewhere: recordsElsewhere(edition, unit),
    headline: headlineTracks(edition, unit).map((track) => here(fact(edition, unit, track))),
    story: tell(edition, bioOf(edition, unit)),
    stats: statsTable(edition, unit, here),
    facts: particularsOf(edition, unit).map(here),
    body: bodyOf(edition, unit).map(here),
    conditions: notices('condition'),
    todo: notices('todo'),
    purses: pursesOf(edition, unit).map((purse) => purse.map(here)),
    charts: chartsOf(edition, unit).map(here),
    history: historyOf(edition, unit, latest, earlier.length),
    record: earlier.length > 0 ? recordOf(href, earlier.length) : undefined,
    ...rivalsOf(edition, unit),
    mentions: mentions.slice(-MENTIONS_SHOWN).map((entry) => entryLink(edition, entry)),
    mentionsNote: mentions.length > MENTIONS_SHOWN ? `The latest ${MENTIONS_SHOWN} of ${mentions.length}.` : undefined,
    provenance: provenanceOf(edition, unit.source),
  };
}
