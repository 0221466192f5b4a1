import { NOW, rankAt, standingsAt } from '../../engine/chronicle/history.ts';
import type { Chronicle, ChronicleForce, Close, RankingKey } from '../../engine/chronicle/types.ts';
import { total } from '../../engine/collections.ts';
import type { TrackInfo } from '../../engine/ledger/types.ts';
import { inSentence, ordinal } from '../../engine/words.ts';
import { sampled } from '../../images/sample.ts';
import type { StandingsData } from '../../images/types.ts';
import { present } from '../collections.ts';
import type { Edition } from '../edition/edition.ts';
import type { Column, Fact, Link, Row, Table } from '../view.ts';
import { dayAndMonth } from './dates.ts';
import { inDivisions } from './divisions.ts';
import { columnOf, figure, namedTracks } from './figures.ts';
import { bylineOf, figureForce } from './links.ts';
import { forceHeading } from './nouns.ts';
import { read, tracksOf, type WithChronicle } from './tracks.ts';

export const RECORD = ['played', 'won', 'drawn', 'lost'];
const INITIALS: Readonly<Record<string, string>> = { played: 'P', won: 'W', drawn: 'D', lost: 'L', points: 'Pts' };
const FORM_LENGTH = 5;
const CHART_STEPS = 24;
/** Past this many forces, a table from the past keeps only the columns that decide it. */
const SMALL_LEAGUE = 12;

export const rankingTracks = ({ ranking }: Chronicle): string[] => ranking.flatMap(({ track }) => track ?? []);

/** The track that decides the table. */
export const leadTrack = (edition: WithChronicle): TrackInfo | undefined =>
  namedTracks(edition, 'force', [...rankingTracks(edition.chronicle), 'points'])[0];

/** The record, then what decides the table, so that both are in view on a phone; then the system's other columns. */
export function leagueTracks(edition: WithChronicle): TrackInfo[] {
  const own = tracksOf(edition, 'force').filter(({ column, id }) => column && id !== 'rank' && id !== 'status');
  return namedTracks(edition, 'force', [...RECORD, ...rankingTracks(edition.chronicle), ...own.map(({ id }) => id)]);
}

/** "TV" for "Team value". One word has none. */
function initialsOf(label: string): string | undefined {
  const initials = label.match(/(?<=^| )\p{L}/gu) ?? [];
  return initials.length > 1 ? initials.join('').toUpperCase() : undefined;
}

export function leagueColumns(edition: WithChronicle, tracks: readonly TrackInfo[]): Column[] {
  const lead = leadTrack(edition);
  return tracks.map((track) => {
    const { label, short, style } = columnOf(track);
    const initial = Object.hasOwn(INITIALS, track.id) ? INITIALS[track.id] : undefined;
    const long = track === lead && /\p{L}{7}/u.test(label);
    const clipped = (track.sheet && initialsOf(label)) || (long ? `${label.slice(0, 4)}.` : undefined);
    const minor = (track !== lead && !RECORD.includes(track.id)) || undefined;
    return { label, short: short ?? initial, clipped, style: track === lead ? 'lead' : style, minor };
  });
}

export const pastTracks = (edition: Edition, forces: number, tracks: TrackInfo[]): TrackInfo[] =>
  forces <= SMALL_LEAGUE ? tracks : namedTracks(edition, 'force', present(['played', leadTrack(edition)?.id]));

export function placesGained(force: ChronicleForce, since: Close | undefined, until: Close): number | undefined {
  const [was, now] = [since && rankAt(force, since), rankAt(force, until)];
  return was === undefined || now === undefined || was === now ? undefined : was - now;
}

/** "Withdrawn". */
export function statusNote(edition: Edition, force: ChronicleForce, at: number): string | undefined {
  const [status] = namedTracks(edition, 'force', ['status']);
  return status && read(edition, force, 'status', at) !== 'active'
    ? figure(edition, force, status, at).text
    : undefined;
}

interface TableOptions {
  readonly caption: string;
  readonly at?: number;
  /** The table that movement is counted from. */
  readonly since?: Close;
  readonly marked?: readonly string[];
  readonly top?: number;
  /** Keeps every column of a past table, however many forces it has. */
  readonly whole?: boolean;
}

const keyInWords = ({ label, track }: RankingKey): string => (track === 'won' ? 'wins' : inSentence(label));

function tieBreakOf({ chronicle }: Edition, force: ChronicleForce, href?: string): Link | undefined {
  const found = chronicle.tieBreaks.get(force.id);
  return found && { text: `Ahead on ${keyInWords(found)}, ${found.figure} against ${found.against}`, href };
}

/** Of a large table, the leader, and those who are marked with a neighbour on either side. */
function nearby(forces: readonly ChronicleForce[], marked: readonly string[] | undefined): ChronicleForce[] {
  const isMarked = (place: number) => marked?.includes(forces[place]?.id ?? '');
  if (forces.length <= SMALL_LEAGUE || !forces.some((_, place) => isMarked(place))) return [...forces];
  return forces.filter((_, place) => place === 0 || isMarked(place - 1) || isMarked(place) || isMarked(place + 1));
}

