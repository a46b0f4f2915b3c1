import { RIGHT, WRONG } from '@hangil/shared/grading/notes';
import { printedLettersOf } from '@hangil/shared/korean/block';
import { isSyllable } from '@hangil/shared/korean/hangul';
import { soundsOf } from '@hangil/shared/korean/sound';
import { Box, Button, Typography } from '@mui/material';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { Callout } from '../../../components/callout';
import { SoundButton } from '../../../components/sound-button';
import { GoOnButton, Verdict } from '../../../components/study/feedback';
import { OptionList } from '../../../components/study/option-list';
import { useNamespace } from '../../../lib/i18n/use-namespace';
import { useWording } from '../../../lib/i18n/use-wording';
import { mayBeHeard, speak } from '../../../lib/speech';
import { Drill, type Turn } from './drill';
import { inKorean } from './voice';

/** Why the learner reads instead of listening. */
type Silence = 'noVoice' | 'chosen';

const spelt = (character: string): string =>
  isSyllable(character)
    ? Object.values(printedLettersOf(character)).filter(Boolean).join('+')
    : character;

const centred = {
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  justifyContent: 'center',
  columnGap: 2,
};

interface QuestionProps {
  set: string[];
  silence: Silence | undefined;
  onSilence: (why: Silence) => void;
  done: (right: boolean) => void;
}

function Question({ set, silence, onSilence, done }: QuestionProps): ReactNode {
  const { t: app } = useWording();
  const t = useNamespace('courses');
  const [asked] = useState(() => set[Math.floor(Math.random() * set.length)] ?? '');
  const [given, setGiven] = useState<string>();
  const play = useEffectEvent(async () => {
    if (!silence && !(await speak(inKorean(asked)))) onSilence('noVoice');
  });
  useEffect(() => void play(), []);

  // No ear can tell 낫 from 낮, so either is right.
  const alike = given !== undefined && !silence && soundsOf(given)[0] === soundsOf(asked)[0];
  const answer = alike ? given : asked;
  const right = given === answer;

  return (
    <>
      {silence ? (
        <>
          <Callout tone="warning">{t(`listening.${silence}`)}</Callout>
          <Box lang="ko" sx={{ ...centred, py: 1, fontSize: '1.75rem', fontWeight: 700 }}>
            {Array.from(asked, (character, at) => (
              <span key={at}>{spelt(character)}</span>
            ))}
          </Box>
        </>
      ) : (
        <Box sx={centred}>
          <SoundButton sound={inKorean(asked)} secret large />
          <SoundButton sound={inKorean(asked)} secret slow />
        </Box>
      )}
      <OptionList
        options={set.map(inKorean)}
        answer={inKorean(answer)}
        given={given}
        onChoose={setGiven}
      />
      <div aria-live="polite">
        {given !== undefined && (
          <Verdict
            grade={right ? RIGHT : WRONG}
            title={app(right ? 'study.correct' : 'study.wrong')}
          >
            {!silence && (
              <Box sx={{ ...centred, justifyContent: 'flex-start', rowGap: 1 }}>
                <Typography sx={{ width: '100%' }}>{t('listening.compare')}</Typography>
                {set.map((text) => (
                  <Box key={text} sx={{ ...centred, columnGap: 0.5, fontSize: '1.25rem' }}>
                    <b lang="ko">{text}</b>
                    <SoundButton sound={inKorean(text)} />
                  </Box>
                ))}
              </Box>
            )}
          </Verdict>
        )}
      </div>
      {given === undefined ? (
        !silence && <Button onClick={() => onSilence('chosen')}>{app('study.cannotListen')}</Button>
      ) : (
        <GoOnButton color={right ? 'success' : 'error'} onClick={() => done(right)}>
          {app('study.continue')}
        </GoOnButton>
      )}
    </>
  );
}

export function Listening({ sets, turn }: { sets: string[][]; turn: Turn }): ReactNode {
  const t = useNamespace('courses');
  const [silence, setSilence] = useState<Silence>();
  return (
    <Drill
      items={sets}
      turn={turn}
      lead={t('listening.lead')}
      remark={silence && t('listening.wasReading')}
      onStart={() => setSilence(mayBeHeard(inKorean('')) ? undefined : 'noVoice')}
    >
      {(set, done) => <Question set={set} silence={silence} onSilence={setSilence} done={done} />}
    </Drill>
  );
}
