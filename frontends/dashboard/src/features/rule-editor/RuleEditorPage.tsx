import { useCan, useLanguage, usePathTo, useUser } from '@valvur/sdk';
import { freshData, Loaded } from '@valvur/sdk/panel';
import { Notice, Page } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { useParams, useSearchParams } from 'react-router';
import { restricted } from '../../access/restricted.tsx';
import { RuleStart } from '../rules/rule-links.ts';
import { useRule } from '../rules/rule-queries.ts';
import { RuleSentence } from '../rules/RuleSentence.tsx';
import { pathToSeries } from '../sensors/series-link.ts';
import type { ActionDraft } from './action-draft.ts';
import { blankDraft, draftOf } from './rule-draft.ts';
import { RuleForm } from './RuleForm.tsx';

/** Edits the rule in the address, or adds one if there is none. */
export const RuleEditorPage = restricted('rules:write', 'rules.title', RuleEditor);

function RuleEditor(): ReactNode {
  const intl = useIntl();
  const pathTo = usePathTo();
  const { id } = useParams();
  return (
    <Page
      title={intl.formatMessage({ id: id ? 'rule.edit' : 'rule.new' })}
      parent={{ to: pathTo('rules'), label: intl.formatMessage({ id: 'rules.title' }) }}
    >
      {id ? <SavedRule key={id} id={id} /> : <NewRule />}
    </Page>
  );
}

/** Leads back to the sensor or gateway that it was started from. */
function NewRule(): ReactNode {
  const pathTo = usePathTo();
  const language = useLanguage();
  const email = useUser()?.email;
  const [query] = useSearchParams();
  const start = RuleStart.parse(Object.fromEntries(query));
  const action: ActionDraft = email ? { type: 'email', to: email, language } : { type: 'owners' };

  function origin(): string {
    const { sensorId, gatewayId, kind } = start;
    if (sensorId) return kind ? pathToSeries(pathTo, { sensorId, kind }) : pathTo('sensor', { id: sensorId });
    return gatewayId ? pathTo('gateway', { id: gatewayId }) : pathTo('rules');
  }

  return <RuleForm initial={blankDraft(start, [action])} returnPath={origin()} />;
}

function SavedRule({ id }: { id: string }): ReactNode {
  const pathTo = usePathTo();
  const language = useLanguage();
  const mayChange = useCan('rules:write');
  const query = useRule(id);
  const data = freshData(query);

  return (
    <Loaded query={{ ...query, data }} height="30rem">
      {(saved) =>
        mayChange ? (
          <RuleForm saved={saved} initial={draftOf(saved, language)} returnPath={pathTo('rules')} />
        ) : (
          <Notice>
            <RuleSentence rule={saved} /> <FormattedMessage id="rule.readOnly" />
          </Notice>
        )
      }
    </Loaded>
  );
}
