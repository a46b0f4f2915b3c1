import { type ReactNode, useState } from 'react';
import { Callout } from '../../../components/callout';
import { useWording } from '../../../lib/i18n/use-wording';
import { speak, type Spoken } from '../../../lib/speech';

export const inKorean = (text: string): Spoken => ({ text, language: 'ko' });

/** For controls that speak at every tap: a device with no voice is told once, in `notice`. */
export function useVoice(): { say: (text: string) => void; notice: ReactNode } {
  const { t, common } = useWording();
  const [silent, setSilent] = useState(false);
  return {
    say: (text) => void speak(inKorean(text)).then((said) => setSilent(!said)),
    notice: silent && (
      <Callout tone="warning">{t('study.noVoice', { language: common.languages.ko })}</Callout>
    ),
  };
}
