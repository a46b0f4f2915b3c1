import type { LegalPageName } from '@hangil/shared/legal/pages';
import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { ContactLinks } from '../../components/contact-links';
import { LegalText } from '../../components/legal-text';
import { Page } from '../../components/page';
import { useWording } from '../../lib/i18n/use-wording';

function LegalPage({ document }: { document: LegalPageName }): ReactNode {
  const { t } = useWording();
  return (
    <Page title={t(`legal.${document}`)} width={760}>
      <LegalText document={document} heading="h2" />
      <Box sx={{ mt: 2, mx: -1.5 }}>
        <ContactLinks />
      </Box>
    </Page>
  );
}

export const TermsPage = (): ReactNode => <LegalPage document="terms" />;
export const PrivacyPage = (): ReactNode => <LegalPage document="privacy" />;
export const ServicesPage = (): ReactNode => <LegalPage document="services" />;
