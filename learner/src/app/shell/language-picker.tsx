import { type Language, LANGUAGE_DETAILS, LANGUAGES } from '@hangil/shared/language/languages';
import { MenuItem } from '@mui/material';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { Flag } from '../../components/flag';
import { chooseLanguage } from '../../lib/i18n/i18n';
import { useWording } from '../../lib/i18n/use-wording';
import { toast } from '../../lib/toast';
import { MenuButton } from '../../components/menu-button';

export function LanguagePicker(): ReactNode {
  const { t, common, language: current } = useWording();
  const [query, setQuery] = useSearchParams();

  async function choose(language: Language): Promise<void> {
    if (!(await chooseLanguage(language))) return toast.apiError(common.requestErrors.network);
    // Left in the address, it would undo this choice at the next reload.
    if (query.has('lng'))
      setQuery(
        [...query].filter(([name]) => name !== 'lng'),
        { replace: true },
      );
  }

  const { label } = LANGUAGE_DETAILS[current];
  return (
    <MenuButton
      label={t('shell.language', { label })}
      face={
        <>
          <Flag language={current} />
          {label}
        </>
      }
    >
      {LANGUAGES.map((language) => (
        <MenuItem
          key={language}
          lang={language}
          selected={language === current}
          onClick={() => choose(language)}
        >
          <Flag language={language} />
          {LANGUAGE_DETAILS[language].name}
        </MenuItem>
      ))}
    </MenuButton>
  );
}
