import { MAX_SECTIONS, SECTION_SKILLS } from '@hangil/shared/exams/constants';
import { firstNumbers } from '@hangil/shared/exams/outline';
import type { ReactNode } from 'react';
import { AddMenu } from '../../components/ordered/add-button';
import { OrderedList } from '../../components/ordered/ordered-list';
import { useOrder } from '../../components/ordered/use-order';
import { PanelHint } from '../../components/panel';
import type { InputProps } from '../../generator/definition';
import { itemsOf, messageOf } from '../../generator/inputs/bound';
import { useWording } from '../../providers/wording';
import { BlueprintAdvice } from './blueprint-advice';
import { newSection } from './drafts';
import { ProblemList } from './problem-list';
import { SectionItem } from './section-item';
import { PaperUploads } from './uploads';
import { usePaper } from './use-paper';

/** The question editor. */
export function PaperInput({ source, label, hint }: InputProps): ReactNode {
  const { t } = useWording();
  const paper = usePaper(source);
  const { sections } = paper;
  const order = useOrder(sections.value, sections.onChange);
  const firsts = firstNumbers(sections.value);
  const additions = SECTION_SKILLS.map((skill) => ({
    key: skill,
    label: t(`paper.skills.${skill}`),
    choose: () => {
      const section = { ...newSection(skill), name: t(`paper.skills.${skill}`) };
      order.add(section);
      paper.setOpenId(section.id);
    },
  }));

  return (
    <PaperUploads swap={paper.swapMedia}>
      <PanelHint>{hint}</PanelHint>
      <BlueprintAdvice paper={paper} />
      <ProblemList paper={paper} />
      <OrderedList
        id={order.listId}
        label={label}
        error={messageOf(sections.error)}
        footer={
          sections.value.length < MAX_SECTIONS && (
            <AddMenu choices={additions}>{t('paper.addSection')}</AddMenu>
          )
        }
      >
        {itemsOf(sections).map((section, index) => (
          <SectionItem
            key={section.value.id}
            order={order.at(index)}
            paper={paper}
            section={section}
            index={index}
            firstNumber={firsts[index] ?? 1}
          />
        ))}
      </OrderedList>
    </PaperUploads>
  );
}
