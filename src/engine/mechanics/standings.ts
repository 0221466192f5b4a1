import { ownWordsFor } from '../chronicle/labels.ts';
import { total } from '../collections.ts';
import { difference, drawn, lost, played, points, rank, regionsHeld, scored, won } from '../ledger/common-tracks.ts';
import { type Account, type Ledger, tidy } from '../ledger/ledger.ts';
import { why } from '../ledger/posting.ts';
import { memo } from '../ledger/tracks.ts';
import { memoisedWeakly } from '../memoise.ts';
import { msg } from '../message.ts';
import { fold } from '../read/names.ts';
import { placeOf } from '../read/origin.ts';
import type { Place } from '../read/source.ts';
import type { Battle, Force, Game, Side, Vocabulary } from '../replay/game.ts';
import { hasJoined } from '../replay/lookup.ts';
import { isCounter } from '../replay/track-book.ts';
import { joined } from '../words.ts';
import { byDivision } from './divisions.ts';
import { championsOf, isOver } from './ending.ts';
import { type Criterion, type Placing, placingsOf } from './places.ts';
import { leagueRules, resultRules } from './rules.ts';
import { leftOutOfTable } from './stages.ts';

/** League points won among each set of forces. A visitor's id is in no table, so its battles never count. */
const pointsAmong = memo('force', 'points among', () => new Map<string, { among: string[]; points: number }>());
const meetings = memo('force', 'meetings', () => new Map<string, number>());

export const opponentsOf = <V extends Vocabulary>(battle: Battle<V>, side: Side<V>): Side<V>[] =>
  battle.sides.filter(({ alliance }) => alliance !== side.alliance);

export const namesOf = (subjects: readonly Account[], last = 'and'): string =>
  joined(
    subjects.map(({ name }) => name),
    last,
  );

const RESULTS = {
  won: { track: won, worth: 'win', verb: 'Beat' },
  drew: { track: drawn, worth: 'draw', verb: 'Drew with' },
  lost: { track: lost, worth: 'loss', verb: 'Lost to' },
} as const;

/** The key under which settings list what a result is worth. */
export const worthKey = ({ result }: Side) => RESULTS[result].worth;

export function postResult(game: Game, battle: Battle, side: Side): void {
  const { ledger } = game;
  const { force, result } = side;
  const opponents = opponentsOf(battle, side);
  const { track, worth, verb } = RESULTS[result];
  const told = opponents.filter((other) => (other.result === result) === (result === 'drew'));
  const working = msg`${told.length > 0 ? `${verb} ${namesOf(told)}` : 'Shared the win'}${battle.record.forfeit ? ' by forfeit' : ''}`;
  const at = placeOf(battle.record, 'winner');
  if (battle.stage !== 'league') {
    ledger.add(force, points, 0, why(leagueRules.stage, at, msg`${working}, but ${leftOutOfTable(battle.stage)}`));
    return;
  }
  const cause = why(resultRules.result, at, working);
  const gained = game.settings.scoring[worth];
  ledger.add(force, played, 1, cause);
  ledger.add(force, track, 1, cause);
  ledger.add(force, points, gained, cause);

  if (battle.sides.some(({ record }) => record.score !== undefined)) {
    const own = side.record.score ?? 0;
    const best = opponents.length > 0 ? Math.max(...opponents.map(({ record }) => record.score ?? 0)) : 0;
    const scores = why(resultRules.ranking, placeOf(side.record, 'score'), msg`Scored ${own} against ${best}`);
    ledger.add(force, scored, own, scores);
    ledger.add(force, difference, own - best, scores);
  }

  const idsOf = (sides: readonly Side[]) => sides.map((other) => other.force.id);
  noteMeeting(ledger, force, idsOf(battle.sides), idsOf(opponents), gained);
}

/** Keeps what the tie-breaks need to know of one force's battle: who was in it, and what its result was worth. */
export function noteMeeting(
  ledger: Ledger,
  force: Account,
  present: string[],
  opponents: string[],
  gained: number,
): void {
  const among = present.toSorted();
  const record = ledger.recall(force, pointsAmong);
  record.set(among.join(), { among, points: (record.get(among.join())?.points ?? 0) + gained });
  const met = ledger.recall(force, meetings);
  for (const id of opponents) met.set(id, (met.get(id) ?? 0) + 1);
}

