import { expect, test } from 'vitest';
import * as z from 'zod';
import { postingAt, readRecord, systems } from '../../src/engine/index.ts';
import { msg, quotedIn } from '../../src/engine/message.ts';
import { chronicleOf, problemsOf } from '../support/campaign.ts';
import { league, RESULT } from './support.ts';

test('a sentence is worded only when it is shown', () => {
  let worded = 0;
  const sentence = msg`Lost ${{ toString: () => `${++worded}` }} of 3`;
  expect(worded).toBe(0);
  expect(`${sentence}`).toBe('Lost 1 of 3');
});

test('a problem holds the name at fault as data, whatever is in it', () => {
  const [problem] = problemsOf(league({ 'battles/a.yaml': RESULT.replace('winner: red', `winner: 'The "Reds"'`) }));
  expect(quotedIn(problem.wording)).toBe('The "Reds"');
  expect({ ...problem }.message).toMatch(/^There is no force called "The "Reds"" in this battle/);
});

test('a broken check is worded with and without the way to waive it', () => {
  const [{ wording, message, waivable }] = problemsOf(
    league({ 'battles/a.yaml': `${RESULT}expect: { red: { won: 2 } }` }),
  );
  expect([waivable, `${wording}`]).toEqual([true, 'Red has won 1 at this point, but this file expects 2.']);
  expect(message).toContain('waive: { expect: the reason }');
});

test('a posting’s working reads as text, in JSON too', () => {
  const posting = postingAt(chronicleOf(league({ 'battles/a.yaml': RESULT })).forces.get('red'), 'points');
  expect(posting.working).toMatch(/Blue/);
  expect(JSON.parse(JSON.stringify(posting))).toMatchObject({ working: posting.working, after: 3 });
});

test.each([
  ['a pattern', z.string().regex(/^a/)],
  ['a format', z.email()],
  ['a least length of text', z.string().min(3)],
  ['an exclusive bound', z.number().positive()],
  ['a multiple', z.number().multipleOf(5)],
  ['a refinement', z.strictObject({}).refine(() => false)],
  ['a refinement of something optional', z.string().optional().refine(Boolean)],
  ['a check within a union', z.union([z.number(), z.string().startsWith('a')])],
])('the decoder refuses a schema with %s, which it would not apply', (_what, field) => {
  expect(() => readRecord(z.strictObject({ field }), { path: 'a.yaml', text: '' })).toThrow(/does not apply/);
});

test.each(systems.map((system) => [system.info.id, system]))(
  'the decoder applies every check in %s',
  (_id, { schemas }) => {
    // It compiles a step, or the values of a mapping, only once a file has one.
    const parts = new Set(Object.values(schemas));
    for (const { def } of parts) {
      const { shape = {}, options = [], innerType, element, keyType, valueType, catchall } = def;
      for (const part of [...Object.values(shape), ...options, innerType, element, keyType, valueType, catchall])
        if (part && !(part instanceof z.ZodNever)) parts.add(part);
    }
    expect(parts.size).toBeGreaterThan(300);
    for (const field of parts) readRecord(z.strictObject({ field }), { path: 'a.yaml', text: '' });
  },
);
