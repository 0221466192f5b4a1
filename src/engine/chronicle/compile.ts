import { points } from '../ledger/common-tracks.ts';
import { infoOf, type Track } from '../ledger/tracks.ts';
import type { SubjectKind } from '../ledger/types.ts';
import { commonNotes } from '../mechanics/common-notes.ts';
import { byDivision } from '../mechanics/divisions.ts';
import { isOver } from '../mechanics/ending.ts';
import { criteriaOf, namesOf, tableOf } from '../mechanics/standings.ts';
import { once } from '../memoise.ts';
import { pictureIn } from '../read/origin.ts';
import { startOf } from '../read/source.ts';
import type { Force, Game } from '../replay/game.ts';
import type { Campaign } from '../replay/opening.ts';
import type { Slot } from '../replay/schedule.ts';
import { reportableIn } from '../rulebook/reportable.ts';
import { naturalOrder } from '../sorting.ts';
import { capitalised } from '../words.ts';
import { closeDays, closeRounds } from './closes.ts';
import { roundOf, subjectOf } from './entries.ts';
import { championsAt, standingsAt, winnersAt } from './history.ts';
import { ownWordsFor } from './labels.ts';
import { amendmentsOf, rulebookOf } from './rulebook.ts';
import { compileMembers, forceOf, type Members, regionOf } from './subjects.ts';
import type { Chronicle, Entry, Fixture, Note, Round } from './types.ts';

const byId = <T extends { readonly id: string }>(items: readonly T[]) => new Map(items.map((item) => [item.id, item]));

function tracksOf(game: Game): Chronicle['tracks'] {
  const ranked = new Set(criteriaOf(game).map(({ track }) => track));
  // League points are kept in every system, but earn a column only where they decide something.
  const column = (track: Track) =>
    (track.for === 'force' && ranked.has(track.id)) || (track !== points && track.column);
  const of = (kind: SubjectKind) =>
    byId(
      game.tracks.of(kind).map((track) => ({ ...infoOf(track), ...ownWordsFor(game, track), column: column(track) })),
    );
  return {
    campaign: of('campaign'),
    round: of('round'),
    battle: of('battle'),
    force: of('force'),
    side: of('side'),
    squad: of('squad'),
    unit: of('unit'),
    region: of('region'),
  };
}

/** Labels stand in order of first use, but those that differ only in a number are in its order. */
function inOrder(labels: readonly Round[]): Round[] {
  const seriesOf = ({ id }: Round) => id.replace(/\d+/g, '0');
  const series = Map.groupBy(
    labels.toSorted((a, b) => naturalOrder(a.id, b.id)),
    seriesOf,
  );
  return labels.flatMap((label) => series.get(seriesOf(label))?.shift() ?? []);
}

function roundsOf(game: Game, entries: readonly Entry[], slots: readonly Slot[]): Round[] {
  const stages = new Map(
    slots.flatMap(({ entry }) => (entry.kind === 'round' ? [[entry.file.id, entry.record?.stage] as const] : [])),
  );
  const files = entries.flatMap(({ kind, id, title, index }) =>
    kind === 'round' ? [{ id, title, entry: index, stage: stages.get(id) }] : [],
  );
  const labels = new Map<string, Round>();
  for (const slot of files.length > 0 ? [] : slots) {
    const id = roundOf(slot);
    if (id === undefined || labels.has(id)) continue;
    labels.set(id, {
      id,
      title: /^\d+$/.test(id) ? `${capitalised(game.nouns.round)} ${id}` : (slot.round ?? id),
    });
  }
  return [...files, ...inOrder([...labels.values()])];
}

function cancelledAmong(slots: readonly Slot[], fixtures: readonly Fixture[]): Chronicle['cancelled'] {
  const listed = new Set(fixtures.map(({ id }) => id));
  return slots.flatMap(({ entry: { kind, record, file } }) =>
    kind === 'battle' && record?.scheduled && !listed.has(file.id) ? { id: file.id, source: startOf(file.path) } : [],
  );
}

