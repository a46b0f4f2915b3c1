import OpenInNewRounded from '@mui/icons-material/OpenInNewRounded';
import { Box, Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { UserText } from '../../components/user-text';
import { useWording } from '../../providers/wording';

/** What a member wrote, whole and as text, with its pictures. */
export function Writing(props: { body: string; pictureUrls?: string[] }): ReactNode {
  const { body, pictureUrls = [] } = props;
  const { t } = useWording();
  return (
    <>
      <Box sx={{ overflowWrap: 'anywhere', maxWidth: '75ch', '& > p + p': { mt: 1 } }}>
        {body.split(/\n+/).map((paragraph, at) => (
          <Typography key={at}>
            <UserText>{paragraph}</UserText>
          </Typography>
        ))}
      </Box>
      {pictureUrls.length > 0 && (
        <ButtonRow>
          {pictureUrls.map((url, at) => (
            <a key={url} href={url} target="_blank" rel="noreferrer">
              <Box
                component="img"
                src={url}
                alt={t('moderation.picture', { number: at + 1 })}
                loading="lazy"
                sx={{
                  display: 'block',
                  width: 132,
                  height: 132,
                  objectFit: 'contain',
                  borderRadius: 1,
                  bgcolor: 'action.hover',
                }}
              />
            </a>
          ))}
        </ButtonRow>
      )}
    </>
  );
}

export function ButtonRow({ children }: { children: ReactNode }): ReactNode {
  return <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1 }}>{children}</Box>;
}

export function SidewalkLink({ postId }: { postId: string }): ReactNode {
  const { t } = useWording();
  return (
    <Button href={`/sidewalk/detail/${postId}`} target="_blank" endIcon={<OpenInNewRounded />}>
      {t('moderation.seeOnSidewalk')}
    </Button>
  );
}
