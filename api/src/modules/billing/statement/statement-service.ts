import type {
  LineChoice,
  LineOutcome,
  ProposedLine,
  StatementOptions,
  StatementPreview,
} from '@hangil/shared/billing/statement';
import type { Context } from '../../../platform/context';
import { runIsolated } from '../../../platform/sheets/isolated';
import { siblingScript } from '../../../platform/sibling-script';
import { learnersOf } from '../console/people';
import { confirmLine } from './confirm';
import { identify } from './identity';
import { withOrders } from './matching';
import { propose } from './proposals';
import type { Statement } from './read-statement';

const read = (bytes: Buffer, { sheet, columns }: StatementOptions): Promise<Statement> =>
  runIsolated(siblingScript(import.meta.url, 'statement-worker'), { bytes, sheet, columns });

const byLine = (one: { line: number }, other: { line: number }): number => one.line - other.line;

export async function previewStatement(
  bytes: Buffer,
  options: StatementOptions,
): Promise<StatementPreview> {
  const { incoming, ...report } = await read(bytes, options);
  const proposals = await propose(await identify(await withOrders(incoming), () => false));
  const learnerOf = await learnersOf(proposals.flatMap(({ order }) => order ?? []));
  const lines = proposals.map(({ entry, order, verdict, action, preselected }): ProposedLine => {
    const { line, at, timed, amount, note, reference, payer, direction } = entry;
    const learner = order && learnerOf(order);
    return {
      line,
      at: at.toISOString(),
      timed,
      amount,
      note,
      reference,
      payer,
      unsigned: !direction,
      verdict,
      action,
      preselected: preselected && Boolean(direction),
      order: order
        ? {
            id: order._id.toString(),
            code: order.code,
            amount: order.amount,
            status: order.status,
            learner: learner?.name || learner?.email || '',
          }
        : null,
    };
  });
  return { ...report, lines: lines.toSorted(byLine) };
}

/** The choices only pick among what the server itself proposes from the file, now. */
export async function confirmStatement(
  ctx: Context,
  actorId: string,
  bytes: Buffer,
  options: StatementOptions & { lines: LineChoice[] },
): Promise<{ line: number; outcome: LineOutcome }[]> {
  const choices = new Map(options.lines.map((choice) => [choice.line, choice]));
  const entries = await withOrders((await read(bytes, options)).incoming);
  const draft = await propose(await identify(entries, () => false));
  const linked = new Set(draft.flatMap(({ twin, entry }) => (twin ? [entry.line] : [])));
  const stored = await identify(entries, ({ line }) => choices.has(line) || linked.has(line));
  const proposals = await propose(stored);

  const outcomes = new Map<number, LineOutcome | undefined>();
  // Known money first, or `receive` would take a second transfer for it.
  for (const proposal of proposals.toSorted((a, b) => Number(!a.twin) - Number(!b.twin))) {
    const { line } = proposal.entry;
    if (choices.has(line) || linked.has(line))
      outcomes.set(line, await confirmLine(ctx, actorId, proposal, choices.get(line)));
  }
  return [...choices.keys()]
    .map((line) => ({ line, outcome: outcomes.get(line) ?? 'changed' }))
    .toSorted(byLine);
}