/** The table of each division, or with `marked`, of those that they are in. */
export function leagueTable(edition: Edition, { caption, at = NOW, since, marked, top, whole }: TableOptions): Table {
  const { chronicle } = edition;
  const today = at === NOW;
  const forces = (today ? chronicle.standings : standingsAt(chronicle, at)).flatMap(
    (id) => chronicle.forces.get(id) ?? [],
  );
  const all = inDivisions(edition, forces, ({ id }) => id);
  const concerned = all.filter(({ items }) => items.some(({ id }) => marked?.includes(id)));
  const divisions = (concerned.length > 0 ? concerned : all).map(({ title, items }) => ({
    title,
    items: items.slice(0, top),
  }));
  const size = total(divisions, ({ items }) => items.length);
  const tracks = today || whole ? leagueTracks(edition) : pastTracks(edition, size, leagueTracks(edition));
  const [rank] = namedTracks(edition, 'force', ['rank']);
  // Tie-breaks are known only for the table as it stands now. A past one's are behind its ranks.
  const current = today || (whole && !chronicle.entries[at + 1]);

  function rowOf(force: ChronicleForce): Row {
    const place = rank && figure(edition, force, rank, at);
    const played = today
      ? edition.engagements.get(force.id)?.filter(({ battle }) => battle.stage === 'league')
      : undefined;
    return {
      rank: place,
      move: placesGained(force, since, { at }),
      name: edition.badge(force.id),
      note: statusNote(edition, force, at),
      aside: today ? bylineOf(edition, force) : undefined,
      cells: tracks.map((track) => figure(edition, force, track, at)),
      form: form ? (played ?? []).slice(-FORM_LENGTH).map(({ side }) => side.result) : undefined,
      marked: marked?.includes(force.id) || undefined,
      tieBreak: current ? tieBreakOf(edition, force, place?.href) : undefined,
    };
  }
  const form = today && edition.battles.length > 0;
  return {
    caption,
    names: forceHeading(edition.chronicle),
    ranked: true,
    folds: true,
    form,
    columns: leagueColumns(edition, tracks),
    groups: divisions.map(({ title, items }) => ({
      title,
      rows: nearby(items, marked).map((force, at, shown) => {
        const follows = items[items.indexOf(force) - 1] === shown[at - 1];
        return follows ? rowOf(force) : { ...rowOf(force), afterGap: true };
      }),
    })),
  };
}

/** "3rd", or "Joint 3rd", within the force's division. Nothing, until it has joined. */
export function placeInTable(edition: Edition, force: ChronicleForce): Pick<Fact, 'qualifier' | 'text'> | undefined {
  const rank = read(edition, force, 'rank');
  if (typeof rank !== 'number') return undefined;
  const holders = [...edition.chronicle.forces.values()].filter(
    (other) => other.division === force.division && read(edition, other, 'rank') === rank,
  );
  return { qualifier: holders.length > 1 ? 'Joint' : undefined, text: ordinal(rank) };
}

/** "Joint 3rd in North". */
export function placeInWords(edition: Edition, force: ChronicleForce): string | undefined {
  const place = placeInTable(edition, force);
  return place && present([place.qualifier, place.text, force.division && `in ${force.division}`]).join(' ');
}

/** Force ids, every division's first before any division's second. */
export function leadersFirst(edition: Edition): string[] {
  const divisions = inDivisions(edition, edition.chronicle.standings, (id) => id);
  const places = divisions.flatMap(({ items }) => items.map((id, place) => ({ id, place })));
  return places.sort((a, b) => a.place - b.place).map(({ id }) => id);
}

/** "Ranked by points, then wins." */
export const rankingNote = ({ ranking, divisions }: Chronicle): string =>
  `Ranked ${divisions.length > 1 ? 'within each division ' : ''}by ${ranking.map(keyInWords).join(', then ')}.`;

/** For each division, its ranks at the close of each day on which there was a battle. */
export function standingsCharts(edition: Edition): { title?: string; data: StandingsData }[] {
  const { chronicle, battles } = edition;
  const fought = new Set(battles.map(({ date }) => date));
  const days = [...chronicle.days].filter(([date]) => fought.has(date));
  if (days.length < 2) return [];
  const steps = sampled(days, CHART_STEPS);
  const ranksOf = (force: ChronicleForce) =>
    steps.map(([, close], step) => rankAt(force, step === steps.length - 1 ? { at: NOW } : close) ?? null);
  const forces = chronicle.standings.flatMap((id) => chronicle.forces.get(id) ?? []);
  return inDivisions(edition, forces, ({ id }) => id).map(({ title, items }) => ({
    title,
    data: {
      names: forceHeading(chronicle),
      steps: steps.map(([date]) => dayAndMonth(date)),
      forces: items.map((force) => ({ ...figureForce(edition, force.id), ranks: ranksOf(force) })),
    },
  }));
}
