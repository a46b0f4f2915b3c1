import * as z from 'zod';
import { endpoint } from '../http/endpoint';
import { id, instant, jsonText, text } from '../validation/fields';
import { MAX_IMPORT_BYTES } from '../vocabulary/import';
import { order } from './schemas';

export const MAX_STATEMENT_ROWS = 5000;

/** `amount` holds money in and out, told apart by its sign or by a `direction` column. */
export const STATEMENT_COLUMNS = [
  'ignore',
  'date',
  'time',
  'credit',
  'debit',
  'amount',
  'direction',
  'balance',
  'note',
  'reference',
  'payer',
] as const;
export type StatementColumn = (typeof STATEMENT_COLUMNS)[number];

const statementOptions = z.object({
  sheet: text(1, 100).optional(),
  /** One entry for each of the report's `columns`, in place of the guess. */
  columns: jsonText(z.array(z.enum(STATEMENT_COLUMNS)).max(200)).optional(),
});
export type StatementOptions = z.output<typeof statementOptions>;

const action = z.enum(['pay', 'review']);

const proposal = z.object({
  line: z.int(),
  at: instant,
  /** False where the statement gives only the day. */
  timed: z.boolean(),
  amount: z.int(),
  note: z.string(),
  reference: z.string(),
  payer: z.string(),
  /** Nothing in the file says whether this money came in or went out. */
  unsigned: z.boolean(),
  /** `waiting`: the same money is under review. `suggested`: only the payer and the amount fit. */
  verdict: z.enum([
    'fits',
    'waiting',
    'suggested',
    'short',
    'over',
    'twice',
    'late',
    'unknown',
    'recorded',
  ]),
  order: order
    .pick({ id: true, code: true, amount: true, status: true })
    .extend({ learner: z.string() })
    .nullable(),
  /** What confirming the line does. */
  action: action.nullable(),
  preselected: z.boolean(),
});
export type ProposedLine = z.output<typeof proposal>;

const preview = z.object({
  sheets: z.array(z.object({ name: z.string(), used: z.boolean() })),
  columns: z.array(
    z.object({ header: z.string(), role: z.enum(STATEMENT_COLUMNS), samples: z.array(z.string()) }),
  ),
  /** Columns that must be named before anything is read. */
  missing: z.array(z.enum(['date', 'credit', 'note'])),
  lines: z.array(proposal),
  outgoing: z.int(),
  problems: z.array(
    z.object({
      line: z.int(),
      kind: z.enum(['date', 'amount', 'direction', 'cells', 'repeated']),
      text: z.string(),
    }),
  ),
});
export type StatementPreview = z.output<typeof preview>;

const choice = z.object({ line: z.int().min(1), action, orderId: id.nullable() });
export type LineChoice = z.output<typeof choice>;

/** `changed`: the line is no longer what the preview proposed, and was left alone. */
export const LINE_OUTCOMES = ['paid', 'review', 'recorded', 'changed'] as const;
export type LineOutcome = (typeof LINE_OUTCOMES)[number];

const upload = { access: 'admin', upload: { maxBytes: MAX_IMPORT_BYTES } } as const;

export const statementContract = {
  'POST /admin/bank-statements/preview': endpoint({
    summary: 'Propose an order for each incoming line of a bank statement. It writes nothing',
    ...upload,
    body: statementOptions,
    response: preview,
  }),
  'POST /admin/bank-statements/confirm': endpoint({
    summary: 'Read the statement again and record the chosen lines. Doing so again pays nothing',
    ...upload,
    body: statementOptions.extend({ lines: jsonText(z.array(choice).max(MAX_STATEMENT_ROWS)) }),
    response: z.object({
      lines: z.array(z.object({ line: z.int(), outcome: z.enum(LINE_OUTCOMES) })),
    }),
  }),
};
