import { chatAppOf } from '../../../lib/chat-app';

/** On iOS a download goes to Files, where banking apps do not look. Chat apps drop it altogether. */
export const downloadsBadly = ({
  userAgent,
  maxTouchPoints,
}: Pick<Navigator, 'userAgent' | 'maxTouchPoints'>): boolean =>
  (/iPhone|iPad|Macintosh/.test(userAgent) && maxTouchPoints > 1) ||
  chatAppOf(userAgent) !== undefined;

function fileOf(dataUrl: string, name: string): File {
  const bytes = atob(dataUrl.slice(dataUrl.indexOf(',') + 1));
  return new File([Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))], name, {
    type: 'image/png',
  });
}

/** Says false when the picture may not have reached the phone's photos. */
export async function savePicture(dataUrl: string, name: string): Promise<boolean> {
  const files = [fileOf(dataUrl, name)];
  const doubtful = downloadsBadly(navigator);
  if (doubtful && 'canShare' in navigator && navigator.canShare({ files }))
    return navigator.share({ files }).then(
      () => true,
      () => false,
    );
  Object.assign(document.createElement('a'), { href: dataUrl, download: name }).click();
  return !doubtful;
}
