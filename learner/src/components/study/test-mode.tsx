import { Box, Button, Checkbox, FormControlLabel, Paper, Typography } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { Link, Navigate } from 'react-router';
import { useWording } from '../../lib/i18n/use-wording';
import type { GroupDeck } from '../../lib/study/deck';
import { shuffled } from '../../lib/study/order';
import { isTyped, type Run, startRun, type Step } from '../../lib/study/run';
import { useRun } from '../../lib/study/use-run';
import { Choices } from '../choices';
import { ModeIcon } from '../groups/mode-icons';
import { GoOnButton } from './feedback';
import { RunPlayer } from './run-player';
import { StudyActions, StudyBody, StudyFrame } from './study-frame';

const SIZES = [10, 20, 50];
const USUAL_SIZE = 20;

/** The kinds of question take turns. An item that can only be typed is typed regardless. */
function testSteps(deck: GroupDeck, size: number, typing: boolean): Step[] {
  return shuffled(deck.itemIds)
    .slice(0, size)
    .map((itemId, index) => {
      const ladder = deck
        .item(itemId)
        .ladder()
        .filter((exercise) => exercise !== 'dictation');
      const wanted = ladder.filter((exercise) => typing || !isTyped(exercise));
      const suitable = wanted.length > 0 ? wanted : ladder;
      const turn = index % suitable.length;
      return { itemId, exercises: suitable.slice(turn, turn + 1) };
    });
}

interface SetupProps {
  deck: GroupDeck;
  saved: Run | undefined;
  start: (run: Run) => void;
}

function TestSetup({ deck, saved, start }: SetupProps): ReactNode {
  const { t } = useWording();
  const total = deck.itemIds.length;
  const [size, setSize] = useState(Math.min(total, USUAL_SIZE));
  const [typing, setTyping] = useState(true);
  const sizes = [
    ...SIZES.filter((one) => one < total).map((value) => ({ value, label: String(value) })),
    { value: total, label: t('test.all', { count: total }) },
  ];
  return (
    <StudyFrame deck={deck}>
      <StudyBody>
        <Box sx={{ display: 'grid', justifyItems: 'center', textAlign: 'center', gap: 1, my: 2 }}>
          <ModeIcon mode="test" size={72} />
          <Typography variant="h1">{t('modes.test.name')}</Typography>
          <Typography color="textSecondary">{t('test.lead')}</Typography>
        </Box>
        <Paper sx={{ display: 'grid', gap: 1.5, p: { xs: 2, sm: 3 } }}>
          <Choices label={t('test.size')} choices={sizes} value={size} onChange={setSize} />
          <FormControlLabel
            label={t('test.typing')}
            control={
              <Checkbox checked={typing} onChange={({ target }) => setTyping(target.checked)} />
            }
          />
        </Paper>
      </StudyBody>
      <StudyActions>
        {saved && saved.outcomes.length > 0 && (
          <Button variant="outlined" size="large" component={Link} to={deck.pathOf('result')}>
            {t('test.lastResult')}
          </Button>
        )}
        <GoOnButton onClick={() => start(startRun('test', testSteps(deck, size, typing)))}>
          {t('test.start')}
        </GoOnButton>
      </StudyActions>
    </StudyFrame>
  );
}

export function TestMode({ deck }: { deck: GroupDeck }): ReactNode {
  const controls = useRun(deck, 'test');
  const { run, setRun } = controls;
  const [underWay, setUnderWay] = useState(Boolean(run?.queue.length));
  if (run && underWay) {
    return (
      <RunPlayer deck={deck} {...controls} run={run}>
        <Navigate replace to={deck.pathOf('result')} />
      </RunPlayer>
    );
  }
  return (
    <TestSetup
      deck={deck}
      saved={run}
      start={(started) => {
        setRun(started);
        setUnderWay(true);
      }}
    />
  );
}
