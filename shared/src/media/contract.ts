import * as z from 'zod';
import { download, endpoint, idParams } from '../http/endpoint';
import { id } from '../validation/fields';
import { MEDIA_KINDS, MEDIA_LIMITS } from './limits';
import { PICTURE_SIZES } from './sizes';

export const mediaContract = {
  'POST /admin/media': endpoint({
    summary: 'Upload a picture (PNG, JPG or GIF, 5 MB) or a recording (10 MB)',
    access: 'staff',
    status: 201,
    upload: { maxBytes: MEDIA_LIMITS.audio.maxBytes },
    body: z.object({ kind: z.enum(MEDIA_KINDS).optional() }),
    response: z.object({ id, kind: z.enum(MEDIA_KINDS), url: z.string() }),
  }),
  'POST /admin/long-recordings': endpoint({
    summary: "Upload the recording of an exam's whole section (100 MB)",
    access: 'staff',
    status: 201,
    upload: { maxBytes: MEDIA_LIMITS.longAudio.maxBytes },
    response: z.object({ id, url: z.string() }),
  }),
  'GET /media/{id}': endpoint({
    summary: 'A picture or recording, by the signed link that its content gave out',
    access: 'public',
    openDuringMaintenance: true,
    params: idParams,
    query: z.object({
      pass: z.string().max(200).optional(),
      size: z.enum(PICTURE_SIZES).optional(),
    }),
    response: download,
  }),
};
