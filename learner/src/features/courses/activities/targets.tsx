import CheckRounded from '@mui/icons-material/CheckRounded';
import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useNamespace } from '../../../lib/i18n/use-namespace';

export function Targets({ targets, built }: { targets: string[]; built: string[] }): ReactNode {
  const t = useNamespace('courses');
  return (
    <div>
      <Typography aria-live="polite" color="textSecondary">
        {built.length === targets.length
          ? t('builder.allBuilt')
          : t('builder.targets', { done: built.length, total: targets.length })}
      </Typography>
      <Box component="ul" sx={{ display: 'flex', flexWrap: 'wrap', gap: 0.5, m: 0, mt: 0.5, p: 0 }}>
        {targets.map((target) => (
          <Box
            key={target}
            component="li"
            sx={{
              display: 'flex',
              alignItems: 'center',
              justifyContent: 'center',
              width: 55,
              height: 38,
              border: '1.5px dashed',
              borderColor: 'text.secondary',
              borderRadius: 1,
              fontSize: '1.25rem',
              fontWeight: 700,
              ...(built.includes(target) && {
                border: 0,
                color: 'success.ink',
                bgcolor: 'success.soft',
              }),
            }}
          >
            <span lang="ko">{target}</span>
            {built.includes(target) && (
              <CheckRounded fontSize="small" titleAccess={t('builder.built')} />
            )}
          </Box>
        ))}
      </Box>
    </div>
  );
}
