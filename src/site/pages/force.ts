import { nameAt } from '../../engine/chronicle/history.ts';
import type { ChronicleForce, Note, Nouns } from '../../engine/chronicle/types.ts';
import type { TrackInfo } from '../../engine/ledger/types.ts';
import { longDate } from '../../engine/words.ts';
import { forceFragment } from '../../form/joining/fragments.ts';
import type { Image } from '../../images/photos/types.ts';
import { present } from '../collections.ts';
import type { Edition } from '../edition/edition.ts';
import { calendarLink } from '../files/calendar.ts';
import { armyTotalOf } from '../parts/army.ts';
import { type FixtureLine, fixtureLine } from '../parts/battles.ts';
import type { Service } from '../parts/career.ts';
import { transfersOf } from '../parts/elsewhere.ts';
import { type Epitaph, epitaphsOf, fallenAmong, ROLL_SHOWN } from '../parts/fallen.ts';
import { fact, factsOf, latestLedgerHref, namedTracks } from '../parts/figures.ts';
import { campaignFrame, type Frame } from '../parts/frame.ts';
import { type Glimpse, glimpseOf } from '../parts/gallery.ts';
import { headToHead } from '../parts/head-to-head.ts';
import type { Ledger } from '../parts/ledger.ts';
import { linkTo, playerOf, squadAnchor } from '../parts/links.ts';
import { type Notice, noticeOf, type WaiverLine, waiverLines } from '../parts/phrases.ts';
import { imageFor } from '../parts/pictures.ts';
import { hasOwnSheet, type Remark, remarkOn, saysAnything } from '../parts/remarks.ts';
import { engagementLine } from '../parts/rivalry.ts';
import { rosterTable, servingUnits, unitsOf } from '../parts/roster.ts';
import { type Provenance, provenanceOf } from '../parts/source-links.ts';
import { leadTrack, placeInTable, RECORD } from '../parts/standings.ts';
import { excerptOf, type Telling, tell } from '../parts/stories.ts';
import { read, tracksOf } from '../parts/tracks.ts';
import { recordOf, within } from '../urls.ts';
import type { Fact, Link, Phrase, Table } from '../view.ts';

export const FORCE_BATTLES_SHOWN = 12;
const FIXTURES_SHOWN = 4;
const SCORES = ['scored', 'difference'];

export interface ForcePage {
  readonly kind: 'force';
  readonly player?: string;
  readonly frame: Frame;
  readonly words: Nouns;
  readonly campaign: string;
  readonly emblem: string;
  readonly gallery?: Glimpse;
  readonly portrait?: Image;
  readonly summary: readonly (Phrase | string)[];
  readonly headline: readonly Fact[];
  readonly todo: readonly Notice[];
  readonly next: readonly Notice[];
  readonly fixtures: readonly FixtureLine[];
  readonly story?: Telling;
  readonly roster?: Table;
  /** What the roster costs, unit by unit. */
  readonly army?: Ledger;
  readonly remarks: readonly Remark[];
  readonly conditions: readonly Notice[];
  /** Squads with a story or kit of their own, or with nobody left to stand in the roster. */
  readonly squads: readonly {
    readonly id?: string;
    readonly name: string;
    readonly gone: boolean;
    readonly details: readonly Fact[];
    readonly portrait?: Image;
    readonly story?: Telling;
  }[];
  readonly retired: readonly Link[];
  readonly transfers: readonly Link[];
  /** The ways to its record in other campaigns. */
  readonly elsewhere: readonly Fact[];
  readonly calendar?: Link;
  readonly holdings: readonly Fact[];
  readonly regions: readonly Link[];
  /** "Territories held". */
  readonly regionsTitle: string;
  readonly battles: readonly Service[];
  readonly scores: readonly Fact[];
  readonly headToHead?: Table;
  readonly fallen: readonly Epitaph[];
  readonly waivers: readonly WaiverLine[];
  readonly provenance: Provenance;
  readonly more: {
    readonly sheet: string;
    readonly ledger: string;
    readonly fixtures?: string;
    readonly record?: string;
    readonly fallen?: string;
  };
}

/** "Bauhaus", "The Cartel", "played by Sam". */
export function forceParticulars(edition: Edition, force: ChronicleForce): Phrase[] {
  const [own, player] = [present([force.faction, force.team]), playerOf(edition, force)];
  return present([
    ...own.map((text) => [{ text }]),
    player && [{ text: own.length > 0 ? 'played by ' : 'Played by ' }, player],
  ]);
}

export const forceSummary = (edition: Edition, force: ChronicleForce): string[] =>
  forceParticulars(edition, force).map((phrase) => phrase.map(({ text }) => text).join(''));

/** The figure by which a game sizes up a force: the first with a column that its rules work out. */
export const ratingTrack = (edition: Edition): TrackInfo | undefined =>
  tracksOf(edition, 'force').find(({ derived, column, sheet }) => derived && column && sheet);

/** A game that rates a force counts more than its units' prices, and a second total would only contradict it. */
export function armyOf(edition: Edition, force: ChronicleForce): { fact: Fact; ledger: Ledger } | undefined {
  const account = ratingTrack(edition) ? undefined : armyTotalOf(edition, force);
  if (!account) return undefined;
  const href = within(edition.urls.force(force.id), account.id);
  return { fact: { label: account.label, text: account.value, href }, ledger: { accounts: [account], untouched: [] } };
}

