import { type Language, LANGUAGE_DETAILS, LANGUAGES } from '@hangil/shared/language/languages';
import type { ButtonProps } from '@mui/material';
import ko from 'flag-icons/flags/4x3/kr.svg';
import en from 'flag-icons/flags/4x3/us.svg';
import vi from 'flag-icons/flags/4x3/vn.svg';
import type { ReactNode } from 'react';
import { MenuButton } from '../components/menu-button';
import { chooseLanguage, useLanguage } from '../providers/language';
import { useWording } from '../providers/wording';

const FLAGS: Record<Language, string> = { vi, en, ko };
// The outline keeps a white flag visible on a white page.
const flagStyle = { borderRadius: 2, boxShadow: '0 0 0 1px rgb(0 0 0 / 12%)' };

function Named({ language }: { language: Language }): ReactNode {
  return (
    <>
      <img src={FLAGS[language]} alt="" width={20} height={15} style={flagStyle} />
      <span lang={language}>{LANGUAGE_DETAILS[language].name}</span>
    </>
  );
}

export function LanguagePicker({ sx }: Pick<ButtonProps, 'sx'>): ReactNode {
  const { t } = useWording();
  const current = useLanguage();
  return (
    <MenuButton
      sx={sx}
      aria-label={t('shell.language', { name: LANGUAGE_DETAILS[current].name })}
      choices={LANGUAGES.map((language) => ({
        key: language,
        label: <Named language={language} />,
        selected: language === current,
        choose: () => chooseLanguage(language),
      }))}
    >
      <Named language={current} />
    </MenuButton>
  );
}
