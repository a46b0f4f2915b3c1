import { joinPath } from '@hangil/shared/classes/constants';
import AutorenewRounded from '@mui/icons-material/AutorenewRounded';
import QrCode2Rounded from '@mui/icons-material/QrCode2Rounded';
import UploadFileOutlined from '@mui/icons-material/UploadFileOutlined';
import { Box, Button, FormControlLabel, Switch, Typography } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { CopyButton } from '../../../components/copy-button';
import { Panel } from '../../../components/panel';
import { pagePath } from '../../../generator/places';
import { api } from '../../../providers/connection';
import { dataProvider } from '../../../providers/data-provider';
import { useWording } from '../../../providers/wording';
import { refreshTeaching } from '../../teaching/queries';
import { Asking } from '../asking';
import { type ClassProps, useChange } from '../queries';
import { JoinCode } from './join-code';
import { Projector } from './projector';

const withButton = { display: 'grid', gridTemplateColumns: '1fr auto', alignItems: 'center' };

export function JoinPanel({ record }: ClassProps): ReactNode {
  const { id, name, code, joinable } = record;
  const { t } = useWording();
  const [projecting, setProjecting] = useState(false);
  const link = location.origin + joinPath(code);
  const toggle = useChange(
    () =>
      dataProvider.update('classes', { id, data: { joinable: !joinable }, previousData: record }),
    t(joinable ? 'joining.closed' : 'joining.opened'),
  );

  return (
    <Panel title={t('joining.code')} hint={t(joinable ? 'joining.hint' : 'joining.closed')}>
      <Box sx={{ mr: -1, color: joinable ? 'primary.main' : 'text.secondary' }}>
        <Box sx={withButton}>
          <JoinCode code={code} size="1.875rem" />
          <CopyButton label={t('joining.code')} text={code} />
        </Box>
        <Box sx={withButton}>
          <Typography variant="body2" color="textSecondary" sx={{ overflowWrap: 'anywhere' }}>
            {link}
          </Typography>
          <CopyButton label={t('joining.link')} text={link} />
        </Box>
      </Box>
      <Box sx={{ display: 'grid', gap: 1, mt: -1 }}>
        <Button
          variant="outlined"
          startIcon={<QrCode2Rounded />}
          disabled={!joinable}
          onClick={() => setProjecting(true)}
        >
          {t('joining.project')}
        </Button>
        <Button
          variant="outlined"
          startIcon={<UploadFileOutlined />}
          component={Link}
          to={`${pagePath('classes', id)}/roster`}
        >
          {t('joining.roster')}
        </Button>
        <Box sx={{ display: 'flex', flexWrap: 'wrap', justifyContent: 'space-between' }}>
          <FormControlLabel
            label={t('joining.open')}
            sx={{ mr: 0 }}
            control={
              <Switch
                checked={toggle.isPending ? !joinable : joinable}
                onChange={() => toggle.isPending || toggle.mutate()}
                slotProps={{ input: { role: 'switch' } }}
              />
            }
          />
          <Asking
            change="renew"
            name={name}
            send={() => api('POST /admin/classes/{id}/code', { params: { id } })}
          >
            {(ask) => (
              <Button startIcon={<AutorenewRounded />} onClick={ask} sx={{ mr: -1.5 }}>
                {t('classChanges.renew.action')}
              </Button>
            )}
          </Asking>
        </Box>
      </Box>
      {projecting && (
        <Projector
          record={record}
          link={link}
          onClose={() => {
            setProjecting(false);
            void refreshTeaching();
          }}
        />
      )}
    </Panel>
  );
}
