import { MAX_OPTIONS } from '@hangil/shared/exams/constants';
import type { Question } from '@hangil/shared/exams/paper';
import ImageOutlined from '@mui/icons-material/ImageOutlined';
import { Box, Button, FormLabel, Radio } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { AddButton } from '../../components/ordered/add-button';
import { OrderButtons } from '../../components/ordered/order-buttons';
import { OrderedList } from '../../components/ordered/ordered-list';
import { useOrder } from '../../components/ordered/use-order';
import { type Bound, errorAt, itemsOf, messageOf, partOf } from '../../generator/inputs/bound';
import { useWording } from '../../providers/wording';
import { EMPTY_OPTION } from './drafts';
import { PaperText } from './paper-text';
import { PaperMedia } from './uploads';

export function ChoiceFields({ question }: { question: Bound<Question> }): ReactNode {
  const { t } = useWording();
  const { options, correct } = question.value;
  const [pictures, setPictures] = useState(options.some(({ imageId }) => imageId));
  // The key travels with its option.
  const order = useOrder(
    options.map((option, at) => ({ option, right: at === correct })),
    (items) => {
      const key = items.findIndex(({ right }) => right);
      question.onChange({
        ...question.value,
        options: items.map(({ option }) => option),
        correct: key < 0 ? null : key,
      });
    },
  );
  const footer = (
    <>
      {options.length < MAX_OPTIONS && (
        <AddButton onClick={() => order.add({ option: EMPTY_OPTION, right: false })}>
          {t('paper.addOption')}
        </AddButton>
      )}
      {!pictures && (
        <Button startIcon={<ImageOutlined />} onClick={() => setPictures(true)}>
          {t('paper.pictureOptions')}
        </Button>
      )}
    </>
  );
  const error =
    messageOf(errorAt(question.error, 'options')) ?? messageOf(errorAt(question.error, 'correct'));

  return (
    <>
      <FormLabel component="p" sx={{ mb: -1 }}>
        {t('paper.optionsHint')}
      </FormLabel>
      <OrderedList
        id={order.listId}
        label={t('paper.fields.options')}
        error={error}
        footer={footer}
      >
        {itemsOf(partOf(question, 'options')).map((option, at) => {
          const place = order.at(at);
          const name = t('paper.option', { number: at + 1 });
          return (
            <Box
              component="li"
              key={place.id}
              id={place.id}
              sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'flex-start' }}
            >
              <Radio
                name={order.listId}
                color="success"
                checked={at === correct}
                onChange={() => partOf(question, 'correct').onChange(at)}
                slotProps={{ input: { 'aria-label': t('paper.isRight', { number: at + 1 }) } }}
                sx={{ p: 1.25, ml: -1.25 }}
              />
              <PaperText bare bound={partOf(option, 'text')} label={name} />
              <OrderButtons {...place} name={name} />
              {pictures && (
                <Box sx={{ width: '100%', pl: 4.25, mt: 0.5 }}>
                  <PaperMedia
                    kind="image"
                    label={t('paper.optionPicture', { number: at + 1 })}
                    bound={partOf(option, 'imageId')}
                  />
                </Box>
              )}
            </Box>
          );
        })}
      </OrderedList>
    </>
  );
}
