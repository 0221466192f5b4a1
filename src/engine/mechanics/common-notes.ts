import type { Note } from '../chronicle/types.ts';
import { misses } from '../ledger/common-tracks.ts';
import type { Game, Unit } from '../replay/game.ts';
import { called, forcesPlaying, hasJoined, isActive } from '../replay/lookup.ts';
import { toDoNotes } from '../rulebook/notes.ts';
import { houseRules } from '../rulebook/rules.ts';
import { longDate } from '../words.ts';
import { isOver } from './ending.ts';
import { noteOn } from './notes.ts';
import { changesInWords } from './rule-words.ts';
import { resultRules } from './rules.ts';
import { hurts } from './stats.ts';

function conditionsOf(game: Game, unit: Unit): Note[] {
  const name = called(game, unit);
  const toMiss = game.ledger.get(unit, misses);
  const sentences = game.ledger.recall(unit, hurts).map((hurt) => {
    const changes = changesInWords(
      Object.fromEntries(hurt.changes.flatMap(({ stat, by }) => (by ? [[stat, by]] : []))),
    );
    return `${name} still has ${changes && `${changes} from `}"${hurt.name}".`;
  });
  if (toMiss > 0)
    sentences.push(
      `${name} must sit out the next ${toMiss === 1 ? game.nouns.battle : `${toMiss} ${game.nouns.battles}`}.`,
    );
  return sentences.map((text) => noteOn(unit, 'condition', houseRules.tables, text));
}

/** The notes that every system has. */
export function commonNotes(game: Game): Note[] {
  const active = (units: readonly Unit[]) => units.filter((unit) => isActive(game, unit));
  const conditions = game.forces.all.flatMap(({ units }) => active(units).flatMap((unit) => conditionsOf(game, unit)));
  if (isOver(game)) return conditions;
  const spending = forcesPlaying(game).flatMap((force) => {
    const text = `The rules take too long to work out what ${force.name} can spend.`;
    return game.ledger.inWords(() => toDoNotes(game, force), [{ kind: 'todo', force: force.id, text }]);
  });
  const joiners = game.forces.all.flatMap((force): Note[] => {
    const { joined: firstDay } = force.profile;
    if (firstDay === undefined || hasJoined(force, game.today)) return [];
    return [{ kind: 'next', force: force.id, text: `${force.name} will join on ${longDate(firstDay.slice(0, 10))}.` }];
  });
  const ending: Note[] = game.lastDay
    ? [{ kind: 'next', text: `The campaign's last day is ${longDate(game.lastDay)}.`, rule: resultRules.ending.id }]
    : [];
  return [...conditions, ...spending, ...joiners, ...ending];
}
