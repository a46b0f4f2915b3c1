import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { ContactLinks } from '../../components/contact-links';
import { useWording } from '../../lib/i18n/use-wording';
import { useSite } from '../../lib/site';

/** A school that has given no phone and no e-mail is reached through its contact page. */
export function AskSchool(): ReactNode {
  const { t } = useWording();
  const { phone, email } = useSite().contact;
  if (phone || email) return <ContactLinks />;
  return (
    <Button component={Link} to="/contact">
      {t('footer.contact')}
    </Button>
  );
}
