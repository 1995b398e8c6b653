import { memberRoutes, ReportFormat, ReportSchedule } from '@valvur/contracts';
import { useCan, useUser, useWholeList } from '@valvur/sdk';
import { type DraftFields, ErrorNotice } from '@valvur/sdk/panel';
import { CheckboxGroup, FieldRow, type Option, Select } from '@valvur/ui';
import { type ReactNode, useState } from 'react';
import { useIntl } from 'react-intl';
import { nameOfMember } from '../members/member-name.ts';
import { LanguageField } from '../notifications/LanguageField.tsx';
import type { ReportDraft } from './report-draft.ts';

const FREQUENCIES = ['never', ...ReportSchedule.shape.every.options] as const;

export function ScheduleFields(fields: DraftFields<ReportDraft>): ReactNode {
  const { draft, errorOf, change } = fields;
  const intl = useIntl();
  const isMailed = draft.every !== 'never';

  return (
    <>
      <FieldRow>
        <Select
          label={intl.formatMessage({ id: 'report.every' })}
          description={intl.formatMessage({ id: `report.everyAbout.${draft.every}` })}
          options={FREQUENCIES.map((id) => ({ id, label: intl.formatMessage({ id: `report.every.${id}` }) }))}
          value={draft.every}
          onChange={(every) => change({ every })}
        />
        {isMailed && <LanguageField value={draft.language} onChange={(language) => change({ language })} />}
      </FieldRow>
      {isMailed && (
        <>
          <CheckboxGroup
            label={intl.formatMessage({ id: 'report.formats' })}
            isInline
            options={ReportFormat.options.map((id) => ({
              id,
              label: intl.formatMessage({ id: `report.format.${id}` }),
            }))}
            value={draft.formats}
            error={errorOf('formats')}
            onChange={(formats) => change({ formats })}
          />
          <MembersField {...fields} />
        </>
      )}
    </>
  );
}

/** Whoever may not list the members keeps those that the report has, without their names. */
function MembersField({ draft, errorOf, change }: DraftFields<ReportDraft>): ReactNode {
  const intl = useIntl();
  const userId = useUser()?.id;
  const [firstIds] = useState(draft.members);
  const members = useWholeList(
    memberRoutes.listMembers,
    useCan('members:manage') ? { sort: 'name' } : undefined,
    {
      changedBy: ['identity.company.member-'],
    },
  );

  const others = members.data?.filter(({ id }) => id !== userId) ?? [];
  const named: Option[] = [
    ...(userId ? [{ id: userId, label: intl.formatMessage({ id: 'report.members.me' }) }] : []),
    ...others.map((member) => ({ id: member.id, label: nameOfMember(member) })),
  ];
  const unknownLabel = intl.formatMessage({
    id: members.data ? 'report.members.former' : 'report.members.other',
  });
  const unnamed = firstIds
    .filter((id) => !named.some((option) => option.id === id))
    .map((id) => ({ id, label: unknownLabel }));

  return (
    <>
      <CheckboxGroup
        label={intl.formatMessage({ id: 'report.members' })}
        description={intl.formatMessage({ id: 'report.members.about' })}
        options={[...named, ...unnamed]}
        value={draft.members}
        error={errorOf('members')}
        onChange={(ids) => change({ members: ids })}
      />
      <ErrorNotice error={members.error} />
    </>
  );
}
