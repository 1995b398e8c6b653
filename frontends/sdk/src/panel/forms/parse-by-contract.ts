import type { z } from 'zod';
import type { Fault, ParsedDraft } from './useDraft.ts';

/** For a form whose only rules are its request's. Each refused value gets a fault at its path. */
export function parseByContract<Draft, Schema extends z.ZodType>(
  schema: Schema,
  request: z.input<Schema>,
): ParsedDraft<Draft, z.output<Schema>> {
  const { data, error } = schema.safeParse(request);
  const faults: Record<string, Fault> = {};
  for (const issue of error?.issues ?? []) faults[issue.path.join('.')] ??= faultOf(issue);
  return { value: data, errors: {}, faults };
}

function faultOf(issue: z.core.$ZodIssue): Fault {
  switch (issue.code) {
    case 'too_big':
      return {
        id: issue.origin === 'string' ? 'fault.tooLong' : 'fault.tooBig',
        limit: Number(issue.maximum),
      };
    case 'too_small':
      if (issue.origin !== 'string') return { id: 'fault.tooSmall', limit: Number(issue.minimum) };
      return issue.minimum === 1
        ? { id: 'fault.empty' }
        : { id: 'fault.tooShort', limit: Number(issue.minimum) };
    case 'invalid_format':
      if (issue.format === 'email') return { id: 'fault.email' };
      return { id: issue.format === 'url' ? 'fault.link' : 'fault.invalid' };
    case 'invalid_type':
      return { id: ['number', 'int'].includes(issue.expected) ? 'fault.wholeNumber' : 'fault.invalid' };
    // The contracts' own check on a text is that it is printable.
    case 'custom':
      return { id: 'fault.unprintable' };
    default:
      return { id: 'fault.invalid' };
  }
}
