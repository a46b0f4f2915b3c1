import type { Passage } from '@hangil/shared/exams/paper';
import HeadphonesOutlined from '@mui/icons-material/HeadphonesOutlined';
import ImageOutlined from '@mui/icons-material/ImageOutlined';
import type { ReactNode } from 'react';
import { Optional } from '../../components/optional';
import { type Bound, partOf } from '../../generator/inputs/bound';
import { useWording } from '../../providers/wording';
import { LongText } from './long-text';
import { PaperMedia } from './uploads';

type Material = Pick<Passage, 'imageId' | 'audioId' | 'script'>;

interface MaterialFieldsProps<Part> {
  bound: Bound<Part>;
  /** Shows the sound's fields even while they are empty. */
  listening: boolean;
}

/** The picture and sound of a question or a passage. */
export function MaterialFields<Part extends Material>(props: MaterialFieldsProps<Part>): ReactNode {
  const { t } = useWording();
  const { value, onChange, error } = props.bound;
  const bound: Bound<Material> = {
    value,
    error,
    onChange: (part) => onChange({ ...value, ...part }),
  };
  return (
    <>
      <Optional
        label={t('paper.addPicture')}
        icon={<ImageOutlined />}
        used={Boolean(value.imageId)}
      >
        <PaperMedia kind="image" label={t('fields.imageId')} bound={partOf(bound, 'imageId')} />
      </Optional>
      <Optional
        label={t('paper.addSound')}
        icon={<HeadphonesOutlined />}
        used={props.listening || Boolean(value.audioId || value.script)}
      >
        <LongText
          minRows={2}
          bound={partOf(bound, 'script')}
          label={t('paper.fields.script')}
          hint={t('paper.scriptHint')}
        />
        <PaperMedia kind="audio" label={t('fields.audioId')} bound={partOf(bound, 'audioId')} />
      </Optional>
    </>
  );
}
