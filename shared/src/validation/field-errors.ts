import type * as z from 'zod';
import { fill } from '../messages/fill';
import type { CommonMessages } from '../messages/messages';

type Issue = z.core.$ZodIssue;
type Wording = CommonMessages['validation'];

function describe(issue: Issue, wording: Wording): string {
  const named = Object.entries(wording).find(([key]) => key === issue.message);
  if (named) return named[1];
  switch (issue.code) {
    case 'too_small':
      if (issue.origin !== 'string') return fill(wording.tooSmall, { limit: `${issue.minimum}` });
      return issue.minimum === 1
        ? wording.required
        : fill(wording.tooShort, { limit: `${issue.minimum}` });
    case 'too_big':
      return fill(issue.origin === 'string' ? wording.tooLong : wording.tooBig, {
        limit: `${issue.maximum}`,
      });
    case 'invalid_value':
      return fill(wording.oneOf, { options: issue.values.join(', ') });
    case 'unrecognized_keys':
      return fill(wording.unknownField, { fields: issue.keys.join(', ').slice(0, 100) });
    case 'invalid_type':
      // Zod keeps the input out of its issues, so absence shows only in its own message.
      return /received (undefined|null)$/.test(issue.message) ? wording.required : wording.invalid;
    default:
      return wording.invalid;
  }
}

/** The first problem of each field, by dotted path, in the reader's language. */
export function fieldErrors(issues: readonly Issue[], wording: Wording): Record<string, string> {
  return Object.fromEntries(
    issues.toReversed().map((issue) => [issue.path.join('.'), describe(issue, wording)]),
  );
}
