import type { Place } from '../read/source.ts';
import type { Game } from '../replay/game.ts';
import { forcesPlaying } from '../replay/lookup.ts';
import type { Choice, Offer, Prompts } from '../replay/prompts.ts';
import { choiceOf } from './choices.ts';
import type { Orders } from './orders.ts';
import type { RollQuestion } from './roll-questions.ts';

/** A fixture, as the start of its own report. */
export interface FixtureFile extends Offer {
  readonly id: string;
  readonly path: string;
  readonly day?: string;
  /** Its file has a story. */
  readonly told: boolean;
}

/** What can be named in an entry, and what the rules ask of it, at its own point in the replay. */
export interface Questions {
  forces: readonly Choice[];
  regions: readonly Choice[];
  /** Everyone on the field of a battle, with the place where each one fell. */
  fighters: readonly (Choice & { readonly fell?: Place })[];
  stats: readonly Choice[];
  counters: readonly Choice[];
  /** Battles waiting to be fought. Absent where any forces may fight at any time. */
  battles?: readonly Offer[];
  /** What is asked of any recruit or guest. */
  newUnit: Prompts;
  /** For each force that may take steps here, by its id. */
  readonly orders: Map<string, Orders>;
  /** In the order owed. */
  rolls: readonly RollQuestion[];
  /** In the order asked, each with the place of the record that it is about. */
  readonly prompts: { readonly at: Place; readonly keys: Prompts }[];
}

export const noQuestions = (): Questions => ({
  forces: [],
  regions: [],
  fighters: [],
  stats: [],
  counters: [],
  newUnit: {},
  orders: new Map(),
  rolls: [],
  prompts: [],
});

/** What is known before an entry is played. */
export const whoMayFight = (game: Game, day: string): Questions => ({
  ...noQuestions(),
  forces: forcesPlaying(game, day).map(choiceOf),
  battles: game.system.guide?.battles?.(game),
});

/** Has one entry played, and gives what was asked of it. */
export type Watcher = (game: Game, day: string, play: () => void) => Questions;

/** For the form's first screen, which so loads none of the code that `watch` needs. */
export const glance: Watcher = (game, day, play) => {
  const questions = whoMayFight(game, day);
  play();
  return questions;
};