type Finished = [game: Game, campaign: Campaign, entries: Entry[], fixtures: Fixture[], slots: readonly Slot[]];

/**
 * A finished replay as plain data, without the rules, notes and closes, which take longer than an entry to replay.
 * `known` gives a force's members where they have been compiled already.
 */
export function compileRecords(
  ...[game, campaign, entries, fixtures, slots, known]: [...Finished, known?: (force: Force) => Members | undefined]
): Chronicle {
  const { all } = game.forces;
  const mustered = all.map((force) => ({ force, members: known?.(force) ?? compileMembers(game, force) }));
  const forces = byId(mustered.map(({ force, members }) => forceOf(game, force, members)));
  const finished = isOver(game);
  const tracks = tracksOf(game);
  return {
    title: campaign.title,
    system: { ...game.system.info, words: game.nouns },
    story: campaign.story,
    cover: campaign.cover,
    mapPicture: pictureIn(campaign.map?.record, 'picture'),
    campaign: subjectOf(game.campaign),
    finished,
    winners: winnersAt({ forces, entries, campaign: game.campaign }),
    champions: championsAt({ forces, entries, campaign: game.campaign }),
    divisions: byDivision(game, all).flatMap(({ name }) => name ?? []),
    standings: standingsAt({ forces }),
    ranking: criteriaOf(game).map(({ label, track }) => ({
      label: (track && tracks.force.get(track)?.label) || label,
      track,
    })),
    tracks,
    forces,
    squads: byId(mustered.flatMap(({ members }) => members.squads)),
    units: byId(mustered.flatMap(({ members }) => members.units)),
    regions: byId(game.regions.all.map((region) => regionOf(game, region))),
    entries,
    rounds: roundsOf(game, entries, slots),
    tieBreaks: new Map(),
    days: new Map(),
    fixtures,
    cancelled: [],
    rulebook: new Map(),
    reportable: reportableIn(game.settings),
    amendments: [],
    notes: [],
  };
}

function notesOf(game: Game, records: Chronicle): Note[] {
  const winners = game.forces.all.filter(({ id }) =>
    (records.finished ? records.winners : records.champions).includes(id),
  );
  const own = game.system.notes?.(game) ?? [];
  const byTable = winners.length > 1 ? 'share the victory' : 'won the campaign';
  const finals = records.entries.filter((entry) => entry.kind === 'battle' && entry.stage === 'final').length;
  const byFinal = `won the ${finals > 1 ? 'finals' : 'final'}, and ${records.finished ? 'the campaign' : 'the title'}`;
  const ofDivisions = records.divisions.length > 1 ? 'won their divisions' : byTable;
  const text = `${namesOf(winners)} ${finals > 0 ? byFinal : ofDivisions}.`;
  const verdict: Note[] =
    winners.length > 0 && !own.some(({ kind }) => kind === 'verdict') ? [{ kind: 'verdict', text }] : [];
  const current = records.finished ? own.filter(({ kind }) => kind === 'verdict' || kind === 'condition') : own;
  return [...verdict, ...current, ...commonNotes(game)];
}

/** Turns a finished replay into plain data. */
export function compile(...replayed: Finished): Chronicle {
  const [game, campaign, entries, fixtures, slots] = replayed;
  const records = compileRecords(...replayed);
  const notes = once(() => notesOf(game, records));
  const rulebook = once(() => rulebookOf(game, campaign.versions, entries));
  return {
    ...records,
    tieBreaks: new Map(
      tableOf(game).flatMap(({ forces, tieBreak }) =>
        tieBreak ? forces.map(({ id }) => [id, tieBreak] as const) : [],
      ),
    ),
    rounds: closeRounds(game, campaign, entries, records.rounds),
    days: closeDays(game, campaign, entries),
    cancelled: cancelledAmong(slots, fixtures),
    amendments: amendmentsOf(campaign.versions),
    // These read every posting and price every purchase, and a check asks for neither.
    get rulebook() {
      return rulebook();
    },
    get notes() {
      return notes();
    },
  };
}
