import { MAIL_PORTS, MAIL_SECURITIES } from '@hangil/shared/settings/schemas';
import { hasAccess } from '@hangil/shared/users/roles';
import { Alert, AlertTitle, Box, Button, Link, Stack } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useInput } from 'react-admin';
import { useFormContext, useWatch } from 'react-hook-form';
import { FieldRow } from '../../../components/field-row';
import { Panel } from '../../../components/panel';
import { SelectField } from '../../../components/select-field';
import { BoundText } from '../../../generator/inputs/bound-text';
import { EmailInput, TextInput } from '../../../generator/inputs/text-input';
import { useTextField } from '../../../generator/inputs/use-text-field';
import { useUser } from '../../../providers/session';
import { useWording } from '../../../providers/wording';
import { mailQuery } from '../queries';
import { SecretInput } from '../secret-input';

const GMAIL = { host: 'smtp.gmail.com', port: MAIL_PORTS.tls, security: 'tls' };
const EDITED = { shouldDirty: true };

function GmailSteps(): ReactNode {
  const { t } = useWording();
  return (
    <Alert severity="info" icon={false} sx={{ overflowWrap: 'anywhere' }}>
      <AlertTitle sx={{ fontWeight: 800 }}>{t('settings.mail.gmailTitle')}</AlertTitle>
      <Box component="ol" sx={{ m: 0, pl: 2.5, '& li + li': { mt: 0.5 } }}>
        <li>{t('settings.mail.gmailVerify')}</li>
        <li>
          {t('settings.mail.gmailCreate')}{' '}
          <Link
            href="https://myaccount.google.com/apppasswords"
            target="_blank"
            rel="noreferrer"
            color="inherit"
            underline="always"
          >
            myaccount.google.com/
            <wbr />
            apppasswords
          </Link>
        </li>
        <li>{t('settings.mail.gmailPaste')}</li>
      </Box>
    </Alert>
  );
}

function Connection(): ReactNode {
  const { t } = useWording();
  const { field: port, fieldState } = useInput({ source: 'smtp.port' });
  const security = useTextField({ source: 'smtp.security', label: t('settings.mail.security') });
  function secure(chosen: string): void {
    const way = MAIL_SECURITIES.find((one) => one === chosen);
    // A port that was chosen by hand stays.
    if (way && Object.values(MAIL_PORTS).includes(Number(port.value)))
      port.onChange(MAIL_PORTS[way]);
    security.onChange(chosen);
  }
  return (
    <FieldRow least={200}>
      <SelectField<string>
        {...security}
        options={MAIL_SECURITIES.map((way) => [way, t(`settings.mail.securities.${way}`)])}
        onChange={secure}
        helperText={security.value === 'none' && t('settings.mail.unencrypted')}
      />
      <BoundText
        label={t('settings.mail.port')}
        inputMode="numeric"
        inputRef={port.ref}
        bound={{
          value: String(port.value),
          onChange: (text) => port.onChange(Number(text.replace(/\D/g, '').slice(0, 5)) || null),
          error: fieldState.error,
        }}
      />
    </FieldRow>
  );
}

export function MailServerPanel(): ReactNode {
  const { t } = useWording();
  const { setValue, setFocus } = useFormContext();
  const { data: status } = useQuery(mailQuery);
  const isGmail = useWatch({ name: 'smtp.host' }) === GMAIL.host;
  const locked = !hasAccess(useUser().role, 'superAdmin');

  function fillGmail(): void {
    for (const [field, value] of Object.entries(GMAIL)) setValue(`smtp.${field}`, value, EDITED);
    setFocus('smtp.user');
  }

  return (
    <Panel
      title={t('settings.mail.server')}
      hint={status && t(`settings.mail.sources.${status.source}`)}
    >
      {locked && <Alert severity="info">{t('settings.mail.locked')}</Alert>}
      <Stack
        component="fieldset"
        disabled={locked}
        useFlexGap
        spacing={2.5}
        sx={{
          m: 0,
          p: 0,
          border: 0,
          minWidth: 0,
          '& :is(input, select):disabled': { bgcolor: 'action.hover', borderRadius: 'inherit' },
        }}
      >
        {!locked && (
          <Button variant="outlined" onClick={fillGmail} sx={{ alignSelf: 'flex-start' }}>
            {t('settings.mail.gmail')}
          </Button>
        )}
        {!locked && isGmail && <GmailSteps />}
        <TextInput source="smtp.host" label={t('settings.mail.host')} />
        <Connection />
        <FieldRow least={200}>
          <TextInput source="smtp.user" label={t('settings.mail.user')} />
          <SecretInput source="smtp.password" label={t('fields.password')} />
        </FieldRow>
        <EmailInput
          source="smtp.sender"
          label={t('settings.mail.sender')}
          hint={t('settings.mail.senderHint')}
        />
      </Stack>
    </Panel>
  );
}
