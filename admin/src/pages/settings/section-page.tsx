import { hasAccess } from '@hangil/shared/users/roles';
import { Box, Stack } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { FieldRow } from '../../components/field-row';
import { Loaded } from '../../components/loaded';
import { Page } from '../../components/page';
import { Panel } from '../../components/panel';
import { TextInput } from '../../generator/inputs/text-input';
import { type SettingsSection, useListOf } from '../../generator/places';
import { queryClient } from '../../providers/query-client';
import { useUser } from '../../providers/session';
import { useWording } from '../../providers/wording';
import { readSettings, secretsQuery } from './queries';
import type { SectionDefinition, SettingPanel } from './section-definition';
import { SettingsForm } from './settings-form';

function FieldPanel({ title, hint, fields }: SettingPanel): ReactNode {
  const { t } = useWording();
  return (
    <Panel title={t(title)} hint={hint && t(hint)}>
      <FieldRow least={260}>
        {fields.map(({ input: Input = TextInput, source, label, hint: help }) => (
          <Input key={source} source={source} label={t(label)} hint={help && t(help)} />
        ))}
      </FieldRow>
    </Panel>
  );
}

function Panels({ panels, aside: Aside }: SectionDefinition): ReactNode {
  const main = panels.map((Part, at) =>
    'fields' in Part ? <FieldPanel key={at} {...Part} /> : <Part key={at} />,
  );
  const wide = Aside ? 'minmax(0, 1fr) 330px' : undefined;
  return (
    <Box
      sx={{
        display: 'grid',
        gridTemplateColumns: { xs: 'minmax(0, 1fr)', lg: wide },
        alignItems: 'start',
        gap: 2,
      }}
    >
      <Stack spacing={2}>{main}</Stack>
      {Aside && <Aside />}
    </Box>
  );
}

interface SectionPageProps {
  name: SettingsSection;
  section: SectionDefinition;
}

export function SectionPage({ name, section }: SectionPageProps): ReactNode {
  const { t } = useWording();
  const { role } = useUser();
  const query = useQuery({
    queryKey: ['settings', 'section', name],
    queryFn: async () =>
      section.start((await Promise.all([readSettings(), queryClient.fetchQuery(secretsQuery)]))[0]),
    // The form starts from what is stored now, and no later fetch, or its failure, disturbs it.
    gcTime: 0,
    staleTime: 'static',
  });
  return (
    <Page
      title={t(`settings.sections.${name}.title`)}
      intro={t(`settings.sections.${name}.intro`)}
      back={useListOf('settings')}
    >
      <Loaded query={query}>
        {(stored) => (
          <SettingsForm stored={stored} locked={!hasAccess(role, section.savedBy ?? 'admin')}>
            <Panels {...section} />
          </SettingsForm>
        )}
      </Loaded>
    </Page>
  );
}
