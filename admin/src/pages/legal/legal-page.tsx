import { LANGUAGES } from '@hangil/shared/language/languages';
import type { LegalPageKey } from '@hangil/shared/legal/contract';
import { LEGAL_PAGES } from '@hangil/shared/legal/pages';
import { Box } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useNavigate, useParams } from 'react-router';
import { Loaded } from '../../components/loaded';
import { Page } from '../../components/page';
import { SelectField } from '../../components/select-field';
import { api } from '../../providers/connection';
import { useLanguage } from '../../providers/language';
import { useWording } from '../../providers/wording';
import { LegalEditor } from './legal-editor';

export const LEGAL_PATH = '/legal-pages';

function Chosen({ page, language }: LegalPageKey): ReactNode {
  const query = useQuery({
    queryKey: ['legal', page, language],
    queryFn: () => api('GET /admin/legal-pages/{page}/{language}', { params: { page, language } }),
    // The editor starts from what is stored now, and a failed refresh must not take it away.
    gcTime: 0,
    refetchOnWindowFocus: false,
    refetchOnReconnect: false,
  });
  return <Loaded query={query}>{(first) => <LegalEditor first={first} />}</Loaded>;
}

/** The page and its language are in the path, so that changing either warns of unsaved text. */
export function LegalPagesPage(): ReactNode {
  const { t, common } = useWording();
  const [params, navigate, ownLanguage] = [useParams(), useNavigate(), useLanguage()];
  const page = LEGAL_PAGES.find((name) => name === params.page) ?? LEGAL_PAGES[0];
  const language = LANGUAGES.find((code) => code === params.language) ?? ownLanguage;
  return (
    <Page title={t('legal.title')} intro={t('legal.intro')}>
      <Box sx={{ display: 'grid', gridTemplateColumns: { sm: '260px 200px' }, gap: 2, mb: 2 }}>
        <SelectField
          label={t('legal.page')}
          value={page}
          options={LEGAL_PAGES.map((name) => [name, t(`legal.pages.${name}`)])}
          onChange={(name) => navigate(`${LEGAL_PATH}/${name}/${language}`)}
        />
        <SelectField
          label={t('legal.language')}
          value={language}
          options={LANGUAGES.map((code) => [code, common.languages[code]])}
          onChange={(code) => navigate(`${LEGAL_PATH}/${page}/${code}`)}
        />
      </Box>
      <Chosen key={`${page}.${language}`} page={page} language={language} />
    </Page>
  );
}
