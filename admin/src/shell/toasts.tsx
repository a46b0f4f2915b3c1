import { Alert, Portal, Snackbar } from '@mui/material';
import type { ReactNode } from 'react';
import { useNotificationContext } from 'react-admin';
import { UserText } from '../components/user-text';
import { useWording } from '../providers/wording';

/** Shows the newest notification, so that quick work never waits behind a queue of old ones. */
export function Toasts(): ReactNode {
  const { t } = useWording();
  const { notifications, resetNotifications } = useNotificationContext();
  const toast = notifications.at(-1);
  if (!toast) return null;
  const { message, type, notificationOptions } = toast;
  // A dialog hides the app's root from screen readers, so a toast stands outside it.
  return (
    <Portal>
      <Snackbar
        key={notifications.length}
        open
        anchorOrigin={{ vertical: 'top', horizontal: 'right' }}
        autoHideDuration={notificationOptions?.autoHideDuration}
        // High enough to clear a page's buttons.
        sx={{ '&&': { top: 6 } }}
        disableWindowBlurListener
        onClose={(_, reason) => reason !== 'clickaway' && resetNotifications()}
      >
        <Alert
          severity={type}
          closeText={t('action.close')}
          onClose={resetNotifications}
          sx={{
            maxWidth: 420,
            py: 0.25,
            alignItems: 'center',
            boxShadow: 3,
            overflowWrap: 'anywhere',
          }}
          slotProps={{ action: { sx: { pt: 0 } } }}
        >
          {typeof message === 'string' ? <UserText>{message}</UserText> : message}
        </Alert>
      </Snackbar>
    </Portal>
  );
}
