import AccountBalanceRounded from '@mui/icons-material/AccountBalanceRounded';
import ChevronRightRounded from '@mui/icons-material/ChevronRightRounded';
import CloudDoneRounded from '@mui/icons-material/CloudDoneRounded';
import CloudOffRounded from '@mui/icons-material/CloudOffRounded';
import DirectionsBusRounded from '@mui/icons-material/DirectionsBusRounded';
import LockOpenRounded from '@mui/icons-material/LockOpenRounded';
import QrCode2Rounded from '@mui/icons-material/QrCode2Rounded';
import { Box, Paper, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { SoundButton } from '../../../components/sound-button';
import { Tag } from '../../../components/tag';
import { useNamespace } from '../../../lib/i18n/use-namespace';

const row = { display: 'flex', alignItems: 'center', justifyContent: 'center', gap: 1 };
const korean = { fontSize: '1.5rem', fontWeight: 700, lineHeight: 1.3 };

/** Memory fades, and more slowly after each review. */
export function ReviewPicture(): ReactNode {
  const t = useNamespace('home');
  return (
    <Box sx={{ width: 1, maxWidth: 320, textAlign: 'center' }}>
      <Box
        component="svg"
        aria-hidden
        viewBox="0 0 280 100"
        sx={{ display: 'block', color: 'primary.ink' }}
      >
        <path
          d="M10 14q6 62 30 76V14q14 44 56 56V14q26 28 84 36V14q36 12 92 15"
          fill="none"
          stroke="currentColor"
          strokeWidth="3.5"
          strokeLinecap="round"
          strokeLinejoin="round"
        />
        {[10, 40, 96, 180].map((x) => (
          <circle key={x} cx={x} cy="14" r="8" fill="currentColor" />
        ))}
      </Box>
      <Typography variant="body2">{t('pitch.review.caption')}</Typography>
    </Box>
  );
}

const COGNATES = [
  ['학생', '學生', 'học sinh'],
  ['준비', '準備', 'chuẩn bị'],
  ['안전', '安全', 'an toàn'],
] as const;

export function BridgePicture(): ReactNode {
  return (
    <Box sx={{ ...row, width: 1 }}>
      {COGNATES.map(([word, hanja, reading]) => (
        <Paper key={word} sx={{ flex: 1, display: 'grid', justifyItems: 'center', py: 1.5 }}>
          <Box lang="ko" sx={korean}>
            {word}
          </Box>
          {/* In the device's own font: ours would download a file for nearly each character. */}
          <Typography lang="ko" color="textSecondary" sx={{ fontFamily: 'sans-serif' }}>
            {hanja}
          </Typography>
          <Typography lang="vi" sx={{ fontWeight: 800, color: 'secondary.ink' }}>
            {reading}
          </Typography>
        </Paper>
      ))}
    </Box>
  );
}

const PHRASE = { text: '수고하셨습니다', language: 'ko' } as const;

export function SpeakingPicture(): ReactNode {
  const t = useNamespace('home');
  return (
    <Paper sx={{ ...row, gap: 1.5, p: 2 }}>
      <div>
        <Box lang="ko" sx={korean}>
          {PHRASE.text}
        </Box>
        <Typography variant="body2" color="textSecondary">
          {t('pitch.speaking.means')}
        </Typography>
      </div>
      <SoundButton sound={PHRASE} />
    </Paper>
  );
}

const bubble = { ...row, width: 30, height: 30, border: 2, borderRadius: '50%', fontWeight: 800 };

export function ExamPicture(): ReactNode {
  return (
    <Box sx={{ display: 'grid', justifyItems: 'center', gap: 1.5 }}>
      <Paper aria-hidden sx={{ display: 'grid', gap: 1, px: 2.5, py: 1.5 }}>
        {[2, 4].map((marked) => (
          <Box key={marked} sx={{ ...row, gap: 1.5 }}>
            {[1, 2, 3, 4].map((option) => (
              <Box
                key={option}
                sx={{
                  ...bubble,
                  borderColor: option === marked ? 'text.primary' : 'divider',
                  ...(option === marked && { bgcolor: 'text.primary', color: 'background.paper' }),
                }}
              >
                {option}
              </Box>
            ))}
          </Box>
        ))}
      </Paper>
      <Box sx={{ ...row, gap: 0.5 }}>
        {['TOPIK I', 'TOPIK II', 'EPS-TOPIK'].map((exam) => (
          <Tag key={exam} tone="secondary">
            {exam}
          </Tag>
        ))}
      </Box>
    </Box>
  );
}

type Icon = typeof ChevronRightRounded;

function Sequence({ icons: [From, Through, To] }: { icons: [Icon, Icon, Icon] }): ReactNode {
  return (
    <Box aria-hidden sx={{ ...row, color: 'primary.ink' }}>
      <From sx={{ fontSize: 36 }} />
      <ChevronRightRounded />
      <Paper sx={{ display: 'grid', p: 1 }}>
        <Through sx={{ fontSize: 84 }} />
      </Paper>
      <ChevronRightRounded />
      <To sx={{ fontSize: 36 }} />
    </Box>
  );
}

export const PayingPicture = (): ReactNode => (
  <Sequence icons={[AccountBalanceRounded, QrCode2Rounded, LockOpenRounded]} />
);

export const OfflinePicture = (): ReactNode => (
  <Sequence icons={[CloudOffRounded, DirectionsBusRounded, CloudDoneRounded]} />
);
