import type { Language } from '@hangil/shared/language/languages';
import { Button, type ButtonProps } from '@mui/material';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import { useAuth } from '../lib/auth';
import { useWording } from '../lib/i18n/use-wording';
import { needsOtherLanguage, PLANS_PATH, UPGRADE_PATH, withWish } from '../lib/plans-path';

interface Props extends Pick<ButtonProps, 'variant'> {
  /** What the locked content teaches. */
  language: Language;
}

/** Leads from locked content to what opens it, and from there back to this page. */
export function UnlockButton({ language, variant = 'contained' }: Props): ReactNode {
  const { t, common } = useWording();
  const { pathname, search } = useLocation();
  const upgrades = needsOtherLanguage(useAuth().user?.subscription, language);
  return (
    <Button
      variant={variant}
      component={Link}
      to={withWish(upgrades ? UPGRADE_PATH : PLANS_PATH, [language], pathname + search)}
    >
      {upgrades ? t('plan.getLanguage', { language: common.languages[language] }) : t('plan.see')}
    </Button>
  );
}
