import { tidy } from '../ledger/ledger.ts';
import { type Cause, reworded } from '../ledger/posting.ts';
import { holderOf, spend } from '../mechanics/purse.ts';
import { amountInWords } from '../mechanics/rule-words.ts';
import { msg, quoted } from '../message.ts';
import { joined } from '../words.ts';
import { withWorking, workingOf } from './formula/operators.ts';
import type { Scope } from './formula/types.ts';
import { holderIn, priceFrom } from './scope.ts';
import type { Sum } from './types.ts';

/** What some costs come to, each with the counter that pays it. */
export const billOf = (costs: readonly Sum[], scope: Scope, times = 1) =>
  costs.map((sum) => ({
    sum,
    track: scope.unit ? sum.ofUnit : sum.ofForce,
    price: tidy(priceFrom(sum.amount, scope) * times),
  }));

export const billInWords = ({ game }: Scope, bill: ReturnType<typeof billOf>): string =>
  joined(
    bill
      .map(({ track, price }) => (track && price > 0 ? amountInWords(game.settings, track.id, price) : ''))
      .filter(Boolean),
  );

/** Spends costs that are worked out, all before any is paid. Gives them in words: " for 6 XP". */
export function paySums(costs: readonly Sum[], scope: Scope, cause: Cause, times = 1): string {
  const { game } = scope;
  const bill = billOf(costs, scope, times);
  const workings = bill.map(({ sum: { amount } }) =>
    times === 1
      ? withWorking(cause.working, amount, scope)
      : msg`${cause.working}: ${times} at ${workingOf(amount, scope)}`,
  );
  bill.forEach(({ sum, track, price }, index) => {
    if (track)
      spend(game, holderOf(holderIn(scope), track), track, price, reworded(cause, workings[index] ?? cause.working));
    else
      game.problems.error(
        'impossible',
        cause.source,
        msg`${quoted(sum.typed)} is kept for each unit. Say who pays with "of".`,
      );
  });
  const paid = game.ledger.terse ? '' : billInWords(scope, bill);
  return paid && ` for ${paid}`;
}
