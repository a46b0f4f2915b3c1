import { createHash } from 'node:crypto';
import { type Route, route } from '../../../http/route';
import { recordChange } from '../../audit/service';
import { confirmStatement, previewStatement } from './statement-service';

export const statementRoutes: Route[] = [
  route('POST /admin/bank-statements/preview', ({ file, body }) =>
    previewStatement(file.bytes, body),
  ),

  route('POST /admin/bank-statements/confirm', async ({ ctx, caller, file, body }) => {
    const lines = await confirmStatement(ctx, caller.id, file.bytes, body);
    // Each payment has its own entry, in its own transaction. This one names their file.
    await recordChange(ctx, {
      actorId: caller.id,
      action: 'import',
      resource: 'bank-statements',
      recordId: createHash('sha256').update(file.bytes).digest('hex').slice(0, 16),
      after: { file: file.name, lines: lines.length },
    });
    return { lines };
  }),
];
