import { Box, Button } from '@mui/material';
import { type ReactNode, useState } from 'react';
import type { FieldValues } from 'react-hook-form';
import { Dialog } from '../../components/dialog';
import { CheckField } from '../../components/form/check-field';
import type { FieldProps } from '../../components/form/text-field';
import { LegalText } from '../../components/legal-text';
import { useWording } from '../../lib/i18n/use-wording';

function Opener({ document }: { document: 'terms' | 'privacy' }): ReactNode {
  const { t } = useWording();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button
        onClick={() => setOpen(true)}
        sx={{ px: 0, fontSize: '0.875rem', textDecoration: 'underline' }}
      >
        {t(`legal.${document}`)}
      </Button>
      {open && (
        <Dialog title={t(`legal.${document}`)} onClose={() => setOpen(false)}>
          <LegalText document={document} heading="h3" />
          {document === 'terms' && <Opener document="privacy" />}
        </Dialog>
      )}
    </>
  );
}

/** The terms open in dialogs, so that reading them loses nothing typed. */
export function TermsField<Values extends FieldValues>(
  field: Pick<FieldProps<Values>, 'form' | 'name'>,
): ReactNode {
  const { t } = useWording();
  return (
    <div>
      <CheckField {...field} label={t('auth.acceptTerms')} />
      <Box sx={{ display: 'flex', flexWrap: 'wrap', columnGap: 2, pl: 4, mb: -1 }}>
        <Opener document="terms" />
        <Opener document="privacy" />
      </Box>
    </div>
  );
}
