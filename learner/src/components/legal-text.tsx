import { TERMS_VERSION } from '@hangil/shared/auth/constants';
import { Box, Typography } from '@mui/material';
import { type ReactNode, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { useWording } from '../lib/i18n/use-wording';
import { useBrand } from '../lib/site';
import { Failed, Loading } from './states';

export type LegalDocument = 'terms' | 'privacy' | 'services';

interface Props {
  document: LegalDocument;
  heading: 'h2' | 'h3';
}

function Sections({ document, heading }: Props): ReactNode {
  const { t, i18n } = useTranslation('legal');
  const { t: wording, common, formatDate, language } = useWording();
  const { name } = useBrand();
  if (!i18n.hasResourceBundle(language, 'legal')) {
    return (
      <Failed
        title={wording('legal.failed')}
        error={new Error(common.requestErrors.network)}
        retry={() => location.reload()}
      />
    );
  }
  return (
    <Box sx={{ display: 'grid', gap: 2.5 }}>
      {document !== 'services' && (
        <Typography variant="body2" color="textSecondary">
          {t('updated', { date: formatDate(`${TERMS_VERSION}T12:00`) })}
        </Typography>
      )}
      {t(document, { returnObjects: true, school: name }).map(({ title, text }) => (
        <section key={title}>
          <Typography variant="h3" component={heading} gutterBottom>
            {title}
          </Typography>
          <Typography>{text}</Typography>
        </section>
      ))}
    </Box>
  );
}

export function LegalText(props: Props): ReactNode {
  return (
    <Suspense fallback={<Loading />}>
      <Sections {...props} />
    </Suspense>
  );
}