/** The force's purses, stores and other tracks: all but its record and its place. */
export function holdingsOf(edition: Edition, force: ChronicleForce, shown: readonly string[]): Fact[] {
  const hidden = new Set([...RECORD, ...SCORES, ...shown, 'rank', 'status']);
  const tracks = tracksOf(edition, 'force').filter(({ id, spendable, start, totalOf, column, sheet }) => {
    const value = read(edition, force, id);
    if (hidden.has(id) || totalOf || (id === 'points' && !column)) return false;
    return sheet ?? (value !== false && (spendable || start || force.history.has(id)));
  });
  return [...force.details, ...factsOf(edition, force, tracks)];
}

function squadsOf(edition: Edition, force: ChronicleForce, roster: Table): ForcePage['squads'] {
  const squads = force.squads.flatMap((id) => edition.chronicle.squads.get(id) ?? []);
  return squads.flatMap((squad) => {
    const { id, bio, details, portrait: picture } = squad;
    const own = squadAnchor(id);
    const gone = !roster.groups.some((group) => group.id === own);
    const [story, portrait] = [tell(edition, bio, `${own}--story`, 4), imageFor(edition, picture)];
    return gone || story || portrait || details.length > 0
      ? [{ id: gone ? own : undefined, name: nameAt(squad), gone, details, story, portrait }]
      : [];
  });
}

export function forcePage(edition: Edition, force: ChronicleForce): ForcePage {
  const { chronicle, urls } = edition;
  const href = urls.force(force.id);
  const units = unitsOf(edition, force);
  const engagements = edition.engagements.get(force.id) ?? [];
  const fallen = fallenAmong(edition, units);
  const roster = rosterTable(edition, force);
  const [rank, status] = ['rank', 'status'].map((id) => read(edition, force, id));
  const headline = namedTracks(
    edition,
    'force',
    present([typeof rank === 'number' && 'rank', ...RECORD, leadTrack(edition)?.id, ratingTrack(edition)?.id]),
  );
  const notes = chronicle.notes.filter(
    (note) => (note.force ?? chronicle.units.get(note.unit ?? '')?.force) === force.id,
  );
  const notices = (wanted: Note['kind']) =>
    notes.filter(({ kind }) => kind === wanted).map((note) => noticeOf(edition, note, force.id));
  const summary = forceSummary(edition, force);
  const army = armyOf(edition, force);
  const fixtures = edition.fixtures.all.filter(({ forces }) => forces.some((side) => side.force === force.id));

  return {
    kind: 'force',
    player: force.player,
    frame: campaignFrame(edition, {
      href,
      title: force.name,
      description:
        excerptOf(edition, force.bio) ??
        `${[`A ${chronicle.system.words.force} in ${chronicle.title}`, ...summary].join(', ')}.`,
      card: true,
    }),
    words: chronicle.system.words,
    campaign: chronicle.title,
    emblem: urls.emblem(force.id),
    gallery: glimpseOf(edition, force.id),
    portrait: imageFor(edition, force.portrait),
    summary: present<Phrase | string>([
      ...forceParticulars(edition, force),
      force.joined && `${rank === null ? 'joining on' : 'joined on'} ${longDate(force.joined)}`,
      status !== 'active' && String(status),
    ]),
    headline: present([
      ...headline.map((track) => {
        const found = fact(edition, force, track);
        return track.id === 'rank'
          ? { ...found, ...placeInTable(edition, force), label: force.division ? `In ${force.division}` : found.label }
          : found;
      }),
      army?.fact,
    ]),
    army: army?.ledger,
    todo: notices('todo'),
    next: notices('next'),
    fixtures: fixtures.slice(0, FIXTURES_SHOWN).map((fixture) => fixtureLine(edition, fixture)),
    story: tell(edition, force.bio),
    roster: roster.groups.length > 0 ? roster : undefined,
    remarks: hasOwnSheet(edition)
      ? servingUnits(edition, force)
          .map((unit) => remarkOn(edition, unit))
          .filter(saysAnything)
      : [],
    conditions: servingUnits(edition, force)
      .flatMap(({ id }) => edition.notesOn(id))
      .filter(({ kind }) => kind === 'condition')
      .map((note) => noticeOf(edition, note, force.id)),
    squads: squadsOf(edition, force, roster),
    retired: units
      .filter((unit) => read(edition, unit, 'status') === 'retired')
      .map(({ id }) => linkTo(edition, 'unit', id)),
    transfers: transfersOf(edition, units),
    elsewhere: edition.otherSeasons(force.id),
    calendar: calendarLink(edition, force),
    holdings: holdingsOf(
      edition,
      force,
      headline.map(({ id }) => id),
    ),
    regions: [...chronicle.regions.values()]
      .filter((region) => read(edition, region, 'owner') === force.id)
      .map(({ id }) => linkTo(edition, 'region', id)),
    regionsTitle: `${chronicle.tracks.force.get('regions')?.label ?? 'Regions'} held`,
    battles: engagements
      .slice(-FORCE_BATTLES_SHOWN)
      .reverse()
      .map((engagement) => engagementLine(edition, force, engagement)),
    scores: force.history.has('scored') ? factsOf(edition, force, namedTracks(edition, 'force', SCORES)) : [],
    headToHead: headToHead(edition, force),
    fallen: epitaphsOf(edition, fallen.slice(-ROLL_SHOWN)),
    waivers: waiverLines(edition, force),
    provenance: {
      ...provenanceOf(edition, force.source),
      correct: chronicle.finished
        ? undefined
        : { text: 'Edit its biographies, pictures and colour', href: urls.submit + forceFragment(force.id) },
    },
    more: {
      sheet: urls.sheet(force.id),
      ledger: latestLedgerHref(edition, force),
      fixtures: fixtures.length > FIXTURES_SHOWN ? urls.fixtures() : undefined,
      record: engagements.length > FORCE_BATTLES_SHOWN ? recordOf(href) : undefined,
      fallen: fallen.length > ROLL_SHOWN ? urls.fallen() : undefined,
    },
  };
}
