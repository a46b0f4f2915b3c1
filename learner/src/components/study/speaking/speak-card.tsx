import type { Attempt } from '@hangil/shared/grading/grade';
import type { Grade } from '@hangil/shared/grading/notes';
import { MAX_ANSWER_LENGTH, type Rating } from '@hangil/shared/study/exercises';
import { Box, Button, Typography } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useWording } from '../../../lib/i18n/use-wording';
import { useMicrophone } from '../../../lib/microphone/use-microphone';
import { Callout } from '../../callout';
import { Choices } from '../../choices';
import { SoundButton } from '../../sound-button';
import { type CardProps, submit } from '../card';
import { HeroText } from '../hero-text';
import { MarkedAnswer } from '../marked-answer';
import { StudyBody, Task } from '../study-frame';
import { nearestOf } from './nearest';
import { Playback } from './playback';
import { SpeakActions } from './speak-actions';

const PARTS = ['word', 'example'] as const;

export function SpeakCard(props: CardProps): ReactNode {
  const { item, onDone, onSkip } = props;
  const { t } = useWording();
  const [part, setPart] = useState<(typeof PARTS)[number]>('word');
  const [last, setLast] = useState<{ attempt: Attempt; grade: Grade }>();
  const { trouble, open, recording, recognise, record, finish } = useMicrophone(item.term.language);
  const example = part === 'example' ? item.example : undefined;
  const model = example ?? item.term;
  const meaning = example ? example.translation : item.meaning;

  async function say(): Promise<void> {
    setLast(undefined);
    const heard = await recognise();
    const attempt = nearestOf(
      item,
      heard?.map((text) => ({
        exercise: 'speak',
        part,
        given: text.slice(0, MAX_ANSWER_LENGTH),
      })) ?? [],
    );
    if (attempt) setLast({ attempt, grade: submit(props, attempt) });
  }

  /** The learner's own judgement is a flashcard rating, since nothing was heard to grade. */
  function rate(given: Rating): void {
    submit(props, { exercise: 'flashcard', given });
    onDone();
  }

  const verdict = last?.grade.verdict;

  return (
    <>
      <StudyBody>
        <Box
          sx={{
            display: 'flex',
            flexWrap: 'wrap',
            alignItems: 'center',
            justifyContent: 'space-between',
            gap: 1,
          }}
        >
          <Task takesFocus>{t('study.tasks.speak')}</Task>
          {item.example && !open && (
            <Choices
              hideLabel
              label={t('speak.what')}
              choices={PARTS.map((value) => ({ value, label: t(`speak.parts.${value}`) }))}
              value={part}
              onChange={(value) => {
                setPart(value);
                setLast(undefined);
              }}
            />
          )}
        </Box>
        <Box
          sx={{
            flex: { xs: 1, sm: 'none' },
            display: 'grid',
            placeContent: 'center',
            justifyItems: 'center',
            gap: 1,
            textAlign: 'center',
            minHeight: { sm: 200 },
          }}
        >
          <HeroText phrase={model} />
          {meaning && (
            <Typography lang={meaning.language} color="textSecondary">
              {meaning.text}
            </Typography>
          )}
          <Box sx={{ display: 'flex', gap: 1.5 }}>
            <SoundButton sound={model} />
            <SoundButton sound={model} slow />
          </Box>
        </Box>
        {last && verdict === 'wrong' && (
          <MarkedAnswer
            comparison={item.compare(last.attempt)}
            language={model.language}
            givenLabel={t('speak.heard')}
          />
        )}
        {last && verdict !== 'wrong' && (
          <Typography sx={{ textAlign: 'center' }}>
            {t('speak.heard')}: <b lang={model.language}>{last.attempt.given}</b>
          </Typography>
        )}
        {trouble && <Callout tone="warning">{t(`speak.trouble.${trouble}`)}</Callout>}
        {!open && (last ?? trouble) && (
          <Playback model={model} recording={recording} onRecord={record} />
        )}
        {trouble && !open && (
          <Box
            sx={{
              display: 'flex',
              flexWrap: 'wrap',
              justifyContent: 'center',
              my: -1,
              '& button': { fontSize: '0.875rem', px: 1.25 },
            }}
          >
            {trouble !== 'absent' && <Button onClick={say}>{t('speak.recogniseAgain')}</Button>}
            <Button onClick={onSkip}>{t('study.skip')}</Button>
          </Box>
        )}
      </StudyBody>
      <SpeakActions
        grade={last?.grade}
        open={open}
        selfRated={trouble !== undefined}
        onSay={say}
        onStop={finish}
        onRate={rate}
        onSkip={onSkip}
        onDone={onDone}
      />
    </>
  );
}
