import { asStats, isBlank, worded } from '../../engine/changes/values.ts';
import { exportCampaign, FORMAT } from '../../engine/chronicle/export.ts';
import { NOW, nameAt, standingsAt } from '../../engine/chronicle/history.ts';
import { own } from '../../engine/collections.ts';
import type { Subject, TrackInfo } from '../../engine/ledger/types.ts';
import { capitalised } from '../../engine/words.ts';
import { present } from '../collections.ts';
import { type CsvCell, toCsv } from '../csv.ts';
import type { Edition } from '../edition/edition.ts';
import { read, tracksOf } from '../parts/tracks.ts';

export interface Download {
  readonly label: string;
  readonly href: string;
  readonly text: () => string;
}

function cellsOf(edition: Edition, subject: Subject, tracks: readonly TrackInfo[], at: number): CsvCell[] {
  return tracks.map((track) => {
    const value = read(edition, subject, track.id, at) ?? null;
    if (typeof value === 'number' || typeof value === 'boolean') return value;
    return isBlank(value) ? null : worded(edition.chronicle, track, value, at);
  });
}

const labelsOf = (tracks: readonly TrackInfo[]): string[] => tracks.map(({ label }) => label);

function standingsRows(edition: Edition, at = NOW): CsvCell[][] {
  const { forces, divisions } = edition.chronicle;
  const tracks = tracksOf(edition, 'force');
  const rows = standingsAt(edition.chronicle, at)
    .flatMap((id) => forces.get(id) ?? [])
    .map((force) => [
      force.name,
      force.player ?? null,
      force.faction ?? null,
      force.team ?? null,
      ...cellsOf(edition, force, tracks, at),
      ...present([force.division]),
    ]);
  const head = [
    'Force',
    'Player',
    'Faction',
    'Team',
    ...labelsOf(tracks),
    ...(divisions.length > 0 ? ['Division'] : []),
  ];
  return [head, ...rows];
}

/** One row for each force in each battle. */
function battleRows(edition: Edition, at = NOW): CsvCell[][] {
  const [ofBattle, ofSide] = [tracksOf(edition, 'battle'), tracksOf(edition, 'side')];
  const staged = edition.battles.some(({ stage }) => stage !== 'league');
  const rows = edition.battles
    .filter(({ index }) => index <= at)
    .flatMap((battle) =>
      battle.sides.map((side) => [
        battle.date,
        battle.title,
        edition.rounds.get(battle.round ?? '')?.title ?? null,
        side.name,
        battle.bye ? 'bye' : side.result,
        ...cellsOf(edition, side, ofSide, at),
        ...cellsOf(edition, battle.subject, ofBattle, at),
        ...(staged ? [battle.stage] : []),
      ]),
    );
  const round = capitalised(edition.chronicle.system.words.round);
  const head = ['Date', 'Battle', round, 'Force', 'Result', ...labelsOf(ofSide), ...labelsOf(ofBattle)];
  return [staged ? [...head, 'Stage'] : head, ...rows];
}

function unitRows(edition: Edition, at = NOW): CsvCell[][] {
  const units = [...edition.chronicle.units.values()]
    .filter(({ enlisted }) => enlisted <= at)
    .map((unit) => ({
      unit,
      stats: asStats(read(edition, unit, 'stats', at)),
    }));
  const tracks = tracksOf(edition, 'unit').filter(({ id }) => id !== 'name' && id !== 'stats');
  const names = [...new Set(units.flatMap(({ stats }) => Object.keys(stats)))];
  const rows = units.map(({ unit, stats }) => [
    nameAt(unit, at),
    edition.badge(unit.force).text,
    unit.type ?? null,
    ...names.map((name) => own(stats, name) ?? null),
    ...cellsOf(edition, unit, tracks, at),
  ]);
  return [['Name', 'Force', 'Type', ...names, ...labelsOf(tracks)], ...rows];
}

/** Each gives its rows, headings first, as things stood once entry `at` had replayed. */
export const csvTables = { standings: standingsRows, battles: battleRows, units: unitRows };

export function downloadsOf(edition: Edition): Download[] {
  const { urls, chronicle, campaign } = edition;
  const table = (label: string, file: string, rows: (edition: Edition) => CsvCell[][]): Download => ({
    label: `${label} (CSV)`,
    href: urls.file(file),
    text: () => toCsv(rows(edition)),
  });
  return present<Download>([
    table('Standings', 'standings.csv', standingsRows),
    table(capitalised(chronicle.system.words.battles), 'battles.csv', battleRows),
    chronicle.units.size > 0 && table(capitalised(chronicle.system.words.units), 'units.csv', unitRows),
    {
      label: 'Everything (JSON)',
      href: urls.export,
      text: () => JSON.stringify({ format: FORMAT, campaigns: { [campaign.id]: exportCampaign(chronicle) } }),
    },
  ]);
}
