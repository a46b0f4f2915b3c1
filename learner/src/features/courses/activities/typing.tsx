import type { Grade } from '@hangil/shared/grading/notes';
import { gradeTyped } from '@hangil/shared/grading/typed-answer';
import { Box, Button } from '@mui/material';
import { type ReactNode, useRef, useState } from 'react';
import { SoundButton } from '../../../components/sound-button';
import { GoOnButton, Verdict } from '../../../components/study/feedback';
import { AnswerField, takeAnswer } from '../../../components/study/typing/answer-field';
import { guideTo } from '../../../lib/hangul-typing';
import { useNamespace } from '../../../lib/i18n/use-namespace';
import { useWording } from '../../../lib/i18n/use-wording';
import { Drill, type Turn } from './drill';
import { KeyStrip } from './key-strip';
import { inKorean } from './voice';

const TITLES = { correct: 'study.correct', wrong: 'study.wrong', retry: 'study.retry' } as const;

function Copy({ text, done }: { text: string; done: (right: boolean) => void }): ReactNode {
  const { t } = useWording();
  const field = useRef<HTMLTextAreaElement>(null);
  const [typed, setTyped] = useState('');
  const [last, setLast] = useState<Grade>();
  const [slipped, setSlipped] = useState(false);
  const { keys, pressed, next } = guideTo(text, typed);
  const right = last?.verdict === 'correct';
  const goOn = (): void => done(right && !slipped);

  const check = (): void =>
    takeAnswer(field, (given) => {
      const grade = gradeTyped({ key: text, language: 'ko', partOfSpeech: 'noun' }, 'word', given);
      setLast(grade);
      if (grade.verdict === 'wrong') setSlipped(true);
      if (grade.verdict !== 'correct') field.current?.focus({ preventScroll: true });
    });

  return (
    <>
      <Box sx={{ display: 'flex', alignItems: 'center', justifyContent: 'center', gap: 1.5 }}>
        <Box lang="ko" sx={{ fontSize: text.length > 5 ? '1.625rem' : '2.5rem', fontWeight: 700 }}>
          {text}
        </Box>
        <SoundButton sound={inKorean(text)} />
      </Box>
      <div>
        <KeyStrip keys={keys} pressed={pressed} />
        {/* Above the field, where no keyboard can cover it. */}
        <Box aria-live="polite" sx={{ '&& > *': { mt: 1.5, mb: 0 } }}>
          {last && <Verdict grade={last} title={t(TITLES[last.verdict])} />}
        </Box>
      </div>
      <Box sx={{ display: 'grid', gap: 1.5 }} onInput={() => setTyped(field.current?.value ?? '')}>
        <AnswerField
          field={field}
          language="ko"
          closed={right}
          guide={{ next }}
          onEnter={right ? goOn : check}
        />
      </Box>
      {!right && (
        <Box sx={{ display: 'grid', gridTemplateColumns: '1fr 1fr', gap: 1 }}>
          <Button variant="outlined" size="large" onClick={goOn}>
            {t('study.skip')}
          </Button>
          <Button variant="contained" size="large" onClick={check}>
            {t('study.check')}
          </Button>
        </Box>
      )}
      {right && (
        <GoOnButton color="success" onClick={goOn}>
          {t('study.continue')}
        </GoOnButton>
      )}
    </>
  );
}

export function Typing({ texts, turn }: { texts: string[]; turn: Turn }): ReactNode {
  const t = useNamespace('courses');
  return (
    <Drill items={texts} turn={turn} lead={t('typing.lead')}>
      {(text, done) => <Copy text={text} done={done} />}
    </Drill>
  );
}
