import { type Route, route } from '../../../http/route';
import { confirmStatement, previewStatement } from './statement-service';

export const statementRoutes: Route[] = [
  route('POST /admin/bank-statements/preview', ({ file, body }) =>
    previewStatement(file.bytes, body),
  ),

  route('POST /admin/bank-statements/confirm', async ({ ctx, caller, file, body }) => ({
    lines: await confirmStatement(ctx, caller.id, file.bytes, body),
  })),
];
