import { boundaryOf, checkpointOf } from '../checkpoint/index.ts';
import type { Checkpoint } from '../checkpoint/types.ts';
import { compile } from '../chronicle/compile.ts';
import type { Chronicle, Fixture } from '../chronicle/types.ts';
import { LedgerFull } from '../ledger/ledger.ts';
import { LIMITS } from '../limits.ts';
import { msg } from '../message.ts';
import { errorAt, type Problem, problemAt } from '../problem.ts';
import { readCampaign } from '../read/campaign.ts';
import type { Correction, SourceFile } from '../read/source.ts';
import { isInRulebook } from '../read/source.ts';
import { farDates } from '../slips/far-dates.ts';
import { checkTags } from '../slips/tags.ts';
import { byCodePoint } from '../sorting.ts';
import { doubtForcesIn } from './doubt.ts';
import { readFixtures } from './fixtures.ts';
import type { Game } from './game.ts';
import { newGame } from './new-game.ts';
import type { Campaign } from './opening.ts';
import { Replay } from './replay.ts';
import { type Order, type Slot, schedule } from './schedule.ts';
import type { Shortcut } from './shortcut.ts';
import type { System } from './system.ts';

export interface Replayed {
  /** Absent if campaign.yaml could not be read, or a limit was passed. While there are errors, it is only as good as the files. */
  readonly chronicle?: Chronicle;
  readonly problems: Problem[];
  /** The tag of the language that its stories and dates are in, if it or its site says. */
  readonly language?: string;
  readonly corrections?: readonly Correction[];
  /** If one was asked for, and the campaign is long enough and still open. */
  readonly checkpoint?: Checkpoint;
}

/** In order of file and line, each once, and no more for one file than anyone would read. */
export function distinctInOrder(problems: readonly Problem[]): Problem[] {
  const distinct = new Map(
    problems.map((problem) => [JSON.stringify([problem.file, problem.line, problem.column, problem.message]), problem]),
  );
  const shown = new Map<string, number>();
  return [...distinct.values()]
    .sort((a, b) => byCodePoint(a.file, b.file) || a.line - b.line || a.column - b.column)
    .filter(({ file, severity }) => {
      const count = (shown.get(severity + file) ?? 0) + 1;
      shown.set(severity + file, count);
      return count <= LIMITS.problemsInFile;
    });
}

export interface RunOptions {
  /** For a campaign that gives none. */
  readonly title?: string;
  /** Until this day is past `ended`, that is only the planned last day. Without it, `ended` closes the campaign. */
  readonly today?: string;
  /** Also keep a checkpoint, at least this many entries before the end. */
  readonly checkpoint?: number;
  readonly shortcut?: Shortcut;
  /** For a caller that shows only values or problems. The chronicle has every value, but no incidents and few workings. */
  readonly terse?: boolean;
}

/** Plays every entry in its order, closing the campaign on the way if it has `ended`. Gives the fixtures. */
export function playAll(game: Game, replay: Replay, order: Order, play: (slot: Slot) => void): Fixture[] {
  for (const slot of order.undated) doubtForcesIn(game, slot);
  const lastDay = game.lastDay ?? '9999-99';
  const beforeTheEnd = order.played.findLastIndex(({ day = '' }) => day <= lastDay) + 1;
  for (const slot of order.played.slice(0, beforeTheEnd)) play(slot);
  replay.end();
  for (const slot of [...order.played.slice(beforeTheEnd), ...order.undated]) play(slot);
  return readFixtures(game, order.fixtures);
}

/** The campaign with its last day still to come. */
export const unclosed = (campaign: Campaign): Campaign => ({
  ...campaign,
  ended: campaign.ended && { ...campaign.ended, planned: true },
});

/** A club's settings can break a rulebook's rule, as by removing a counter that it pays. That is theirs to mend. */
function inCampaign(problem: Problem, { source }: Campaign): Problem {
  if (!isInRulebook(problem)) return problem;
  const wording = msg`With these settings, line ${problem.line} of ${problem.file} fails. ${problem.wording} "chronicle rules" prints the rules in force.`;
  return problemAt(problem.severity, source, { code: problem.code, wording });
}

function replayed(read: Campaign, problems: readonly Problem[], options: RunOptions): Replayed {
  const campaign = options.today && read.ended && options.today <= read.ended.day ? unclosed(read) : read;
  const closes = campaign.ended && !campaign.ended.planned;
  const order = schedule(campaign.entries, campaign.drafts, campaign.system.roundByRound ?? false);
  const game = newGame(campaign);
  game.ledger.terse = options.terse ?? false;
  const replay = new Replay(game, campaign);
  const boundary = options.checkpoint && !closes ? boundaryOf(order.played, options.checkpoint) : undefined;
  const underway = { campaign, problems, order, game, replay };
  const skipped = options.shortcut?.resume(underway, boundary ? order.played.indexOf(boundary) : Infinity) ?? 0;
  if (skipped === 0) replay.open();
  let checkpoint: Checkpoint | undefined;
  const fixtures = playAll(game, replay, { ...order, played: order.played.slice(skipped) }, (slot) => {
    options.shortcut?.reach(slot, underway);
    if (slot === boundary) checkpoint = checkpointOf(game, campaign, order, order.played.indexOf(slot));
    replay.play(slot);
  });
  const slots = [...order.played, ...order.fixtures];
  checkTags(game, campaign.versions, order.played.length > 0);
  return {
    chronicle: compile(game, campaign, replay.entries, fixtures, slots),
    problems: [
      ...order.problems,
      ...game.problems.found.map((problem) => inCampaign(problem, campaign)),
      ...farDates(slots, campaign.versions),
    ],
    corrections: game.problems.corrections,
    checkpoint,
  };
}

export function run(files: readonly SourceFile[], systems: readonly System[], options: RunOptions = {}): Replayed {
  const recall = options.shortcut?.recall.bind(options.shortcut);
  const { campaign, problems } = readCampaign(files, systems, { untitled: options.title, recall });
  try {
    const outcome = campaign && replayed(campaign, problems, options);
    return {
      ...outcome,
      language: campaign?.language,
      problems: distinctInOrder([...problems, ...(outcome?.problems ?? [])]),
    };
  } catch (error) {
    if (!(error instanceof LedgerFull)) throw error;
    // A terse replay overestimates the room that its words would have taken, so only a full one can refuse.
    if (options.terse) return run(files, systems, { ...options, terse: false, shortcut: undefined });
    const { source, wording } = error;
    return { problems: distinctInOrder([...problems, errorAt(source, 'too-large', wording)]) };
  }
}
