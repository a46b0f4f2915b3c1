import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Page } from '../../components/page';
import { Notice } from '../../components/states';
import { useWording } from '../../lib/i18n/use-wording';
import { SECTIONS } from './sections';

/** A part of the menu that the product does not offer yet. */
export function EmptySection({ name }: { name: 'sidewalk' }): ReactNode {
  const { t } = useWording();
  const Icon = SECTIONS.find((section) => section.name === name)?.Icon;
  return (
    <Page title={t(`nav.${name}`)}>
      <Notice icon={Icon && <Icon />} title={t('shell.notOpen')} text={t('shell.notOpenText')}>
        <Button variant="contained" component={Link} to="/vocabulary-groups">
          {t('home.browse')}
        </Button>
      </Notice>
    </Page>
  );
}
