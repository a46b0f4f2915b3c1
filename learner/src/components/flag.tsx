import type { Language } from '@hangil/shared/language/languages';
import ko from 'flag-icons/flags/4x3/kr.svg';
import en from 'flag-icons/flags/4x3/us.svg';
import vi from 'flag-icons/flags/4x3/vn.svg';
import type { ReactNode } from 'react';

const FLAGS: Record<Language, string> = { vi, en, ko };
// The outline keeps a white flag visible on a white page.
const style = { borderRadius: 3, boxShadow: '0 0 0 1px rgb(0 0 0 / 14%)', flex: 'none' };

export function Flag({ language, width = 24 }: { language: Language; width?: number }): ReactNode {
  return <img src={FLAGS[language]} alt="" width={width} height={width * 0.75} style={style} />;
}