const TIE_BREAK_MEMOS = { 'head-to-head': pointsAmong, opponents: meetings };
export const TIE_BREAKS = Object.keys(TIE_BREAK_MEMOS);

/** The memos of the tie-breaks that none of these orders of the table uses. */
export function unreadByRanking(rankings: readonly (readonly string[])[]): string[] {
  const used = new Set(rankings.flat().map(fold));
  return Object.entries(TIE_BREAK_MEMOS).flatMap(([key, { id }]) => (used.has(fold(key)) ? [] : id));
}

export function criterion(game: Game, typed: string): Criterion | undefined {
  const { ledger } = game;
  const track = game.tracks.find('force', typed);
  if (isCounter(track)) {
    const { label = track.label } = ownWordsFor(game, track);
    return { label, track: track.id, value: (force) => ledger.get(force, track) };
  }
  // Without a map nobody holds any, and a rulebook's order of the table still stands.
  if (fold(typed) === regionsHeld.id) return { label: regionsHeld.label, value: () => 0, idle: true };
  if (fold(typed) === 'headtohead') {
    const value: Criterion['value'] = (force, level) => {
      const ids = new Set(level.map(({ id }) => id));
      const among = ledger.recall(force, pointsAmong).values();
      return tidy(total(among, (it) => (it.among.every((id) => ids.has(id)) ? it.points : 0)));
    };
    return { label: 'Head-to-head points', value };
  }
  if (fold(typed) !== 'opponents') return undefined;
  const pointsOf = (id: string) => {
    const opponent = game.forces.byId.get(id);
    return opponent ? ledger.get(opponent, points) : 0;
  };
  const value = (force: Force) => tidy(total(ledger.recall(force, meetings), ([id, times]) => times * pointsOf(id)));
  return { label: "Opponents' points", value };
}

const criteriaBySettings = memoisedWeakly((game: Game) =>
  memoisedWeakly(({ ranking }: Game['settings']) =>
    ranking.flatMap((key) => criterion(game, key) ?? []).filter(({ idle }) => !idle),
  ),
);

export const criteriaOf = (game: Game): readonly Criterion[] => criteriaBySettings(game)(game.settings);

/** Whether the entry being replayed has posted anything that the table reads. */
export function touchesTable(game: Game): boolean {
  const criteria = criteriaOf(game);
  const isRead = (id: string) => id === points.id || criteria.some(({ track }) => track === id);
  // A system may name its winners by any figure.
  const anyFigure = isOver(game);
  return game.ledger.postings.some(
    ({ kind, track }) => kind === 'campaign' || (kind === 'force' && (anyFigure || isRead(track))),
  );
}

/** Each division's table in turn. */
export function tablesOf(game: Game, contenders: readonly Force[], champions: readonly Force[] = []): Placing[] {
  const criteria = criteriaOf(game);
  return byDivision(game, contenders).flatMap(({ name, forces }) => placingsOf(forces, criteria, champions, name));
}

export function tableOf(game: Game): Placing[] {
  const contenders = game.forces.all.filter((force) => hasJoined(force, game.today));
  return tablesOf(game, contenders, championsOf(game));
}

/** Posts the rank of each force whose place in the table, or the reason for it, has changed. Gives the table. */
export function postRanks(game: Game, source: Place, earlier: readonly Placing[] = []): Placing[] {
  const { ledger } = game;
  const table = tableOf(game);
  // Most of a table stands as it did, and is not worth wording again.
  const byHolder = new Map<Force | undefined, Placing>();
  for (const placing of earlier) byHolder.set(placing.forces[0], placing);
  for (const placing of table) {
    if (byHolder.get(placing.forces[0])?.standsAs(placing)) continue;
    const { forces, rank: place } = placing;
    const cause = why(resultRules.ranking, source, ledger.terse ? '' : placing.working);
    for (const force of forces) {
      if (ledger.get(force, rank) !== place) ledger.set(force, rank, place, cause);
      else if (ledger.terse) ledger.takeRoom(1, source);
      else if (ledger.last(force, rank)?.working !== cause.working) ledger.restate(force, rank, cause);
    }
  }
  return table;
}
