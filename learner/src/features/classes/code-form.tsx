import { joinPath } from '@hangil/shared/classes/constants';
import { text } from '@hangil/shared/validation/fields';
import { Paper, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import * as z from 'zod';
import { Form } from '../../components/form/form';
import { TextField } from '../../components/form/text-field';
import { useServerForm } from '../../lib/form';
import { useNamespace } from '../../lib/i18n/use-namespace';
import { queryClient } from '../../lib/query-client';
import { codeQuery } from './queries';

/** The teacher's whole link may be pasted too. */
const codeIn = (typed: string): string =>
  (typed.split(joinPath('')).at(-1) ?? '').replace(/[?#].*|[^\p{L}\p{N}]/gu, '');

const schema = z.object({ code: z.string().transform(codeIn).pipe(text(1, 40)) });

/** Finds the class, and leads to the page that says what joining it means. */
export function CodeForm(): ReactNode {
  const t = useNamespace('classes');
  const navigate = useNavigate();
  const form = useServerForm({
    schema,
    initial: { code: '' },
    blame: { class_code_unknown: 'code', class_closed: 'code' },
    async send({ code }) {
      await queryClient.fetchQuery(codeQuery(code));
      await navigate(joinPath(code));
    },
  });
  return (
    <Paper component="section" aria-label={t('code.title')} sx={{ p: { xs: 2, sm: 3 } }}>
      <Typography variant="h3" component="h2">
        {t('code.title')}
      </Typography>
      <Typography variant="body2" color="textSecondary" sx={{ mt: 0.5, mb: 1.5 }}>
        {t('code.lead')}
      </Typography>
      <Form form={form} action={t('code.find')}>
        <TextField
          form={form}
          name="code"
          label={t('code.label')}
          autoComplete="off"
          inputProps={{ autoCapitalize: 'characters' }}
          sx={{ '& input': { fontWeight: 800, letterSpacing: 2, textTransform: 'uppercase' } }}
        />
      </Form>
    </Paper>
  );
}
